// The real host against a real Dovecot and aiosmtpd.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { Agent } from '../lib/agent.mjs';
import { BINARY, CV, Jobwalk, ROOT, until } from '../lib/jobwalk.mjs';
import { daysAgo, invitation, mail, Person } from './mailbox.mjs';
import { startDovecot, startSmtp } from './mailservers.mjs';

const jobwalk = new Jobwalk();
const sam = new Person(jobwalk);
const TERMINAL = { terminal: true };
const KIM = 'Kim Lee <kim@heron.example>';
let imap, smtp, tern, heron;

const sync = (...flags) => sam.ok('email', 'sync', ...flags);
const job = (id) => sam.ok('job', 'show', id);
const stored = () => fs.readdirSync(jobwalk.home, { recursive: true }).map((name) => path.join(jobwalk.home, name))
  .filter((file) => fs.statSync(file).isFile()).map((file) => fs.readFileSync(file, 'latin1')).join();

before(async () => {
  [imap, smtp] = await Promise.all([startDovecot(), startSmtp()]);
  jobwalk.env.TZ = 'America/Chicago';
  jobwalk.importApplicant();
  tern = await sam.applied('Tern Freight', 'Backend Engineer', 'https://tern.example/jobs/1');
  heron = await sam.applied('Heron Health', 'Platform Engineer', 'https://heron.example/jobs/2');
});
after(() => Promise.all([imap.stop(), smtp.stop(), jobwalk.stop()]));

test('set-up keeps only what works, and says why', async () => {
  await sam.fails(/No mailbox is set up/, ['email', 'sync']);
  await sam.fails(/Tuta: This provider has no IMAP/, ['email', 'setup', 'sam@tuta.com']);
  await sam.fails(/did not accept the user name and password/, sam.setup(imap, null, 'wrong'));
  assert.equal(await sam.ok('email', 'account'), null);
  await sam.ok(...sam.setup(imap));
  await sam.fails(/Sending is off/, ['email', 'test'], TERMINAL);
});

test('a typed password goes into a real keyring, and into no file', async () => {
  const script = `echo ${imap.password} | "$0" email setup ${imap.user} --imap 127.0.0.1:${imap.port} --certificate ${imap.certificateFile} &&
    "$0" email sync && ! grep -r ${imap.password} "$JOBWALK_HOME" && "$0" email off`;
  const env = { ...jobwalk.env, JOBWALK_HOME: path.join(jobwalk.scratch, 'other') };
  assert.match((await promisify(execFile)(path.join(import.meta.dirname, 'keyring.sh'), ['sh', '-c', script, BINARY], { env })).stdout, /Read 0 mails/);
});

test('replies track themselves, once, and other mail leaves no trace', async () => {
  imap.deliver(mail('Tern Freight <no-reply@greenhouse-mail.io>', 'Thank you for applying to Tern Freight', 'We have received your application for the Backend Engineer role.'));
  imap.deliver(mail('Aunt May <may@family.example>', 'Sunday', 'Unfortunately we have decided to move forward with other casseroles.'));
  imap.deliver(mail(KIM, 'Your application: Platform Engineer', 'Unfortunately Tuesday is full. Could you tell us which other days suit you?'));
  const alert = '<a href="https://www.linkedin.com/comm/jobs/view/4012345678/?trackingId=hush">Senior Backend Engineer</a><p>Kestrel · Austin, TX</p>';
  imap.deliver(mail('LinkedIn Job Alerts <jobalerts-noreply@linkedin.com>', 'New jobs for you', alert));
  imap.deliver(mail('Jo Park <jo@tern.example>', 'Your application for Backend Engineer', 'We have decided to move forward with other candidates. We wish you all the best.'));

  assert.equal((await sync('--dry-run')).items.length, 3);
  assert.deepEqual([(await job(tern)).status, await sam.ok('email', 'inbox'), await sam.ok('source', 'list')], ['applied', [], []]);
  const { read, alerts, items } = await sync();
  assert.deepEqual([read, alerts, items.map((it) => [it.sense, it.handling])], [5, 1, [['acknowledgement', 'acted'], ['question', 'needs_you'], ['rejection', 'acted']]]);
  const closed = await job(tern);
  assert.deepEqual([closed.closure, closed.events.at(-1).actor, closed.events.at(-1).evidence], ['rejected', 'mail', 'We have decided to move forward with other candidates.']);
  assert.deepEqual([(await job(heron)).status, imap.flags().flat()], ['applied', []]);
  assert.doesNotMatch(stored(), /casseroles|family\.example|hush-app-password/);

  await sam.fails(/not about this job/, ['email', 'draft', tern, '--reply-to', items[1].id, '--body', 'Friday suits me.']);
  assert.equal((await sync()).read, 0);
  imap.changeUidValidity();
  assert.deepEqual(await sync(), { read: 5, alerts: 0, items: [], dry_run: false });
  await sam.ok('email', 'settle', items[2].id, 'undo');
  assert.deepEqual([(await job(tern)).status, (await sync('--since', daysAgo(9))).items], ['applied', []]);
  await sam.ok('email', 'settle', items[2].id, 'unrelated');
});

test('an invitation becomes an interview, follows its updates, and each step is undone', async () => {
  const invite = async (body, ...event) => {
    imap.deliver(mail(KIM, 'Interview: Platform Engineer', body, { ics: invitation(...event) }));
    return (await sync()).items[0];
  };
  const state = async () => job(heron).then(({ status, interviews }) => [status, ...interviews.map((it) => `${it.at} ${it.minutes} ${it.status}`)]);
  const first = await invite('We would like to invite you to an interview.', 'REQUEST', 0, 14);
  assert.deepEqual(await state(), ['interviewing', '2099-07-01T12:00:00Z 45 planned']);
  const moved = await invite('A new time.', 'REQUEST', 2, 16);
  assert.equal((await invite('This one comes late.', 'REQUEST', 1, 15)).handling, 'filed');
  assert.deepEqual(await state(), ['interviewing', '2099-07-01T14:00:00Z 45 planned']);
  const cancelled = await invite('Sorry.', 'CANCEL', 3, 16);
  assert.deepEqual(await state(), ['interviewing', '2099-07-01T14:00:00Z 45 cancelled']);
  await sam.fails(/A later mail/, ['email', 'settle', moved.id, 'undo']);
  for (const { id } of [cancelled, moved, first]) await sam.ok('email', 'settle', id, 'undo');
  assert.deepEqual(await state(), ['applied']);
  await sam.ok('email', 'settle', first.id, 'accept');
  assert.deepEqual(await state(), ['interviewing', '2099-07-01T12:00:00Z 45 planned']);
});

test('an invitation behind 25 MB of attachments is found, after a dropped connection too', async () => {
  const lark = await sam.applied('Lark', 'Cloud Engineer', 'https://lark.example/jobs/5');
  const large = { ics: invitation('REQUEST', 0, 10).replace(/UID:.*/, 'UID:large').replace('Heron Health', 'Lark'), brochure: 25 << 20 };
  imap.deliver(mail('Io <io@lark.example>', 'Interview: Cloud Engineer', 'We would like to invite you to an interview.', large));
  imap.dropAfter(3 << 20);
  await sam.fails(/connection to the mail server was lost/, ['email', 'sync']);
  const { read, items } = await sync();
  assert.deepEqual([read, (await job(lark)).interviews.map((it) => it.at)], [1, ['2099-07-01T08:00:00Z']]);
  for (const step of ['undo', 'done']) await sam.ok('email', 'settle', items[0].id, step);
});

test('mail of millions of parts, or nested without end, is passed within 300 MB', async () => {
  const head = (kind) => mail('Io <io@lark.example>', 'Your application: Cloud Engineer', '').replace(/Content-Type:[^]*/, `Content-Type: ${kind}\n\n`);
  const nested = Buffer.from('Content-Type: message/rfc822\n\n'.repeat(45_000)).toString('base64').replace(/.{76}/g, '$&\n');
  imap.deliver(head('multipart/mixed; boundary=b') + `--b\n\nAbout Lark.\n--b\n${'a:\n'.repeat(8 << 20)}`);
  imap.deliver(head('multipart/mixed; boundary=b') + `--b\n\nAbout Lark.\n${'--b\n\n'.repeat(4 << 20)}`);
  imap.deliver(head('message/rfc822\nContent-Transfer-Encoding: base64') + nested);
  const { read, items } = await sync();
  assert.equal(read, 3);
  for (const { id } of items) await sam.ok('email', 'settle', id, 'done');
});

test('an invitation that is read after its cancellation plans nothing', async () => {
  const wren = await sam.applied('Wren', 'Site Engineer', 'https://wren.example/jobs/4');
  const deliver = async (body, ...event) => {
    imap.deliver(mail('Bo <bo@wren.example>', 'Interview: Site Engineer', body, { ics: invitation(...event).replace(/UID:.*/, 'UID:off').replace('Heron Health', 'Wren') }));
    return (await sync()).items[0];
  };
  const cancelled = await deliver('Our interview is cancelled.', 'CANCEL', 1, 10);
  const invited = await deliver('We would like to invite you to an interview.', 'REQUEST', 0, 10);
  assert.deepEqual([invited.handling, (await job(wren)).status, (await job(wren)).interviews], ['filed', 'applied', []]);
  await sam.ok('email', 'settle', cancelled.id, 'done');
  const again = await deliver('We would like to invite you to an interview.', 'REQUEST', 2, 11);
  assert.equal((await job(wren)).interviews.length, 1);
  await sam.ok('email', 'settle', again.id, 'undo');
  await sam.ok('email', 'settle', again.id, 'done');
});

test('a late rejection, a repeated invitation and a corrected one undo nothing', async () => {
  const opal = await sam.applied('Opal', 'Data Engineer', 'https://opal.example/jobs/3');
  const invite = (stamp, uid) => invitation('REQUEST', 0, 10).replace(/UID:.*/, `UID:${uid}\nDTSTAMP:${stamp}0101T000000Z`);
  const deliver = async (body, ics, date = '$&') => {
    imap.deliver(mail('Ana <ana@opal.example>', 'Data Engineer', body, { ics }).replace(/Date: .*/, date));
    return (await sync()).items[0];
  };
  const first = await deliver('We would like to invite you to an interview.', invite(2020, 'talk'));
  await sam.ok('email', 'settle', first.id, 'undo');
  await sam.ok('email', 'settle', first.id, 'accept', '--as', 'question');
  await sam.ok('email', 'settle', first.id, 'done');
  assert.deepEqual((await job(opal)).interviews, []);

  await deliver('We would like to invite you to an interview.', invite(2020, 'round'));
  await sam.ok('interview', 'set', (await job(opal)).interviews[0].id, '--status', 'cancelled');
  await deliver('A reminder.', invite(2021, 'round'));
  const late = await deliver('We have decided to move forward with other candidates.', undefined, `Date: ${new Date(Date.now() - 86_400_000).toUTCString()}`);
  const { status, interviews } = await job(opal);
  assert.deepEqual([late.handling, status, interviews[0].status], ['proposed', 'interviewing', 'cancelled']);
  await sam.ok('email', 'settle', late.id, 'done');
});

test('a dropped connection is named, and the next sync loses nothing', async () => {
  for (let at = 0; at < 30; at++) imap.deliver(mail(KIM, `Platform Engineer ${at}`, `Could you send us reference number ${at}?\n\n${'Some more words. '.repeat(60)}`));
  imap.dropAfter(36_000);
  await sam.fails(/connection to the mail server was lost/, ['email', 'sync']);
  const rest = await sync();
  const got = (await sam.ok('email', 'inbox', '--job', heron)).filter((it) => it.text.includes('reference number'));
  assert.ok(rest.read > 0 && rest.read < 30, `${rest.read}`);
  assert.equal(new Set(got.map((it) => it.subject)).size, 30);
  for (const { id } of got) await sam.ok('email', 'settle', id, 'done');
});

test('daily reads mail and its alerts, drafts two follow-ups at most, and leads with a mailbox that fails', async () => {
  for (const company of ['Alder', 'Birch', 'Cedar']) await sam.applied(company, 'Backend Engineer', null, daysAgo(12));
  const report = await sam.ok('daily');
  assert.deepEqual([report.new, report.failures], [1, []]);
  assert.match(JSON.stringify(report.needs), /Answer a question about Platform Engineer at Heron Health.*A draft is ready/);
  await sam.ok('daily');
  assert.deepEqual((await sam.ok('email', 'list')).map((it) => it.kind), ['follow_up', 'follow_up']);
  imap.dropAfter(100);
  assert.equal((await sam.ok('daily')).failures[0].source, 'Your mailbox');
});

test('a scheduled run reads mail again when the network was not up yet', async () => {
  imap.dropAfter(100);
  assert.deepEqual((await sam.ok('daily', '--data', jobwalk.home)).failures, []);
});

test('a forged sender, another title and a job in interviews are left to the person, who settles several at once', async () => {
  const no = 'We have decided to move forward with other candidates.';
  const ids = [];
  for (const name of ['Aspen', 'Beech', 'Cypress']) ids.push(await sam.applied(name, 'Ward Clerk', `https://${name.toLowerCase()}.example/jobs/1`));
  await sam.ok('job', 'set', ids[2], '--status', 'interviewing');
  imap.deliver(mail('Al <al@aspen.example>', 'Your application for Ward Clerk', no).replace('dkim=pass', 'dkim=fail'));
  imap.deliver(mail('Bo <bo@beech.example>', 'Your application for Senior Ward Clerk', no));
  imap.deliver(mail('Cy <cy@cypress.example>', 'Your application for Ward Clerk', no));
  const statuses = async () => (await Promise.all(ids.map(job))).map((it) => it.status);
  const { items } = await sync();
  assert.deepEqual([items.map((it) => it.handling), await statuses()], [Array(3).fill('proposed'), ['applied', 'applied', 'interviewing']]);
  await sam.ok('email', 'settle', items[0].id, 'done', '--and', items[1].id);
  await sam.ok('email', 'settle', items[2].id, 'accept');
  assert.deepEqual(await statuses(), ['applied', 'applied', 'closed']);
});

test('a draft is in the Drafts folder with its CV, and "I sent it" records the application', async () => {
  const { id } = await sam.ok('job', 'add', '--company', 'Müller GmbH', '--title', 'Engineer');
  const draft = (...more) => ['email', 'draft', id, '--to', 'jobs@mueller.example', ...more];
  await sam.fails(/subject has a line break/, draft('--subject', 'Hello\nBcc: all@example.org'));
  await sam.fails(/line break/, ['email', 'draft', id, '--to', 'a@b.example\r\nBcc: all@example.org']);
  const made = await sam.ok(...draft('--imap'));
  await sam.ok('email', 'show', made.id, '--imap', '--open');
  assert.deepEqual([made.saved_in, imap.drafts().map((it) => it.flags.includes('\\Draft')), (await job(id)).status], ['Drafts', [true], 'found']);
  assert.ok(imap.drafts()[0].raw.replace(/\s/g, '').includes(fs.readFileSync(CV).toString('base64')));
  assert.equal(fs.readFileSync(path.join(jobwalk.scratch, 'opened'), 'utf8').trim(), made.file);
  await sam.ok('email', 'sent', made.id);
  const { status, receipts } = await job(id);
  assert.deepEqual([status, receipts[0].confirmation, receipts[0].steps[0].answers.at(-1).files[0].name, fs.existsSync(made.file)], ['applied', null, 'cv.pdf', false]);
});

async function drafted(company, ...more) {
  const { id } = await sam.ok('job', 'add', '--company', company, '--title', 'Backend Engineer');
  const draft = await sam.ok('email', 'draft', id, '--to', 'jobs@firm.example', ...more);
  return { id, draft: draft.id, send: ['email', 'send', draft.id, '--yes', '--despite', 'unverified'] };
}

test('mail leaves only at a terminal, past the gate and the checks, and once', async () => {
  await sam.ok(...sam.setup(imap, smtp));
  const { id, draft, send } = await drafted('Elm');
  await sam.fails(/at a terminal/, send);
  await sam.fails(/at a terminal/, ['email', 'test']);
  await sam.fails(/add --yes/, ['email', 'send', draft], TERMINAL);
  await sam.fails(/Nothing was sent[^]*--despite/, send.slice(0, 4), TERMINAL);
  await sam.fails(/40%/, (await drafted('Fir', '--body', 'I cut costs by 40%.')).send, TERMINAL);
  for (const fault of ['refuse-recipient', 'drop-before-data']) {
    smtp.fail(fault);
    await sam.fails(/was not sent/, send, TERMINAL);
  }
  smtp.fail();
  assert.deepEqual([smtp.sent(), (await job(id)).status], [[], 'found']);
  const both = await Promise.all([sam.try(send, TERMINAL), sam.try(send, TERMINAL)]);
  assert.deepEqual([both.filter((it) => it.state === 'sent').length, smtp.sent().length], [1, 1]);
  assert.doesNotMatch(smtp.sent()[0].raw, /X-Unsent/);
  assert.match((await job(id)).receipts[0].confirmation, /took the mail to jobs@firm.example/);
  assert.equal(await sam.try(['email', 'test'], TERMINAL), imap.user);

  const thread = `In-Reply-To: <${(await sam.ok('email', 'show', draft)).message_id}>\n`;
  for (const from of ['jobs@firm.example', 'ola@agency.example']) imap.deliver(mail(from, 'Re: hello', 'When could you start?', { headers: thread }));
  assert.deepEqual((await sync()).items.map((it) => [it.job.id, it.handling]), [[id, 'needs_you'], [id, 'proposed']]);
});

test('an agent drafts and reads mail, and with every tool sends none', async (t) => {
  const agent = await Agent.stdio(jobwalk);
  t.after(() => agent.close());
  const before = smtp.sent().length;
  const { id } = await agent.call('job_add', { company: 'Larch', title: 'Backend Engineer' });
  const draft = await agent.call('email_draft', { role: String(id), to: 'jobs@larch.example', imap: true });
  assert.equal((await agent.call('email_show', { id: draft.id, imap: true })).saved_in, 'Drafts');
  await agent.call('email_sync');
  const values = { id: draft.id, job: id, role: String(id), to: 'jobs@larch.example', yes: true, imap: true };
  for (const { name, inputSchema } of await agent.tools()) {
    await agent.try(name, Object.fromEntries(Object.entries(values).filter(([key]) => key in inputSchema.properties)));
  }
  const send = ['email', 'send', draft.id, '--yes', '--despite', 'unverified'];
  for (const args of [send, ['email', 'test'], ['email', 'sent', draft.id]]) await agent.fails('forbidden', 'run', { args });
  for (const name of ['email_send', 'email_test', 'email_sent']) await agent.fails('forbidden', name, { id: draft.id, yes: true });
  assert.deepEqual([smtp.sent().length, (await job(id)).applied], [before, null]);
  await sam.try(['email', 'test'], TERMINAL);
  assert.equal(smtp.sent().length, before + 1, 'sending was on all the while');
});

test('after a crash or a lost answer it is never sent again', async () => {
  for (const fault of ['hang-after-data', 'drop-after-data']) {
    const [{ id, draft, send }, before] = [await drafted(fault), smtp.sent().length];
    smtp.fail(fault);
    if (fault === 'drop-after-data') {
      await sam.fails(/may or may not have been sent/, send, TERMINAL);
    } else {
      const child = sam.start(send, TERMINAL);
      await until(() => smtp.sent().length > before);
      // The terminal goes, and the host with it.
      child.kill('SIGKILL');
      await once(child, 'exit');
    }
    smtp.fail();
    await sam.fails(/never sent again/, send, TERMINAL);
    const again = await sam.ok('email', 'draft', id, '--to', 'jobs@firm.example');
    await sam.fails(/Nothing was sent/, send.with(2, again.id), TERMINAL);
    assert.equal(smtp.sent().length, before + 1);
    await sam.ok('email', 'sent', draft);
    assert.equal((await job(id)).receipts.length, 1);
  }
});

test('no sample mail causes a wrong change', async () => {
  // The samples are from March 2026, and a job takes mail for a year.
  const other = new Person(new Jobwalk(), '2026-04-01');
  const roles = [['Tern Freight Ltd', 'Backend Engineer', 'https://careers.ternfreight.example/jobs/1'], ['Kranich Werke GmbH', 'Sachbearbeiter/in Einkauf (m/w/d)', 'https://kranich.example/1'],
    ['Lumen Health, Inc.', 'Data Analyst'], ['Orchard Labs', 'Product Designer', 'https://orchard.example/1'], ['Orchard Labs', 'Senior Product Designer', 'https://orchard.example/2'],
    ['Amazon', 'Area Manager', 'https://amazon.jobs/1']];
  for (const [company, title, url] of roles) await other.applied(company, title, url, '2026-03-02');
  await other.ok('job', 'add', '--company', 'Finch Energy', '--title', 'Site Engineer');
  await other.ok('job', 'set', await other.applied('Tern Freight Ltd', 'Support Engineer', 'https://ternfreight.example/8', '2026-03-02'), '--closed', 'rejected');
  await other.ok('job', 'contact', 3, 'Dana', '--email', 'dana@searchpartners.example');
  await other.ok(...other.setup(imap));
  const [folder, config] = [path.join(ROOT, 'crates/mail/tests/mails'), path.join(other.jobwalk.home, 'config.toml')];
  const [names, settings, wrong] = [fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.eml')), fs.readFileSync(config, 'utf8'), []];
  let acted = 0;
  for (const [at, name] of names.entries()) {
    const raw = fs.readFileSync(path.join(folder, name));
    const domain = raw.toString().match(/^From:[^@]*@([\w.-]+)/m)?.[1];
    const verdict = raw.includes('Authentication-Results:') ? '' : `Authentication-Results: mx.example.org; dkim=pass header.d=${domain}\n`;
    imap.deliver(Buffer.concat([Buffer.from(verdict), raw]), { folder: `sample${at}` });
    fs.writeFileSync(config, settings.replace(/folders = .*/, `folders = ["sample${at}"]`));
    const changes = (await other.ok('email', 'sync', '--dry-run')).items.filter((it) => it.handling === 'acted');
    const allowed = raw.toString().match(/X-Expect: (.*)/)[1].split(' or ');
    wrong.push(...changes.filter((it) => !allowed.includes(`${it.sense} ${it.job.id}`)).map((it) => `${name}: ${it.change}`));
    acted += changes.length;
  }
  await other.jobwalk.stop();
  assert.deepEqual(wrong, []);
  assert.ok(names.length >= 140 && acted >= 30, `${acted} of ${names.length}`);
});
