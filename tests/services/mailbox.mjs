// A person with a mailbox, for the tests of mail. The host runs beside the servers' relay, so it is never waited for in step.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { BINARY } from '../lib/jobwalk.mjs';

const AT_TERMINAL = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';
const CAPPED = ['sh', '-c', 'ulimit -d 300000; exec "$0" "$@"'];
let count = 0;

export class Person {
  /** `today` is the day that the host's clock shows, if not the real one. */
  constructor(jobwalk, today) {
    this.jobwalk = jobwalk;
    this.daysAgo = today ? Math.floor((Date.now() - Date.parse(today)) / 86_400_000) : 0;
  }

  /** It has 300 MB of heap. `terminal` gives it a real one, and `daysAgo` an earlier clock. */
  start(args, { terminal = false, daysAgo: days = this.daysAgo } = {}) {
    const line = [...days ? ['faketime', '--exclude-monotonic', '-f', `-${days}d`] : [], ...CAPPED, BINARY, ...args.map(String), '--json'];
    const [program, ...rest] = terminal ? ['python3', '-c', AT_TERMINAL, ...line] : line;
    return spawn(program, rest, { env: this.jobwalk.env, cwd: this.jobwalk.scratch, stdio: ['ignore', 'pipe', 'inherit'], detached: true });
  }

  async try(args, options) {
    const child = this.start(args, options);
    const [said] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    return JSON.parse(said.replace(/^[^{["n]*/, ''));
  }

  async ok(...args) {
    const result = await this.try(args);
    assert.equal(result?.error, undefined);
    return result;
  }

  async fails(pattern, args, options) {
    const result = await this.try(args, options);
    assert.match(result?.error?.message ?? JSON.stringify(result), pattern);
    assert.ok(result.error);
  }

  /** The servers have a certificate each. */
  setup(imap, smtp, password = imap.password) {
    const trusted = path.join(this.jobwalk.scratch, 'trusted.pem');
    fs.writeFileSync(trusted, imap.certificate + (smtp?.certificate ?? ''));
    const sending = smtp ? ['--smtp', `starttls://127.0.0.1:${smtp.port}`] : [];
    return ['email', 'setup', imap.user, '--imap', `127.0.0.1:${imap.port}`, '--certificate', trusted, '--password-command', `printf %s ${password.replace('-', "'-'")}`, ...sending];
  }

  async applied(company, title, url, on = daysAgo(3)) {
    const { id } = await this.ok('job', 'add', '--company', company, '--title', title, ...url ? ['--url', url] : []);
    return (await this.ok('job', 'set', id, '--status', 'applied', '--on', on)).id;
  }
}

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** `brochure` is the size of an attachment that stands before the .ics. */
export function mail(from, subject, body, { ics, headers = '', brochure = 0 } = {}) {
  const verdict = `Authentication-Results: mx.example.org; dkim=pass header.d=${from.match(/@([\w.-]+)/)[1]}`;
  const head = `${verdict}\nFrom: ${from}\nTo: sam@example.org\nSubject: ${subject}\nDate: ${new Date().toUTCString()}\nMessage-ID: <${++count}@mail.example>\nMIME-Version: 1.0\n${headers}`;
  const plain = `Content-Type: text/${body.startsWith('<') ? 'html' : 'plain'}; charset=utf-8\n\n${body}\n`;
  const pdf = brochure ? `--b\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n${`${'A'.repeat(76)}\n`.repeat(brochure / 57)}` : '';
  return head + (ics ? `Content-Type: multipart/mixed; boundary=b\n\n--b\n${plain}${pdf}--b\nContent-Type: text/calendar\n\n${ics}\n--b--\n` : plain);
}

export const calendar = (method, ...events) => ['BEGIN:VCALENDAR', 'VERSION:2.0', `METHOD:${method}`, ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']), 'END:VCALENDAR'].join('\n');

export const invitation = (method, sequence, hour) => calendar(method, [
  'UID:round-1@heron.example', `SEQUENCE:${sequence}`, 'SUMMARY:Interview with Heron Health', 'LOCATION:https://meet.example/abc',
  `DTSTART;TZID=W. Europe Standard Time:20990701T${hour}0000`, `DTEND;TZID=W. Europe Standard Time:20990701T${hour}4500`,
]);
