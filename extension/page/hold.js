// The state of the hold, and the panel's orders that change it.
/** @import { FromPage, Hold, How, Press } from './protocol' */
import { click, pressKey } from './events.js';
import { byId, idOf } from './nodes.js';
import { hideNotice, showNotice } from './notice.js';
import { rulings } from './rulings.js';
import { areAnswersAsSealed, isAllAsSealed } from './seal.js';
import { changed, watch } from './watch.js';

/** How long after a step's button the page may still submit, and after a select changes. */
export const STEP_MS = 15000;
export const POSTBACK_MS = 300;
/** The panel lets most steps pass within this, and they need no notice. */
const NOTICE_MS = 400;

/** @type {Hold} */
export const hold = { armed: false, lifted: false, released: false, held: null, serial: crypto.getRandomValues(new Uint32Array(1))[0] >>> 1, invalid: null };
export const gate = {
  /** A walk is writing. */
  acting: false,
  /** A held press is being repeated. */
  repeating: false,
  /** The button that was pressed for the person at the lift. */
  liftedNode: 0,
  /** When a press last went through, and until when it may still submit. */
  passedAt: -Infinity,
  openUntil: 0,
  /** @type {(message: FromPage) => void} */
  tell: () => {},
};

/** The very element under the pointer, or the button that submitted. @type {HTMLElement | null} */
let heldTarget = null;
let noticeTimer = 0;

/** The listeners outlive an extension that is removed or reloaded, and must then let go. */
export function isArmed() {
  if (!chrome.runtime?.id || (rulings.mode === 'provisional' && !watch.listening)) release();
  return hold.armed;
}

export function isLifted() {
  if (hold.lifted && !areAnswersAsSealed()) lower();
  return hold.lifted;
}

export function isStepUnderWay() {
  return performance.now() < gate.openUntil;
}

/** @param {number} ms how long the press may take to submit */
export function notePassage(ms) {
  gate.passedAt = performance.now();
  gate.openUntil = gate.passedAt + ms;
  hold.invalid = null;
  if (hold.held) clearHeld();
}

/**
 * @param {Element} element
 * @param {How} how
 * @param {Element | null} target
 */
export function keep(element, how, target) {
  Object.assign(hold, { held: { node: idOf(element), how }, serial: hold.serial + 1, invalid: null });
  heldTarget = /** @type {HTMLElement | null} */ (target);
  gate.openUntil = 0;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(refreshNotice, watch.listening ? NOTICE_MS : 0);
  changed();
}

export function refreshNotice() {
  if (hold.held) showNotice(byId(hold.held.node), watch.listening ? null : releaseByNotice);
}

export function clearHeld() {
  hold.held = null;
  hideNotice();
  changed();
}

/** The browser's own rule: a form needs a submit button, or else a single field. @param {HTMLFormElement} form */
function submitsOnEnter(form) {
  return form.querySelector('button:not([type=button]), [type=submit]') || form.querySelectorAll('input:not([type=hidden])').length === 1;
}

/** @param {Press} press */
function perform({ node, how }) {
  const element = byId(node);
  if (!element) return;
  const form = element instanceof HTMLFormElement ? element : /** @type {HTMLInputElement} */ (element).form;
  const target = heldTarget?.isConnected ? heldTarget : null;
  // A field named "submit" hides the form's own method.
  const { submit, requestSubmit } = HTMLFormElement.prototype;
  if (how === 'click') click(target && element.contains(target) ? target : element);
  else if (how === 'enter') pressKey(element, 'Enter', () => form && submitsOnEnter(form) && requestSubmit.call(form));
  else if (form && how === 'submit') requestSubmit.call(form, target);
  else if (form) submit.call(form);
}

/** @param {Press} press */
function performUnheld(press) {
  gate.repeating = true;
  try {
    perform(press);
  } finally {
    gate.repeating = false;
  }
}

/**
 * @param {Press | null} press
 * @returns {boolean} false if an answer changed since it was sealed
 */
export function lift(press) {
  hold.lifted = areAnswersAsSealed();
  if (!hold.lifted) return false;
  notePassage(0);
  gate.liftedNode = press?.node ?? 0;
  // After the reply, which a navigation would swallow.
  if (press) setTimeout(() => perform(press));
  changed();
  return true;
}

/**
 * Carries out one press, and keeps the hold.
 * @param {Press} press
 * @param {number} ms how long it may take to submit
 * @returns {boolean} false if the page is no longer as it was sealed
 */
export function permit(press, ms) {
  setTimeout(() => {
    if (!isAllAsSealed()) return changed();
    notePassage(ms);
    performUnheld(press);
  });
  return isAllAsSealed();
}

export function lower() {
  hold.lifted = false;
  gate.openUntil = 0;
  changed();
}

/** Repeats the held press under its ruling. While a step is awaited there are no rulings, and the panel's word stands. */
export function pass() {
  const press = hold.held;
  clearHeld();
  if (press) setTimeout(() => (rulings.mode === 'provisional' ? performUnheld : perform)(press));
}

function releaseByNotice() {
  if (rulings.mode === 'total') return release();
  rulings.mode = 'released';
  hold.released = true;
  clearHeld();
}

export function release() {
  Object.assign(hold, { armed: false, lifted: false, released: false });
  clearHeld();
}
