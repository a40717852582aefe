// Signing in with Microsoft with no terminal, against a real Dovecot and a stand-in for the token service.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dashboard } from '../lib/dashboard.mjs';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { CLIENT_ID, HAS_PUBLISHERS_ID, startKeyring, startTokenService } from './mail-microsoft.mjs';
import { startDovecot } from './mailservers.mjs';

const DIALOG = 'dialog[open]';
const microsoft = await startTokenService();
const [imap, keyring] = await Promise.all([startDovecot({ introspection: microsoft.introspection }), startKeyring()]);
const jobwalk = useJobwalk({ panel: false, env: { ...microsoft.env, ...keyring.env } });
after(() => Promise.all([imap, keyring, microsoft].map((it) => it.stop())));
let dashboard;

const closed = () => dashboard.until(() => !document.querySelector('dialog[open]'));
const passwordIsGone = () => dashboard.until(() => !document.querySelector('dialog[open] [name=password]'));

async function shownCode() {
  await dashboard.shows(`${DIALOG} .sign-in-code`);
  return dashboard.page.$eval('.sign-in-code', (code) => code.textContent);
}

async function startSignIn() {
  await dashboard.press('set-up-mail');
  await dashboard.fill({ address: imap.user }, DIALOG);
  await dashboard.click(`${DIALOG} [name=microsoft]`);
  await passwordIsGone();
  await dashboard.click(`${DIALOG} summary`);
  await dashboard.fill({ imap: `127.0.0.1:${imap.port}`, certificate: imap.certificateFile, 'client-id': CLIENT_ID }, DIALOG);
  await dashboard.click(`${DIALOG} [data-action=send]`);
  return shownCode();
}

test('an Outlook address is asked for no password, and is told when there is no client ID', async () => {
  dashboard = await Dashboard.open(jobwalk);
  await dashboard.go('mail');
  if (!HAS_PUBLISHERS_ID) await dashboard.says('cannot read Outlook.com or Microsoft 365');
  await dashboard.press('set-up-mail');
  await dashboard.fill({ address: 'sam@hotmail.fr' }, DIALOG);
  await dashboard.says(HAS_PUBLISHERS_ID ? 'with a code that jobwalk shows next' : 'so it cannot sign in there');
  await passwordIsGone();
  await dashboard.press('cancel');
  await closed();
});

test('the dialog shows the code and the link, and can be cancelled', async () => {
  const code = await startSignIn();
  assert.match(code, /^WXYZ\d+$/);
  await dashboard.shows(`${DIALOG} a[href="https://sign-in.example/device"]`);
  await dashboard.inspect('mail-sign-in');
  await dashboard.press('cancel');
  await closed();
  // Nothing may happen, so there is nothing to wait for. Polls are a second apart.
  await sleep(1500);
  const polls = microsoft.asked.length;
  microsoft.signIn(code, imap.user);
  await sleep(2500);
  assert.equal(microsoft.asked.length, polls);
  assert.deepEqual([jobwalk.cli('email', 'account'), keyring.entries()], [null, 0]);
});

test('a code that has expired is replaced, and the sign-in sets the mailbox up', async () => {
  microsoft.end(await startSignIn(), 'expired_token');
  await dashboard.says('The code has expired');
  await dashboard.press('new-code');
  microsoft.signIn(await shownCode(), imap.user);
  await closed();
  await dashboard.shows('[data-action=sign-in-again]');
  assert.equal(jobwalk.cli('email', 'account').microsoft, true);
});

test('a revoked sign-in is shown until it is mended, and names the button for that', async () => {
  microsoft.revoke();
  await dashboard.press('test-mail');
  await dashboard.says('expired or was revoked. Press “Sign in again”');
  for (const screen of ['today', 'mail']) {
    await dashboard.go(screen);
    await dashboard.says('Your mailbox could not be read');
  }
  await dashboard.inspect('mail-unread');
  await dashboard.press('sign-in-again');
  microsoft.signIn(await shownCode(), imap.user);
  await closed();
  await dashboard.until(() => !document.querySelector('main').textContent.includes('could not be read'));
  await dashboard.press('test-mail');
  await dashboard.says('Your mailbox answers.');
});
