// Letters, tailored CVs, essay drafts and second opinions, with no model and with a scripted one.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { Dashboard } from '../lib/dashboard.mjs';
import { CV, until, useJobwalk } from '../lib/jobwalk.mjs';
import { answers, breaksOff, says, stalls, startModel } from '../lib/model.mjs';
import { application, BASICS, field, select, submitted, valuesOf } from '../lib/pages.mjs';

const model = await startModel();
const jobwalk = useJobwalk({ env: { JOBWALK_MODEL_CANDIDATES: model.url } });
after(() => model.close());
let dashboard;

const LETTER = field('Cover letter', 'letter', 'type="file"');
const QUESTION = 'Describe a migration to Kubernetes that you led';
const ESSAY = `<p><label for="why">${QUESTION}</label> <textarea id="why" name="why" maxlength="200"></textarea></p>`;
const inEditor = () => dashboard.page.$eval('[name=text]', (area) => area.value);
const inBox = () => jobwalk.panel.page.$eval('.offer textarea', (area) => area.value);

async function open(company, fields) {
  await jobwalk.page.bringToFront();
  await jobwalk.visit(jobwalk.site.html(application({ company, fields })));
  await jobwalk.panel.says(company);
}

async function openLetter() {
  await dashboard?.page.close();
  await jobwalk.panel.press('letter');
  dashboard = await Dashboard.opened(jobwalk, 'job/');
  await dashboard.shows('.writing [name=text]');
}

async function backToForm() {
  await jobwalk.page.bringToFront();
  await jobwalk.panel.ready(jobwalk.page.url());
}

async function openEssay(company, more = '') {
  await open(company, BASICS + ESSAY + more);
  await jobwalk.panel.click(`[data-question="${QUESTION}"] .row`);
  await jobwalk.panel.shows('.offer textarea');
}

test('with no model, a letter and a tailored CV are drafted, edited, checked and attached', async () => {
  await open('Tern Freight', BASICS + LETTER);
  await openLetter();
  const letter = await inEditor();
  assert.match(letter, /Tern Freight[^]*900 ms to 120 ms/);
  assert.doesNotMatch(letter, /Elixir/);
  assert.match(await dashboard.text(), /The job also asks for\s+.*Elixir/);
  await dashboard.fill({ text: letter.replace('900 ms', '950 ms') });
  await dashboard.press('send');
  await dashboard.until(() => document.querySelector('mark')?.textContent.includes('950'));
  await dashboard.inspect('letter');
  const { id } = jobwalk.role('Tern Freight');
  await dashboard.go(`job/${id}/cv`);
  await dashboard.says('Difference from your CV');
  await dashboard.inspect('tailored-cv');
  assert.equal(fs.readFileSync(await dashboard.download(jobwalk, () => dashboard.press('pdf')), 'latin1').slice(0, 5), '%PDF-');

  await backToForm();
  await jobwalk.panel.autofill();
  await jobwalk.page.click('#send');
  await jobwalk.panel.reviewed();
  assert.match(await jobwalk.panel.text('.checks'), /950/);
  await jobwalk.panel.inspect('review-checks');
  await jobwalk.panel.approve();
  const { files } = await submitted(jobwalk.site);
  assert.deepEqual(files.map((file) => file.name), ['Alex-Example-CV-Tern-Freight.pdf', 'Alex-Example-Cover-letter-Tern-Freight.pdf']);
  await until(() => jobwalk.cli('cv', 'log', id).length === 2);
  await dashboard.page.bringToFront();
  await dashboard.go(`job/${id}/prep`);
  await dashboard.says('Likely questions');
  await dashboard.inspect('prep');
});

test('a form that takes one file gets letter, CV and certificates as one', async () => {
  jobwalk.cli('cv', 'add', CV, '--kind', 'certificate');
  await open('Heron Health', BASICS);
  await openLetter();
  await backToForm();
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).resume, 'Alex-Example-Application-Heron-Health.pdf');
  await jobwalk.panel.press('review');
  await jobwalk.panel.says("Your documents pass jobwalk's checks");
  await jobwalk.panel.press('release');
});

test('an essay is drafted in the panel and written only when it is accepted, unless the form says no AI', async () => {
  await openEssay('Opal Bank');
  await jobwalk.panel.press('draft');
  await jobwalk.panel.until(() => document.querySelector('.offer textarea').value);
  const draft = await inBox();
  assert.ok(draft.includes('40 services') && draft.length <= 200, draft);
  assert.equal((await valuesOf(jobwalk.page)).why, '');
  await jobwalk.panel.walk(() => jobwalk.panel.press('give'));
  assert.equal((await valuesOf(jobwalk.page)).why, draft);

  await openEssay('Quill Media', '<p>Please do not use AI tools to write your answers.</p>');
  assert.equal(await jobwalk.panel.has('[data-action=draft]'), false);
});

test('a form that takes no PDF gets the letter as a Word file', async () => {
  await open('Wren Books', BASICS + field('Cover letter', 'letter', 'type="file" accept=".doc,.docx"'));
  await openLetter();
  const saved = await dashboard.download(jobwalk, () => dashboard.press('word'));
  assert.equal(fs.readFileSync(saved, 'latin1').slice(0, 2), 'PK');
  await backToForm();
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).letter, 'Alex-Example-Cover-letter-Wren-Books.docx');
  await jobwalk.panel.press('release');
});

test('a form that takes no PDF gets the usual CV as a Word file', async () => {
  await open('Lark Press', BASICS.replace('type="file"', 'type="file" accept=".doc,.docx"'));
  await jobwalk.panel.autofill();
  assert.ok(Object.values(await valuesOf(jobwalk.page)).includes('Alex-Example-CV-Lark-Press.docx'));
  await jobwalk.panel.press('release');
});

test('an essay with no evidence asks for a story, and the next form gets it', async () => {
  const [question, story] = ['Tell us about a time when you changed your mind', 'I wanted a rewrite, until a test showed that the old code was right.'];
  for (const company of ['Finch Tools', 'Gull Marine']) {
    await open(company, BASICS + ESSAY.replace(QUESTION, question));
    await jobwalk.panel.click(`[data-question="${question}"] .row`);
    await jobwalk.panel.press('draft');
    if (company === 'Gull Marine') break;
    await jobwalk.panel.says('what was the situation');
    await jobwalk.panel.page.locator('.offer textarea').fill(story);
    await jobwalk.panel.inspect('essay-story');
    await jobwalk.panel.press('keep-story');
    await jobwalk.panel.says('among your stories');
  }
  await jobwalk.panel.until(() => document.querySelector('.offer textarea').value);
  assert.equal(await inBox(), story);
});

test('reasons go into an edited letter, words into the CV, and stories into the statement and the sheet', async () => {
  const advert = path.join(jobwalk.scratch, 'advert.txt');
  fs.writeFileSync(advert, 'Ibis Rail runs night trains across three states.\nRequirements\nPostgres\nYou have led a team\nExperience with sonar');
  const { id } = jobwalk.cli('job', 'add', '--company', 'Ibis Rail', '--title', 'Backend Engineer', '--text', advert);
  await dashboard.page.bringToFront();
  await dashboard.go(`job/${id}/letter`);
  await dashboard.until(() => document.querySelector('[name=text]')?.value.includes('Ibis Rail'));
  await dashboard.fill({ text: (await inEditor()).replace('Dear hiring team', 'Dear Ms Roy') });
  await dashboard.press('motives');
  await dashboard.says('runs night trains');
  await dashboard.inspect('letter-motives');
  await dashboard.answer({ why_employer: 'I grew up beside your line' });
  await dashboard.until(() => /^Dear Ms Roy[^]*\n\nI grew up beside your line\.\n\n/.test(document.querySelector('[name=text]').value));

  await dashboard.go(`job/${id}/cv`);
  await dashboard.says('your usual CV has 0 of');
  await dashboard.inspect('cv-key-terms');
  await dashboard.press('use-word');
  await dashboard.says('and this one 1.');
  assert.match(await dashboard.text('.sheet'), /PostgreSQL \(Postgres\)/);

  await dashboard.go(`job/${id}/statement`);
  await dashboard.says('led a team of 5');
  await dashboard.inspect('statement');
  await dashboard.pressAt('sonar', 'add-story');
  await dashboard.answer({ action: 'Tuned the sonar of a ferry' });
  await dashboard.says('I tuned the sonar of a ferry.');

  await dashboard.go(`job/${id}/prep`);
  await dashboard.says('I grew up beside your line');
  await dashboard.pressAt('worst outage', 'add-story');
  await dashboard.answer({ situation: 'We differed on a schema.', action: 'I built both.', result: 'Hers won.' });
  await dashboard.says('We differed on a schema. I built both. Hers won.');
});

test('a form that asks for a supporting statement gets one, with its gaps beside it', async () => {
  await open('Kite Care', BASICS + ESSAY.replace(QUESTION, 'Supporting information (250 words)').replace(' maxlength="200"', ''));
  await jobwalk.panel.click('[data-question^="Supporting information"] .row');
  await jobwalk.panel.press('draft');
  await jobwalk.panel.says('does not show all of this');
  assert.match(await inBox(), /^1\. /m);
});

test('the dashboard finds a model, tests it, and wants a yes for another machine', async () => {
  await dashboard.page.bringToFront();
  await dashboard.go('settings');
  await dashboard.click('details.advanced:has([data-action=other-model]) summary');
  await dashboard.press('other-model');
  await dashboard.fill({ url: 'https://models.example' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('needs your yes');
  await dashboard.press('cancel');
  await dashboard.press('find-model');
  await dashboard.press('use-model');
  model.will(answers({ colour: 'green' }));
  await dashboard.press('test-model');
  await dashboard.says('scripted answered');
  await dashboard.inspect('settings-model');
});

test("a model's invented 40% is marked, and its letter is not attached unread", async () => {
  await open('Lumen Energy', BASICS + LETTER);
  const boast = answers({ paragraphs: ['At Northgate Payments I raised revenue by 40% with Rust.'] });
  model.will(boast, boast);
  await openLetter();
  assert.equal(await dashboard.text('mark'), '40%');
  assert.match(await dashboard.text(), /It says more than you wrote[^]*What its sentences rest on/);
  assert.match(model.told(), /40%/);
  await dashboard.inspect('letter-by-model');
  await backToForm();
  await jobwalk.panel.says('only once you have read it');
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).letter, '');
});

test('malformed JSON, a refusal and a dropped stream never reach the field', async () => {
  await openEssay('Maple Foods');
  const refusal = answers({ paragraphs: ["I'm sorry, but I can't help with that request."] });
  for (const [script, words] of [[[says('{"paragraphs": ['), says('Sure! Here it is.')], 'no usable answer'], [[breaksOff('{"para')], 'broke off'], [[refusal, refusal], 'no usable answer']]) {
    model.will(...script);
    await jobwalk.panel.press('draft');
    await jobwalk.panel.says(words);
    assert.deepEqual([await inBox(), (await valuesOf(jobwalk.page)).why, model.script.length], ['', '', 0]);
  }
  model.will(stalls('{'));
  await jobwalk.panel.press('draft');
  await until(() => model.asked.length);
  await jobwalk.panel.press('stop-model');
  await until(() => model.abandoned === 1);

  const boast = answers({ paragraphs: ['I made deployments 40% faster.'] });
  model.will(boast, boast);
  await jobwalk.panel.press('draft');
  await jobwalk.panel.shows('.claims');
  assert.match(await jobwalk.panel.text('.claims'), /40%/);
  await jobwalk.panel.inspect('essay');
});

test("the model's score stands beside the computed one", async () => {
  await open('Nimbus Robotics', BASICS);
  const computed = await jobwalk.panel.page.$eval('[data-score]', (it) => it.dataset.score);
  const needs = [{ line: 2, proof: 1, verdict: 'yes' }, { line: 4, proof: 0, verdict: 'no' }];
  model.will(answers({ language: 'English', must_haves: needs, ruled_out_by: [], score: 33, summary: 'The main skills fit, and one is missing.' }));
  await jobwalk.panel.press('opinion');
  await jobwalk.panel.says('33 from scripted');
  await jobwalk.panel.click('.extras summary');
  assert.equal(await jobwalk.panel.page.$eval('[data-score]', (it) => it.dataset.score), computed);
  await jobwalk.panel.inspect('card-opinion');
  await dashboard.page.bringToFront();
  await dashboard.go(`job/${jobwalk.role('Nimbus Robotics').id}`);
  await dashboard.says('one is missing');
  await dashboard.inspect('job-opinion');
});

test('the panel says which questions the model had no room for, and the next Autofill asks them', async () => {
  const asked = (number) => select(`Have you run Kubernetes in anger at site ${number}?`, `site${number}`, ['Yes', 'No']);
  await open('Heron Cloud', BASICS + Array.from({ length: 22 }, (_, number) => asked(number)).join(''));
  model.will(answers({ q01: { fact: 1, option: 1 } }), answers({}));
  await jobwalk.panel.autofill();
  await jobwalk.panel.says('The model had no room for 2 questions. Press “Autofill again” for the rest.');
  assert.ok(await jobwalk.panel.has('[data-question$="site 0?"][data-suggestion=Yes]'));
  await jobwalk.panel.inspect('model-left-out');
  await jobwalk.panel.autofill();
  await until(() => model.asked.length === 2);
  assert.deepEqual(model.told().match(/site \d+/g), ['site 20', 'site 21']);
});
