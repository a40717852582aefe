// Sources, the sweep and its report, with no terminal.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { startBoards } from '../lib/boards.mjs';
import { Dashboard } from '../lib/dashboard.mjs';
import { until, useJobwalk } from '../lib/jobwalk.mjs';
import { postingMarkup } from '../lib/pages.mjs';

const boards = await startBoards();
const jobwalk = useJobwalk({ env: boards.env });
after(() => boards.close());
let dashboard;

const STRONG = 'You build payment services in Rust and Go, on PostgreSQL, Kafka and Kubernetes.';
const job = (id, title, place, needs = STRONG) => (
  { id, title, place, html: `<p>${'We make tools for clinics, and plan our work together. '.repeat(12)}</p><h3>Requirements</h3><p>${needs}</p>` });
const JOBS = [
  job(101, 'Senior Backend Engineer', 'Austin, TX', `${STRONG} The salary is $170,000 - $190,000 a year.`),
  job(102, 'Backend Engineer <img src=x>', 'Remote, US'),
  job(103, 'Senior Software Engineer, Advertising', 'Austin, TX', 'You must have Java, Angular and SQL.'),
  job(104, 'Backend Engineer, Depots', 'Denver, CO', `${STRONG} This role is on site.`),
  job(105, 'Pastry Chef', 'Austin, TX', 'You bake.'),
];

test('a source is added, tried and refused with a reason', async () => {
  dashboard = await Dashboard.open(jobwalk);
  await dashboard.go('sweep');
  await dashboard.says('Tell jobwalk where to look');
  await dashboard.inspect('sweep-empty');
  await dashboard.go('sweep/sources');
  await dashboard.press('add-address');
  await dashboard.fill({ url: 'https://jobs.lever.co/nobody' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Nothing was added');
  await dashboard.answer({ url: boards.list('greenhouse', 'tern', JOBS), name: 'Tern Freight' });
  await dashboard.says('You watch Tern Freight: 5 postings');
  await dashboard.pressAt('Tern Freight', 'test-source');
  await dashboard.says('It gives 5 postings');
  await dashboard.press('cancel');

  const lead = { id: 7, url: 'https://remotive.com/remote-jobs/x/7', title: 'Senior Backend Engineer', company_name: 'Heron', candidate_required_location: 'USA', description: JOBS[1].html };
  boards.serve('remotive.com/api/remote-jobs', { 'job-count': 1, jobs: [lead] });
  await dashboard.pressAt('Remotive: ', 'watch');
  await dashboard.says('You watch Remotive');
});

test('a pasted request shows its mapping, which can be corrected before it is added', async () => {
  const openings = [{ id: 1, title: 'Dept. 4', headline: 'Backend Engineer, Ledger', url: 'https://careers.opal.example/jobs/1', location: 'Austin, TX', description: JOBS[1].html }];
  boards.serve('careers.opal.example/api/search', { openings });
  await dashboard.click('section details:last-of-type summary');
  await dashboard.press('add-request');
  await dashboard.fill({ url: "curl 'https://careers.opal.example/api/search' -b 'session=hush'", name: 'Opal' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Dept. 4');
  await dashboard.fill({ title: 'headline' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Backend Engineer, Ledger');
  await dashboard.inspect('sweep-mapping');
  await dashboard.answer();
  assert.equal(jobwalk.cli('source', 'list').length, 3);
});

test('a plain page of vacancies is shown for a yes', async () => {
  boards.serve('rye.example/vacancies', '<h1>Vacancies</h1><p><a href="/v/1">Pastry Cook</a></p><p><a href="/v/2">Van Driver</a></p>');
  await dashboard.press('add-address');
  await dashboard.fill({ url: 'rye.example/vacancies' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Van Driver');
  assert.equal(jobwalk.cli('source', 'list').length, 3);
  await dashboard.inspect('sweep-page');
  await dashboard.answer();
  await dashboard.says('You watch Rye: 2 postings');
  jobwalk.cli('source', 'rm', 'Rye');
});

test('a search is ranked, and the trial makes a rule of a reason', async () => {
  await dashboard.go('sweep/search');
  await dashboard.fill({ words: 'backend' });
  await dashboard.press('send');
  await dashboard.says('4 postings');
  await dashboard.inspect('sweep-search');
  await dashboard.pressAt('Ledger', 'track');
  await until(() => jobwalk.role('Opal'));

  await dashboard.go('setup/trial');
  await dashboard.press('send');
  await dashboard.pressAt('Advertising', 'refuse');
  await dashboard.fill({ reason: 'No advertising' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('It changes no other job');
  await dashboard.answer();
  await dashboard.inspect('setup-trial');
  assert.match(jobwalk.cli('pref', 'list')[0].value, /advertising/i);
});

test('a sweep goes on when its page is closed, and its report leads with the failure', async () => {
  boards.serve('careers.opal.example/api/search', '', { status: 401 });
  const release = boards.hold('boards-api.greenhouse.io/v1/boards/tern/jobs');
  await dashboard.go('sweep');
  await dashboard.press('sweep');
  await dashboard.says('Reading sources: 2 of 3');
  await dashboard.inspect('sweep-running');
  await dashboard.page.close();
  dashboard = await Dashboard.open(jobwalk);
  release();
  await dashboard.says('Failed: Opal.');
  await dashboard.go('sweep');
  await dashboard.says('Needs you');
  assert.match(await dashboard.text('.report'), /^Opal failed:[^]*5 new postings from 2 of 3 sources[^]*Backend Engineer at Tern[^]*Pastry Chef/);
  assert.equal(await dashboard.has('.report img'), false);
  await dashboard.says('Open these with the panel (1)');
  await dashboard.inspect('sweep-report');
  const saved = await dashboard.download(jobwalk, () => dashboard.press('markdown'));
  assert.match(fs.readFileSync(saved, 'utf8'), /^\*\*Opal failed:\*\*/);
  await dashboard.go('sweep/sources');
  await dashboard.says('Failing');
  await dashboard.inspect('sweep-sources');
});

test('a job is turned down in the report, and the reason becomes a fact', async () => {
  await dashboard.go('sweep');
  await dashboard.pressAt('Senior Backend Engineer at Tern', 'refuse');
  await dashboard.fill({ reason: "I can't do nights" }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Your profile will say so');
  await dashboard.inspect('report-reason');
  await dashboard.answer();
  await dashboard.says('Dealt with');
  assert.equal(jobwalk.cli('profile', 'show').profile.jobwalk.shifts.nights, false);
});

test('Today marks a queued job that is ruled out by now, and it is turned down there', async () => {
  const [{ id, title }] = jobwalk.cli('job', 'list', '--status', 'queued');
  const rule = jobwalk.cli('pref', 'set', 'skip', 'company', jobwalk.cli('job', 'show', String(id)).company);
  await dashboard.go('today');
  await dashboard.says('Ruled out: Your rule');
  await dashboard.inspect('today-caution');
  await dashboard.pressAt(title, 'refuse');
  await dashboard.fill({ reason: 'Too far' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await until(() => jobwalk.cli('job', 'show', String(id)).status === 'dropped');
  await dashboard.press('cancel');
  jobwalk.cli('pref', 'rm', String(rule.id));
});

test('a requirement is claimed on the page of its job', async () => {
  const { id } = jobwalk.cli('job', 'list', '--all').find(({ title }) => title.includes('Advertising'));
  await dashboard.go(`job/${id}`);
  await dashboard.says('I have: Java');
  await dashboard.inspect('job-requirements');
  await dashboard.press('claim');
  await dashboard.says('Your profile now says: ');
  assert.match(JSON.stringify(jobwalk.cli('profile', 'show').profile.skills), /Angular|Java"/);
  await dashboard.go('profile/search');
  await dashboard.inspect('profile-terms');
});

test('the schedule and Telegram are set and tested', async () => {
  await dashboard.go('sweep/schedule');
  await dashboard.press('send');
  await dashboard.says('Weekdays at 07:30');
  await dashboard.press('test-schedule');
  await dashboard.says('The schedule is in order');

  const token = `123456789:${'A'.repeat(35)}`;
  const chat = { id: 77, type: 'private', first_name: 'Alex' };
  const results = { getMe: { id: 1, is_bot: true, first_name: 'Jobs', username: 'jobs_bot' }, getUpdates: [{ update_id: 1, message: { chat } }], sendMessage: {} };
  for (const [method, result] of Object.entries(results)) boards.serve(`api.telegram.org/bot${token}/${method}`, { ok: true, result });
  await dashboard.press('telegram');
  await dashboard.answer({ token });
  await dashboard.pressAt('To Alex', 'test-channel');
  await dashboard.says('A test message is sent');
  assert.equal(JSON.parse(boards.asked.at(-1).body).chat_id, 77);
  await dashboard.inspect('sweep-schedule');
  await dashboard.press('unschedule');
  await dashboard.says('only when you start it');
});

test('a time from Transitous links to its sources', async () => {
  const file = path.join(jobwalk.scratch, 'journeys.csv');
  fs.writeFileSync(file, 'place,minutes,source\nGeorgetown,48,Transitous (transitous.org/sources)\nPflugerville,30,\n');
  jobwalk.cli('commute', 'import', file);
  await dashboard.go('sweep/commute');
  await dashboard.says('Pflugerville');
  assert.equal((await dashboard.page.$$('a[href="https://transitous.org/sources/"]')).length, 1);
  await dashboard.go('sweep/search');
});

test('the card takes a journey time, holds it against the limit, and watches the company', async () => {
  await dashboard.go('sweep/commute');
  await dashboard.fill({ 'commute.max_minutes': '40' });
  await dashboard.press('send');
  await dashboard.says('Saved');

  const jobLocation = { address: { addressLocality: 'Round Rock', addressCountry: 'US' } };
  // The test answers in the board's place, so no request leaves the browser.
  const body = `${postingMarkup('Kestrel', { jobLocation })}<h1>Senior Backend Engineer</h1>`;
  await jobwalk.page.bringToFront();
  await jobwalk.page.setRequestInterception(true);
  jobwalk.page.on('request', (request) => request.respond({ contentType: 'text/html', body }));
  await jobwalk.visit('https://job-boards.greenhouse.io/kestrel/jobs/4012345');
  await jobwalk.panel.shows('.commute');
  assert.equal(await jobwalk.panel.text('.commute'), 'unknown');
  await jobwalk.panel.press('commute');
  await jobwalk.panel.page.type('.card input', '55');
  await jobwalk.panel.press('save-commute');
  await jobwalk.panel.says('55 minutes to Round Rock, US, and you travel 40 at most');
  await jobwalk.panel.inspect('card-commute');
  await jobwalk.panel.press('watch');
  await jobwalk.panel.says('now watches');
  assert.equal(jobwalk.cli('source', 'list').at(-1).name, 'Kestrel');
  await dashboard.page.bringToFront();
  await dashboard.says('55 min');
  await dashboard.inspect('sweep-commute');
});
