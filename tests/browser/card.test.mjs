// The match card, and what can be done with the job on it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Dashboard, daysAgo } from '../lib/dashboard.mjs';
import { useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, newCompany, postingMarkup } from '../lib/pages.mjs';

const jobwalk = useJobwalk();

async function open(company, more = {}, body = '') {
  const markup = `<!doctype html><html lang="en"><title>Job</title>${postingMarkup(company, more)}<h1>Senior Backend Engineer</h1>${body}`;
  await jobwalk.visit(jobwalk.site.html(markup));
  await jobwalk.panel.says(company);
  return markup;
}

test('blockers come first, and a click finds the quote in the page', async () => {
  const sentence = 'You must speak fluent Japanese.';
  const description = `<p>We move freight.</p><h3>Requirements</h3><ul><li>Rust and MySQL</li><li>Elixir</li><li>${sentence}</li></ul>`;
  await open(newCompany(), { description, baseSalary: { currency: 'USD', value: { minValue: 140000, maxValue: 170000, unitText: 'YEAR' } } }, `<div style="height: 2000px"></div>${description}`);
  assert.match(await jobwalk.panel.text('.card'), /Posted [34] days ago[^]*Japanese[^]*floor[^]*Elixir\s+Missing[^]*Rust, MySQL\s+Partly met[^]*You have[^]*Rust/);
  await jobwalk.panel.click('.card summary');
  await jobwalk.panel.inspect('12-blockers');
  await jobwalk.panel.press('find-quote');
  await jobwalk.page.waitForFunction((wanted) => String(getSelection()) === wanted && scrollY > 1000, {}, sentence);
});

test('the panel and the command line give the same score', async () => {
  const file = path.join(jobwalk.scratch, 'page.html');
  fs.writeFileSync(file, await open(newCompany()));
  assert.equal(await jobwalk.panel.text('.score b'), String(jobwalk.cli('posting', 'read', file).fit.score));
});

test("a posting's markup stays text", async () => {
  await open(newCompany(), { title: 'Cook &amp;lt;img src=x&amp;gt; & more' });
  assert.equal(await jobwalk.panel.has('.card img'), false);
  assert.match(await jobwalk.panel.text('.card h2'), /^Cook/);
});

test('Not for me drops the job and records why', async () => {
  const company = newCompany();
  await open(company);
  await jobwalk.panel.press('not-for-me');
  await jobwalk.panel.page.locator('.card input').fill('Too much on-call');
  await jobwalk.panel.press('drop');
  await jobwalk.panel.shows('[data-status=dropped]');
  assert.ok(jobwalk.role(company).events.some((event) => event.reason === 'Too much on-call'));
});

test('Not for me offers a rule, which rules out the next such job until that one is kept', async () => {
  const { panel } = jobwalk;
  const inTheYards = { description: '<p>Rounds of the yards are part of the job.</p>' };
  const saveRule = async (values) => {
    const dashboard = await Dashboard.opened(jobwalk, 'job/');
    await dashboard.shows('dialog[open] .note.good');
    await dashboard.inspect(`dashboard-rule-${Object.keys(values).length}`);
    await dashboard.answer(values);
    await dashboard.page.close();
    await jobwalk.page.bringToFront();
  };
  await open(newCompany(), inTheYards);
  await panel.press('not-for-me');
  await panel.page.locator('.card input').fill('The freight yards');
  await panel.press('drop-with-rule');
  await saveRule({});
  await open(newCompany(), inTheYards);
  assert.match(await panel.text('.card .note.bad'), /Your rule: Skip jobs that mention “yards”\s+“Rounds of the yards/);
  await panel.press('wrongly-blocked');
  await saveRule({ reason: 'Their sites are nearby' });
  await panel.says('your rule keeps it');
  assert.equal(await panel.has('.score.blocked'), false);
});

test('I applied is recorded, and the next job there shows the history and the refusal', async () => {
  const company = newCompany();
  await open(company);
  await jobwalk.panel.press('i-applied');
  await jobwalk.panel.shows('[data-status=applied]');
  await open(company, { title: 'Platform Engineer' });
  await jobwalk.panel.says('1 other job at this company');
  assert.match(await jobwalk.panel.text('.refusal'), /Senior Backend Engineer/);
});

test('an application page keeps the job of the posting that led to it', async () => {
  const company = newCompany();
  await open(company, {}, `<a id="apply" target="_blank" rel="opener" href="${jobwalk.site.html(`<form>${BASICS}<button>Send</button></form>`)}">Apply</a>`);
  await jobwalk.page.click('#apply');
  await jobwalk.panel.shows('[data-question=Resume]');
  await jobwalk.panel.says(company);
  assert.match(await jobwalk.panel.text('.held'), /Rust/);
  await (await jobwalk.browser.pages()).find((page) => page !== jobwalk.page && page.url().startsWith('http')).close();
  await jobwalk.page.bringToFront();
});

test('an application page finds its tracked posting by the id in its address', async () => {
  const { site, panel } = jobwalk;
  const company = newCompany();
  await jobwalk.visit(`${site.html(postingMarkup(company))}?gh_jid=4012345`);
  await panel.press('add');
  await panel.shows('[data-status]');
  await jobwalk.visit(site.html('<p>Elsewhere</p>'));
  await jobwalk.visit(`${site.html(`<form>${BASICS}<button>Send</button></form>`)}?gh_jid=4012345`);
  await panel.says(company);
  assert.ok(await panel.has('[data-status]'));
});

test('a page with no job has no Add button, and pasted text serves', async () => {
  const { panel } = jobwalk;
  await jobwalk.visit(jobwalk.site.html('<h1>Our story</h1><p>We began in a garage.</p>'));
  await panel.says('No job on this page');
  assert.equal(await panel.has('[data-action=add]'), false);
  await panel.click('.manual summary');
  await panel.page.locator('.manual textarea').fill('Backend Engineer\nLocation: Austin, TX\nSalary: $170,000 a year\nRequirements\nRust and Kafka');
  await panel.inspect('13-no-job');
  await panel.press('add-anyway');
  await panel.shows('.held');
  await panel.page.locator('.card .field + .field input').fill('Garageworks');
  await panel.press('rename');
  await panel.says('Garageworks');
  await panel.press('add-anyway');
  await panel.shows('[data-status]');
  assert.equal(jobwalk.role('Garageworks').title, 'Backend Engineer');
});

test('a skill that the CV left out is added from the card, and counts at once', async () => {
  const { panel } = jobwalk;
  await open(newCompany(), { description: '<p>We move freight.</p><h3>Requirements</h3><ul><li>Rust</li><li>Haskell</li></ul>' });
  const before = jobwalk.cli('profile', 'show').profile;
  await panel.shows('[data-standing="Missing"] [data-action="claim"]');
  await panel.inspect('card-skills');
  await panel.press('claim');
  await panel.says('Your profile now says: Haskell');
  await panel.says('Requirements: 2 met');
  await panel.shows('[data-action="not-for-me"]');
  assert.match(await panel.text('.card .held'), /Haskell/);
  const { skills, ...rest } = jobwalk.cli('profile', 'show').profile;
  assert.deepEqual([{ ...rest, skills: skills.slice(0, -1) }, skills.at(-1).keywords], [before, ['Haskell']]);
});

test('a saved job whose posting closes within days stands on Today', async () => {
  const company = newCompany();
  await open(company, { validThrough: daysAgo(-3) });
  await jobwalk.panel.press('add');
  await jobwalk.panel.shows('[data-status]');
  const dashboard = await Dashboard.open(jobwalk);
  await dashboard.go('today');
  assert.match(await dashboard.text('.page'), new RegExp(`Closing soon[^]*${company} · closes in [234] days`));
  await dashboard.inspect('dashboard-closing');
  await dashboard.page.close();
});
