import { randomUUID } from 'node:crypto';
import { postingPage, signInPage } from '../pages/wizard/markup.js';
import { entriesOf, errorsOf, fieldsShown, JOB, stepPath, STEPS } from '../pages/wizard/steps.js';
import { send, sendJson, shell } from './site.mjs';

const SIGN_IN = '/wizard/login';
const APPLY = `${JOB.path}/apply`;
const MAX_CV_BYTES = 5 * 1024 * 1024;

const redirect = (response, location, headers) => response.writeHead(303, { location, ...headers }).end();
const messagesOf = (steps, draft) => steps.flatMap((step) => Object.values(errorsOf(step, draft)));

/** Every question that the draft shows, with '' or false where it has no answer. */
function answersOf(draft) {
  const read = (section, entry) => Object.fromEntries(fieldsShown(section, entry)
    .map(({ name, kind }) => [name, entry[name] ?? (kind === 'checkbox' ? false : '')]));
  return Object.assign({}, ...STEPS.flatMap((step) => step.sections).map((section) => {
    const entries = entriesOf(section, draft).map((entry) => read(section, entry));
    return section.list ? { [section.list]: entries } : entries[0];
  }));
}

function reasonsToRefuse({ draft, resume }) {
  const { work, education } = answersOf(draft);
  return [
    ...messagesOf(STEPS, draft),
    work.length !== 2 && 'List exactly two jobs.',
    work.some((job) => job.endDate < job.startDate) && 'A job ends before it starts.',
    education.length !== 1 && 'List exactly one degree.',
    education.some((entry) => entry.lastYearAttended < entry.firstYearAttended) && 'A degree ends before it starts.',
    !resume && 'Upload a resume.',
  ].filter(Boolean);
}

/** Adds a five-step application behind a sign-in to a site. Drafts are kept by e-mail address. */
export function addWizard(site) {
  const accepted = [];
  const emailBySession = new Map();
  const accounts = new Map();

  function accountOf(request) {
    const session = request.headers.cookie?.match(/wizard_session=([\w-]+)/)?.[1];
    return accounts.get(emailBySession.get(session));
  }

  function page(pathname, handler) {
    site.route(pathname, (request, response) => {
      const account = accountOf(request);
      return account ? handler(account, response) : redirect(response, `${SIGN_IN}?redirect=${encodeURIComponent(APPLY)}`);
    });
  }

  function api(name, handler) {
    site.route(`/wizard/api/${name}`, (request, response, { fields, files }) => {
      const account = accountOf(request);
      if (!account) return sendJson(response, { errors: ['Sign in again.'] }, 401);
      const reply = handler(account, { method: request.method, fields, files });
      return sendJson(response, reply, reply.errors ? 422 : 200);
    });
  }

  site.route(JOB.path, (request, response) => send(response, postingPage()));

  site.route(SIGN_IN, (request, response, { fields: { email, password } }) => {
    const posted = request.method === 'POST';
    if (!posted || !email?.includes('@') || password !== 'secret') return send(response, signInPage(posted));
    const session = randomUUID();
    emailBySession.set(session, email);
    if (!accounts.has(email)) accounts.set(email, { email, step: 0, draft: {} });
    return redirect(response, APPLY, { 'set-cookie': `wizard_session=${session}; Path=/wizard; HttpOnly; SameSite=Lax` });
  });

  page(APPLY, (account, response) => redirect(response, stepPath(account.step)));
  for (const index of STEPS.keys()) {
    page(stepPath(index), (account, response) =>
      (index > account.step ? redirect(response, APPLY) : send(response, shell('wizard/apply'))));
  }

  api('draft', (account, { method, fields: { step, draft } }) => {
    if (method === 'GET') return { draft: account.draft };
    const errors = messagesOf([STEPS[step]], draft);
    if (errors.length) return { errors };
    Object.assign(account, { draft, step: step + 1 });
    return {};
  });

  api('resume', (account, { files: [file] }) => {
    if (!file?.bytes.length || file.bytes.length > MAX_CV_BYTES) return { errors: ['The file is empty or larger than 5MB.'] };
    account.resume = { name: file.name, bytes: file.bytes };
    return { name: file.name };
  });

  api('submit', (account) => {
    const errors = reasonsToRefuse(account);
    if (errors.length) return { errors };
    accepted.push({ email: account.email, ...answersOf(account.draft), resume: account.resume });
    Object.assign(account, { step: 0, draft: {}, resume: undefined });
    return {};
  });

  return { postingUrl: site.origin + JOB.path, accepted };
}
