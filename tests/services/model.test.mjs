// The real host against a real llama-server, keyring and pdftotext.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { BINARY, Jobwalk, ROOT } from '../lib/jobwalk.mjs';

const jobwalk = new Jobwalk();
const KEY = 'hush-0123456789';
let server, url, host;

/** A host as the browser starts it. Its calls are answered in turn. */
function startHost() {
  const child = spawn(BINARY, ['chrome-extension://test/'], { env: jobwalk.env, stdio: ['pipe', 'pipe', 'inherit'] });
  const chunks = child.stdout[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  const read = async (size) => {
    while (unread.length < size) unread = Buffer.concat([unread, (await chunks.next()).value]);
    const bytes = unread.subarray(0, size);
    unread = unread.subarray(size);
    return bytes;
  };
  const call = async (command, args = {}) => {
    const request = Buffer.from(JSON.stringify({ protocol: 1, id: 1, command, args }));
    child.stdin.write(Buffer.concat([Buffer.from(Uint32Array.of(request.length).buffer), request]));
    const { result, error } = JSON.parse(await read((await read(4)).readUInt32LE()));
    assert.equal(error, undefined);
    return result;
  };
  return { call, close: () => child.stdin.end() };
}

async function eventually(work) {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(20)) {
    const result = await work();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${work}`);
}

const ask = (route) => fetch(url + route, { headers: { authorization: `Bearer ${KEY}` } });
const edit = (change) => fs.writeFileSync(path.join(jobwalk.home, 'config.toml'), change(fs.readFileSync(path.join(jobwalk.home, 'config.toml'), 'utf8')));

before(async () => {
  const [program, weights] = execFileSync(path.join(import.meta.dirname, 'llama.sh'), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim().split('\n');
  const spare = net.createServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const { port } = spare.address();
  await promisify(spare.close.bind(spare))();
  url = `http://127.0.0.1:${port}`;
  const flags = ['--model', weights, '--host', '127.0.0.1', '--port', port, '--ctx-size', 4096, '--parallel', 1, '--api-key', KEY, '--jinja'];
  server = spawn(program, flags.map(String), { stdio: 'ignore' });
  await eventually(() => ask('/health').then((it) => it.ok, () => false));
  jobwalk.importApplicant();
  host = startHost();
  const text = fs.readFileSync(path.join(ROOT, 'crates/llm/tests/llm/texts/posting.txt'), 'utf8');
  const { posting } = await host.call('card get', { subject: { pasted: { url: 'https://tern.example/jobs/1', text } }, screening: [] });
  await host.call('job save', { job: { posting: { ...posting, title: 'Backend Engineer', company: 'Tern Freight' } } });
});

after(async () => {
  host?.close();
  server?.kill();
  await jobwalk.stop();
});

test('the key goes into a real keyring, and into no file', { skip: process.platform !== 'linux' }, async () => {
  const script = `echo ${KEY} | "$0" model set ${url} --key && "$0" model test && ! grep -r ${KEY} "$JOBWALK_HOME" && "$0" model off`;
  const { stdout } = await promisify(execFile)(path.join(import.meta.dirname, 'keyring.sh'), ['sh', '-c', script, BINARY], { env: jobwalk.env });
  assert.match(stdout, /answered in .* 4096 tokens/);
});

test('the model gives a valid score, whose quotes are the posting\'s', () => {
  jobwalk.cli('model', 'set', url);
  assert.throws(() => jobwalk.cli('model', 'test'), (error) => /key/.test(error.stdout));
  edit((config) => config.replace('[model]', `[model]\nkey_command = "echo ${KEY}"`));
  const { review } = jobwalk.cli('job', 'fit', 1);
  const { posting, opinion } = jobwalk.cli('job', 'show', 1);
  assert.ok(Number.isInteger(review.score) && review.score <= 100 && review.summary && review.requirements.length, JSON.stringify(review));
  for (const quote of [...review.requirements.map((it) => it.quote), ...review.deal_breakers]) assert.ok(posting.text.includes(quote), quote);
  assert.deepEqual(opinion.review, review);
});

test('whatever the model suggests is one of the options, on a fact that bears on it', async () => {
  const open = [['Have you run Kubernetes?', /Kubernetes/], ['Do you speak German?', /German/], ['Do you juggle?', /^$/]];
  const questions = open.map(([label], at) => ({ id: String(at), label, options: ['Yes', 'No'] }));
  const { suggestions } = await host.call('answer suggest', { posting: { title: 'Backend Engineer' }, questions });
  for (const { id, option, fact } of suggestions) {
    assert.equal(option, 'Yes');
    assert.match(fact, open[id][1]);
  }
});

test('a reply streams, and Stop frees the server\'s one slot', async () => {
  await host.call('chat say', { text: 'Tell me a long story about a lighthouse.' });
  const states = new Set();
  const chat = await eventually(async () => {
    const now = await host.call('chat get', { edition: '' });
    now.entries.filter((entry) => entry.kind === 'reply').forEach((reply) => states.add(JSON.stringify(reply.parts)));
    return (states.size >= 3 || !now.is_busy) && now;
  });
  assert.ok(states.size >= 3, JSON.stringify(chat));
  await host.call('chat stop');
  await eventually(async () => !(await (await ask('/slots')).json())[0].is_processing);
});

test('pdftotext returns the letter and the CV in order', () => {
  const words = (text) => text.match(/[\p{L}\p{N}]+/gu).join(' ');
  const extracted = (file) => words(execFileSync('pdftotext', [file, '-'], { encoding: 'utf8' }));
  const letter = jobwalk.cli('cover-letter', 1, '--no-model', '--pdf', jobwalk.scratch);
  assert.ok(extracted(letter.file).includes(words(letter.text.slice(letter.text.indexOf('\n\n')))));
  const cv = '# Zoë Łukasiewicz-Müller\n\nzoe@example.com\n\n## Опыт работы\n\n### Инженер | Şişli Fabrik\n\n- Première étape\n- Straße, año, Việt\n';
  fs.writeFileSync(path.join(jobwalk.home, 'cv.md'), cv);
  assert.equal(extracted(jobwalk.cli('cv', 'export', '--to', jobwalk.scratch)).toLowerCase(), words(cv).toLowerCase());
});
