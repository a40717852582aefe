// From an empty install to a ranked list of jobs, in three countries, with no address, selector or command.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { startBoards } from '../lib/boards.mjs';
import { Dashboard } from '../lib/dashboard.mjs';
import { Jobwalk } from '../lib/jobwalk.mjs';

/** Goes through set-up as far as the step with the searches. */
async function setUp(context, cv, title) {
  const [boards, jobwalk] = [await startBoards(), new Jobwalk()];
  context.after(() => jobwalk.stop().finally(() => boards.close()));
  await jobwalk.start({ applicant: false, env: boards.env });
  const file = path.join(jobwalk.scratch, 'cv.txt');
  fs.writeFileSync(file, cv);
  const dashboard = await Dashboard.opened(jobwalk, 'setup');
  await dashboard.choose('cv', file);
  await dashboard.at('setup/facts');
  await dashboard.press('send');
  await dashboard.at('setup/titles');
  await dashboard.fill({ '/jobwalk/target_titles': title, '/jobwalk/radius': '20' });
  await dashboard.click('.editor [data-action=send]');
  await dashboard.at('setup/sources');
  return { boards, jobwalk, dashboard };
}

/** The titles of the ranked list. */
async function findJobs(dashboard) {
  await dashboard.press('find-jobs');
  await dashboard.shows('.points');
  const shown = await dashboard.page.$eval('main', (main) => main.innerText);
  assert.doesNotMatch(shown, /https?:|selector|`|jobwalk source/);
  return dashboard.page.$$eval('.item:has(.points) .strong', (titles) => titles.map((title) => title.textContent));
}

const NURSE = `Imogen Thackray
Leeds, United Kingdom
imogen@example.org | +44 7700 900123

Experience
Staff Nurse, Aire Valley NHS Trust
Mar 2019 - Present
- Gave medicines and wound care on a stroke ward, and planned discharges

Education
BSc Adult Nursing, University of Bradford
2015 - 2018

Registrations
NMC Registered Nurse, PIN 12A3456E
`;

test('a nurse in Leeds needs no key', async (context) => {
  const { boards, dashboard, jobwalk } = await setUp(context, NURSE, 'Staff Nurse');
  assert.equal(jobwalk.cli('profile', 'show').profile.certificates[0].number, '12A3456E');
  const posts = [['Staff Nurse - Theatres', 'Experience of scrub practice and anaesthetics'], ['Staff Nurse - Stroke', 'Experience of wound care on a stroke ward'], ['Payroll Clerk', 'Payroll']];
  const vacancies = posts.map(([title, needs], at) => {
    boards.serve(`www.jobs.nhs.uk/candidate/jobadvert/C9-${at}`, `<main><p id="job_overview">${'We care for the people of the valley. '.repeat(20)}</p><h2>Person Specification</h2><p>${needs}</p></main>`);
    return `<vacancyDetails><id>${at}</id><title>${title}</title><employer>Wharfe NHS Trust</employer><description>We care…</description><salary>£31049.00 to £37796.00</salary>
      <url>https://beta.jobs.nhs.uk/candidate/jobadvert/C9-${at}</url><locations><location>Leeds, LS1 3EX</location></locations></vacancyDetails>`;
  });
  boards.serve('www.jobs.nhs.uk/api/v1/search_xml', `<nhsJobs>${vacancies.join('')}<totalPages>1</totalPages></nhsJobs>`);
  await dashboard.says('NHS Jobs: Staff Nurse · within 20 miles of Leeds');
  await dashboard.inspect('first-jobs-proposed');
  assert.deepEqual(await findJobs(dashboard), ['Staff Nurse - Stroke', 'Staff Nurse - Theatres']);
  assert.match(boards.asked[0].query, /keyword=Staff\+Nurse&location=Leeds&distance=20/);
  await dashboard.inspect('first-jobs-nurse');
  await dashboard.pressAt('Theatres', 'want');
  await dashboard.says('Queued');
  assert.deepEqual(jobwalk.cli('job', 'list', '--status', 'queued').map(({ title }) => title), ['Staff Nurse - Theatres']);
  await dashboard.go('setup/done');
  await dashboard.says('Staff Nurse - Stroke');
});

const onAdzuna = (area, jobs) => ({
  count: jobs.length,
  results: jobs.map(([title, description], id) => ({
    id, title, description, location: { area }, company: { display_name: `Rye ${id}` }, salary_min: 99000, salary_is_predicted: '1', redirect_url: `https://www.adzuna.com/land/ad/${id}`,
  })),
});

async function enterAdzunaKey({ boards, dashboard }) {
  boards.serve('api.adzuna.com/v1/api/jobs/gb/search/1', '', { status: 401 });
  await dashboard.pressAt('Adzuna', 'enter-key');
  await dashboard.fill({ app_id: 'abc', app_key: 'wrong' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Adzuna does not accept your key');
  await dashboard.inspect('first-jobs-key');
  boards.serve('api.adzuna.com/v1/api/jobs/gb/search/1', { count: 0, results: [] });
  await dashboard.answer({ app_key: 'right' });
  await dashboard.says('Adzuna: ');
}

const MANAGER = `Dwayne Okafor
Columbus, OH
dwayne@example.org | (614) 555-0142

Experience
Warehouse Manager, Buckeye Freight
Jan 2017 - Present
- Led forty people in shipping, receiving and inventory control
`;

test('a warehouse manager in Ohio is walked to a key, and finds an employer by name', async (context) => {
  const person = await setUp(context, MANAGER, 'Warehouse Manager');
  const { boards, dashboard, jobwalk } = person;
  await dashboard.press('find-jobs');
  await dashboard.says('There is nothing to search yet');
  await enterAdzunaKey(person);
  boards.serve('api.adzuna.com/v1/api/jobs/us/search/1', onAdzuna(['US', 'Ohio', 'Franklin County', 'Columbus'], [
    ['Assistant Warehouse Manager', 'You help out…'], ['Warehouse Manager', 'You must have experience in shipping, receiving and inventory control. You…']]));
  assert.deepEqual(await findJobs(dashboard), ['Warehouse Manager', 'Assistant Warehouse Manager']);
  assert.match(await dashboard.text('.item:has(.points)'), /provisional[^]*Jobs by[^]*≈/);
  assert.ok(await dashboard.has('a.credit[href="https://www.adzuna.com/"] img[alt=Adzuna][src*=adzuna_logo]'));
  assert.doesNotMatch(await dashboard.text(), /99,000/);
  await dashboard.inspect('first-jobs-manager');

  const board = boards.list('greenhouse', 'kestrel', [{ id: 1, title: 'Dock Manager', place: 'Dublin, OH', html: 'x' }, { id: 2, title: 'Dock Manager', place: 'Reno, NV', html: 'x' }]);
  boards.serve('storage.stapply.ai/jobs/v1/manifest.json', { companies: { csv: 'jobs/v1/companies.csv' } });
  boards.serve('storage.stapply.ai/jobs/v1/companies.csv', `ats,name,slug,url\ngreenhouse,Kestrel Foods,kestrel,${board}\ncornerstone,Kestrel Bank,k,https://kestrel.csod.com`);
  await dashboard.press('find-employer');
  await dashboard.fill({ employer: 'kestrel' }, 'dialog[open]');
  await dashboard.click('dialog[open] [data-action=send]');
  await dashboard.says('Kestrel Bank');
  await dashboard.inspect('first-jobs-employer');
  await dashboard.pressAt('Kestrel Foods', 'choose-board');
  await dashboard.says('Only jobs near');
  await dashboard.answer();
  await dashboard.says('You watch Kestrel Foods: 1 posting');
  assert.equal(jobwalk.cli('source', 'list').length, 2);
});

const BOOKKEEPER = `Maëlle Perrin
Lyon, France
maelle@example.org | +33 6 39 98 12 34

Expérience professionnelle
Comptable, Seigle SARL
09/2018 - 06/2026
- Rapprochements bancaires et déclarations de TVA sous Sage
`;

test('a bookkeeper in Lyon gets French jobs, and a way to EURES', async (context) => {
  const person = await setUp(context, BOOKKEEPER, 'Comptable');
  const { boards, dashboard } = person;
  await enterAdzunaKey(person);
  boards.serve('api.adzuna.com/v1/api/jobs/fr/search/1', onAdzuna(['France', 'Auvergne-Rhône-Alpes', 'Rhône', 'Lyon'], [
    ['Assistant comptable H/F', 'Vous classez…'], ['Comptable H/F', 'Profil : rapprochements bancaires, TVA et Sage. Vous…']]));
  assert.deepEqual(await findJobs(dashboard), ['Comptable H/F', 'Assistant comptable H/F']);
  assert.match(boards.asked.at(-1).query, /what=Comptable&where=Lyon&distance=20/);
  assert.ok(await dashboard.has('a[href*="europa.eu/eures"][href*="Comptable"]'));
});
