// Small widgets, each with one habit that a library has. `held` is what the widget's script has taken in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, field, openFilled } from '../lib/pages.mjs';
import { isoDay } from '../pages/widgets/shared/dates.js';

const jobwalk = useJobwalk();

const inDays = (days) => isoDay(new Date(new Date().setDate(new Date().getDate() + days)));
const CONTACT = field('Full name', 'name') + field('Email', 'email');
const COUNTRIES = ['Peru', 'United States', 'Uruguay'];
const options = (all) => all.map((text) => `<li role="option">${text}</li>`).join('');

const load = (fields, script) => ({ fields, script: `const $ = (id) => document.getElementById(id); window.held = ''; ${script}` });
const held = () => jobwalk.page.evaluate(() => window.held);

async function filled(fields, script) {
  await openFilled(jobwalk, load(fields, script));
  return held();
}

/** It makes a date of any text, and has a calendar without roles up to `last`. */
const picker = ({ last = '2200-01-01', isEmptiable = true, hasCalendar = true } = {}) => `
  const [box, popup] = [$('start'), $('popup')];
  let first = new Date(new Date().getFullYear(), new Date().getMonth(), 1);
  const take = (date) => { window.held = date ? date.toLocaleDateString('sv') : ''; box.value = date ? date.toLocaleDateString('en-GB') : ''; };
  function draw() {
    const days = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
    const day = (number) => new Date(first.getFullYear(), first.getMonth(), number);
    popup.innerHTML = '<button type="button">‹</button><b>' + first.toLocaleDateString('en', { month: 'long', year: 'numeric' }) + '</b><button type="button">›</button><p>'
      + Array.from({ length: days }, (_, at) => '<button type="button"' + (day(at + 1).toLocaleDateString('sv') > '${last}' ? ' disabled>' : '>') + (at + 1) + '</button>').join('');
    popup.hidden = false;
    popup.onclick = ({ target }) => {
      const turn = { '‹': -1, '›': 1 }[target.textContent];
      if (turn) first = new Date(first.getFullYear(), first.getMonth() + turn, 1);
      if (turn) return draw();
      take(day(Number(target.textContent)));
      popup.hidden = true;
    };
  }
  if (${hasCalendar}) box.onclick = draw;
  box.onkeydown = ({ key }) => key === 'Escape' && (popup.hidden = true);
  box.onchange = () => take(box.value || !${isEmptiable} ? new Date(2001, 3, 1) : null);`;
const dateField = (attributes = '') => `${BASICS}<div>${field('Earliest start date', 'start', attributes)}</div><div id="popup" style="position: absolute" hidden></div>`;
const dateRow = () => jobwalk.panel.row('Earliest start date');

test('a picker gets a day from its calendar, with or without the role of a combobox, and never a phrase', async () => {
  for (const attributes of ['', 'readonly', 'role="combobox" aria-expanded="false"']) {
    assert.equal(await filled(dateField(attributes), picker()), inDays(28), attributes);
    assert.equal(await jobwalk.page.$eval('#popup', (popup) => popup.hidden), true);
  }
});

test('a day that the calendar bars is not forced in', async () => {
  assert.equal(await filled(dateField(), picker({ last: inDays(10) })), '');
  assert.match((await dateRow()).note, /does not offer that day/);
});

test('a date that came out wrong is taken out, and where the page keeps it the row says so', async () => {
  assert.equal(await filled(dateField(), picker({ hasCalendar: false })), '');
  assert.match((await dateRow()).note, /put back/);
  assert.equal(await filled(dateField(), picker({ hasCalendar: false, isEmptiable: false })), '2001-04-01');
  assert.match((await dateRow()).note, /put in “01\/04\/2001”, and would not take it out/);
});

test('a picker without a calendar gets the format of its example', async () => {
  const value = await filled(dateField('placeholder="e.g. 31.12.2030"'), "$('start').onchange = () => { window.held = $('start').value; };");
  assert.equal(value, inDays(28).split('-').reverse().join('.'));
});

const dropdown = (open) => `const show = (on) => { $('list').hidden = !on; };
  ${open}
  $('list').onclick = ({ target }) => { window.held = target.textContent; $('box').value = window.held; show(false); };`;

test('a list is seen where it escapes a box without size, and a field that does not escape is not', async () => {
  const fields = `${BASICS}<div><label for="box">Country</label><input id="box" role="combobox"></div>
    <div style="height: 0; overflow: hidden; position: relative"><label style="position: absolute">Phone <input id="trap"></label></div>
    <div style="width: 0; height: 0; overflow: hidden"><ul id="list" style="position: absolute" hidden>${options(COUNTRIES)}</ul></div>`;
  assert.equal(await filled(fields, dropdown("$('box').onclick = () => show(true);")), 'United States');
  assert.equal(await jobwalk.page.$eval('#trap', (trap) => trap.value), '');
});

test('a label inside the combobox is not its value', async () => {
  const fields = `${BASICS}<div><div id="around" role="combobox"><label for="box">Country</label><label aria-hidden="true">Country</label><input id="box"></div></div>
    <ul id="list" style="position: absolute" hidden>${options(COUNTRIES)}</ul>`;
  assert.equal(await filled(fields, dropdown("$('around').onclick = () => show(true);")), 'United States');
  assert.equal((await jobwalk.panel.row('Country')).value, 'United States');
});

test('a search that listens for keypress is used, though it always says that it is closed', async () => {
  const fields = `${BASICS}<div><label for="box">Country</label><input id="box" role="combobox" aria-expanded="false" aria-controls="list"></div>
    <ul id="list" style="position: absolute" hidden>${options(COUNTRIES)}</ul>`;
  assert.equal(await filled(fields, dropdown("$('box').onkeypress = () => { setTimeout(show, 200, true); };")), 'United States');
});

test('a list that takes its first option when it is left gets none', async () => {
  const fields = `${BASICS}<div><label for="box">Country</label><input id="box" role="combobox" readonly></div>
    <ul id="list" style="position: absolute" hidden>${options(['Peru', 'Uruguay'])}</ul>`;
  const open = `$('box').onkeydown = ({ key }) => show(key !== 'Escape');
    $('box').onblur = () => $('list').hidden || $('list').firstChild.click();`;
  assert.equal(await filled(fields, dropdown(open)), '');
});

test('a button without words beside a field is not pressed for a calendar, if it may send the form', async () => {
  const fields = `${BASICS}<div>${field('Earliest start date', 'start').replace('</p>', '<button type="button" id="go">→</button></p>')}</div>`;
  await openFilled(jobwalk, { ...load(fields, "$('go').onclick = () => { window.held = 'sent'; };"), buttons: '' });
  assert.deepEqual([await held(), (await dateRow()).value], ['', '4 weeks after an offer']);
});

test('what stirs elsewhere in the page is not taken for the list', async () => {
  const fields = `${BASICS}<div><label for="box">Country</label><input id="box" role="combobox" readonly></div>
    <ul id="list" style="position: absolute" hidden><li>Peru</li><li>United States</li></ul>${field('Phone', 'phone')}<ul id="news"></ul>`;
  const ticker = "setInterval(() => { $('news').innerHTML = '<li>United States</li><li>Peru</li>'; }, 10);";
  assert.equal(await filled(fields, ticker + dropdown("$('box').onclick = () => show(true);")), 'United States');
});

test('a dropdown that nothing listens to is left, and says so', async () => {
  await filled(`${BASICS}<div><label for="box">Country</label><input id="box" role="combobox" aria-expanded="false"></div>`, '');
  const { value, note } = await jobwalk.panel.row('Country');
  assert.deepEqual([value, note], ['', 'Its list or calendar would not open.']);
});

test('an editor that keeps its own model is asked before anything is written', async () => {
  const script = `$('editor').onbeforeinput = (event) => { event.preventDefault(); $('editor').textContent = window.held = event.data ?? ''; };`;
  const fields = `${BASICS}<div><label id="about">Summary</label><div id="editor" contenteditable aria-labelledby="about" style="min-height: 2em"></div></div>`;
  assert.match(await filled(fields, script), /^Backend engineer/);
});

test('hints for a screen reader and the fields of an open calendar make no rows and no labels', async () => {
  const days = Array.from({ length: 31 }, (_, at) => `<span>${at + 1}</span>`).join(' ');
  await filled(`${BASICS}${field('Phone<span style="position: absolute; clip: rect(0, 0, 0, 0)">, digits alone</span>', 'phone')}
    <div style="position: absolute"><select aria-label="Month"><option>May</select><input aria-label="Year" value="2030"><p>${days}</p></div>`, '');
  assert.deepEqual((await jobwalk.panel.rows()).map(({ label }) => label).sort(), ['Email', 'Full name', 'Phone', 'Resume']);
});

const TAKE = "const take = ([file]) => { $('shown').textContent = window.held = file.name; };";
const upload = (control) => `${CONTACT}<div><label>Resume</label>${control}<p id="shown"></p></div>`;
const BUTTON = '<button type="button" id="browse">Upload a file</button>';
const NEW_INPUT = "const input = Object.assign(document.createElement('input'), { type: 'file', onchange: () => take(input.files) });";

for (const [habit, control, script] of [
  ['makes its input when its button is pressed', BUTTON, `$('browse').onclick = () => { ${NEW_INPUT} document.body.append(input); input.click(); };`],
  ['never puts its input into the page', BUTTON, `$('browse').onclick = () => { ${NEW_INPUT} input.click(); };`],
  ['listens only after its button was pressed', `<input type="file" id="file" hidden>${BUTTON}`,
    "$('browse').onclick = () => { $('file').onchange = () => take($('file').files); $('file').click(); };"],
  ['only takes a drop', '<div id="zone" role="button">Drag and drop a file</div>', "$('zone').ondrop = (event) => take(event.dataTransfer.files);"],
]) {
  test(`an upload that ${habit} gets the CV`, async () => {
    assert.equal(await filled(upload(control), TAKE + script), 'cv.pdf');
    const { status, value } = await jobwalk.panel.row('Resume');
    assert.deepEqual([status, value], ['answered', 'cv.pdf']);
  });
}

test('a file that the page never shows does not count as attached', async () => {
  await filled(upload(`<input type="file" hidden>${BUTTON}`), '');
  const { status, note } = await jobwalk.panel.row('Resume');
  assert.deepEqual([status, note], ['open', 'The page does not show the file, so it may not have taken it. Please check.']);
  await jobwalk.panel.inspect('upload-not-shown');
});

for (const [when, control] of [['at once', `<input type="file" id="file" hidden>${BUTTON}`], ['later', '<input type="file" id="file" name="cv">']]) {
  test(`a file that the page refuses by name ${when} does not count as attached`, async () => {
    const refuse = "$('file').value = ''; $('shown').innerHTML = '<span role=alert>cv.pdf could not be uploaded.</span>';";
    await filled(upload(control), `$('file').onchange = () => setTimeout(() => { ${refuse} window.held = 'refused'; }, 200);`);
    await jobwalk.page.waitForFunction(() => window.held === 'refused');
    await jobwalk.panel.says('could not be uploaded');
    assert.notEqual((await jobwalk.panel.row('Resume')).status, 'answered');
  });
}

test('an uploader that hides its button behind the file keeps its row', async () => {
  const script = `${TAKE} $('browse').onclick = () => { ${NEW_INPUT} input.click(); input.addEventListener('change', () => { $('browse').hidden = true; }); };`;
  assert.equal(await filled(upload(BUTTON), script), 'cv.pdf');
  assert.equal((await jobwalk.panel.row('Resume')).value, 'cv.pdf');
});

test('a hidden input is named by the button beside it', async () => {
  const control = '<div><button type="button" id="browse">Import Resume</button><input type="file" id="file" hidden><p id="shown"></p></div>';
  assert.equal(await filled(control + CONTACT, `${TAKE} $('file').onchange = () => take($('file').files);`), 'cv.pdf');
});

test('a chooser that takes no PDF gets the CV as a Word file, or else nothing', async () => {
  const taking = (types) => `${TAKE} $('browse').onclick = () => { ${NEW_INPUT} input.accept = '${types}'; input.click(); };`;
  assert.match(await filled(upload(BUTTON), taking('.docx')), /^Alex-Example-CV.*\.docx$/);
  assert.equal(await filled(upload(BUTTON), taking('.rtf')), '');
  assert.match((await jobwalk.panel.row('Resume')).note, /does not take \.pdf/);
});
