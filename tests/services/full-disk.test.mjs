// Getting the data off a disk that is really full: a small tmpfs, which only this test's processes see.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { BINARY } from '../lib/jobwalk.mjs';

const skip = spawnSync('unshare', ['-Urm', 'true']).status !== 0 && 'this system lets no user mount a disk';
const ON_A_FULL_DISK = `
  mkdir disk && mount -t tmpfs -o size=2m none disk
  export JOBWALK_HOME="$PWD/disk/home"
  "$0" job add --company Acme --title Welder
  cat /dev/zero > disk/filler || true
  "$0" job add --company Birch --title Fitter 2> refusal.txt || true
  "$0" export jobs.csv
  "$0" backup all.zip`;

test('export and backup to another disk work from a full one', { skip }, (t) => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'jobwalk-'));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  execFileSync('unshare', ['-Urm', 'sh', '-ec', ON_A_FULL_DISK, BINARY], { cwd, stdio: 'pipe' });
  const read = (name) => fs.readFileSync(path.join(cwd, name), 'utf8');
  assert.match(read('refusal.txt'), /disk is full/);
  assert.match(read('jobs.csv'), /Welder/);
  const env = { ...process.env, JOBWALK_HOME: path.join(cwd, 'restored') };
  const cli = (...args) => JSON.parse(execFileSync(BINARY, [...args, '--json'], { cwd, env }));
  cli('restore', 'all.zip', '--yes');
  assert.deepEqual(cli('job', 'list', '--all').map((job) => job.company), ['Acme']);
});
