// The checklist follows the page and the tab, and says what to do when it cannot.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IS_FIREFOX, until, useJobwalk } from '../lib/jobwalk.mjs';
import { BASICS, application, field, valuesOf } from '../lib/pages.mjs';

const jobwalk = useJobwalk();
const open = (markup) => jobwalk.visit(jobwalk.site.html(markup));
const listed = async () => (await jobwalk.panel.rows()).map(({ label, required }) => label + (required ? '*' : ''));

test('labels and required marks, however the page writes them', async () => {
  await open(application({
    fields: `<style>.needed::after { content: ' *' }</style>${field('Resume', 'resume', 'type="file"')}
      <p><label class="needed" for="a">Drawn star</label><input id="a"></p>
      <p><span id="b">By ARIA</span><input aria-labelledby="b" aria-required="true"></p>
      <table><tr><td>In a cell (required)</td><td><input></td></tr></table>
      <div><div>Nearby text</div><div><input></div></div>
      <fieldset><legend>Twice</legend><label><input type="radio" name="r">A</label><label><input type="radio" name="r">B</label></fieldset>
      <fieldset><legend>Twice</legend><label><input type="checkbox">A</label><label><input type="checkbox">B</label></fieldset>`,
  }));
  assert.deepEqual(await listed(), ['Resume', 'Drawn star*', 'By ARIA*', 'In a cell*', 'Nearby text', 'Twice', 'Twice']);
});

test('a row scrolls to its field', async () => {
  await open(application({ fields: `${BASICS}<div style="height: 3000px"></div>${field('Far down', 'far')}` }));
  await jobwalk.panel.click('[data-question="Far down"] button');
  await jobwalk.page.waitForFunction('far.getBoundingClientRect().bottom < innerHeight');
  assert.ok(await jobwalk.page.evaluate('scrollY') > 2000);
});

test('a page that never stops changing neither starves the list nor leaves it stale', async () => {
  await open(application({ script: "const clock = document.body.appendChild(document.createElement('p')); setInterval(() => { clock.textContent = Math.random(); }, 1);" }));
  await jobwalk.page.type('#name', 'Kim');
  await jobwalk.page.evaluate((markup) => document.forms[0].insertAdjacentHTML('afterbegin', markup), field('Added later', 'late'));
  await jobwalk.panel.shows('[data-question="Added later"]');
  await jobwalk.panel.says('Kim');
  await jobwalk.panel.autofill();
  assert.equal((await valuesOf(jobwalk.page)).email, 'alex.example@example.com');
});

test('a late frame inside another frame is read and filled', async () => {
  const { site, page, panel } = jobwalk;
  const inner = site.html(application()).replace(site.origin, site.otherOrigin);
  await open('<h1>Careers</h1>');
  await page.evaluate((url) => document.body.insertAdjacentHTML('beforeend', `<iframe width="600" height="400" src="${url}"></iframe>`), site.html(`<iframe width="550" height="350" src="${inner}"></iframe>`));
  await panel.autofill();
  assert.equal((await valuesOf(page.frames().find((frame) => frame.url() === inner))).name, 'Alex Example');
});

test("a page's frames go with it, and come back with Back", async () => {
  const { panel, site } = jobwalk;
  // A tab of its own, as the driver loses track of one that Firefox has restored.
  const page = await jobwalk.browser.newPage();
  await page.goto(site.html(`<iframe width="600" height="400" src="${site.html(application())}"></iframe>`));
  await panel.shows('[data-question=Resume]');
  await page.goto(site.html('<h1>Our story</h1>'));
  await panel.ready(page.url());
  assert.deepEqual(await listed(), []);
  await page.evaluate(() => history.back());
  await panel.shows('[data-question=Resume]');
  await page.close();
  await jobwalk.page.bringToFront();
});

test('a form without a form element is filled', async () => {
  await open(`<main>${BASICS}<button>Submit application</button></main>`);
  await jobwalk.panel.autofill();
  assert.equal(await jobwalk.page.$eval('#email', (input) => input.value), 'alex.example@example.com');
});

test('a job alert is not filled while the application hides behind Apply', async () => {
  const { page, panel } = jobwalk;
  await open(`<form id="alert"><h2>Join our talent community</h2>${field('Name', 'a')}${field('Email', 'b')}${field('CV', 'c', 'type="file"')}<button>Join</button></form>
    <button id="apply" onclick="document.forms[1].hidden = false">Apply</button><form hidden>${BASICS}<button>Submit application</button></form>`);
  await panel.says('This form is a signup');
  assert.equal(await panel.has('[data-action=autofill]'), false);
  await page.click('#apply');
  await panel.autofill();
  assert.deepEqual(await page.$$eval('input', (inputs) => inputs.map((input) => Boolean(input.value))), [false, false, false, true, true, true]);
});

test('another form says why it is not filled, and Fill anyway overrides that', async () => {
  await open(`<form>${['Name', 'Email', 'Phone', 'Message'].map((label) => field(label, label)).join('')}<button>Send</button></form>`);
  await jobwalk.panel.says('does not look like a job application');
  assert.equal(await jobwalk.panel.has('.card'), false);
  await jobwalk.panel.inspect('10-other-form');
  await jobwalk.panel.autofill('autofill-anyway');
  assert.equal((await valuesOf(jobwalk.page)).Name, 'Alex Example');
});

test('a page past the limit is refused, and stays responsive', async () => {
  await open(application({ fields: `${BASICS}<div hidden>${'<p>x</p>'.repeat(110_000)}</div>` }));
  await jobwalk.panel.says('too large to read');
  await jobwalk.page.type('#name', 'Kim');
  assert.equal((await valuesOf(jobwalk.page)).name, 'Kim');
});

test('past 40 frames the page itself is still read, and the panel says that it stopped', async () => {
  const adverts = `<iframe src="${jobwalk.site.html('<p>Buy</p>')}" width="20" height="20"></iframe>`.repeat(45);
  await open(`<h1>Our story</h1>${adverts}`);
  await jobwalk.panel.says('more embedded parts');
  await jobwalk.panel.inspect('too-many-frames');
  await open(adverts + application());
  await jobwalk.panel.shows('[data-question=Resume]');
  await open('<h1>Our story</h1>');
  await jobwalk.panel.says('No job on this page');
});

test('the far rows of a long form are listed at once, and drawn when the list is scrolled', async () => {
  const fields = Array.from({ length: 80 }, (_, at) => field(`Describe project ${at}`, `q${at}`)).join('');
  await open(application({ fields: BASICS + fields }));
  assert.equal((await jobwalk.panel.rows()).length, 83);
  assert.equal((await jobwalk.panel.row('Describe project 79')).status, 'sketched');
  await jobwalk.panel.page.$eval('.content', (content) => content.scrollBy(0, 40));
  await until(async () => (await jobwalk.panel.row('Describe project 79')).status === 'open');
});

test("the browser's own pages say that they cannot be read", async () => {
  await jobwalk.page.goto(IS_FIREFOX ? 'about:blank' : 'chrome://version');
  await jobwalk.panel.says('cannot read this page');
  assert.deepEqual(await listed(), []);
});

test('nothing runs in a page while the panel is closed', { skip: IS_FIREFOX && 'only Chromium lists its worlds' }, async () => {
  await jobwalk.closePanel();
  await jobwalk.page.goto(jobwalk.site.html(application()));
  const session = await jobwalk.page.createCDPSession();
  const origins = [];
  session.on('Runtime.executionContextCreated', ({ context }) => origins.push(context.origin));
  await session.send('Runtime.enable');
  assert.ok(origins.length > 0);
  assert.deepEqual(origins.filter((origin) => origin.startsWith('chrome-extension:')), []);
});
