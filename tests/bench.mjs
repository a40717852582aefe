// How reading and filling grow with a form's length. Prints one line of JSON for each size.
import { Jobwalk } from './lib/jobwalk.mjs';
import { BASICS, application, field } from './lib/pages.mjs';

const RUNS = 5;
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

const jobwalk = new Jobwalk();
await jobwalk.start();
try {
  for (const questions of [200, 2000]) {
    const fields = BASICS + Array.from({ length: questions - 3 }, (_, at) => KINDS[at % KINDS.length](at)).join('');
    const [reads, fills] = [[], []];
    for (let run = 0; run < RUNS; run += 1) {
      await jobwalk.visit(jobwalk.site.html('<p>Between runs</p>'));
      reads.push(await timed(() => jobwalk.visit(jobwalk.site.html(application({ fields })))));
      await jobwalk.panel.shows('.card');
      fills.push(await timed(() => jobwalk.panel.autofill()));
    }
    console.log(JSON.stringify({ questions, readMs: median(reads), fillMs: median(fills) }));
  }
} finally {
  await jobwalk.stop();
}
