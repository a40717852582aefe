// A sweep of 200 boards from loopback, and the same again unchanged. Arguments: the numbers of postings to try.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startBoards, SYSTEMS } from './lib/boards.mjs';
import { BINARY, Jobwalk, ROOT } from './lib/jobwalk.mjs';

const BOARDS = 200;
const ADVERT = fs.readFileSync(path.join(ROOT, 'crates/fit/examples/advert.html'), 'utf8');
const TITLES = ['Backend Engineer', 'Account Executive', 'Platform Engineer', 'Product Designer', 'Data Analyst', 'Recruiter', 'Support Specialist'];
const PLACES = ['Austin, TX', 'Remote, US', 'New York, NY', 'Berlin, Germany', 'London, UK'];
const pick = (list, at) => list[at % list.length];
const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

function job(id) {
  const html = `<p>You join team ${word(id * 7919)}, which looks after ${word(id * 104729)}.</p>${ADVERT}`;
  return { id, title: `${pick(TITLES, id)}, ${word(id % 997)}`, place: pick(PLACES, id), html };
}

/** The peak of memory is the kernel's own mark, so it is known on Linux only. */
async function run(env, ...args) {
  const start = performance.now();
  const child = spawn(BINARY, [...args, '--json'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  let peakMb = null;
  const look = () => fs.readFile(`/proc/${child.pid}/status`, 'utf8', (_, status) => (peakMb = Math.round(status?.match(/VmHWM:\s+(\d+)/)?.[1] / 1024) || peakMb));
  const watch = setInterval(look, 20);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(watch);
  if (code !== 0) throw new Error(output);
  return { result: JSON.parse(output), seconds: Number(((performance.now() - start) / 1000).toFixed(2)), peakMb };
}

for (const postings of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2000, 20_000]) {
  const [jobwalk, boards] = [new Jobwalk(), await startBoards()];
  const env = { ...jobwalk.env, ...boards.env };
  try {
    jobwalk.importApplicant();
    for (let board = 0; board < BOARDS; board++) {
      const [system, name, each] = [pick(Object.keys(SYSTEMS), board), `firm-${word(board * 613)}`, postings / BOARDS];
      await run(env, 'source', 'add', boards.list(system, name, []));
      // Half the boards give no ETag, and send their whole list again.
      boards.list(system, name, Array.from({ length: each }, (_, at) => job(1_000_000 + board * each + at)), { hasEtag: board % 2 === 0 });
    }
    for (const [what, expected] of [['first sweep', postings], ['unchanged', 0]]) {
      const { result, seconds, peakMb } = await run(env, 'sweep');
      if (result.new !== expected || result.failures.length) throw new Error(JSON.stringify(result));
      console.log(JSON.stringify({ what, postings, seconds, peakMb, headline: result.headline }));
    }
  } finally {
    boards.close();
    await jobwalk.stop();
  }
}
