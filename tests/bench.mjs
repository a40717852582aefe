// How reading and filling grow with a form's length, and how fast the panel opens. Prints lines of JSON.
import { setTimeout as sleep } from 'node:timers/promises';
import { Jobwalk } from './lib/jobwalk.mjs';
import { BASICS, application, field } from './lib/pages.mjs';
import { Panel } from './lib/panel.mjs';

const RUNS = 15;
const KINDS = [
  (at) => field('Your city', `q${at}`),
  (at) => field(`Describe project number ${at}`, `q${at}`),
  (at) => `<fieldset><legend>Have you used tool ${at}?</legend><label><input type="radio" name="q${at}">Yes</label><label><input type="radio" name="q${at}">No</label></fieldset>`,
  (at) => `<p><label>Team ${at} <select><option value="">Select…<option>A<option>B</select></label></p>`,
];
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The least that any reader of a form must do. It gives the time at which it was done. */
function barePass() {
  [...document.querySelectorAll('input, select, textarea')].filter((control) => control.checkVisibility())
    .map((control) => ({ label: control.labels[0]?.innerText, required: control.required, value: control.value }));
  return Date.now();
}

/** The panel notes the time itself, as the bare pass does: the driver's polling would add up to 20 ms to one side. */
async function timeReading(url) {
  await jobwalk.panel.page.evaluate((wanted) => {
    const main = document.querySelector('main');
    window.whenReady = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (main.dataset.state !== 'ready' || main.dataset.url !== wanted) return;
        observer.disconnect();
        setTimeout(() => resolve(Date.now()));
      });
      observer.observe(main, { attributes: true });
    });
  }, url);
  const start = Date.now();
  await jobwalk.page.goto(url);
  return await jobwalk.panel.page.evaluate(() => window.whenReady) - start;
}

async function timeBarePass(url) {
  const start = Date.now();
  await jobwalk.page.goto(url);
  return await jobwalk.page.evaluate(barePass) - start;
}

/** The panel marks its first checklist itself, since the driver takes longer to attach than the panel to open. */
async function timeOpening() {
  const pressed = await jobwalk.driver.pressToolbarButton(jobwalk.page);
  const target = await jobwalk.browser.waitForTarget((it) => it.url().endsWith('/panel.html'));
  await sleep(1000);
  jobwalk.panel = new Panel(await target.asPage(), jobwalk.driver);
  return await jobwalk.panel.page.evaluate(() => performance.timeOrigin + performance.getEntriesByName('checklist')[0].startTime) - pressed;
}

const jobwalk = new Jobwalk();
await jobwalk.start();
try {
  await jobwalk.visit(jobwalk.site.html(application({ fields: BASICS + Array.from({ length: 27 }, (_, at) => KINDS[at % KINDS.length](at)).join('') })));
  const opens = [];
  for (let run = 0; run < 10; run += 1) {
    await jobwalk.closePanel();
    await sleep(500);
    opens.push(await timeOpening());
  }
  console.log(JSON.stringify({ toolbarToChecklistMs: median(opens), slowest: Math.round(Math.max(...opens)) }));
  for (const questions of [20, 200, 2000]) {
    const fields = BASICS + Array.from({ length: questions - 3 }, (_, at) => KINDS[at % KINDS.length](at)).join('');
    const [reads, fills, bare] = [[], [], []];
    for (let run = 0; run < RUNS; run += 1) {
      await jobwalk.visit(jobwalk.site.html('<p>Between runs</p>'));
      reads.push(await timeReading(jobwalk.site.html(application({ fields }))));
      await jobwalk.panel.shows('.card');
      fills.push(await timed(() => jobwalk.panel.autofill()));
    }
    await jobwalk.closePanel();
    for (let run = 0; run < RUNS; run += 1) {
      await jobwalk.page.goto(jobwalk.site.html('<p>Between runs</p>'));
      bare.push(await timeBarePass(jobwalk.site.html(application({ fields }))));
    }
    await jobwalk.openPanel();
    console.log(JSON.stringify({ questions, readMs: median(reads), barePassMs: median(bare), fillMs: median(fills) }));
  }
} finally {
  await jobwalk.stop();
}
