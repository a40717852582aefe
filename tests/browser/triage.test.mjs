// Another service's kanban board, whose columns have identical markup.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Agent, share } from '../lib/agent.mjs';
import { useJobwalk } from '../lib/jobwalk.mjs';

const jobwalk = useJobwalk();
let agent;
after(() => agent?.close());

const COLUMNS = {
  Applied: ['Cook|Inn', 'Baker|Mill', 'Pilot|Air'],
  Saved: ['Cook|Inn', 'Porter|Hotel', 'Tailor|Loom'],
  Interviewing: ['Smith|Forge'],
};

/** Like a framework, it draws everything anew at each change. Its Delete button comes with the first tick, and asks again. */
const BOARD = `<!doctype html><html lang="en"><title>My board</title><style>main { display: flex; gap: 20px }</style><div id="root"></div><script>
  const cards = Object.entries(${JSON.stringify(COLUMNS)}).flatMap(([column, all]) => all.map((it) => ({ column, id: column + it.split('|')[0], names: it.split('|') })));
  let asking = false;
  const left = () => cards.filter((card) => !card.gone);
  const card = ({ id, names, ticked }) => \`<div class="c" data-id="\${id}" draggable="true"><input type="checkbox" \${ticked ? 'checked' : ''}><div>\${names[0]}</div><div>\${names[1]}</div><button>Bin</button><span class="x">✕</span></div>\`;
  const column = (name) => { const own = left().filter((it) => it.column === name); return \`<div><div><b>\${name}</b> <i>\${own.length}</i></div><div>\${own.map(card).join('')}</div></div>\`; };
  const draw = () => (root.innerHTML = (left().some((it) => it.ticked) ? '<button id="delete">Delete</button>' : '') + (asking ? '<button id="yes">Yes</button><button id="no">Cancel</button>' : '')
    + \`<main>\${${JSON.stringify(Object.keys(COLUMNS))}.map(column).join('')}</main>\`);
  root.onclick = ({ target }) => {
    const own = cards.find((it) => it.id === target.closest('.c')?.dataset.id);
    if (own && target.matches('input')) own.ticked = !own.ticked;
    if (own && target.matches('button, .x')) own.gone = true;
    if (target.id === 'yes') cards.forEach((it) => (it.gone ||= it.ticked));
    asking = target.id === 'delete';
    draw();
  };
  let pointed;
  root.onmouseover = ({ target }) => (pointed = cards.find((it) => it.id === target.closest('.c')?.dataset.id));
  const bin = () => pointed && ((pointed.gone = true), draw());
  onkeydown = ({ key }) => ['Delete', 'c'].includes(key) && bin();
  root.ondragstart = bin;
  draw();
</script>`;

const ids = (selector = '.c') => jobwalk.page.$$eval(selector, (all) => all.map((it) => it.dataset.id).join());
const ALL = 'AppliedCook,AppliedBaker,AppliedPilot,SavedCook,SavedPorter,SavedTailor,InterviewingSmith';
const click = (selector) => jobwalk.page.locator(selector).click();

test('the board is held against the tracker, and Saved comes in once', async () => {
  const { panel } = jobwalk;
  jobwalk.cli('job', 'set', jobwalk.cli('job', 'add', '--company', 'Mill', '--title', 'Baker').id, '--status', 'applied');
  jobwalk.cli('job', 'add', '--company', 'Air', '--title', 'Pilot');
  const before = jobwalk.cli('job', 'list');
  await jobwalk.visit(jobwalk.site.html(BOARD));
  await panel.press('triage');
  await panel.says('Applied 3 · Saved 3 · Interviewing 1');
  assert.match(await panel.text('.board'), /agrees on 1 applied[^]*not in your tracker: Cook at Inn[^]*but tracked as found: Pilot at Air/);
  assert.deepEqual(jobwalk.cli('job', 'list'), before);
  await panel.press('import-saved');
  await panel.says('Added 3 leads');
  await panel.inspect('board');
  await panel.press('import-saved');
  await panel.says('Added 0 leads');
});

test('an Applied card is never deleted', async () => {
  const { panel, page } = jobwalk;
  await panel.click('.board li:nth-child(1) input');
  await panel.click('.board li:nth-child(2) input');
  await panel.press('tick-cards');
  await panel.says('Just the 2 cards');
  assert.equal(await ids('.c:has(:checked)'), 'SavedCook,SavedPorter');

  await click('[data-id=AppliedBaker] button');
  await panel.says('That button belongs to Applied');
  await page.hover('[data-id=AppliedPilot] div');
  await page.keyboard.press('c');
  await page.keyboard.press('Delete');
  await panel.says('Keys and dragging are off');
  await click('[data-id=InterviewingSmith] .x');
  await panel.says('That button belongs to Interviewing');
  await page.$eval('[data-id=InterviewingSmith]', (card) => card.dispatchEvent(new DragEvent('dragstart', { bubbles: true, cancelable: true })));
  await panel.says('Keys and dragging are off');
  // In the very task of the press, so that no earlier check has seen it.
  await page.evaluate(() => ['[data-id=AppliedCook] input', '#delete'].forEach((it) => document.querySelector(it).click()));
  await panel.says('“Cook at Inn” in Applied is ticked');
  await panel.inspect('board-held');
  assert.deepEqual([await ids(), await page.$('#yes')], [ALL, null]);

  await click('[data-id=AppliedCook] input');
  await panel.until(() => !document.querySelector('.news').textContent.includes('is ticked'));
  await click('#delete');
  await page.waitForSelector('#yes');
  await page.evaluate('cards.find((it) => it.id === "SavedPorter").column = "Applied"; draw(); document.querySelector("#yes").click()');
  await panel.says('“Porter at Hotel” in Applied is ticked');
  await page.evaluate('cards.find((it) => it.id === "SavedPorter").column = "Saved"; draw()');
  await panel.says('Waiting for the board');
  assert.equal(await ids(), ALL);
  await click('#yes');
  await panel.says('2 cards deleted, and no other. The counts are right: Applied 3, Saved 1, Interviewing 1.');
  assert.equal(await ids(), 'AppliedCook,AppliedBaker,AppliedPilot,SavedTailor,InterviewingSmith');
});

test('an agent reads the board, and only proposes a clean-up', async () => {
  const { panel } = jobwalk;
  jobwalk.cli('config', 'set', 'serve.port', 0);
  agent = await Agent.stdio(jobwalk);
  jobwalk.cli('job', 'rm', jobwalk.cli('job', 'list').find((job) => job.title === 'Porter').id, '--yes');
  await jobwalk.visit(jobwalk.site.html(BOARD));
  await share(jobwalk);
  assert.deepEqual((await agent.call('triage_read')).saved.map((card) => card.key), ['Cook at Inn', 'Porter at Hotel', 'Tailor at Loom']);
  assert.match((await agent.call('triage_import')).news, /Added 1 lead/);
  const porter = jobwalk.cli('job', 'list').find((job) => job.title === 'Porter');
  assert.equal(jobwalk.cli('job', 'show', porter.id).events[0].actor, 'agent');
  assert.match(await agent.fails('bad_input', 'triage_clean', { cards: ['Baker at Mill'] }), /not among the saved cards/);
  await agent.call('triage_clean', { cards: ['Tailor at Loom'] });
  await panel.says('An agent proposes');
  assert.equal(await ids('.c:has(:checked)'), '');
  await panel.press('tick-cards');
  await panel.says('Just the 1 card');
  assert.equal((await agent.call('triage_read')).is_cleaning, true);
  await panel.press('close-board');
  await panel.until(() => !document.querySelector('.board'));
  await click('#delete');
  await jobwalk.page.waitForSelector('#yes');
  await jobwalk.page.hover('[data-id=AppliedPilot] div');
  await jobwalk.page.keyboard.press('c');
  await click('[data-id=InterviewingSmith] .x');
  assert.doesNotMatch(await ids(), /Pilot|Smith/);
});
