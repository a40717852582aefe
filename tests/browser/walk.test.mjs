// What the walk writes, keeps and takes back.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, test } from 'node:test';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, application, field, newCompany, openFilled, select, valuesOf } from '../lib/pages.mjs';

const jobwalk = useJobwalk();
afterEach(() => jobwalk.cli('config', 'set', 'walk.pause_ms', 0));

async function open(options) {
  const company = options.company ?? newCompany();
  await jobwalk.visit(jobwalk.site.html(application({ ...options, company })));
  await jobwalk.panel.says(company);
}

async function filled(options) {
  await openFilled(jobwalk, options);
  return valuesOf(jobwalk.page);
}

test('text typed before and during Autofill survives it', async () => {
  await open({ fields: BASICS + field('City', 'city'), script: "form.email.oninput = () => { form.city.value = 'Round Rock'; };" });
  await jobwalk.page.type('#name', 'A. Example');
  await jobwalk.panel.autofill();
  assert.deepEqual(await valuesOf(jobwalk.page), { name: 'A. Example', email: 'alex.example@example.com', resume: 'cv.pdf', city: 'Round Rock' });
});

test('hidden fields stay empty', async () => {
  const hidden = ['display: none', 'opacity: 0', 'position: absolute; left: -9999px', 'height: 0; overflow: hidden', 'visibility: hidden',
    'opacity: 0.01', 'filter: opacity(0)', 'margin-left: -5000px', 'transform: translateX(-5000px)', 'transform: scale(0)', 'clip-path: circle(0)'];
  const traps = hidden.map((style, at) => `<div style="${style}">${field('Your phone', `trap${at}`)}</div>`).join('');
  const values = await filled({ fields: BASICS + traps + field('Website', 'trap', 'tabindex="-1" aria-hidden="true"') });
  assert.deepEqual(Object.keys(values).filter((name) => values[name]), ['name', 'email', 'resume']);
});

test('a field under a cover stays empty, and one over a backdrop is filled', async () => {
  const layered = (row, style) => `<div style="position: relative; margin-top: 1200px">${row}<div style="position: absolute; inset: -4px; background: white; ${style}"></div></div>`;
  const fields = BASICS + layered(field('Phone', 'phone'), '') + layered(field('Postcode', 'zip'), 'pointer-events: none') + layered(field('City', 'city'), 'z-index: -1');
  const values = await filled({ fields });
  assert.deepEqual([values.phone, values.zip, values.city], ['', '', 'Austin']);
});

test('the page replaces its inputs in mid-walk, and the rest still lands', async () => {
  const script = `form.name.oninput = () => { for (const input of form.querySelectorAll('#email, #city')) input.replaceWith(input.cloneNode()); };`;
  const values = await filled({ fields: BASICS + field('City', 'city'), script });
  assert.deepEqual([values.email, values.city], ['alex.example@example.com', 'Austin']);
});

test('a question that appears after an answer joins the walk', async () => {
  const fields = `${BASICS}${select('Country', 'country', ['Peru', 'USA'])}<div id="more" hidden>${select('State', 'state', ['OH', 'TX'])}</div>`;
  assert.equal((await filled({ fields, script: 'form.country.onchange = () => { more.hidden = false; };' })).state, 'TX');
});

test('a dropdown that is right stays untouched, and a default dial code is corrected', async () => {
  const fields = BASICS + select('Country', 'country', ['Peru', '=United States']) + select('Country code', 'code', ['=Italia (+39)', 'Canada (+1)', 'Stati Uniti (+1)']) + field('Phone', 'phone');
  const values = await filled({ fields, script: "form.country.onchange = () => { document.title = 'touched'; };" });
  assert.deepEqual([values.code, values.phone, await jobwalk.page.title()], ['Stati Uniti (+1)', '5125550142', 'Apply']);
});

test('a drawn dropdown that is right is not even opened', async () => {
  const fields = `${BASICS}<p><label id="l">Country</label> <button type="button" id="country" role="combobox" aria-haspopup="listbox" aria-expanded="false" aria-labelledby="l">United States</button></p>`;
  const values = await filled({ fields, script: "country.onpointerdown = country.onkeydown = country.onclick = () => { document.title = 'touched'; };" });
  assert.deepEqual([values.name, (await jobwalk.panel.row('Country')).value, await jobwalk.page.title()], ['Alex Example', 'United States', 'Apply']);
});

test('pattern and maxlength pick the spelling, and a field that takes none is put back', async () => {
  const values = await filled({ fields: BASICS + field('Phone', 'phone', 'pattern="\\d{10}"') + field('State', 'state', 'maxlength="2"') + field('Postcode', 'zip', 'pattern="[A-Z]+"') });
  assert.deepEqual([values.phone, values.state, values.zip], ['5125550142', 'TX', '']);
  assert.match((await jobwalk.panel.row('Postcode')).note, /did not keep/);
});

test('Stop keeps what was filled', async () => {
  jobwalk.cli('config', 'set', 'walk.pause_ms', 5000);
  await open({});
  await jobwalk.panel.walk(async () => {
    await jobwalk.panel.press('autofill');
    await jobwalk.page.waitForFunction('form.name.value');
    await jobwalk.panel.press('stop');
  });
  assert.deepEqual(await valuesOf(jobwalk.page), { name: 'Alex Example', email: '', resume: '' });
});

test('no value lands in a page that the tab goes to in mid-walk', async () => {
  jobwalk.cli('config', 'set', 'walk.pause_ms', 600);
  await open({});
  await jobwalk.panel.walk(async () => {
    await jobwalk.panel.press('autofill');
    await jobwalk.page.waitForFunction('form.name.value');
    await jobwalk.page.goto(jobwalk.site.html(application()));
  });
  assert.deepEqual(await valuesOf(jobwalk.page), { name: '', email: '', resume: '' });
});

test("the review shows what the site's CV parser overwrote", async () => {
  await openFilled(jobwalk, { script: "form.resume.onchange = () => setTimeout(() => { form.name.value = 'Curriculum Vitae'; form.email.value = ''; }, 100);" });
  await jobwalk.panel.says('The page changed this');
  await jobwalk.page.click('#send');
  await jobwalk.panel.reviewed();
  assert.match(await jobwalk.panel.text('.overwritten'), /wrote “Alex Example”, and it is now “Curriculum Vitae”[^]*now empty/);
});

test('Undo takes back the walk, but not what the person changed since', async () => {
  await openFilled(jobwalk, { fields: BASICS + select('Country', 'country', ['USA']) });
  await jobwalk.page.type('#name', 'X');
  await jobwalk.panel.autofill('undo');
  const { name, ...rest } = await valuesOf(jobwalk.page);
  assert.match(name, /Alex Example/);
  assert.deepEqual(rest, { email: '', resume: '', country: '' });
});

test('consent is ticked only once allowed, only on that page, and never for marketing or a claim', async () => {
  const box = (name, label, required = '') => `<p><label><input type="checkbox" name="${name}" ${required}> ${label}</label></p>`;
  const fields = BASICS + box('privacy', 'I agree to the privacy notice.', 'required') + box('news', 'I agree to get your newsletter.') + select('Ethnicity', 'ethnicity', ['Yes'])
    + box('claim', 'I hold a ticket for tower cranes.', 'required');
  assert.equal((await filled({ fields })).privacy, undefined);
  await jobwalk.panel.autofill('allow-consent');
  const values = await valuesOf(jobwalk.page);
  assert.deepEqual([values.privacy, values.news, values.ethnicity, values.claim], ['on', undefined, '', undefined]);
  assert.equal((await filled({ fields })).privacy, undefined);
});

test('an answer given once is filled next time, and only suggested for a looser match', async () => {
  const { panel } = jobwalk;
  await open({ fields: BASICS + field('Are you willing to lift 25 kg?', 'lift') });
  await panel.click('[data-question^="Are you"] button');
  await panel.page.locator('.offer textarea').fill('Yes, gladly');
  await panel.autofill('give');
  await panel.press('remember');
  await panel.says('Remembered for every application');

  assert.equal((await filled({ fields: BASICS + field('Please indicate: are you willing to lift 25 kg', 'lift') })).lift, 'Yes, gladly');
  assert.equal((await filled({ fields: BASICS + field('Are you willing to lift 40 kg?', 'lift') })).lift, '');
  await panel.click('[data-question^="Are you"] button');
  await panel.inspect('11-suggestion');
  await panel.autofill('use-suggestion');
  assert.equal((await valuesOf(jobwalk.page)).lift, 'Yes, gladly');
});

test('pay is written once the list beside it shows its period, and the floor never is', async () => {
  const periods = ['Hourly', 'Weekly', 'Yearly'].map((period) => `<option>${period}</option>`).join('');
  const pay = `<div><label for="pay">Desired pay</label><input id="pay" name="pay"><select name="per">${periods}</select></div>`;
  const values = await filled({ fields: BASICS + pay + field('Lowest pay', 'floor') });
  assert.deepEqual([values.pay, values.per, values.floor], ['175,000 USD per year', 'Yearly', '']);
});

test('a question that takes several answers gets each one that is ticked in the panel', async () => {
  const { panel } = jobwalk;
  const boxes = ['Early', 'Late', 'Night'].map((shift) => `<label><input type="checkbox" name="shift" value="${shift}"> ${shift}</label>`).join('');
  await open({ fields: `${BASICS}<fieldset><legend>Which shifts can you cover?</legend>${boxes}</fieldset>` });
  await panel.click('[data-question^="Which shifts"] button');
  for (const shift of ['Early', 'Night']) await panel.click(`[data-option=${shift}]`);
  await panel.inspect('11-several');
  await panel.autofill('give');
  assert.deepEqual(await jobwalk.page.$$eval('[name=shift]:checked', (all) => all.map((box) => box.value)), ['Early', 'Night']);
});

test("an answer that names a company never reaches another's form, and personal data is never offered", async () => {
  const { page, panel } = jobwalk;
  const fields = BASICS + field('What motivates you?', 'why') + field('Nationality', 'nationality');
  await open({ fields, company: 'Quillfeather' });
  await page.type('#nationality', 'Irish');
  await page.type('#why', 'Quillfeather makes good pens');
  await panel.says('good pens');
  assert.equal(await panel.has('[data-question=Nationality] [data-action^=remember]'), false);
  assert.equal(await panel.has('[data-action=remember]'), false, 'always is not on offer');
  await panel.press('remember-here');
  await panel.says('Remembered for Quillfeather only');
  assert.equal((await filled({ fields })).why, '');
  await open({ fields, company: 'Quillfeather Ltd' });
  await panel.autofill();
  assert.equal((await valuesOf(page)).why, 'Quillfeather makes good pens');
});

test("documents go by kind and by the posting's language, and the person can pick another", async () => {
  const add = (name, ...flags) => {
    fs.writeFileSync(path.join(jobwalk.scratch, name), `%PDF-1.4 ${name}`);
    return jobwalk.cli('cv', 'add', path.join(jobwalk.scratch, name), ...flags);
  };
  const english = add('english.pdf', '--language', 'en');
  const german = add('deutsch.pdf', '--language', 'de');
  add('letter.pdf', '--kind', 'letter');
  add('grades.pdf', '--kind', 'transcript');
  const fields = BASICS + field('Cover letter', 'letter', 'type="file"') + field('Transcript', 'grades', 'type="file"') + field('Photo', 'photo', 'type="file"');
  const values = await filled({ fields });
  assert.deepEqual([values.resume, values.letter, values.grades, values.photo], [english.name, 'letter.pdf', 'grades.pdf', '']);

  await open({ fields });
  await jobwalk.panel.shows('.checklist select');
  await jobwalk.panel.page.select('.checklist select', german.sha256);
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).resume, 'deutsch.pdf');
});

test('a drawn dropdown is read back, and without the exact option nothing is chosen', async () => {
  const label = 'Will you now or in the future require sponsorship to work in the United States?';
  // Whichever option is pressed, it commits the first.
  const script = `const [box, menu] = ['visa', 'menu'].map((id) => document.getElementById(id));
    const show = (on) => { menu.hidden = !on; box.setAttribute('aria-expanded', on); };
    box.onkeydown = (event) => { if (event.key === 'ArrowDown') show(true); };
    box.onblur = () => show(false);
    menu.onmousedown = () => { box.value = menu.firstChild.textContent; show(false); };`;
  for (const [options, note] of [[['Norfolk Island', 'No', 'Yes'], /did not keep/], [['Norfolk Island', 'Yes'], /None of its options/]]) {
    const fields = `${BASICS}<div><label for="visa">${label}</label><input id="visa" name="visa" role="combobox" aria-controls="menu" aria-expanded="false">
      <ul id="menu" role="listbox" hidden>${options.map((option) => `<li role="option">${option}</li>`).join('')}</ul></div>`;
    assert.equal((await filled({ fields, script })).visa, '');
    assert.match((await jobwalk.panel.row(label)).note, note);
  }
});
