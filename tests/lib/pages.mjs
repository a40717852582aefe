// Small job pages for tests. Each is at a company of its own, so that the gate sees no earlier application.
import { until } from './jobwalk.mjs';

let companies = 0;
export const newCompany = () => `Testworks ${++companies}`;

export function postingMarkup(company, more = {}) {
  const posting = {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: 'Senior Backend Engineer',
    hiringOrganization: { name: company },
    datePosted: new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10),
    employmentType: 'FULL_TIME',
    jobLocation: { address: { addressLocality: 'Austin', addressRegion: 'TX', addressCountry: 'US' } },
    baseSalary: { currency: 'USD', value: { minValue: 165000, maxValue: 195000, unitText: 'YEAR' } },
    description: `<p>You will build the services that move our customers' freight.</p><h3>Requirements</h3>
      <ul><li>Rust and PostgreSQL in production</li><li>Kubernetes</li><li>Experience with Elixir</li></ul>`,
    ...more,
  };
  return `<script type="application/ld+json">${JSON.stringify(posting).replaceAll('<', '\\u003c')}</script>`;
}

export const field = (label, name, attributes = '') => `<p><label for="${name}">${label}</label> <input id="${name}" name="${name}" ${attributes}></p>`;

/** An option that begins with = is chosen at first. */
export const select = (label, name, options) => `<p><label for="${name}">${label}</label><select id="${name}" name="${name}"><option value="">Select…${options.map((option) => `<option ${option.startsWith('=') ? 'selected' : ''}>${option.replace('=', '')}`).join('')}</select></p>`;

export const BASICS = field('Full name', 'name') + field('Email', 'email') + field('Resume', 'resume', 'type="file"');

export function application({ company = newCompany(), fields = BASICS, buttons = '<button id="send">Submit application</button>', script = '', method = 'post' } = {}) {
  return `<!doctype html><html lang="en"><title>Apply</title>${postingMarkup(company)}<h1>Senior Backend Engineer</h1>
    <form id="form" method="${method}" action="/submit" enctype="multipart/form-data">${fields}${buttons}</form>
    <script>const form = document.forms[0]; const post = () => fetch('/submit', { method: 'POST', body: new FormData(form) })
      .then(() => { document.body.innerHTML = '<h1>Thank you for applying.</h1>'; }); ${script}</script>`;
}

/** Opens an application and autofills it. Returns its company. */
export async function openFilled(jobwalk, options = {}) {
  const company = newCompany();
  await jobwalk.visit(jobwalk.site.html(application({ company, ...options })));
  await jobwalk.panel.says(company);
  await jobwalk.panel.autofill();
  jobwalk.site.submissions.length = 0;
  return company;
}

/** Waits for the page's notice, then makes sure that any request the page had sent before has arrived. */
export async function noticeShown(frame) {
  await frame.waitForSelector('[data-jobwalk=notice]');
  await frame.evaluate(() => fetch('/favicon.ico').then(() => {}));
}

export const submitted = (site, count = 1) => until(() => site.submissions.length >= count && site.submissions[count - 1]);

export const valuesOf = (frame) => frame.evaluate(() => Object.fromEntries([...new FormData(document.forms[0])].map(([name, value]) => [name, value.name ?? value])));
