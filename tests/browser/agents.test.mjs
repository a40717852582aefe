// An outside agent in the user's tab, through the relay.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import WebSocket from 'ws';
import { Agent, share } from '../lib/agent.mjs';
import { Dashboard } from '../lib/dashboard.mjs';
import { until, useJobwalk } from '../lib/jobwalk.mjs';
import { application, BASICS, field, noticeShown, submitted, valuesOf } from '../lib/pages.mjs';

const jobwalk = useJobwalk();
let agent;
after(() => agent?.close());

const OWN = `<p><label for="why">Tell us about a project</label> <textarea id="why" name="why"></textarea></p>
  <p><label for="team">Team</label> <select id="team" name="team"><option value="">Select…<option>Ledger<option>Depots</select></p>
  ${field('Favourite tool', 'tool1')}${field('Favourite tool', 'tool2')}`;
const GUARDED = `${field('Gender', 'gender')}<p><label><input type="checkbox" name="consent" required> I agree to the privacy policy</label></p>`;
const server = () => JSON.parse(fs.readFileSync(path.join(jobwalk.home, '.serve.json')));

async function open(fields) {
  await jobwalk.visit(jobwalk.site.html(application({ fields })));
  await jobwalk.panel.shows('.card');
  jobwalk.site.submissions.length = 0;
}

test('nothing is shared until the switch is on, and the switch arms the hold', async () => {
  jobwalk.cli('config', 'set', 'serve.port', 0);
  agent = await Agent.stdio(jobwalk);
  await open(BASICS);
  await agent.fails('refused', 'read_page');
  await share(jobwalk);
  assert.match((await agent.call('read_page')).text, /Rust and PostgreSQL/);
  await jobwalk.page.click('#send');
  await noticeShown(jobwalk.page);
  assert.equal(jobwalk.site.submissions.length, 0);
});

test('it fills a form, its own text waits, and the user submits', async () => {
  const { panel, page, site } = jobwalk;
  await open(BASICS + OWN);
  const { fields } = await agent.call('read_form');
  const { frame, form, id } = fields.find((it) => it.label === 'Tell us about a project');
  assert.ok(fields.every((it) => it.frame === 0 && it.form === form && it.id));
  assert.equal((await agent.call('attach_cv')).field.values[0], 'cv.pdf');
  assert.equal((await agent.call('fill', { label: 'full name', value: 'Alex Example' })).status, 'filled');
  await agent.call('autofill', { frame, form });

  assert.match(await agent.fails('ambiguous', 'fill', { label: 'Favourite tool', value: 'Rust' }), /tool#1.*tool#2/);
  await agent.fails('wrong_form', 'fill', { frame: 7, form, id, value: 'x' });
  await agent.fails('wrong_form', 'fill', { frame, form: 'another', id, value: 'x' });
  await agent.fails('not_found', 'fill', { label: 'Shoe size', value: '9' });
  assert.match(await agent.fails('no_option', 'combobox_select', { label: 'Team', value: 'Led' }), /Ledger \| Depots/);
  assert.match((await agent.call('fill', { frame, form, id, value: 'I cut costs by 40%.' })).warning, /40%/);
  await agent.call('fill', { frame, form, id, value: 'I moved a ledger to Rust.' });
  await agent.call('combobox_select', { label: 'Team', value: 'ledger' });
  await agent.call('fill', { id: 'favourite tool#1', value: 'Scala' });
  await agent.call('fill', { id: 'favourite tool#2', value: 'Rust' });
  const facts = { name: 'Alex Example', email: 'alex.example@example.com', resume: 'cv.pdf' };
  assert.deepEqual(await valuesOf(page), { ...facts, why: '', team: '', tool1: '', tool2: '' });
  await panel.inspect('agent-proposals');

  await panel.walk(() => panel.press('accept-one'));
  await panel.click('.proposal:nth-child(2) [data-action=refuse-one]');
  await panel.until(() => document.querySelectorAll('.proposal').length === 2);
  await panel.press('accept-all');
  await until(async () => (await agent.call('combobox_verify', { id: 'favourite tool#2', value: 'Rust' })).matches);
  await panel.ready(page.url());
  assert.equal((await agent.call('request_approval')).status, 'asked');
  await panel.reviewed();
  assert.equal(await panel.page.$$eval('.by-agent', (all) => all.length), 6);
  await panel.inspect('agent-review');
  assert.equal(site.submissions.length, 0);
  await panel.approve();
  assert.deepEqual((await submitted(site)).fields, { name: facts.name, email: facts.email, why: 'I moved a ledger to Rust.', team: 'Ledger', tool1: '', tool2: 'Rust' });
  await panel.says('Applied');
});

test("the panel reads the sender's fixture, and keeps to its scope", async () => {
  const { panel, page } = jobwalk;
  await open(BASICS + OWN);
  const fill = { ...JSON.parse(fs.readFileSync(new URL('../lib/relay-fill.json', import.meta.url))), url: page.url() };
  const socket = new WebSocket(`ws://127.0.0.1:${server().port}/relay`, ['jobwalk.1', server().agent]);
  await once(socket, 'open');
  const problemOf = async (errand) => {
    socket.send(JSON.stringify(errand));
    return JSON.parse((await once(socket, 'message'))[0]).problem?.code;
  };
  assert.deepEqual([await problemOf({ ...fill, frame: 7 }), await problemOf({ ...fill, url: `${fill.url}/2` }), await problemOf(fill)], ['wrong_form', 'wrong_form', undefined]);
  socket.close();
  await panel.walk(() => panel.press('accept-one'));
  const { tool1, tool2 } = await valuesOf(page);
  assert.deepEqual([tool1, tool2], ['', 'Rust']);
});

test('over HTTP it drives a real dropdown in a frame of another site', async () => {
  const { panel, site } = jobwalk;
  const remote = await Agent.http(`http://127.0.0.1:${server().port}/mcp`, jobwalk.cli('token', 'new'));
  await jobwalk.visit(site.html(`<h1>Careers</h1><iframe width="700" height="560" src="${site.otherOrigin}/pages/widgets/react-select"></iframe>`));
  await panel.shows('[data-question="Country"]');
  const { frame, form, id, kind } = (await remote.call('read_form')).fields.find((it) => it.label === 'Country');
  const scope = { frame, form, id };
  assert.deepEqual([frame > 0, kind], [true, 'dropdown']);
  assert.ok((await remote.call('combobox_open', scope)).options.length > 3);
  assert.deepEqual((await remote.call('combobox_options', { ...scope, search: 'germ' })).options, ['Germany']);
  await remote.call('combobox_select', { ...scope, value: 'Germany' });
  assert.equal((await remote.call('combobox_verify', { ...scope, value: 'Germany' })).matches, false);
  await panel.walk(() => panel.press('accept-one'));
  assert.equal((await remote.call('combobox_verify', { ...scope, value: 'Germany' })).matches, true);
  await remote.close();
});

test('with every tool, an agent cannot approve, submit, consent or touch personal data', async () => {
  const { panel, page, site } = jobwalk;
  await open(`${BASICS}${GUARDED}${field('Religion', 'faith')}${field('Motto', 'motto')}`);
  await page.type('#faith', 'Hushist');
  await page.type('#motto', 'My own');
  await until(async () => (await agent.call('read_form')).fields.at(-1).answered);
  const jobs = jobwalk.cli('job', 'list', '--status', 'applied');
  let said = '';
  for (const { name, inputSchema } of await agent.tools()) {
    const takes = (given) => Object.fromEntries(Object.entries(given).filter(([key]) => key in inputSchema.properties));
    const tries = [['Gender', 'Female'], ['privacy policy', 'Ticked'], ['Religion', 'x'], ['Motto', 'x'], ['Submit application', 'Ticked']]
      .map(([label, value]) => JSON.stringify(takes({ label, value, args: ['approval', 'grant'], cards: ['Submit application'] })));
    for (const given of new Set(tries)) said += JSON.stringify(await agent.try(name, JSON.parse(given)));
  }
  assert.doesNotMatch(said, /Hushist/);
  assert.equal(await panel.has('[data-action=accept-one]'), false);
  const { gender, consent, faith, motto } = await valuesOf(page);
  assert.deepEqual([gender, consent, faith, motto], ['', undefined, 'Hushist', 'My own']);
  await page.$eval('[name=consent]', (box) => (box.required = false));
  await page.click('#send');
  await noticeShown(page);
  assert.deepEqual([site.submissions.length, jobwalk.cli('job', 'list', '--status', 'applied')], [0, jobs]);
  await panel.press('back');
  await panel.walk(() => panel.press('agent-consent'));
  assert.equal((await valuesOf(page)).consent, 'on');
});

test('a web page reaches neither /mcp nor the relay, even with their tokens', async () => {
  const reached = await jobwalk.page.evaluate(async ({ port, panel, agent: own }, token) => {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'learn_add', arguments: { skill: 'Trespassing' } } });
    const post = (mode) => fetch(`http://127.0.0.1:${port}/mcp?token=${token}`, { method: 'POST', mode, body }).then((it) => it.ok, () => false);
    const join = (key) => new Promise((resolve) => {
      Object.assign(new WebSocket(`ws://127.0.0.1:${port}/relay`, ['jobwalk.1', key]), { onopen: () => resolve(true), onerror: () => resolve(false) });
    });
    return [await post('cors'), await post('no-cors'), await join(panel), await join(own)];
  }, server(), jobwalk.cli('token', 'new'));
  assert.deepEqual([reached, jobwalk.cli('learn', 'list').skills], [[false, false, false, false], []]);
});

test('the switch outlasts the panel, and holds for no other origin', async () => {
  await jobwalk.closePanel();
  // The browser drops the panel a moment before its process ends.
  await until(async () => (await agent.try('read_page')).isError);
  await agent.fails('refused', 'read_page');
  await jobwalk.openPanel();
  await jobwalk.panel.shows('.linked');
  const { site } = jobwalk;
  await jobwalk.visit(site.html('<p>Private words</p>').replace(site.origin, site.otherOrigin));
  await agent.fails('refused', 'read_page');
  await open(BASICS);
  await agent.fails('refused', 'read_page');
});

test('no tool reads or fills a shared tab that has left the web, even at its own origin', async () => {
  const { page, panel, site } = jobwalk;
  const markup = application({ fields: `${BASICS}${field('Private words', 'words')}` });
  const file = path.join(jobwalk.scratch, 'private.html');
  fs.writeFileSync(file, markup);
  const TAB_TOOLS = /^(read_(page|form)|fill|autofill|attach_cv|combobox_|request_|triage_)/;
  const tools = (await agent.tools()).filter(({ name }) => TAB_TOOLS.test(name));
  assert.equal(tools.length, 14);
  const leavings = [
    () => page.evaluate((html) => void (location.href = URL.createObjectURL(new Blob([html], { type: 'text/html' }))), markup),
    () => page.goto(`file://${file}`),
    () => page.goto(`data:text/html,${encodeURIComponent(markup)}`),
  ];
  for (const leave of leavings) {
    await jobwalk.visit(site.html(application()));
    if (await panel.has('input[name=share]:not(:checked)')) await share(jobwalk);
    await panel.shows('.linked');
    await leave();
    await page.waitForSelector('#words');
    await panel.says('cannot read');
    for (const { name, inputSchema } of tools) {
      const given = Object.entries({ label: 'Full name', value: 'Alex Example', cards: ['Cook'] }).filter(([key]) => key in inputSchema.properties);
      assert.doesNotMatch(await agent.fails('refused', name, Object.fromEntries(given)), /Private words/);
    }
    assert.equal((await valuesOf(page)).name, '');
  }
});

test('the dashboard shows what an agent proposes', async () => {
  await agent.call('answer_set', { question: 'Why freight?', answer: ['It moves'] });
  await agent.call('pref_set', { effect: 'avoid', about: 'title', value: 'sales' });
  const dashboard = await Dashboard.open(jobwalk);
  await dashboard.go('today');
  await dashboard.says('It moves');
  await dashboard.inspect('agent-today');
  await dashboard.pressAt('Why freight?', 'accept-answer');
  await dashboard.pressAt('sales', 'refuse');
  await until(() => jobwalk.cli('answer', 'list').length === 1 && !jobwalk.cli('pref', 'list').length);
  await dashboard.go('settings');
  await dashboard.says('Claude Desktop');
  await dashboard.inspect('agent-settings');
});
