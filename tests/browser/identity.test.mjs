// Which job a form is for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, field, newCompany, noticeShown, postingMarkup, valuesOf } from '../lib/pages.mjs';
import { send } from '../lib/site.mjs';
import { onReceipt } from '../lib/steps.mjs';

const jobwalk = useJobwalk();

const bareForm = (head = '') => `<!doctype html><html lang="en">${head}<form method="post" action="/submit" enctype="multipart/form-data">${BASICS}<button id="send">Send</button></form>`;
const advert = (company, links) => `<!doctype html><html lang="en">${postingMarkup(company)}<h1>Senior Backend Engineer</h1>${links}`;
const vacancy = (title, company) => `<h1>${title}</h1><p class="company-name">${company}</p><p>Austin, TX · Full-time</p>
  <h2>About the role</h2><p>You will look after our ledgers and report to the head of finance, in a team of five who close the books each month.</p>
  <h2>Responsibilities</h2><ul><li>Reconcile the bank accounts</li><li>Run the payroll</li><li>Prepare the quarterly returns</li></ul>
  <h2>Requirements</h2><ul><li>Three years of experience in bookkeeping</li><li>Excel</li></ul><h2>Benefits</h2><p>Health insurance and 25 days of paid leave.</p>
  <button id="opener" type="button">Easy Apply</button>`;

async function applyTo(company, page = jobwalk.page) {
  const { panel } = jobwalk;
  await panel.autofill();
  await page.click('#send');
  await panel.reviewed();
  assert.match(await panel.text('.review h2'), new RegExp(`^You are applying to .+ at ${company}$`));
  await panel.approve();
  await until(() => jobwalk.role(company)?.status === 'applied');
}

test('a form opened in a background tab keeps the job that its opener showed then', async () => {
  const { page, panel, site, browser } = jobwalk;
  const forms = [];
  for (const company of [newCompany(), newCompany(), newCompany()]) {
    const url = site.html(bareForm());
    await jobwalk.visit(site.html(advert(company, `<a id="apply" href="${url}">Apply</a>`)));
    await panel.says(company);
    await page.click('#apply', { button: 'middle' });
    forms.push([company, await until(async () => (await browser.pages()).find((tab) => tab.url() === url))]);
  }
  for (const [company, tab] of forms) {
    await tab.bringToFront();
    await panel.ready(tab.url());
    await applyTo(company, tab);
    assert.equal(jobwalk.role(company).receipts.length, 1);
    await tab.close();
  }
  await page.bringToFront();
});

for (const [name, change] of Object.entries({
  'after the address': "history.pushState(null, '', '?job=2'); setTimeout(show, 700);",
  'without the address': 'show();',
})) {
  test(`the card follows a board's pane that changes ${name}, to a posting of the same length`, async () => {
    const { page, panel, site } = jobwalk;
    const [first, second] = ['Alder Books', 'Birch Books'];
    await jobwalk.visit(site.html(`<!doctype html><html lang="en"><title>Jobs</title><ul><li id="other">More</li></ul><main id="pane">${vacancy('Bookkeeper', first)}</main>
      <script>const show = () => { pane.innerHTML = ${JSON.stringify(vacancy('Accountant', second))}; }; other.onclick = () => { ${change} };</script>`));
    await panel.says(first);
    await page.click('#other');
    await panel.says(second);
    assert.match(await panel.text(), /Accountant/);
    assert.doesNotMatch(await panel.text(), /Alder|Bookkeeper/);
  });
}

test('a link to the next job does not take the old one along', async () => {
  const { page, panel, site } = jobwalk;
  const [first, second] = [newCompany(), newCompany()];
  const next = site.html(bareForm(postingMarkup(second)));
  await jobwalk.visit(site.html(bareForm(`${postingMarkup(first)}<nav><a id="next" href="${next}">Next job</a></nav>`)));
  await panel.says(first);
  await panel.autofill();
  await page.click('#next');
  await panel.ready(next);
  await applyTo(second);
  assert.notEqual(jobwalk.role(first)?.status, 'applied');
});

for (const [action, named] of [['job-of-form', 'Cedar Clinic'], ['job-of-card', 'Dogwood Freight']]) {
  test(`a form that names another employer waits for the person, who says ${named}`, async () => {
    const { page, panel, site } = jobwalk;
    const url = site.html(bareForm(`<title>Job Application for Ward Nurse at ${action === 'job-of-form' ? named : 'Elm Staffing'}</title>`));
    const card = action === 'job-of-card' ? named : newCompany();
    await jobwalk.visit(site.html(advert(card, `<a id="apply" href="${url}">Apply</a>`)));
    await panel.says(card);
    site.submissions.length = 0;
    await page.click('#apply');
    await panel.says('Which job is this form for?');
    await panel.autofill();
    await page.click('#send');
    await noticeShown(page);
    await panel.says('First say which job');
    await panel.inspect('21-which-job');
    assert.deepEqual([await panel.has('[data-action=approve-submit]'), site.submissions.length, jobwalk.role(card)], [false, 0, undefined]);
    await panel.press(action);
    await panel.says(`at ${named}`);
    await panel.approve();
    await until(() => jobwalk.role(named)?.status === 'applied');
  });
}

test('a dialog is the application, and the filters behind it and its Apply button are left alone', async () => {
  const { page, panel, site } = jobwalk;
  const company = 'Fir Accounts';
  await jobwalk.visit(site.html(`<!doctype html><html lang="en"><title>Jobs</title>
    <form>${field('Keywords', 'q')}${field('City', 'where')}<button>Search</button></form>
    <main>${vacancy('Bookkeeper', company)}</main>
    <div id="box" role="dialog" aria-modal="true" aria-labelledby="name" hidden style="position: fixed; inset: 80px; background: white">
      <h2 id="name">Apply to ${company}</h2><button id="shut" type="button" aria-label="Close">×</button>
      <form id="form">${field('Email', 'email')}${field('Phone', 'phone')}<button id="send">Send</button></form>
    </div>
    <script>
      document.getElementById('opener').onclick = () => { box.hidden = false; };
      shut.onclick = () => { box.hidden = true; };
      form.onsubmit = (event) => { event.preventDefault(); form.outerHTML = '<p>Your application was sent.</p>'; };
    </script>`));
  await page.click('#opener');
  await panel.shows('[data-question=Email]');
  assert.deepEqual((await panel.rows()).map(({ label }) => label), ['Email', 'Phone']);
  await panel.autofill();
  await page.click('#shut');
  await panel.until(() => !document.querySelector('[data-question=Email]'));
  await page.click('#opener');
  await panel.shows('[data-question=Email]');
  assert.equal(await panel.has('.review'), false);
  await applyTo(company);
  assert.deepEqual(await valuesOf(page), { q: '', where: '' });
});

test("a form's own list of positions is held against the card", async () => {
  const { page, panel, site } = jobwalk;
  const company = newCompany();
  const list = '<label>Position applied for <select id="post" name="post"><option>Care Assistant<option>Senior Backend Engineer</select></label>';
  await jobwalk.visit(site.html(advert(company, `<a id="apply" href="${site.html(bareForm().replace('<p>', `${list}<p>`))}">Apply</a>`)));
  await panel.says(company);
  await page.click('#apply');
  await panel.says('The form names Care Assistant');
  await page.select('#post', 'Senior Backend Engineer');
  await panel.until(() => !document.querySelector('[data-action=job-of-form]'));
});

test('a job from two pages back takes one click, unless the form names it', async () => {
  const { page, panel, site } = jobwalk;
  for (const head of ['', '<p>Senior Backend Engineer</p>']) {
    const company = newCompany();
    const between = site.html(`<h1>Before you start</h1><a id="start" href="${site.html(bareForm(head))}">Start now</a>`);
    await jobwalk.visit(site.html(advert(company, `<a id="apply" href="${between}">Apply</a>`)));
    await panel.says(company);
    await page.click('#apply');
    await panel.ready(between);
    await page.click('#start');
    if (!head) await panel.press('job-of-card');
    await applyTo(company);
  }
});

test('a filled form is held again after a link and Back, and after its confirmation and Back', async () => {
  const { panel, site } = jobwalk;
  // A tab of its own, as the driver loses track of one that Firefox has restored.
  const page = await jobwalk.browser.newPage();
  const company = newCompany();
  const [privacy, thanks] = [site.html('<h1>Privacy notice</h1>'), site.html('<h1>Thank you for applying.</h1>')];
  let sent = 0;
  site.route('/once', (request, response) => send(response, `${++sent}`, { status: 303, headers: { location: thanks } }));
  const form = site.html(`${bareForm().replace('/submit', '/once')}<footer><a id="privacy" href="${privacy}">Privacy</a></footer>`);
  const comeBackAndPress = async () => {
    await page.evaluate(() => history.back());
    await panel.shows('[data-action=release]');
    await panel.ready(form);
    await page.click('#send');
    await panel.reviewed();
  };
  await page.goto(site.html(advert(company, `<a id="apply" href="${form}">Apply</a>`)));
  await panel.says(company);
  await page.click('#apply');
  await panel.autofill();
  await page.click('#privacy');
  await panel.ready(privacy);
  await comeBackAndPress();
  await panel.approve();
  await panel.shows('[data-status=applied]');
  await comeBackAndPress();
  await panel.says('already applied');
  assert.equal(sent, 1);
  await page.close();
  await jobwalk.page.bringToFront();
});

test('the sections of a task list are one application', async () => {
  const { page, panel, site } = jobwalk;
  const company = newCompany();
  const section = (fields) => site.html(`<form method="post" action="/tasks">${fields}<button id="save">Save and continue</button></form>`);
  const [about, referee] = [section(BASICS), section(field("Referee's name", 'referee') + field('How they know you', 'known'))];
  site.route('/tasks', (request, response) => send(response, `<h1>Your application</h1><a href="${about}">About you</a> <a id="referee" href="${referee}">Referee</a>
    <form method="post" action="/submit"><button id="send">Accept and finish</button></form>`));
  await jobwalk.visit(site.html(advert(company, `<a id="apply" href="${about}">Apply</a>`)));
  await panel.says(company);
  await page.click('#apply');
  await panel.autofill();
  await panel.press('not-final');
  await panel.ready(`${site.origin}/tasks`);
  await page.click('#referee');
  await panel.shows('[data-question="How they know you"]');
  await page.type('#known', 'Ward sister');
  await page.click('#save');
  await panel.press('not-final');
  await panel.ready(`${site.origin}/tasks`);
  await page.click('#send');
  await panel.approve();
  await panel.shows('[data-status=applied]');
  assert.deepEqual(onReceipt(jobwalk, company), ['Alex Example', 'alex.example@example.com', 'cv.pdf', 'Ward sister']);
});
