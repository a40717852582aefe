// The import's preview, in which columns are picked and readings corrected.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Dashboard, daysAgo } from '../lib/dashboard.mjs';
import { useJobwalk } from '../lib/jobwalk.mjs';

const jobwalk = useJobwalk();
let dashboard;

async function preview(name, text) {
  dashboard ??= await Dashboard.open(jobwalk);
  await dashboard.go('import');
  fs.writeFileSync(path.join(jobwalk.scratch, name), text);
  await dashboard.choose('sheets', path.join(jobwalk.scratch, name));
}

const stored = () => jobwalk.cli('job', 'list', '--all').map((job) => `${job.company}/${job.title}/${job.status}`).sort();

test('a sheet with unknown headings is read once its columns are picked', async () => {
  await preview('praca.csv', 'Kto;Co;Uwagi\nOrlen;Kierowca;<b>nocki</b>\n');
  await dashboard.says('Choose which column holds the company');
  await dashboard.inspect('dashboard-import-columns');
  await dashboard.fill({ 'Co holds': 'Job title' });
  await dashboard.press('accept-column');
  await dashboard.says('1 new job');
  assert.deepEqual(stored(), []);
  await dashboard.press('send');
  await dashboard.says('Imported');
  assert.deepEqual(stored(), ['Orlen/Kierowca/found']);
});

test('a likely reading takes one click, another can be corrected, and every cell is accounted for', async () => {
  await preview('own.csv', [
    'Company,Role,Status,Applied,Band,Gender',
    `Tern,Driver,Interview?,${daysAgo(9)},5,Female`,
    `Heron,Nurse,On reserve list,${daysAgo(8)},6,Female`,
    `Wren,Cook,rejected for the other role,${daysAgo(7)},,`,
    'Owl,Porter,Applied,last week,,',
  ].join('\n'));
  await dashboard.says('2 likely readings wait');
  await dashboard.says('2 left out');
  await dashboard.click('.import-jobs summary');
  await dashboard.says('Read as job title');
  assert.doesNotMatch(await dashboard.text(), /Female/);
  await dashboard.inspect('dashboard-import-readings');

  await dashboard.pressAt('rejected for the other role', 'accept');
  await dashboard.says('1 likely reading waits');
  await dashboard.fill({ 'Status: On reserve list': 'Interviewing' });
  await dashboard.shows('details [name="Status: On reserve list"]');
  await dashboard.fill({ 'Applied: last week, written clearly': daysAgo(6) });
  await dashboard.page.keyboard.press('Enter');
  await dashboard.lacks('Not understood');
  await dashboard.press('send');
  await dashboard.says('Imported');
  assert.deepEqual(stored(), ['Heron/Nurse/interviewing', 'Orlen/Kierowca/found', 'Owl/Porter/applied', 'Tern/Driver/applied', 'Wren/Cook/closed']);
  assert.equal(jobwalk.cli('job', 'list').find((job) => job.company === 'Owl').applied.slice(0, 10), daysAgo(6));
});
