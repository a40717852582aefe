// Nothing typed is lost, and nothing abandoned is applied.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Dashboard, daysAgo } from '../lib/dashboard.mjs';
import { IS_FIREFOX, until, useJobwalk } from '../lib/jobwalk.mjs';

const jobwalk = useJobwalk({ panel: false });
const ADVERT = 'About the job\nWe move freight by rail.\nRequirements\nRust and Kafka\nFive years of backend work';
const basics = () => jobwalk.cli('profile', 'show').profile.basics;
const stored = (name) => fs.readFileSync(path.join(jobwalk.home, name), 'utf8');
let dashboard;
let id;

function write(name, text) {
  fs.writeFileSync(path.join(jobwalk.scratch, name), text);
  return path.join(jobwalk.scratch, name);
}

const holds = (name, words, tab = dashboard) => tab.until((it, wanted) => document.querySelector(`[name="${it}"]`)?.value.includes(wanted), name, words);

async function save(tab = dashboard) {
  await tab.page.bringToFront();
  await tab.click('.editor [data-action=send]');
  await tab.lacks('Discard changes');
}

async function onScreenPdf() {
  const file = await dashboard.download(jobwalk, () => dashboard.press('pdf'));
  // Firefox opens it in a tab of its own.
  if (IS_FIREFOX) await until(async () => await dashboard.page.evaluate(() => document.hidden));
  await dashboard.page.bringToFront();
  return jobwalk.cli('cv', 'scan', file).text;
}

test('a job that is added by hand takes its advert from a file, and leads with the next step', async () => {
  dashboard = await Dashboard.open(jobwalk);
  await dashboard.go('pipeline');
  await dashboard.press('add-job');
  await dashboard.answer({ title: 'Backend Engineer', company: 'Tern Freight' });
  await dashboard.says('Add its advert');
  ({ id } = jobwalk.role('Tern Freight'));
  await dashboard.press('add-advert');
  await dashboard.choose('advert-file', write('advert.txt', ADVERT));
  await holds('advert', 'Rust and Kafka');
  await dashboard.answer();
  await dashboard.says('Write the letter');
  assert.deepEqual(await dashboard.page.$$eval('.prose li', (all) => all.map((it) => it.textContent)), ['Rust and Kafka', 'Five years of backend work']);
  await dashboard.inspect('job-next-step');
});

test('a note, a letter and the profile outlive leaving, a reload and a tab that dies', async () => {
  const typed = [[`job/${id}`, 'note', 'Ask about nights'], [`job/${id}/letter`, 'subject', 'Trains'], ['profile', '/basics/label', 'Signaller']];
  for (const [route, name, words] of typed) {
    await dashboard.go(route);
    await dashboard.fill({ [name]: words });
  }
  const check = async () => {
    for (const [route, name, words] of typed) await dashboard.go(route).then(() => holds(name, words));
  };
  await check();
  // Firefox's driver loses an extension's page that reloads.
  if (!IS_FIREFOX) await dashboard.page.reload().then(() => dashboard.shows('main h1')).then(check);
  await dashboard.page.close({ runBeforeUnload: false });
  dashboard = await Dashboard.open(jobwalk);
  await check();
  for (const [route] of typed) await dashboard.go(route).then(() => dashboard.press('discard')).then(() => dashboard.lacks('Discard changes'));
  assert.deepEqual(await dashboard.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('draft'))), []);
});

test('Esc keeps an answer, and Cancel drops it', async () => {
  jobwalk.cli('answer', 'set', 'Your shoe size?', '42');
  await dashboard.go('answers');
  await dashboard.press('add-answer');
  await dashboard.fill({ question: 'Why us?', answer: 'I like trains' }, 'dialog[open]');
  await dashboard.page.keyboard.press('Escape');
  await dashboard.until(() => !document.querySelector('dialog[open]'));
  await dashboard.press('edit-answer');
  await dashboard.until(() => document.querySelector('dialog[open] [name=answer]')?.value.includes('trains') === false);
  await dashboard.press('cancel');
  await dashboard.press('add-answer');
  await holds('answer', 'I like trains');
  await dashboard.press('cancel');
  await dashboard.press('add-answer');
  await dashboard.until(() => document.querySelector('dialog[open] [name=answer]')?.value === '');
  await dashboard.press('cancel');
});

test('two tabs that edit different fields keep both, and a clash shows both', async () => {
  const other = await Dashboard.open(jobwalk);
  const inBoth = async (route, mine, theirs) => {
    for (const tab of [other, dashboard]) {
      await tab.page.bringToFront();
      await tab.go('today');
      await tab.go(route);
      await tab.shows(`[name="${Object.keys(mine)[0]}"]`);
    }
    await dashboard.fill(mine);
    await other.page.bringToFront();
    await other.fill(theirs);
    await save(other);
    await dashboard.page.bringToFront();
  };
  await inBoth('profile', { '/basics/label': 'Signaller' }, { '/basics/location/countryCode': 'England' });
  await save();
  assert.deepEqual([basics().label, basics().location.countryCode], ['Signaller', 'GB']);

  await inBoth('profile/texts/achievements', { '1/Situation': 'It was slow' }, { '1/Action': 'Tuned it' });
  await save();
  assert.match(stored('achievements.md'), /Situation: It was slow\n- Action: Tuned it/);

  await inBoth('profile/texts/achievements', { '1/Result': 'Mine' }, { '1/Result': 'Theirs', '2/Result': 'No clash' });
  await dashboard.click('.editor [data-action=send]');
  await dashboard.shows('.clash');
  assert.match(await dashboard.text('.clash'), /Mine[^]*Theirs/);
  await dashboard.inspect('texts-clash');
  await dashboard.press('keep-mine');
  await save();
  assert.match(stored('achievements.md'), /Result: Mine[^]*Result: No clash/);
  await other.page.close();
});

test('a new CV that is abandoned is not saved with something else, and its odd lines can be placed', async () => {
  await dashboard.go('setup/cv');
  await dashboard.choose('cv', write('new.txt', 'Kim Lee\nkim@example.org\n\nExperience\nCook at Dale Inn, 2019 - 2024\n\nPatents\nA quieter whisk\n'));
  await dashboard.at('setup/facts');
  await holds('/basics/name', 'Kim Lee');
  assert.match(await dashboard.text('.original'), /quieter whisk/);
  await dashboard.inspect('setup-check');
  const line = await dashboard.page.$$eval('.not-placed label', (all) => all.findIndex((it) => it.textContent.includes('quieter whisk')));
  await dashboard.fill({ [`/notPlaced/${line}`]: 'Awards' });
  await holds('/awards/0/title', 'quieter whisk');
  await dashboard.go('profile');
  await holds('/basics/name', 'Alex Example');
  await dashboard.fill({ '/basics/url': 'https://alex.example' });
  await save();
  assert.deepEqual([basics().name, basics().url], ['Alex Example', 'https://alex.example']);
});

test('a new phone number reaches every document, and an edited one offers the mend', async () => {
  const callOn = async (phone) => {
    await dashboard.go('profile');
    await dashboard.fill({ '/basics/phone': phone });
    await save();
  };
  const faults = () => dashboard.go(`job/${id}`).then(() => dashboard.until(() => document.querySelector('[data-action=reviewed]'))).then(() => dashboard.text());
  await dashboard.go(`job/${id}/cv`);
  await holds('0/text', basics().phone);
  await callOn('+44 7700 900111');
  for (const route of ['profile/texts/cv', `job/${id}/cv`, `job/${id}/letter`]) {
    await dashboard.go(route);
    await dashboard.says('900111');
    assert.match(await onScreenPdf(), /7700 900111/, route);
  }
  await dashboard.fill({ subject: 'Only on the screen' });
  assert.match(await onScreenPdf(), /Only on the screen/);
  await save();

  await callOn('+44 7700 900222');
  assert.match(await faults(), /Cover letter, Phone: it has \+44 7700 900111/);
  await dashboard.go(`job/${id}/letter`);
  await dashboard.shows('.disagreement');
  await dashboard.inspect('letter-stale');
  await dashboard.press('mend');
  await dashboard.says('Saved.');
  await holds('sender', '900222');
  assert.doesNotMatch(await faults(), /Cover letter, Phone/);
});

test('an edited CV can be drafted anew', async () => {
  await dashboard.go(`job/${id}/cv`);
  await dashboard.fill({ '0/title': 'A. Example' });
  await save();
  await dashboard.press('again');
  await dashboard.answer();
  await holds('0/title', 'Alex Example');
});

test('notes, contacts and interviews can be edited and removed', async () => {
  jobwalk.cli('job', 'note', id, 'Frist');
  jobwalk.cli('job', 'contact', id, 'Rob');
  jobwalk.cli('job', 'set', id, '--status', 'applied', '--on', daysAgo(9));
  jobwalk.cli('interview', 'add', id, '--at', `${daysAgo(-3)} 10:00`);
  await dashboard.go(`job/${id}`);
  await dashboard.says('Prepare for your interview');
  for (const [action, values] of [['edit-note', { note: 'First' }], ['edit-contact', { name: 'Robin' }], ['remove-interview', {}]]) {
    await dashboard.press(action);
    await dashboard.answer(values);
  }
  const { notes, contacts, interviews, status } = jobwalk.cli('job', 'show', id);
  assert.deepEqual([notes[0].text, contacts[0].name, interviews, status], ['First', 'Robin', [], 'applied']);
});

test("the letters' fixed words are edited as fields, beside a sample", async () => {
  await dashboard.go('profile/texts/letter-en');
  assert.match(await dashboard.text('.sheet'), /Dear ‹The person whom the advert names›,/);
  await dashboard.fill({ 'line/0': 'Good morning {all},' });
  assert.match(await dashboard.text('.sheet'), /Good morning \(all\),[^]*‹Employer›/);
  await dashboard.inspect('letter-template');
  await dashboard.click('.editor [data-action=send]');
  await dashboard.says('Saved.');
  assert.match(stored('templates/letter-en.txt'), /Good morning \(all\),\n\n.*\{employer\}/);
});
