// The widget that a walk is driving: reads it and what it brings up, and waits for it to change.
/** @import { PartialReading } from './protocol' */
import { floats } from './flags.js';
import { shadowOf, stateOf, upwards } from './nodes.js';
import { isScriptless, takeSnapshotOf } from './snapshot.js';
import { flushChanges, seen, watch } from './watch.js';

/** A tab that is out of sight draws no frames. */
const FRAME_MS = 60;
/** A longer animation is no list's opening. */
const LONGEST_SKIPPED_MS = 1000;
const POPUP_ROLES = /^(listbox|option|menu|dialog|grid|tree)$/;
/** Among how many of a box's first elements the one that floats is looked for. */
const DEEPEST_POPUP = 12;

/** @type {{ element: Element | null, fields: Element[], values: string }} */
const hand = { element: null, fields: [], values: '' };

export function nextFrame() {
  return new Promise((resolve) => {
    window.requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_MS);
  });
}

/** A script that sets a value leaves no other trace. */
function valuesInHand() {
  return hand.fields.map(stateOf).join();
}

/** What the walk has just written is no reaction of the page's. */
export function acceptValues() {
  hand.values = valuesInHand();
}

/**
 * Lists open only where there is room in the window.
 * @param {HTMLElement} element
 */
export async function grasp(element) {
  const { top } = element.getBoundingClientRect();
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  // The scroll event comes with the next frame, and would close what was opened before it.
  if (element.getBoundingClientRect().top !== top && !isScriptless()) await nextFrame();
  flushChanges();
  Object.assign(watch, { unlooked: false, stirred: new Set() });
  hand.element = element;
  hand.fields = [...seen.keys()].filter((field) => upwards(field).includes(element));
  acceptValues();
}

/**
 * A clock or a carousel elsewhere in the page is no part of the widget.
 * @param {Element} element
 * @param {Set<Element>} around the widget, and all that holds it
 */
function mayBePopup(element, around) {
  const own = upwards(element).filter((above) => !around.has(above));
  const inner = [...(shadowOf(element) ?? element).querySelectorAll('*')].slice(0, DEEPEST_POPUP);
  return [...own, ...inner].some((part) => POPUP_ROLES.test(part.role ?? '') || floats(getComputedStyle(part)));
}

function partsInHand() {
  const { element: widget } = hand;
  if (!watch.stirred || !widget) return [];
  const around = new Set(widget.isConnected ? upwards(widget) : []);
  const parts = new Set([widget, ...[...watch.stirred].filter((element) => !around.has(element))].filter((element) => element.isConnected));
  const outermost = [...parts].filter((part) => !upwards(part).slice(1).some((above) => parts.has(above)));
  // A widget that was drawn anew may be any of them.
  return outermost.filter((part) => part === widget || !widget.isConnected || mayBePopup(part, around));
}

/** @param {Element} part */
function skipAnimations(part) {
  for (const animation of part.getAnimations({ subtree: true })) {
    if (animation.playState === 'running' && animation.playbackRate > 0 && Number(animation.effect?.getComputedTiming().endTime) <= LONGEST_SKIPPED_MS) animation.finish();
  }
}

function hasNews() {
  flushChanges();
  return watch.unlooked || (watch.stirred !== null && valuesInHand() !== hand.values);
}

/**
 * @param {number} waitMs
 * @returns {Promise<PartialReading>}
 */
export async function look(waitMs) {
  const began = performance.now();
  // However busy the machine is, a wait lasts two frames, in which a framework draws.
  for (let frames = 0; waitMs > 0 && !hasNews() && (frames < 2 || performance.now() - began < waitMs); frames += 1) await nextFrame();
  const changed = hasNews();
  watch.unlooked = false;
  acceptValues();
  const parts = partsInHand();
  parts.forEach(skipAnimations);
  return { snapshot: takeSnapshotOf(parts), changed, waited_ms: Math.round(performance.now() - began) };
}
