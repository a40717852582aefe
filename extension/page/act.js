// The primitive actions. What to do, and where, is the panel's decision.
/** @import { Acted, Control, ActionFailure, Step, Upload } from './protocol' */
import { isCovered } from './covers.js';
import { announce, announceFocus, click, moveFocus, pressKey } from './events.js';
import { attach, catchChooser, chooser, drop } from './files.js';
import { acceptValues, grasp } from './widget.js';
import { gate } from './hold.js';
import { byId, controlOf, editorIn, stateOf, upwards } from './nodes.js';
import { isScriptless, nameOf } from './snapshot.js';
import { keystrokes, paste, search, write } from './typing.js';
import { changed, flushChanges, notePick, quietly, seen, watch } from './watch.js';

const OUTLINE = { outline: '2px solid #12a383', 'outline-offset': '4px' };
/** How long after a press the page may open its file chooser. */
const CHOOSER_MS = 300;

/** Gives back the inline style that the outline borrowed. @type {(() => void) | null} */
let giveBack = null;

export function unmark() {
  quietly(() => giveBack?.());
  giveBack = null;
}

/**
 * @param {HTMLElement} element
 * @param {boolean} smooth
 */
function mark(element, smooth) {
  unmark();
  const { style } = element;
  const [attribute, text] = [element.getAttribute('style'), style.cssText];
  const names = ['outline-color', 'outline-style', 'outline-width', 'outline-offset'];
  const before = names.map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  giveBack = () => {
    for (const [name, value, priority] of before) style.setProperty(name, value, priority);
    // Reading the attribute first makes Chromium write it out, so that removing it really does.
    if (attribute === null && style.cssText === text && element.getAttribute('style') !== null) element.removeAttribute('style');
  };
  quietly(() => Object.entries(OUTLINE).forEach(([name, value]) => style.setProperty(name, value, 'important')));
  const calm = !smooth || matchMedia('(prefers-reduced-motion: reduce)').matches;
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: calm ? 'instant' : 'smooth' });
}

/**
 * @param {HTMLElement} item
 * @param {boolean} toTop
 */
function scrollList(item, toTop) {
  const list = upwards(item).slice(1, 7).find((box) => box.scrollHeight > box.clientHeight + 8 && getComputedStyle(box).overflowY !== 'visible' && box !== document.body);
  if (!list) return false;
  const before = list.scrollTop;
  const toItem = item.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTo({ top: toTop ? 0 : before + Math.max(toItem, list.clientHeight / 2), behavior: 'instant' });
  list.dispatchEvent(new Event('scroll'));
  return list.scrollTop !== before;
}

/**
 * @param {HTMLElement} element
 * @returns {ActionFailure | void}
 */
function checkUntouched(element) {
  const then = seen.get(element);
  flushChanges();
  // Asking whether it is still shown forces a layout, so that waits for a reason to doubt it.
  const wasHidden = then?.shown && watch.restructured && !element.checkVisibility();
  if (then && (then.name !== nameOf(element) || wasHidden)) return 'not_found';
  return then && then.state !== stateOf(element) ? 'changed' : undefined;
}

/** One turn of the event loop, in which a framework draws what the events changed. Timers are too slow for this. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * The hold lets the walk's events through. That never lasts over an `await`, when the person could press something.
 * @template T
 * @param {() => T} move
 */
function asWalk(move) {
  gate.acting = true;
  try {
    return move();
  } finally {
    gate.acting = false;
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
async function typeSlowly(element, text) {
  for (const stroke of keystrokes(element, text)) {
    asWalk(stroke);
    await nextTask();
  }
}

/**
 * A widget's parts are often links to `#`, and count on a script to keep the browser from following them.
 * @param {HTMLElement} element
 */
function clickInPlace(element) {
  const link = element.closest('a[href]:not([href^="javascript:"])');
  const stay = (/** @type {Event} */ event) => event.preventDefault();
  link?.addEventListener('click', stay);
  click(element);
  link?.removeEventListener('click', stay);
}

/**
 * @param {HTMLElement} button
 * @param {Acted} acted
 */
async function openChooser(button, acted) {
  const caught = catchChooser(isScriptless() ? 0 : CHOOSER_MS);
  clickInPlace(button);
  await caught;
  acted.chooser = chooser.input?.accept ?? null;
}

/**
 * @param {Step} step
 * @param {Acted} acted
 * @returns {ActionFailure | void | Promise<void>}
 */
function runStep(step, acted) {
  if (step.step === 'unmark') return unmark();
  if (step.step === 'choose') return chooser.input ? attach(chooser.input, step.files) : 'not_found';
  const found = byId(step.node);
  // A click on an option may take the field with it, and then there is nothing left to leave.
  if (!found) return step.step === 'blur' ? undefined : 'not_found';
  const element = editorIn(found) ?? found;
  const input = /** @type {HTMLInputElement} */ (element);
  if (/^(write|paste|type|search|select|attach)$/.test(step.step) && (input.type === 'password' || element.matches(':disabled'))) return 'not_fillable';
  if (/^(write|paste)$/.test(step.step) && 'text' in step && step.text && isCovered(found)) return 'not_fillable';
  switch (step.step) {
    case 'mark': return mark(found, step.smooth);
    case 'untouched': return checkUntouched(found);
    case 'grasp': return grasp(found);
    case 'focus': return moveFocus(element, true);
    case 'enter': return announceFocus(element, true);
    case 'blur': return moveFocus(element, false);
    case 'write': return write(element, step.text);
    case 'paste': return paste(element, step.text);
    case 'type': return typeSlowly(element, step.text);
    case 'search': return search(input, step.text);
    case 'click': return click(element);
    case 'pick':
      notePick(element.closest('[role=option]') ?? element);
      return clickInPlace(element);
    case 'key': return pressKey(element, step.key);
    case 'attach': return attach(input, step.files);
    case 'open_chooser': return openChooser(element, acted);
    case 'drop': return drop(element, step.files);
    case 'select':
      for (const option of /** @type {HTMLSelectElement} */ (element).options) option.selected = step.options.includes(option.index);
      return announce(element);
    case 'uncheck':
      if (input.type !== 'radio') return click(element);
      input.checked = false;
      return announce(input);
    case 'scroll':
      acted.moved = scrollList(element, step.to_top);
  }
}

/** @returns {Acted} */
export function nothingDone() {
  return { fault: null, controls: [], changed: false, moved: false, chooser: null };
}

/**
 * @param {{ url: string, steps: Step[], report: number[] }} order
 * @returns {Promise<Acted>}
 */
export async function act({ url, steps, report }) {
  const acted = nothingDone();
  for (const step of steps) {
    if (location.href !== url && step.step !== 'unmark') return { ...acted, fault: 'navigated' };
    acted.fault = (await asWalk(() => runStep(step, acted))) ?? null;
    if (acted.fault) return acted;
    // Frameworks commit in microtasks, and a blur handler must see the value that was just written.
    for (let turn = 0; turn < 4; turn += 1) await Promise.resolve();
    if (/^(click|pick|paste|search|key|scroll|uncheck)$/.test(step.step)) await nextTask();
  }
  if (steps.some(({ step }) => /^(write|type|search|attach|choose)$/.test(step))) acceptValues();
  flushChanges();
  if (steps.some(({ step }) => step !== 'mark' && step !== 'unmark')) changed();
  acted.controls = report.flatMap((id) => byId(id) ?? []).map((element) => /** @type {Control} */ (controlOf(element)));
  acted.changed = watch.restructured;
  return acted;
}

/**
 * Selects a quote. Its start is enough where the page breaks it up.
 * @param {string} text
 */
export function findText(text) {
  const { find } = /** @type {{ find(text: string, caseSensitive: boolean, backwards: boolean, wrap: boolean): boolean }} */ (/** @type {unknown} */ (window));
  const parts = [text, text.slice(0, 60), text.slice(0, 25)].map((part) => part.replace(/…$/, '').trim());
  const found = parts.some((part) => find.call(window, part, false, false, true));
  if (found) getSelection()?.anchorNode?.parentElement?.scrollIntoView({ block: 'center' });
  return found;
}
