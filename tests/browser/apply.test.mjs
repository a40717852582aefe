// The seven steps, from the toolbar button to the receipt.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { test } from 'node:test';
import { CV, until, useJobwalk } from '../lib/jobwalk.mjs';
import { field, noticeShown, postingMarkup } from '../lib/pages.mjs';

const jobwalk = useJobwalk();

test('a React form in a cross-origin frame, under a strict CSP, beside a job alert, a chat and a map', async () => {
  const { site, page, panel } = jobwalk;
  const headers = { 'content-security-policy': `default-src 'self'; frame-src ${site.otherOrigin} ${site.origin}` };
  const chat = site.html(`<form>${field('Name', 'name')}${field('Email', 'email')}${field('Message', 'message')}<button>Send</button></form>`);
  const map = site.html(`<form role="search">${field('Address', 'address')}${field('City', 'city')}<button>Directions</button></form><canvas></canvas>`);
  await jobwalk.visit(site.html(`<!doctype html><html lang="en"><title>Jobs</title>${postingMarkup('Lanternfish Freight')}
    <h1>Senior Backend Engineer</h1>
    <form id="alert"><h2>Get job alerts</h2>${field('First name', 'alert-name')}${field('Email', 'alert-email')}<button>Subscribe</button></form>
    <iframe width="700" height="520" src="${site.otherOrigin}/pages/apply/react-form?csp=strict"></iframe><iframe src="${chat}"></iframe><iframe src="${map}"></iframe>`, { headers }));
  const frame = await page.waitForFrame((one) => one.url().includes('react-form'));

  await panel.says('165,000–195,000 USD per year');
  assert.match(await panel.text('.card'), /Senior Backend Engineer[^]*Lanternfish Freight[^]*Austin/);
  assert.match(await panel.text('.held'), /Rust/);
  assert.match(await panel.text('[data-standing=Missing]'), /Elixir/);
  await panel.says('0 of 7 required');
  assert.equal((await panel.rows()).length, 9);
  await panel.inspect('1-card');
  await panel.press('add');
  await panel.shows('[data-status]');

  jobwalk.cli('config', 'set', 'walk.pause_ms', 300);
  await panel.walk(async () => {
    await panel.press('autofill');
    await frame.waitForFunction(() => document.querySelector('#email').value && document.querySelector('[style*=outline]'), { polling: 10 });
    await panel.page.screenshot({ path: `${import.meta.dirname}/../screenshots/2-walk-light.png` });
  });
  assert.equal(await frame.$('[style]'), null, 'the borrowed outline is given back');
  assert.equal((await panel.row('First name')).note, 'From your first name');
  assert.equal((await panel.row('Gender')).status, 'yours');
  await panel.says('5 of 7 required');
  await panel.press('next-open');
  await panel.shows('[data-question^=Why][aria-current]');
  await panel.inspect('3-checklist');
  await frame.click('#why');
  await frame.type('#why', 'I like freight.');
  await frame.select('#gender', 'Non-binary');
  await panel.says('6 of 7 required');

  await frame.click('#send');
  await noticeShown(frame);
  await panel.says('1 required question is still empty');
  await frame.click('#privacy');
  await panel.until(() => !document.querySelector('.empty-required'));
  assert.match(await panel.text('.review'), /nothing against[^]*Alex[^]*cv\.pdf[^]*I like freight\.[^]*Non-binary/);
  await panel.inspect('4-review');
  await page.screenshot({ path: `${import.meta.dirname}/../screenshots/4-page.png` });
  assert.equal(site.submissions.length, 0);

  await panel.approve();
  await panel.shows('[data-status=applied]');
  await panel.inspect('5-applied');
  assert.equal(site.submissions.length, 1);
  const [{ fields, files }] = site.submissions;
  assert.deepEqual(fields, {
    first: 'Alex', last: 'Example', email: 'alex.example@example.com', country: 'US', authorized: 'Yes', why: 'I like freight.', gender: 'Non-binary', privacy: 'true',
  });
  assert.deepEqual(files.map(({ name, bytes }) => [name, bytes]), [['cv.pdf', fs.readFileSync(CV)]]);
  for (const other of page.frames().filter((one) => one !== frame)) {
    assert.deepEqual(await other.$$eval('input', (inputs) => inputs.filter((input) => input.value)), []);
  }

  const role = await until(() => jobwalk.role('Lanternfish Freight'));
  const [receipt] = role.receipts;
  const answer = (question) => receipt.steps[0].answers.find((one) => one.question === question);
  assert.equal(role.status, 'applied');
  assert.equal(receipt.confirmation, 'Thank you for applying.');
  assert.match(receipt.posting_text, /move our customers' freight/);
  assert.equal(answer('Resume').files[0].sha256, createHash('sha256').update(fs.readFileSync(CV)).digest('hex'));
  assert.equal(answer('Gender').answered, true);
  assert.doesNotMatch(JSON.stringify(role), /Non-binary/);
});
