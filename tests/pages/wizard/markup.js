import { JOB } from './steps.js';

const DESCRIPTION = 'Design and run the services behind our billing platform, in Rust and Go on PostgreSQL.';

const POSTING = {
  '@context': 'https://schema.org',
  '@type': 'JobPosting',
  title: JOB.title,
  description: DESCRIPTION,
  identifier: { '@type': 'PropertyValue', name: JOB.company, value: 'R-1042' },
  datePosted: new Date().toISOString().slice(0, 10),
  employmentType: 'FULL_TIME',
  hiringOrganization: { '@type': 'Organization', name: JOB.company },
  jobLocation: {
    '@type': 'Place',
    address: { '@type': 'PostalAddress', addressLocality: 'Denver', addressRegion: 'CO', addressCountry: 'US' },
  },
};

const page = (title, body) => `<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>${title} - ${JOB.company}</title><link rel="stylesheet" href="/bundles/wizard/apply.css"></head>
<body><main>${body}</main></body></html>`;

export const postingPage = () => page(JOB.title, `
  <script type="application/ld+json">${JSON.stringify(POSTING)}</script>
  <h2 data-automation-id="jobPostingHeader">${JOB.title}</h2>
  <p data-automation-id="locations">Denver, Colorado, United States</p>
  <a href="${JOB.path}/apply" role="button" data-automation-id="adventureButton">Apply</a>
  <p data-automation-id="jobPostingDescription">${DESCRIPTION}</p>`);

const signInField = (name, label, type) => `<div class="wd-field" data-automation-id="formField-${name}">
  <label class="caption" for="${name}">${label}<abbr aria-hidden="true">*</abbr></label>
  <input class="control" id="${name}" name="${name}" type="${type}" aria-required="true" data-automation-id="${name}">
</div>`;

export const signInPage = (failed) => page('Sign In', `
  <h2>Sign In</h2>
  ${failed ? '<p class="wd-error" role="alert" data-automation-id="errorMessage">Wrong email address or password.</p>' : ''}
  <form method="post" data-automation-id="signInForm">
    ${signInField('email', 'Email Address', 'text')}
    ${signInField('password', 'Password', 'password')}
    <button class="send" type="submit" data-automation-id="signInSubmitButton">Sign In</button>
  </form>`);
