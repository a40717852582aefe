import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import busboy from 'busboy';
import { build } from 'esbuild';

const PAGES = fileURLToPath(new URL('../pages', import.meta.url));
const STRICT_CSP = "default-src 'self'; script-src 'self'; style-src 'self'";
const THANKS = `<!doctype html><html lang="en"><title>Application received</title>
<h1>Thank you for applying. We have received your application.</h1></html>`;

const CITIES = Object.entries({
  'United States': `Austin, Minnesota; Austintown, Ohio; Austin, Texas; Austin, Indiana; Aurora, Colorado;
    Port Austin, Michigan; Boston, Massachusetts; Berlin, New Hampshire; Chicago, Illinois; Dallas, Oregon;
    Dallas, Texas; Denver, Colorado; Houston, Texas; London, Kentucky; New York, New York; Paris, Texas;
    Portland, Maine; Portland, Oregon; San Francisco, California; Seattle, Washington`,
  Canada: 'Austin, Quebec; London, Ontario; Toronto, Ontario; Vancouver, British Columbia',
  Germany: 'Augsburg, Bavaria; Berlin, Berlin; Hamburg, Hamburg; Munich, Bavaria',
  'United Kingdom': 'Boston, England; Edinburgh, Scotland; London, England',
  France: 'Lyon, Auvergne-Rhône-Alpes; Paris, Île-de-France',
  Netherlands: 'Amsterdam, North Holland; Utrecht, Utrecht',
}).flatMap(([country, cities]) => cities.split(/;\s+/).map((city) => `${city}, ${country}`));

export function send(response, body, { status = 200, type = 'text/html', headers = {} } = {}) {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);
}

export function sendJson(response, value, status = 200) {
  send(response, JSON.stringify(value), { status, type: 'application/json' });
}

/** The HTML that mounts the entry `tests/pages/<page>.jsx` or `.js`. */
export function shell(page) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Job application</title>
<link rel="stylesheet" href="/bundles/${page}.css"></head>
<body><div id="root" class="${page.startsWith('widgets/') ? 'job-application' : ''}"></div><script src="/bundles/${page}.js"></script></body></html>`;
}

const entryOf = (page) => ['.jsx', '.js'].map((ext) => path.join(PAGES, page + ext)).find(fs.existsSync);
const bundles = new Map();

async function bundle(page, ext) {
  if (!bundles.has(page)) {
    bundles.set(page, build({
      entryPoints: [entryOf(page)],
      outdir: 'bundles',
      bundle: true,
      write: false,
      jsx: 'automatic',
      logLevel: 'error',
      loader: { '.png': 'dataurl', '.svg': 'dataurl', '.webp': 'dataurl' },
      define: { 'process.env.NODE_ENV': '"production"' },
    }));
  }
  const { outputFiles } = await bundles.get(page);
  return outputFiles.find((file) => file.path.endsWith(ext))?.text ?? '';
}

/** A name that is sent more than once gives an array. */
function collect(pairs) {
  const fields = new Map();
  for (const [name, value] of pairs) fields.set(name, fields.has(name) ? [fields.get(name), value].flat() : value);
  return Object.fromEntries(fields);
}

async function readMultipart(request) {
  const pairs = [];
  const uploads = [];
  const parser = busboy({ headers: request.headers, defParamCharset: 'utf8' });
  parser.on('field', (name, value) => pairs.push([name, value]));
  parser.on('file', (field, stream, { filename }) => {
    const chunks = [];
    // The pipeline reports a cut-off upload. An empty file input arrives as a part with no name.
    stream.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
    if (filename) uploads.push({ field, name: filename, chunks });
  });
  await pipeline(request, parser);
  const files = uploads.map(({ field, name, chunks }) => ({ field, name, bytes: Buffer.concat(chunks) }));
  return { fields: collect(pairs), files };
}

async function readFields(request, url) {
  const type = request.headers['content-type'] ?? '';
  if (request.method === 'GET') return { fields: collect(url.searchParams), files: [] };
  if (type.startsWith('multipart/form-data')) return readMultipart(request);
  const body = await text(request);
  return { fields: type.includes('json') ? JSON.parse(body || '{}') : collect(new URLSearchParams(body)), files: [] };
}

async function serveCities(request, response, { fields }) {
  const words = (value) => value.toLowerCase().match(/\p{L}+/gu) ?? [];
  const typed = words(fields.q ?? '');
  const matches = (city) => typed.every((start) => words(city).some((word) => word.startsWith(start)));
  await sleep(Number(fields.delay) || 0);
  sendJson(response, typed.length ? CITIES.filter(matches) : []);
}

async function serveFile(response, { pathname }) {
  const [, area, page, ext] = pathname.match(/^\/(pages|bundles)\/([\w-]+\/[\w-]+)(\.html|\.js|\.css)?$/) ?? [];
  const markup = path.join(PAGES, `${page}.html`);
  if (area === 'pages' && fs.existsSync(markup)) return send(response, fs.readFileSync(markup));
  if (!area || !entryOf(page)) return send(response, 'Not found', { status: 404, type: 'text/plain' });
  if (area === 'pages') return send(response, shell(page));
  return send(response, await bundle(page, ext), { type: ext === '.css' ? 'text/css' : 'text/javascript' });
}

/** A careers site on a free loopback port, which records what is submitted to it. */
export async function startSite() {
  const submissions = [];
  const waiting = [];
  let taken = 0;
  const routes = new Map([
    ['/api/cities', serveCities],
    ['/favicon.ico', (request, response) => response.writeHead(204).end()],
  ]);

  function deliver() {
    while (waiting.length && taken < submissions.length) waiting.shift()(submissions[taken++]);
  }

  async function handle(request, response) {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const { fields, files } = await readFields(request, url);
    if (url.searchParams.get('csp') === 'strict') response.setHeader('content-security-policy', STRICT_CSP);
    if (routes.has(url.pathname)) return routes.get(url.pathname)(request, response, { url, fields, files });
    if (request.method !== 'POST' && url.pathname !== '/submit') return serveFile(response, url);
    submissions.push({ method: request.method, path: url.pathname, fields, files });
    send(response, THANKS);
    deliver();
  }

  const server = http.createServer((request, response) => handle(request, response).catch((error) => {
    if (response.headersSent) response.destroy();
    else send(response, error.stack, { status: 500, type: 'text/plain' });
  }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;

  return {
    origin,
    otherOrigin: `http://localhost:${port}`,
    submissions,
    nextSubmission: () => new Promise((resolve) => {
      waiting.push(resolve);
      deliver();
    }),
    route(pathname, handler) {
      routes.set(pathname, handler);
    },
    html(markup, { headers } = {}) {
      const pathname = `/page-${routes.size}`;
      routes.set(pathname, (request, response) => send(response, markup, { headers }));
      return origin + pathname;
    },
    close: () => new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    }),
  };
}
