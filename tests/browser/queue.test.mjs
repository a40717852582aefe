// What follows Autofill: suggestions, the queue, and what is kept for next time.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { ROOT, until, useJobwalk } from '../lib/jobwalk.mjs';
import { answers, startModel } from '../lib/model.mjs';
import { BASICS, application, field, openFilled, postingMarkup, select, submitted, valuesOf } from '../lib/pages.mjs';

const model = await startModel();
const jobwalk = useJobwalk();
after(() => model.close());

function useProfile(facts = {}) {
  const profile = JSON.parse(fs.readFileSync(path.join(ROOT, 'native-host/demo/applicant.json')));
  Object.assign(profile.jobwalk, facts);
  fs.writeFileSync(path.join(jobwalk.home, 'profile.json'), JSON.stringify(profile));
}
afterEach(() => useProfile());

const required = (label, name, options) => select(label, name, options).replace('<select', '<select required');
const consent = '<p><label><input type="checkbox" name="privacy" required> I agree to the privacy notice.</label></p>';
const suggestions = () => jobwalk.panel.page.$$eval('[data-suggestion]', (rows) => rows.map((row) => row.dataset.suggestion));
const isAt = (label) => jobwalk.panel.shows(`[data-question^="${label}"][aria-current]:focus-within`);
const key = (name) => jobwalk.panel.page.keyboard.press(name);

async function openUsForm() {
  const { site, page, panel } = jobwalk;
  const form = `${site.origin}/pages/apply/us-form`;
  await jobwalk.visit(site.html(`<!doctype html><html lang="en"><title>Jobs</title>${postingMarkup('Lanternfish Freight')}
    <h1>Senior Backend Engineer</h1><a id="apply" href="${form}">Apply</a>`));
  await panel.says('Lanternfish Freight');
  await page.click('#apply');
  await panel.ready(form);
  await panel.says('0 of 18 required');
}

test('a dropdown that the page draws shows its options in the queue, personal ones too', async () => {
  const { panel } = jobwalk;
  await openUsForm();
  await panel.autofill();
  await panel.click('[data-question=Gender] .row');
  await panel.shows('[data-question=Gender]:focus-within [data-option=Female]');
  await panel.walk(() => key('2'));
  await panel.shows('[data-question^="Are you Hispanic"] [data-option=No]');
  assert.match(await jobwalk.page.$eval('form', (form) => form.innerText), /Gender \*[^*]*Female/);
  await panel.press('release');
});

test('a typical US form takes six clicks from the job page to the receipt', async () => {
  const { site, panel } = jobwalk;
  useProfile({ heard_through: 'LinkedIn', ties: [], modes: ['hybrid'], max_office_days: 3, decline_self_identification: true });
  await panel.page.evaluate(() => {
    window.presses = 0;
    for (const type of ['click', 'keydown']) document.addEventListener(type, () => window.presses++);
  });
  await openUsForm();
  await panel.autofill();
  await panel.says('15 of 18 required');
  await panel.shows('[data-action=accept-suggestions]');
  await panel.inspect('12-queue');
  await panel.autofill('accept-suggestions');
  await panel.walk(() => panel.click('[data-question^="I agree"] .option'));
  await panel.press('review');
  await panel.approve();
  await panel.shows('[data-status=applied]');

  const onThePage = 1;
  assert.equal(onThePage + await panel.page.evaluate(() => window.presses), 6);
  const { resume, ...sent } = { ...site.submissions.at(-1).fields, resume: site.submissions.at(-1).files[0].name };
  assert.deepEqual([resume, ...Object.values(sent).slice(5).sort()], ['cv.pdf', 'Decline To Self Identify', 'Decline To Self Identify',
    'I do not want to answer', "I don't wish to answer", 'LinkedIn', 'No', 'No', 'Prefer not to self-identify', 'Yes', 'Yes', 'Yes', 'true']);
  const [receipt] = await until(() => jobwalk.role('Lanternfish Freight')?.receipts.length && jobwalk.role('Lanternfish Freight').receipts);
  assert.equal(receipt.steps[0].answers.filter((answer) => answer.required && answer.answered).length, 18);
});

test('the keyboard goes through what is left, required first, and nothing personal is kept', async () => {
  const { page, panel } = jobwalk;
  const trees = 'Alder Ash Beech Birch Cedar Elm Fir Hazel Larch Maple Oak'.split(' ');
  const company = await openFilled(jobwalk, {
    fields: BASICS + field('Favourite colour', 'colour') + required('Do you have experiance with Kafka?', 'kafka', ['Yes', 'No'])
      + required('Religion', 'religion', ['Jain', 'Quaker']) + field('Place of birth', 'born', 'required') + required('Pick a tree', 'tree', trees)
      + `<div style="height: 150vh"></div>${consent}`,
  });
  assert.deepEqual([await suggestions(), (await valuesOf(page)).kafka], [['Yes'], '']);
  await isAt('Do you have');
  await panel.walk(() => key('Enter'));
  await isAt('Religion');
  await panel.walk(() => key('1'));
  await isAt('Place of birth');
  await key('ArrowUp');
  await isAt('Religion');
  await panel.walk(() => key('2'));
  await isAt('Place of birth');
  await panel.page.keyboard.type('Ulm 1');
  assert.doesNotMatch(await panel.page.evaluate(async () => JSON.stringify(await (window.browser ?? window.chrome).storage.session.get())), /Ulm/);
  await panel.walk(() => key('Enter'));
  await isAt('Pick a tree');
  await panel.page.keyboard.type('oa');
  await panel.inspect('12-long-list');
  await panel.walk(() => key('1'));
  await isAt('I agree');
  await page.waitForFunction(() => window.scrollY > 100);

  await key('Enter');
  await isAt('Favourite colour');
  assert.equal((await valuesOf(page)).privacy, undefined);
  await key('Enter');
  await isAt('I agree');
  await panel.page.$eval('[aria-current] .option', (option) => {
    option.click();
    option.dispatchEvent(new window.KeyboardEvent('keydown', { key: '1', bubbles: true }));
  });
  await panel.walk(() => key('1'));
  await isAt('Favourite colour');
  await key('Enter');
  await panel.shows('[data-action=review]:focus');
  await key('Enter');
  await panel.approve();
  const { kafka, religion, born, tree, privacy, colour } = (await submitted(jobwalk.site)).fields;
  assert.deepEqual([kafka, religion, born, tree, privacy, colour], ['Yes', 'Quaker', 'Ulm 1', 'Oak', 'on', '']);
  await until(() => jobwalk.role(company)?.receipts.length);
  const files = fs.readdirSync(jobwalk.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  assert.deepEqual(files.filter((file) => /Quaker|Ulm 1/.test(fs.readFileSync(path.join(file.parentPath, file.name), 'latin1'))), []);
});

test('only the suggestions that are in sight are accepted together', async () => {
  const { page, panel } = jobwalk;
  const skills = ['Kafka', 'Rust', 'Python', 'Terraform', 'Kubernetes', 'PostgreSQL', 'AWS', 'SQL'];
  const asked = ['experiance with', 'worked wiht', 'knowlege of'].flatMap((wording) => skills.map((skill) => `Do you have ${wording} ${skill}?`));
  await openFilled(jobwalk, { fields: BASICS + asked.map((label, at) => required(label, `q${at}`, ['Yes', 'No'])).join('') });
  await panel.shows('[data-question][aria-current]:focus-within');
  await panel.shows('[data-action=accept-suggestions]');
  const [offered, inSight] = [(await suggestions()).length, Number((await panel.text('[data-action=accept-suggestions]')).match(/\d+/))];
  assert.ok(inSight < offered, `${inSight} of ${offered}`);
  const yeses = async () => Object.values(await valuesOf(page)).filter((value) => value === 'Yes').length;
  const before = await yeses();
  await panel.autofill('accept-suggestions');
  assert.equal(await yeses() - before, inSight);
});

test('an answer becomes a fact, which serves another wording and language', async () => {
  const { panel } = jobwalk;
  await openFilled(jobwalk, { fields: BASICS + required('Are you able to work weekends?', 'weekends', ['Yes', 'No']) + field('If yes, on which day?', 'day') });
  await panel.walk(() => panel.click('[data-option=No]'));
  assert.equal((await panel.row('If yes, on which day?')).status, 'unneeded');
  await panel.inspect('12-fact');
  await panel.press('keep-fact');
  await panel.says('Saved in your profile');
  await openFilled(jobwalk, { fields: BASICS + select('Sind Sie bereit, am Wochenende zu arbeiten?', 'weekends', ['Ja', 'Nein']) });
  assert.equal((await valuesOf(jobwalk.page)).weekends, 'Nein');
});

test('the review offers to remember what was typed on any step, and to update what was changed', async () => {
  const { page, panel } = jobwalk;
  useProfile({ answers: [{ question: 'Favourite colour', answer: ['Red'] }] });
  const second = `<h2>Step 2 of 2</h2>${field('Favourite colour', 'colour')}${field('Notice period', 'notice')}${field('Phone', 'phone')}<button>Submit application</button>`;
  await openFilled(jobwalk, {
    fields: `<h2>Step 1 of 2</h2>${BASICS}${field('Shoe size', 'shoe')}`,
    buttons: '<button type="button" id="next">Next</button>',
    script: `form.next.onclick = () => { form.innerHTML = ${JSON.stringify(second)}; };`,
  });
  await page.type('#shoe', '43');
  await panel.shows('[data-action=remember]');
  await page.click('#next');
  await panel.says('step 2');
  await panel.autofill();
  await page.type('#colour', 'dish');
  await page.locator('#notice').fill('2 weeks');
  await panel.shows('[data-action=keep-fact]');
  await panel.press('review');
  await panel.reviewed();
  await panel.inspect('12-review');
  for (const action of ['remember', 'update-answer', 'keep-fact']) {
    await panel.click(`.offers [data-action=${action}]`);
    await panel.until((it) => !document.querySelector(`.offers [data-action=${it}]`), action);
  }
  const kept = JSON.parse(fs.readFileSync(path.join(jobwalk.home, 'profile.json'))).jobwalk;
  assert.deepEqual([kept.notice_period, ...kept.answers.map(({ answer }) => answer[0]).sort()], ['2 weeks', '43', 'Reddish']);
  await panel.press('release');
});

test('a step that Autofill has nothing for has its queue too, and a field says what it takes', async () => {
  const { page, panel } = jobwalk;
  const second = `<h2>Step 2 of 2</h2>${field('Words per minute', 'speed', 'type="number" required')}<button>Submit application</button>`;
  await openFilled(jobwalk, {
    fields: `<h2>Step 1 of 2</h2>${BASICS}`,
    buttons: '<button type="button" id="next">Next</button>',
    script: `form.next.onclick = () => { form.innerHTML = ${JSON.stringify(second)}; };`,
  });
  await page.click('#next');
  await panel.shows('.queue [data-question^=Words] textarea');
  await panel.page.locator('.queue textarea').fill('about 60');
  await panel.autofill('give');
  await panel.says('The field takes a number alone.');
  assert.equal(await panel.page.$eval('.queue textarea', (box) => box.value), 'about 60');
  await panel.press('release');
});

test("the tracker's source says how one heard of a job", async () => {
  useProfile({ heard_through: 'LinkedIn' });
  const url = jobwalk.site.html(application({ company: 'Tern Logistics', fields: BASICS + field('How did you hear about us?', 'heard') }));
  jobwalk.cli('job', 'add', '--company', 'Tern Logistics', '--title', 'Senior Backend Engineer', '--url', url, '--source', 'Career fair');
  await jobwalk.visit(url);
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).heard, 'Career fair');
});

test("a model's suggestion is only shown, and it hears of no personal question", async () => {
  const { page, panel } = jobwalk;
  jobwalk.cli('model', 'set', model.url);
  const fields = BASICS + select('Kafka: friend or stranger?', 'kafka', ['Friend', 'Stranger']) + select('Religion', 'religion', ['Jain', 'Quaker']);
  model.will((response) => answers({ q01: { fact: Number(model.told().match(/^\D*(\d+)\D.*Kafka/m)[1]), option: 1 } })(response));
  await openFilled(jobwalk, { fields });
  await panel.shows('[data-suggestion=Friend]');
  assert.match(await panel.text('.suggestion'), /model[^]*Kafka/);
  assert.doesNotMatch(model.told(), /Religion/);
  assert.equal((await valuesOf(page)).kafka, '');

  model.will();
  await openFilled(jobwalk, { fields: `${fields}<p>Please do not use AI tools to write your answers.</p>` });
  await panel.walk(() => panel.click('[data-option=Stranger]'));
  assert.equal(model.asked.length, 0);
});
