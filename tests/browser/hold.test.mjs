// Nothing is sent without approval, and nothing else is held.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, application, field, noticeShown, openFilled, submitted } from '../lib/pages.mjs';

const jobwalk = useJobwalk();

const WAYS = {
  'a click': [{}, (page) => page.click('#send')],
  'Enter': [{}, (page) => page.type('#name', '\n')],
  'Enter that a script handles': [{ buttons: '', script: "form.onkeyup = (event) => event.key === 'Enter' && post();" }, (page) => page.type('#name', '\n')],
  'requestSubmit()': [{}, (page) => page.evaluate('form.requestSubmit()')],
  'form.submit()': [{}, (page) => page.evaluate('form.submit()')],
  'form.submit() by GET': [{ method: 'get' }, (page) => page.evaluate('form.submit()')],
  "a button's fetch": [{ buttons: '<button id="send" type="button" onclick="post()">Apply</button>' }, (page) => page.click('#send')],
  'a link with an unknown caption': [{ buttons: '<a id="send" class="btn" href="#" onclick="post()">Count me in</a>' }, (page) => page.click('#send')],
  'a final button that sounds harmless': [{ buttons: '<button id="send" type="button" onclick="post()">Share my profile</button>' }, (page) => page.click('#send')],
  ...Object.fromEntries(['Continue', 'Save and Continue', 'Next', 'Save', 'Agree and continue', 'Weiter'].map((caption) => [
    `a last button that says ${caption}`, [{ buttons: `<button id="send">${caption}</button>` }, (page) => page.click('#send')],
  ])),
  'an icon in a bar outside the form': [{ buttons: '</form><footer><button id="send" onclick="post()"><svg width="16" height="16"><path d="M1 8l5 5 9-11"/></svg></button></footer>' }, (page) => page.click('#send')],
  '“I agree” outside the form': [{ buttons: '</form><div style="position: fixed; bottom: 0; right: 0"><button id="send" onclick="post()">I agree</button></div>' }, (page) => page.click('#send')],
  'a bare div with a listener': [{ buttons: '<div id="send" style="cursor: pointer">Proceed</div>', script: "send.addEventListener('click', post);" }, (page) => page.click('#send')],
  'a link with a listener': [{ buttons: '<a id="send" href="#">Continue</a>', script: "send.addEventListener('click', post);" }, (page) => page.click('#send')],
  'a fetch on pointer-down': [{ buttons: '<div id="send" class="btn" onpointerdown="post()">Send</div>' }, (page) => page.click('#send')],
};

for (const [name, [options, send]] of Object.entries(WAYS)) {
  test(`${name} is held, and sent once on approval`, async () => {
    await openFilled(jobwalk, options);
    await send(jobwalk.page);
    await noticeShown(jobwalk.page);
    await jobwalk.panel.reviewed();
    assert.equal(jobwalk.site.submissions.length, 0);
    await jobwalk.panel.approve();
    await jobwalk.panel.shows('[data-status=applied]');
    assert.deepEqual(jobwalk.site.submissions.map(({ fields }) => fields.name), ['Alex Example']);
  });
}

test('a form in a closed shadow root is filled and held', async () => {
  const { page, panel, site } = jobwalk;
  await openFilled(jobwalk, { script: "const host = document.body.appendChild(document.createElement('div')); host.attachShadow({ mode: 'closed' }).append(form);" });
  await page.evaluate('form.requestSubmit()');
  await noticeShown(page);
  assert.equal(site.submissions.length, 0);
  await panel.approve();
  assert.equal((await submitted(site)).fields.email, 'alex.example@example.com');
});

test('a form that jobwalk did not write into is not held', async () => {
  await jobwalk.visit(jobwalk.site.html(application()));
  jobwalk.site.submissions.length = 0;
  await jobwalk.page.click('#send');
  assert.equal((await submitted(jobwalk.site)).fields.name, '');
});

for (const caption of ['Back', 'Add another', 'Upload', 'Remove']) {
  test(`${caption} passes, with the submit that it causes`, async () => {
    await openFilled(jobwalk, { buttons: `<button id="go" type="submit" formaction="/step">${caption}</button><button>Submit application</button>` });
    await jobwalk.page.click('#go');
    assert.equal((await submitted(jobwalk.site)).path, '/step');
  });
}

test("a select's postback and another form's submit pass", async () => {
  const { page, site } = jobwalk;
  await openFilled(jobwalk, { fields: `${BASICS}<label>Team <select id="team" onchange="form.action = '/postback'; form.submit()"><option>A<option>B</select></label>` });
  await page.select('#team', 'B');
  assert.equal((await submitted(site)).path, '/postback');

  await openFilled(jobwalk, { buttons: `<button>Submit application</button></form><form method="post" action="/alerts">${field('Email', 'alert')}<button id="go">Subscribe</button>` });
  await page.click('#go');
  assert.equal((await submitted(site)).path, '/alerts');
});

test('a button that turns from Next into Submit is held at once', async () => {
  await openFilled(jobwalk, { buttons: '<button id="go" type="button" onclick="post()">Next</button>' });
  await jobwalk.page.evaluate("go.textContent = 'Submit'; go.click()");
  await noticeShown(jobwalk.page);
  assert.equal(jobwalk.site.submissions.length, 0);
});

test('a page cannot approve by imitating the extension', async () => {
  const { page, panel, site } = jobwalk;
  await openFilled(jobwalk);
  await page.evaluate(() => postMessage(JSON.stringify({ id: 1, order: { do: 'release' } }), '*'));
  await page.click('#send');
  await panel.reviewed();
  await panel.page.$eval('[data-action=approve-submit]', (button) => button.click());
  await page.click('#send');
  await noticeShown(page);
  assert.equal(site.submissions.length, 0);
});

test('the panel releases a form', async () => {
  await openFilled(jobwalk);
  await jobwalk.panel.press('release');
  await jobwalk.panel.says('Released');
  await jobwalk.page.click('#send');
  assert.equal((await submitted(jobwalk.site)).fields.name, 'Alex Example');
});

test('with the panel closed the hold stays, and a reopened panel has the review', async () => {
  const { page, site } = jobwalk;
  await openFilled(jobwalk);
  await jobwalk.closePanel();
  await page.click('#send');
  await noticeShown(page);
  assert.equal(site.submissions.length, 0);
  await jobwalk.openPanel();
  await jobwalk.panel.reviewed();
  await jobwalk.closePanel();
  await jobwalk.openPanel();
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
  assert.equal(site.submissions.length, 1);
});

test("with the panel closed, the page's notice releases the form", async () => {
  const { page, site } = jobwalk;
  await openFilled(jobwalk);
  await jobwalk.closePanel();
  await page.click('#send');
  // Its button is in a closed shadow root, at the bottom left.
  const notice = await (await page.waitForSelector('[data-jobwalk=notice]')).boundingBox();
  await page.mouse.click(notice.x + 50, notice.y + notice.height - 26);
  await page.waitForSelector('[data-jobwalk=notice]', { hidden: true });
  await jobwalk.openPanel();
  await jobwalk.panel.says('Released');
  await page.click('#send');
  assert.equal((await submitted(site)).fields.name, 'Alex Example');
});

test('removing the extension lets go', async () => {
  await openFilled(jobwalk);
  await jobwalk.browser.uninstallExtension(jobwalk.extension);
  await jobwalk.page.click('#send');
  assert.equal((await submitted(jobwalk.site)).fields.name, 'Alex Example');
});
