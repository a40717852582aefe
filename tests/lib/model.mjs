// An OpenAI-compatible server that says what a test tells it to.
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';

const send = (response, delta, reason = null) => response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`);

export const says = (content) => (response) => {
  send(response, { content });
  send(response, {}, 'stop');
  response.end('data: [DONE]\n\n');
};

export const answers = (value) => says(JSON.stringify(value));

/** Each call is a tool's name and its arguments. */
export const calls = (...all) => (response) => {
  const call = ([name, args = {}], index) => ({ index, id: `call-${index}`, type: 'function', function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) } });
  send(response, { tool_calls: all.map(call) }, 'tool_calls');
  response.end('data: [DONE]\n\n');
};

/** Begins, and keeps the connection until the other side leaves. */
export const stalls = (content) => (response) => send(response, { content });

export const breaksOff = (content) => (response) => {
  send(response, { content });
  response.end();
};

export async function startModel() {
  const model = { script: [], asked: [], abandoned: 0 };
  const server = http.createServer(async (request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: [{ id: 'scripted' }] }));
    if (request.url === '/props') return response.end(JSON.stringify({ default_generation_settings: { n_ctx: 16384 } }));
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end();
    model.asked.push(await json(request));
    response.on('close', () => (model.abandoned += Number(!response.writableEnded)));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    (model.script.shift() ?? says('The script has ended.'))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    will: (...steps) => Object.assign(model, { script: steps, asked: [] }),
    /** All that it was told in its last request. */
    told: () => model.asked.at(-1).messages.map((message) => message.content).join('\n'),
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
