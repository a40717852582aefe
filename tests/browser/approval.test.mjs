// An approval is good for one attempt, in one tab, with one set of answers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { application, BASICS, field, newCompany, noticeShown, openFilled, submitted } from '../lib/pages.mjs';

const jobwalk = useJobwalk();

async function approveOnly(options) {
  const company = await openFilled(jobwalk, options);
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve('approve');
  await jobwalk.panel.says('Approved.');
  return company;
}

async function assertHeld(page = jobwalk.page, sentBefore = 0) {
  await jobwalk.panel.reviewed();
  await noticeShown(page);
  assert.equal(jobwalk.site.submissions.length, sentBefore);
}

/** A page that sends by fetch, and runs `then` in place of a confirmation. */
const fetching = (then = '') => ({ script: `form.onsubmit = async (event) => { event.preventDefault(); await fetch('/submit', { method: 'POST', body: new FormData(form) }); ${then} };` });

test("approve, then use the page's own button", async () => {
  const company = await approveOnly();
  assert.equal(jobwalk.site.submissions.length, 0);
  await jobwalk.page.click('#send');
  await jobwalk.panel.shows('[data-status=applied]');
  assert.equal(jobwalk.site.submissions.length, 1);
  assert.equal(jobwalk.role(company).status, 'applied');
});

test('an expired approval sends nothing', async () => {
  await approveOnly();
  const age = "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute(sys.argv[2]); db.commit()";
  execFileSync('python3', ['-c', age, path.join(jobwalk.home, 'tracker.db'), 'UPDATE attempts SET granted = granted - 7201']);
  await jobwalk.page.click('#send');
  await jobwalk.panel.says('two hours');
  await assertHeld();
});

test('an answer that the person changes voids the approval', async () => {
  await approveOnly();
  await jobwalk.page.type('#name', 'x');
  await jobwalk.panel.says('no longer holds');
  await jobwalk.page.click('#send');
  await assertHeld();
});

test('so does one that a script changes in the moment of the submit', async () => {
  await approveOnly();
  await jobwalk.page.evaluate("form.email.value = 'other@example.com'; send.click()");
  await assertHeld();
});

test('and one that a script changes after the lift', async () => {
  const script = "send.onclick = () => setTimeout(() => { form.email.value = 'other@example.com'; form.submit(); }, 50);";
  await openFilled(jobwalk, { buttons: '<button id="send" type="button">Submit application</button>', script });
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await jobwalk.panel.says('Changed since you approved');
  await assertHeld();
});

test("one tab's approval is not another's", async () => {
  await approveOnly();
  const other = await jobwalk.browser.newPage();
  await other.goto(jobwalk.page.url());
  await jobwalk.panel.says('Your profile answers 3 questions');
  await jobwalk.panel.autofill();
  await other.click('#send');
  await assertHeld(other);
  await other.close();
  await jobwalk.page.bringToFront();
  await jobwalk.panel.says('Approved.');
  await jobwalk.page.waitForSelector('[data-jobwalk=notice]', { hidden: true });
  assert.equal(jobwalk.site.submissions.length, 0);
});

test('a spent approval does not send again after the page is reloaded', async () => {
  await openFilled(jobwalk, fetching());
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await submitted(jobwalk.site);
  // Firefox would put the answers back by itself.
  await jobwalk.page.evaluate('form.reset()');
  await jobwalk.page.reload();
  await jobwalk.panel.says('Your profile answers 3 questions');
  await jobwalk.panel.autofill();
  await jobwalk.page.click('#send');
  await assertHeld(jobwalk.page, 1);
});

test("the person's second press during a slow send is held", async () => {
  await openFilled(jobwalk, fetching());
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await submitted(jobwalk.site);
  await jobwalk.page.click('#send');
  await assertHeld(jobwalk.page, 1);
  await jobwalk.panel.says('may apply twice');
});

test("the page's own resubmit after a CAPTCHA goes through", async () => {
  const script = `form.onsubmit = (event) => { if (form.token.value) return; event.preventDefault();
    setTimeout(() => { form.token.value = 'solved'; form.requestSubmit(); }, 800); };`;
  await openFilled(jobwalk, { buttons: '<input type="hidden" name="token"><button id="send">Submit application</button>', script });
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
  assert.deepEqual(jobwalk.site.submissions.map(({ fields }) => fields.token), ['solved']);
});

test('so does one with a mailed code', async () => {
  const script = `form.onsubmit = (event) => { if (form.code) return; event.preventDefault();
    send.insertAdjacentHTML('beforebegin', '${field('Security code', 'code')}'); };`;
  await openFilled(jobwalk, { script });
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await jobwalk.page.locator('#code').fill('4711');
  await jobwalk.panel.shows('[data-question="Security code"].answered');
  await jobwalk.page.click('#send');
  await jobwalk.panel.shows('[data-status=applied]');
  assert.deepEqual(jobwalk.site.submissions.map(({ fields }) => fields.code), ['4711']);
});

test('after a validation error the review shows only what changed', async () => {
  const { page, panel, site } = jobwalk;
  const script = `form.onsubmit = (event) => { if (form.colour.value) return; event.preventDefault();
    form.colour.insertAdjacentHTML('afterend', '<span class="error">Name a colour.</span>'); };`;
  const company = await openFilled(jobwalk, { buttons: `${field('Favourite colour', 'colour')}<button id="send">Submit application</button>`, script });
  await page.click('#send');
  await panel.approve();
  await panel.shows('[data-question="Favourite colour"].error');
  await page.type('#colour', 'Teal');
  await panel.shows('[data-question="Favourite colour"] .value');
  await panel.shows('[data-action=next-open]');
  await page.click('#send');
  await assertHeld();
  assert.deepEqual(await panel.page.$$eval('.changes [data-answer]', (rows) => rows.map((row) => row.dataset.answer)), ['Favourite colour']);
  await panel.inspect('6-changes');
  await panel.press('approve-submit');
  await panel.shows('[data-status=applied]');
  assert.equal(site.submissions.length, 1);
  assert.equal(jobwalk.role(company).receipts.length, 1);
});

test('a submit that never reached the employer is not applied', async () => {
  const company = await openFilled(jobwalk, { script: 'form.onsubmit = (event) => event.preventDefault();' });
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await jobwalk.panel.says(`at ${company}, and jobwalk saw no confirmation`);
  await jobwalk.panel.inspect('7-did-you-apply');
  assert.notEqual(jobwalk.role(company).status, 'applied');
  while (await jobwalk.panel.has('[data-action=did-not-apply]')) {
    const asked = await jobwalk.panel.text('.note.warn');
    await jobwalk.panel.press('did-not-apply');
    await jobwalk.panel.until((text) => document.querySelector('.note.warn')?.innerText !== text, asked);
  }
  await jobwalk.page.click('#send');
  await assertHeld();
});

test('a panel that was closed meanwhile asks, and records the reply as self-reported', async () => {
  const company = await openFilled(jobwalk, fetching());
  await jobwalk.page.click('#send');
  await jobwalk.panel.approve();
  await submitted(jobwalk.site);
  await jobwalk.closePanel();
  await jobwalk.page.goto(jobwalk.site.html('<h1>Our other jobs</h1>'));
  await jobwalk.openPanel();
  await jobwalk.panel.press('did-apply');
  await jobwalk.panel.says('Recorded on your word');
  const { status, receipts } = jobwalk.role(company);
  assert.deepEqual([status, receipts[0].confirmation], ['applied', null]);
});

test('a refusal shows before the work, and one click overrides it on the record', async () => {
  const { page, panel, site } = jobwalk;
  const company = newCompany();
  jobwalk.cli('company', 'set', company, '--no-cold-apply', 'Ask Sam first');
  await jobwalk.visit(site.html(application({ company })));
  await panel.says('Ask Sam first');
  await panel.autofill();
  await page.click('#send');
  await panel.says('Override and submit');
  await panel.reviewed();
  await panel.inspect('8-refused');
  const setBusy = (isBusy) => panel.page.$eval('footer', (footer, value) => footer.setAttribute('aria-busy', value), isBusy);
  await setBusy(true);
  await panel.inspect('8-refused-and-checking');
  await setBusy(false);
  await panel.approve();
  await panel.shows('[data-status=applied]');
  assert.ok(jobwalk.role(company).events.some((event) => /overr/.test(event.kind)));
});

test('the review and the receipt tell questions of the same words apart', async () => {
  const referee = (number) => `<fieldset><legend>Referee ${number}</legend>${field('Telephone', `phone${number}`)}</fieldset>`;
  const company = await openFilled(jobwalk, { fields: BASICS + referee(1) + referee(2) });
  await jobwalk.page.click('#send');
  await jobwalk.panel.reviewed();
  const labels = await jobwalk.panel.page.$$eval('.review .label', (all) => all.map((label) => label.textContent));
  assert.deepEqual(labels, ['Full name', 'Email', 'Resume', 'Referee 1 · Telephone', 'Referee 2 · Telephone']);
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
  const [receipt] = jobwalk.cli('job', 'show', String(jobwalk.role(company).id)).receipts;
  assert.deepEqual(receipt.steps[0].answers.slice(-2).map(({ under }) => under), ['Referee 1', 'Referee 2']);
});
