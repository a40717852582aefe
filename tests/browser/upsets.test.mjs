// Things go wrong in mid-walk and in mid-approval. No value lands in another page, and nothing is sent unapproved.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { afterEach, test } from 'node:test';
import { until, useJobwalk } from '../lib/jobwalk.mjs';
import { application, newCompany, noticeShown, openFilled, valuesOf } from '../lib/pages.mjs';

const jobwalk = useJobwalk();
afterEach(() => jobwalk.cli('config', 'set', 'walk.pause_ms', 0));
const EMPTY = { name: '', email: '', resume: '' };
const FULL = { name: 'Alex Example', email: 'alex.example@example.com', resume: 'cv.pdf' };

/** Kills the hosts that this test's browser has started. */
function killHost() {
  const rows = execFileSync('ps', ['-Ao', 'pid=,ppid=,args='], { encoding: 'utf8' }).split('\n').map((row) => row.trim().split(/\s+/));
  const isOurs = (pid) => Number(pid) === jobwalk.browser.process().pid || rows.some(([own, parent]) => own === pid && isOurs(parent));
  const hosts = rows.filter(([pid, , program]) => program?.endsWith('/jobwalk') && isOurs(pid));
  assert.ok(hosts.length);
  hosts.forEach(([pid]) => process.kill(Number(pid), 'SIGKILL'));
}

async function startSlowWalk() {
  const company = newCompany();
  jobwalk.cli('config', 'set', 'walk.pause_ms', 1000);
  await jobwalk.visit(jobwalk.site.html(application({ company })));
  await jobwalk.panel.says(company);
  jobwalk.site.submissions.length = 0;
  await jobwalk.panel.press('autofill');
  await jobwalk.page.waitForFunction('form.name.value');
  jobwalk.cli('config', 'set', 'walk.pause_ms', 0);
}

async function assertHeld(page = jobwalk.page) {
  await page.click('#send');
  await noticeShown(page);
  assert.equal(jobwalk.site.submissions.length, 0);
}

async function finishWalk() {
  await jobwalk.panel.ready(jobwalk.page.url());
  if (!(await valuesOf(jobwalk.page)).resume) await jobwalk.panel.autofill();
  assert.deepEqual(await valuesOf(jobwalk.page), FULL);
}

async function assertSentOnce() {
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
  assert.equal(jobwalk.site.submissions.length, 1);
}

test('the host is killed in mid-walk', async () => {
  await startSlowWalk();
  killHost();
  await finishWalk();
  await assertHeld();
  await assertSentOnce();
});

test('the host is killed under the review, and again after the approval', async () => {
  const company = await openFilled(jobwalk);
  await assertHeld();
  await jobwalk.panel.reviewed();
  killHost();
  await jobwalk.panel.approve('approve');
  await jobwalk.panel.says('Approved.');
  killHost();
  await jobwalk.page.click('#send');
  await jobwalk.panel.shows('[data-status=applied]');
  assert.deepEqual([jobwalk.site.submissions.length, jobwalk.role(company).receipts.length], [1, 1]);
});

test('the panel is closed in mid-walk', async () => {
  await startSlowWalk();
  await jobwalk.closePanel();
  await jobwalk.page.waitForFunction(() => !document.querySelector('[style*=outline]'));
  await assertHeld();
  assert.equal((await valuesOf(jobwalk.page)).resume, '');
  await jobwalk.openPanel();
  await assertSentOnce();
});

test('the panel is closed between the approval and the submit', async () => {
  await openFilled(jobwalk);
  await assertHeld();
  await jobwalk.panel.approve('approve');
  await jobwalk.panel.says('Approved.');
  await jobwalk.closePanel();
  await assertHeld();
  await jobwalk.openPanel();
  await jobwalk.panel.says('Approved.');
  // The panel drops the press that was made without it.
  await until(async () => !await jobwalk.page.$('[data-jobwalk=notice]'));
  assert.equal(jobwalk.site.submissions.length, 0);
  await jobwalk.page.click('#send');
  await jobwalk.panel.shows('[data-status=applied]');
  assert.equal(jobwalk.site.submissions.length, 1);
});

test('another tab comes to the front in mid-walk', async () => {
  const other = await jobwalk.browser.newPage();
  await other.goto(jobwalk.site.html(application()));
  await jobwalk.page.bringToFront();
  await startSlowWalk();
  await other.bringToFront();
  await jobwalk.panel.ready(other.url());
  await jobwalk.page.bringToFront();
  await jobwalk.panel.says('Autofill stopped when you left this tab');
  await finishWalk();
  assert.deepEqual(await valuesOf(other), EMPTY);
  await other.close();
});

test('a second window opens in mid-walk, and the panel stays with its own', async () => {
  const url = jobwalk.site.html(application());
  await startSlowWalk();
  await jobwalk.panel.page.evaluate((it) => void chrome.windows.create({ url: it }), url);
  const other = await until(async () => (await jobwalk.browser.pages()).find((page) => page.url() === url));
  await jobwalk.panel.ready(jobwalk.page.url());
  assert.deepEqual([await valuesOf(jobwalk.page), await valuesOf(other)], [FULL, EMPTY]);
  await other.close();
  await jobwalk.page.bringToFront();
});

test('the background script sleeps under a held form', async () => {
  await openFilled(jobwalk);
  await jobwalk.driver.stopBackground();
  await assertHeld();
  await assertSentOnce();
});

test('a page that changes a thousand times a second is filled, held and sent', async () => {
  const script = `const clock = document.body.appendChild(document.createElement('p'));
    setInterval(() => { for (let at = 0; at < 4; at++) clock.replaceChildren(Object.assign(document.createElement('b'), { textContent: Math.random() })); }, 4);`;
  await openFilled(jobwalk, { script });
  assert.deepEqual(await valuesOf(jobwalk.page), FULL);
  await assertHeld();
  await assertSentOnce();
});

test('the extension is reloaded under a held form, which a new walk holds again', async () => {
  await openFilled(jobwalk);
  await assertHeld();
  await jobwalk.closePanel();
  await jobwalk.reloadExtension();
  assert.deepEqual([await valuesOf(jobwalk.page), jobwalk.site.submissions.length], [FULL, 0]);
  await jobwalk.page.evaluate("form.email.value = ''");
  await jobwalk.openPanel();
  await jobwalk.panel.autofill();
  await jobwalk.page.click('#send');
  await jobwalk.panel.reviewed();
  assert.equal(jobwalk.site.submissions.length, 0);
  await assertSentOnce();
});
