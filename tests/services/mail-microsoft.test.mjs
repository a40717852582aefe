// Signing in with Microsoft: the real host, Dovecot, aiosmtpd and keyring, and a stand-in for the token service.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { Agent } from '../lib/agent.mjs';
import { BINARY, Jobwalk, until } from '../lib/jobwalk.mjs';
import { CLIENT_ID, HAS_PUBLISHERS_ID, SECRET, startKeyring, startTokenService } from './mail-microsoft.mjs';
import { mail, Person } from './mailbox.mjs';
import { startDovecot, startSmtp } from './mailservers.mjs';

const microsoft = await startTokenService();
const { introspection } = microsoft;
const [imap, smtp, keyring] = await Promise.all([startDovecot({ introspection }), startSmtp({ introspection }), startKeyring()]);
const jobwalk = new Jobwalk();
const sam = new Person(jobwalk);
Object.assign(jobwalk.env, microsoft.env, keyring.env);
after(() => Promise.all([imap, smtp, keyring, microsoft, jobwalk].map((it) => it.stop())));

const trusted = path.join(jobwalk.scratch, 'trusted.pem');
fs.writeFileSync(trusted, imap.certificate + smtp.certificate);
const SETUP = ['email', 'setup', imap.user, '--microsoft', '--client-id', CLIENT_ID, '--imap', `127.0.0.1:${imap.port}`, '--certificate', trusted];
const SMTP = `starttls://127.0.0.1:${smtp.port}`;
const agree = (code) => microsoft.signIn(code, imap.user);

/** `act` is what the person does with the code. Returns all that was printed. */
async function setUp(act, ...flags) {
  const child = spawn(BINARY, [...SETUP, ...flags], { env: jobwalk.env });
  const closed = once(child, 'close');
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  await until(() => child.exitCode !== null || said.includes('Ctrl+C'));
  act(said.match(/Open https:\/\/sign-in.example\/device, enter the code (\w+)/)?.[1] ?? assert.fail(said), child);
  await closed;
  assert.doesNotMatch(said, SECRET);
  return said;
}

/** The host as the browser starts it. Returns a function that sends it a message. */
function dashboardsHost(context) {
  const child = spawn(BINARY, ['chrome-extension://test/'], { env: jobwalk.env, stdio: ['pipe', 'pipe', 'inherit'] });
  context.after(() => child.stdin.end());
  let heard = Buffer.alloc(0);
  child.stdout.on('data', (bytes) => (heard = Buffer.concat([heard, bytes])));
  return async (command, args) => {
    const message = Buffer.from(JSON.stringify({ protocol: 1, id: 1, command, args }));
    heard = Buffer.alloc(0);
    child.stdin.write(Buffer.concat([Buffer.from(Uint32Array.of(message.length).buffer), message]));
    await until(() => heard.length > 4 && heard.length === 4 + heard.readUInt32LE());
    assert.doesNotMatch(String(heard), SECRET);
    const { result, error } = JSON.parse(heard.subarray(4));
    return error?.message ?? result;
  };
}

test('without a client ID, Outlook is refused in plain words', { skip: HAS_PUBLISHERS_ID }, async (context) => {
  await sam.fails(/not registered with Microsoft.*--client-id/, ['email', 'setup', 'sam@hotmail.fr']);
  const [{ works, advice }] = await dashboardsHost(context)('email providers', { address: 'sam@live.nl' });
  assert.deepEqual([works, /not registered with Microsoft/.test(advice), microsoft.asked], [false, true, []]);
});

test('what cannot work is refused before anyone signs in', async () => {
  const withId = (id) => SETUP.map((word) => (word === CLIENT_ID ? id : word));
  await sam.fails(/That is no client ID/, withId('jobwalk'));
  await sam.fails(/takes no password/, [...SETUP, '--password-command', 'echo x']);
  const noKeyring = new Person({ ...jobwalk, env: { ...jobwalk.env, DBUS_SESSION_BUS_ADDRESS: `unix:path=${jobwalk.scratch}/no-bus` } });
  await noKeyring.fails(/No keyring/, SETUP);
  assert.deepEqual(microsoft.asked, []);
  await sam.fails(/does not accept the client ID \(AADSTS700016\)/, withId(CLIENT_ID.replace('aaaa', 'ffff')));
});

test('a sign-in that is declined, late, cancelled or refused by the servers keeps nothing', async () => {
  assert.match(await setUp((code) => microsoft.end(code, 'authorization_declined')), /was declined/);
  assert.match(await setUp((code) => microsoft.end(code, 'expired_token')), /code has expired/);
  assert.doesNotMatch(await setUp((code, child) => child.kill('SIGINT')), /It works/);
  assert.match(await setUp((code) => microsoft.signIn(code, 'kim@example.org')), /Check that you signed in with this address/);
  smtp.fail('refuse-token');
  assert.match(await setUp(agree, '--smtp', SMTP), /Reading works, but not sending.*535 5.7.3 Not with …/s);
  smtp.fail();
  assert.deepEqual([await sam.ok('email', 'account'), keyring.entries()], [null, 0]);
});

test('mail is read and sent with a token that is renewed each time', async () => {
  assert.match(await setUp(agree), /It works.*signed in with Microsoft/s);
  assert.equal(microsoft.asked.findLast((it) => it.scope).scope, 'offline_access https://outlook.office.com/IMAP.AccessAsUser.All');
  await setUp(agree, '--smtp', SMTP);
  const [entries, tern] = [keyring.entries(), await sam.applied('Tern Freight', 'Backend Engineer', 'https://tern.example/jobs/1')];
  imap.deliver(mail('Jo Park <jo@tern.example>', 'Your application for Backend Engineer', 'We have decided to move forward with other candidates.'));
  assert.deepEqual([(await sam.ok('email', 'sync')).read, (await sam.ok('job', 'show', tern)).closure], [1, 'rejected']);
  assert.equal((await sam.try(['email', 'test'], { terminal: true }))?.error, undefined);
  assert.deepEqual([smtp.sent().map((it) => it.to), entries, keyring.entries()], [[[imap.user]], 3, 3]);
  assert.match(imap.log(), /Login: .*method=XOAUTH2/);
});

test('an outage passes, and a revoked sign-in says what to do', async (context) => {
  microsoft.setDown(true);
  assert.equal((await sam.try(['email', 'check'])).error.code, 'other');
  microsoft.setDown(false);
  const agent = await Agent.stdio(jobwalk);
  context.after(() => agent.client.close());
  assert.equal((await agent.call('email_sync')).read, 0);
  microsoft.revoke();
  await sam.fails(/expired or was revoked.*Sign in again.*jobwalk email setup/, ['email', 'sync']);
  assert.match((await sam.try(['brief'])).mail_problem, /was revoked/);
  const told = JSON.stringify(await agent.try('email_sync'));
  assert.deepEqual([/was revoked/.test(told), SECRET.test(told), (await agent.tools()).some((it) => /sign.in/.test(it.name))], [true, false, false]);
});

test('the dashboard signs in again, and asks anew only when it must', async (context) => {
  const call = dashboardsHost(context);
  const finish = ({ code }) => agree(code) && until(() => call('email sign-in poll', { code }));
  const [dropped, waiting] = [await call('email sign-in start', {}), await call('email sign-in start', {})];
  assert.match(await finish(dropped), /code has expired/);
  assert.equal(await call('email sign-in poll', { code: waiting.code }), null);
  assert.equal((await finish(waiting)).smtp, SMTP);

  const setup = { address: imap.user, microsoft: true, client_id: CLIENT_ID, imap: `127.0.0.1:${imap.port}`, certificate: trusted, folders: 'INBOX, Drafts' };
  assert.equal(await call('email sign-in start', { setup }), null);
  assert.deepEqual((await call('email setup', setup)).folders, ['INBOX', 'Drafts']);
  await finish(await call('email sign-in start', {}));
  assert.equal((await finish(await call('email sign-in start', { setup: { ...setup, smtp: SMTP } }))).smtp, SMTP);
  assert.equal(await call('email sign-in start', { setup: { address: 'sam@gmail.com' } }), null);
});

test('no file or backup holds a token, and switching off empties the keyring', async () => {
  const backup = path.join(jobwalk.scratch, 'backup.zip');
  await sam.ok('backup', backup);
  execFileSync('python3', ['-m', 'zipfile', '-e', backup, path.join(jobwalk.scratch, 'unpacked')]);
  const files = fs.readdirSync(jobwalk.scratch, { recursive: true }).map((name) => path.join(jobwalk.scratch, name)).filter((file) => fs.statSync(file).isFile());
  const holding = (pattern) => files.filter((file) => pattern.test(fs.readFileSync(file, 'latin1'))).map((file) => path.relative(jobwalk.scratch, file));
  assert.deepEqual([holding(/microsoft = true/).sort(), holding(SECRET)], [['home/config.toml', 'unpacked/config.toml'], []]);
  await sam.ok('email', 'off');
  assert.equal(keyring.entries(), 0);
});
