// An outside agent: the official SDK's client, over either transport.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { BINARY } from './jobwalk.mjs';

export class Agent {
  client = new Client({ name: 'test', version: '1' });

  static async over(transport) {
    const agent = new Agent();
    await agent.client.connect(transport);
    return agent;
  }

  static stdio({ env, scratch }) {
    return Agent.over(new StdioClientTransport({ command: BINARY, args: ['mcp'], env, cwd: scratch }));
  }

  static http(url, token) {
    return Agent.over(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: token ? { authorization: `Bearer ${token}` } : {} } }));
  }

  async tools() {
    return (await this.client.listTools()).tools;
  }

  try(name, args = {}) {
    return this.client.callTool({ name, arguments: args });
  }

  async call(name, args) {
    const { isError, content } = await this.try(name, args);
    assert.ok(!isError, `${name}: ${content[0].text}`);
    return JSON.parse(content[0].text);
  }

  /** Returns the error's message. */
  async fails(code, name, args) {
    const { isError, content } = await this.try(name, args);
    assert.ok(isError, `${name} ${JSON.stringify(args)}: ${content[0].text}`);
    const { error } = JSON.parse(content[0].text);
    assert.equal(error.code, code, `${name} ${JSON.stringify(args)}: ${error.message}`);
    return error.message;
  }

  close() {
    return this.client.close();
  }
}

/** `said` collects all that it prints. */
export async function startServe({ env }) {
  const child = spawn(BINARY, ['serve', '--port', '0'], { env });
  const server = { said: '', stop: () => child.kill() && once(child, 'exit') };
  [child.stdout, child.stderr].forEach((stream) => stream.on('data', (text) => (server.said += text)));
  await once(child.stdout, 'data');
  return Object.assign(server, { url: server.said.match(/http:\S+\/mcp/)[0] });
}

export async function share({ panel }) {
  await panel.shows('input[name=share]:not(:checked)');
  await panel.click('input[name=share]');
  await panel.shows('.linked');
}
