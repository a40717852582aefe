// How soon `jobwalk mcp` answers `initialize`, counted from before it is started, and its peak of memory on Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { BINARY, Jobwalk } from './lib/jobwalk.mjs';

const RUNS = 50;
const [jobwalk, times, peaks] = [new Jobwalk(), [], []];
for (let run = 0; run < RUNS; run += 1) {
  const start = performance.now();
  const child = spawn(BINARY, ['mcp'], { env: jobwalk.env });
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}\n');
  await once(child.stdout, 'data');
  times.push(performance.now() - start);
  if (process.platform === 'linux') peaks.push(fs.readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1] / 1024);
  child.stdin.end();
  await once(child, 'exit');
}
times.sort((a, b) => a - b);
const round = (number) => Number(number.toFixed(1));
console.log(JSON.stringify({ initializeMs: round(times[RUNS >> 1]), slowest: round(times.at(-1)), peakMb: round(Math.max(...peaks)) }));
await jobwalk.stop();
