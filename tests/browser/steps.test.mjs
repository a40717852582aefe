// A step's button passes by itself only on evidence that the step is not the last.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, field, newCompany, noticeShown, openFilled } from '../lib/pages.mjs';
import { CONTACT, fillSecondStep, goButton, onReceipt, openSteps, twoSteps } from '../lib/steps.mjs';

const jobwalk = useJobwalk();

async function assertHeld() {
  await jobwalk.page.click('#go');
  await noticeShown(jobwalk.page);
  await jobwalk.panel.reviewed();
  assert.equal(jobwalk.site.submissions.length, 0);
}

async function assertSentOnApproval(company) {
  await assertHeld();
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
  assert.equal(jobwalk.site.submissions.length, 1);
  assert.deepEqual(['Alex Example', 'Austin'].filter((value) => !onReceipt(jobwalk, company).includes(value)), []);
}

const list = (at) => `<ol class="steps">${['You', 'Contact'].map((name, index) => `<li ${index + 1 === at ? 'aria-current="step"' : ''}>${name}</li>`).join('')}</ol>`;
const EVIDENCE = {
  'a counter': (at) => `<p>Step ${at} of 2</p>`,
  'a counter in Dutch': (at) => `<p lang="nl">Stap ${at} van 2</p>`,
  'a progress list': list,
  'a progress bar that counts steps': (at) => `<div role="progressbar" aria-label="Steps" aria-valuemin="1" aria-valuenow="${at}" aria-valuemax="2" style="height: 4px"></div>`,
};

for (const [name, above] of Object.entries(EVIDENCE)) {
  test(`with ${name}, Continue passes on the first step and is held on the last`, async () => {
    const { company } = await openSteps(jobwalk, { steps: twoSteps('Continue', 'Continue', above) });
    await jobwalk.page.click('#go');
    await fillSecondStep(jobwalk);
    await assertSentOnApproval(company);
  });
}

test('a later section in the page lets Next pass, and the same button is held on that section', async () => {
  const { page } = jobwalk;
  const company = await openFilled(jobwalk, {
    fields: `<fieldset id="first" class="step"><legend>You</legend>${BASICS}</fieldset><fieldset id="second" class="step" hidden><legend>Contact</legend>${CONTACT}</fieldset>`,
    buttons: goButton('Next'),
    script: 'go.onclick = () => { if (first.hidden) post(); first.hidden = true; second.hidden = false; };',
  });
  await page.click('#go');
  await fillSecondStep(jobwalk);
  await assertSentOnApproval(company);
});

for (const caption of ['Next', 'Submit', 'Send verification code', '<svg width="16" height="16"><path d="M2 2l12 6-12 6z"/></svg>']) {
  test(`without evidence, a middle step's ${caption.startsWith('<') ? 'icon' : caption} takes one click in the panel`, async () => {
    const { company } = await openSteps(jobwalk, { steps: twoSteps(caption, 'Finish') });
    await assertHeld();
    if (caption === 'Next') await jobwalk.panel.inspect('20-last-or-not');
    await jobwalk.panel.press('not-final');
    await fillSecondStep(jobwalk);
    await assertSentOnApproval(company);
  });
}

test("that choice is remembered for that step of that employer's form, and for nothing else", async () => {
  const { page, panel } = jobwalk;
  const steps = twoSteps('Onwards', 'Onwards');
  const { company } = await openSteps(jobwalk, { steps });
  await assertHeld();
  await panel.press('not-final');
  await fillSecondStep(jobwalk);
  await assertSentOnApproval(company);

  await openSteps(jobwalk, { steps, company: newCompany() });
  await assertHeld();

  await openSteps(jobwalk, { steps, company });
  await page.click('#go');
  await fillSecondStep(jobwalk);
  await assertHeld();
});

test('a last step that was taken for a middle one still leaves a whole receipt', async () => {
  const { panel } = jobwalk;
  const { company } = await openSteps(jobwalk, { steps: twoSteps('Next', 'Next') });
  await panel.press('not-final');
  await fillSecondStep(jobwalk);
  await panel.press('not-final');
  await panel.says('It went out without your approval');
  await panel.shows('[data-status=applied]');
  assert.deepEqual(['Alex Example', 'Austin'].filter((value) => !onReceipt(jobwalk, company).includes(value)), []);
});

test('a click on blank page while the next step loads keeps the job, the steps and the hold', async () => {
  const { page } = jobwalk;
  const { company } = await openSteps(jobwalk, { steps: twoSteps('Next', 'Next', EVIDENCE['a counter']), delay: 1000 });
  await page.click('#go');
  await page.waitForSelector('#go', { hidden: true });
  await page.click('#blank');
  await fillSecondStep(jobwalk);
  await assertSentOnApproval(company);
});

test('two steps with the same labels are both reviewed, and both on the receipt', async () => {
  const { page, panel } = jobwalk;
  const reference = field("Referee's name", 'referee') + field('How they know you', 'known') + goButton('Next');
  const { company } = await openSteps(jobwalk, { steps: [BASICS + goButton('Next'), reference, reference] });
  for (const [number, name] of [[2, 'Ines Prado'], [3, 'Tom Okafor']]) {
    await panel.press('review');
    await panel.press('not-final');
    await until(async () => (await page.title()) === `Step ${number}`);
    await panel.until(() => !document.querySelector('.review') && document.querySelector('[data-question="How they know you"]'));
    await page.type('#referee', name);
    await page.type('#known', `Manager number ${number}`);
    await panel.says(`Manager number ${number}`);
  }
  await assertHeld();
  assert.match(await panel.text('.review'), /Ines Prado[^]*Tom Okafor/);
  await panel.approve();
  await panel.shows('[data-status=applied]');
  assert.deepEqual(onReceipt(jobwalk, company).filter((value) => /Prado|Okafor/.test(value)), ['Ines Prado', 'Tom Okafor']);
});

test('a last step that asks nothing is held, though the posting stands above it', async () => {
  await openSteps(jobwalk, { steps: [BASICS + goButton('Next'), `<h2>Almost there</h2>${goButton('OK')}`] });
  await jobwalk.panel.press('not-final');
  await jobwalk.page.waitForFunction("document.title === 'Step 2'");
  await assertHeld();
  await jobwalk.panel.approve();
  await jobwalk.panel.shows('[data-status=applied]');
});

test('Enter in a field that collects tags adds the tag', async () => {
  const { page, panel } = jobwalk;
  await openFilled(jobwalk, {
    fields: `${BASICS}${field('Wards you know (press Enter to add each)', 'tag')}<ul id="tags"></ul>`,
    script: "tag.onkeydown = (event) => { if (event.key !== 'Enter') return; event.preventDefault(); tags.append(tag.value); tag.value = ''; };",
  });
  await page.type('#tag', 'Triage\n');
  await page.waitForFunction("tags.textContent === 'Triage'");
  assert.equal(await panel.has('.review'), false);
});

test("a picker's own buttons pass, though they have no roles", async () => {
  const { page, panel } = jobwalk;
  await openFilled(jobwalk, {
    fields: BASICS + field('Preferred ward', 'ward', 'readonly'),
    script: `ward.onclick = () => ward.insertAdjacentHTML('afterend',
      '<div style="display: inline; position: absolute; background: white"><div id="pick" style="cursor: pointer" onclick="ward.value = this.textContent; this.parentNode.remove()">Oncology</div></div>');`,
  });
  await page.click('#ward');
  await page.click('#pick');
  await page.waitForFunction("ward.value === 'Oncology'");
  assert.equal(await panel.has('.review'), false);
});
