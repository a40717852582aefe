// Notices that the page has changed, for as long as a panel is listening.
import { stateOf } from './nodes.js';

/** What each field held, and was called, at the last snapshot. @type {Map<Element, { state: string, name: string, shown: boolean }>} */
export const seen = new Map();
/** @type {WeakSet<EventTarget>} */
export const touched = new WeakSet();
export const watch = { listening: false, told: false, restructured: false, tell: () => {} };

/** A script that sets a value fires no event, so values are also compared this often. */
const POLL_MS = 500;
const WATCHED = ['class', 'style', 'hidden', 'open', 'disabled', 'required', 'aria-hidden', 'aria-expanded', 'aria-checked', 'aria-pressed', 'aria-selected', 'aria-invalid', 'aria-required'];
let poll = 0;
let parsing = 0;

// The parser adds nodes all the time, and reading after each batch would only slow it down.
const observer = new MutationObserver(() => {
  if (document.readyState !== 'loading') return changed(true);
  parsing ||= setTimeout(() => {
    parsing = 0;
    changed(true);
  }, POLL_MS);
});

/** @param {boolean} [structure] */
export function changed(structure = false) {
  watch.restructured ||= structure;
  if (watch.told || !watch.listening) return;
  watch.told = true;
  watch.tell();
}

/** Counts the changes that the observer has not reported yet. */
export function flushChanges() {
  if (observer.takeRecords().length) changed(true);
}

/**
 * Makes a change of jobwalk's own, which is no news.
 * @param {() => void} change
 */
export function quietly(change) {
  flushChanges();
  change();
  observer.takeRecords();
}

/** @param {Event} event */
function onActivity(event) {
  if (event.isTrusted && /^(input|change|click)$/.test(event.type)) touched.add(event.composedPath()[0]);
  if (event.type !== 'transitionend' || /^(opacity|visibility|height|max-height)$/.test(/** @type {TransitionEvent} */ (event).propertyName)) changed();
}

/**
 * Mutations and most events stay inside a shadow root, so each root is watched on its own.
 * @param {Document | ShadowRoot} root
 */
export function observe(root) {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED });
  for (const type of ['input', 'change', 'click', 'transitionend', 'animationend', 'readystatechange']) root.addEventListener(type, onActivity, true);
}

/** @param {boolean} listening */
export function setListening(listening) {
  watch.listening = listening;
  clearInterval(poll);
  if (!listening) return observer.disconnect();
  poll = setInterval(() => {
    if ([...seen].some(([field, { state }]) => stateOf(field) !== state)) changed();
  }, POLL_MS);
}
