// The page script's one way in: a port from the panel. Nothing that the page sends is listened to.
/** @import { Acted, Envelope, FromPage, Order } from './protocol' */
import { act, findText, nothingDone, unmark } from './act.js';
import { PORT } from './constants.js';
import { look } from './widget.js';
import { POSTBACK_MS, STEP_MS, clearHeld, gate, hold, lift, lower, pass, permit, refreshNotice, release } from './hold.js';
import { byId, hashFiles } from './nodes.js';
import { arm } from './presses.js';
import { rulings } from './rulings.js';
import { seal } from './seal.js';
import { takeSnapshot } from './snapshot.js';
import { seen, setListening, watch } from './watch.js';

/** @type {chrome.runtime.Port | null} */
let panel = null;

/** @param {FromPage} message */
function send(message) {
  // Half of a surrogate pair is no valid JSON to the panel.
  const json = JSON.stringify(message);
  const text = !json.includes('\\ud') ? json : json.replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f][0-9a-f]{2}/g, '$1\ufffd');
  try {
    if (panel) panel.postMessage(text);
    else if (rulings.mode === 'released' && typeof message === 'object' && 'passed' in message) chrome.runtime.sendMessage(text).catch(() => {});
  } catch {
    // The panel closed in this very moment.
  }
}

/**
 * @param {Exclude<Order, { do: 'read' | 'look' }>} order
 * @returns {Promise<Partial<Acted> | void> | Partial<Acted> | void}
 */
function obey(order) {
  switch (order.do) {
    case 'act': return act(order);
    case 'guard': return arm(order.guard);
    case 'lift': return { fault: lift(order.press) ? null : 'changed' };
    case 'step': return { fault: permit(order.press, STEP_MS) ? null : 'changed' };
    // A form's navigation begins in a later task.
    case 'permit': return void permit(order.press, POSTBACK_MS);
    case 'lower': return lower();
    case 'pass': return pass();
    case 'dismiss': return clearHeld();
    case 'release': return release();
    case 'find': return { moved: findText(order.text) };
  }
}

/** @param {Envelope} envelope */
async function answer({ id, order }) {
  if (order.do === 'read') {
    await hashFiles(seen.keys());
    if (order.seal) {
      seal(order.seal);
      hold.invalid = null;
    }
    if (hold.held && !byId(hold.held.node)) clearHeld();
    send({ read: { id, reading: { snapshot: takeSnapshot(), hold } } });
    return;
  }
  if (order.do === 'look') return send({ looked: { id, reading: await look(order.wait_ms) } });
  const acted = nothingDone();
  try {
    Object.assign(acted, await obey(order));
  } catch {
    acted.fault = 'not_fillable';
  }
  send({ acted: { id, acted } });
}

watch.tell = () => send('changed');
gate.tell = send;

chrome.runtime.onConnect.addListener((port) => {
  // A sandboxed frame has no origin of its own, and gets no values.
  if (port.name !== PORT || origin === 'null') return port.disconnect();
  panel?.disconnect();
  panel = port;
  setListening(true);
  refreshNotice();
  let queue = Promise.resolve();
  port.onMessage.addListener((text) => {
    queue = queue.then(() => answer(JSON.parse(text))).catch(() => port.disconnect());
  });
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError;
    if (panel !== port) return;
    panel = null;
    setListening(false);
    unmark();
    refreshNotice();
  });
});
