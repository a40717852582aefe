// The tracker with 100,000 roles: its own reads, then the dashboard on the same file.
import { execFileSync } from 'node:child_process';
import { Dashboard } from './lib/dashboard.mjs';
import { Jobwalk } from './lib/jobwalk.mjs';

const jobwalk = new Jobwalk();
// KEEP_IN names a folder in which the roles stay for the next run.
const env = Object.assign(jobwalk.env, { JOBWALK_HOME: process.env.KEEP_IN ?? jobwalk.home });
try {
  execFileSync('cargo', ['run', '--quiet', '--release', '--package', 'jobwalk-tracker', '--example', 'bench-tracker'], { env, stdio: 'inherit' });
  await jobwalk.start();
  const dashboard = await Dashboard.open(jobwalk);
  await dashboard.page.evaluate(() => {
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (globalThis.longest = Math.max(globalThis.longest, task.duration))))
      .observe({ type: 'longtask' });
  });
  const report = async (what, work) => {
    const start = performance.now();
    await work();
    const ms = Math.round(performance.now() - start);
    const longestTaskMs = await dashboard.page.evaluate(() => [globalThis.longest, (globalThis.longest = 0)][0]);
    console.log(JSON.stringify({ what, ms, longestTaskMs }));
  };
  for (const screen of ['pipeline', 'today', 'job/50000', 'charts', 'interviews', 'rules', 'jobs']) await report(screen, () => dashboard.go(screen));
  await report('typing a search', async () => {
    await dashboard.page.type('[name=search]', 'experience chef');
    await dashboard.until(() => [...document.querySelectorAll('tbody a')].every((link) => link.textContent === 'Chef'));
  });
} finally {
  await jobwalk.stop();
}
