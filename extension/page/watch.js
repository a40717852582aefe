// Notices that the page has changed, for as long as a panel is listening.
import { stateOf } from './nodes.js';

/** What each field held, and was called, at the last snapshot. @type {Map<Element, { state: string, name: string, shown: boolean }>} */
export const seen = new Map();
/** @type {WeakSet<EventTarget>} */
export const touched = new WeakSet();
/** The words of the options that were pressed. @type {Set<string>} */
export const picked = new Set();
export const watch = {
  listening: false,
  told: false,
  /** Something changed since the last snapshot, and since the last look. */
  restructured: false,
  unlooked: false,
  /** While a widget is in hand, the elements that came or changed. @type {Set<Element> | null} */
  stirred: null,
  tell: () => {},
};

/** A script that sets a value fires no event, so values are also compared this often. */
const POLL_MS = 500;
const WATCHED = ['class', 'style', 'hidden', 'open', 'disabled', 'required', 'aria-hidden', 'aria-expanded', 'aria-checked', 'aria-pressed', 'aria-selected', 'aria-invalid', 'aria-required', 'aria-busy', 'readonly'];
let poll = 0;
let parsing = 0;

/** @param {MutationRecord[]} records */
function noteStirred(records) {
  watch.unlooked ||= records.length > 0;
  for (const { type, target, addedNodes, attributeName } of watch.stirred ? records : []) {
    // An open list often marks all the rest of the page as hidden.
    const nodes = type === 'childList' ? addedNodes : attributeName === 'aria-hidden' ? [] : [target];
    for (const node of nodes) {
      const element = node instanceof Element ? node : node.parentElement;
      if (element) watch.stirred?.add(element);
    }
  }
}

// The parser adds nodes all the time, and reading after each batch would only slow it down.
const observer = new MutationObserver((records) => {
  noteStirred(records);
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
  const records = observer.takeRecords();
  noteStirred(records);
  if (records.length) changed(true);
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

/** @param {HTMLElement} option */
export function notePick(option) {
  const text = option.innerText ?? '';
  for (const words of [text.replace(/\s+/g, ' '), ...text.split('\n')]) if (words.trim()) picked.add(words.trim());
}

/** @param {Event} event */
function onPointerDown(event) {
  const option = event.composedPath().find((target) => target instanceof HTMLElement && target.role === 'option');
  if (option && event.isTrusted) notePick(/** @type {HTMLElement} */ (option));
}

/** @param {Event} event */
function onActivity(event) {
  if (/^(transitionend|animationend|toggle)$/.test(event.type)) watch.unlooked = true;
  if (event.type === 'toggle') watch.stirred?.add(/** @type {Element} */ (event.target));
  if (event.isTrusted && /^(input|change|click)$/.test(event.type)) touched.add(event.composedPath()[0]);
  if (event.type !== 'transitionend' || /^(opacity|visibility|height|max-height)$/.test(/** @type {TransitionEvent} */ (event).propertyName)) changed();
}

/**
 * Mutations and most events stay inside a shadow root, so each root is watched on its own.
 * @param {Document | ShadowRoot} root
 */
export function observe(root) {
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED });
  for (const type of ['input', 'change', 'click', 'transitionend', 'animationend', 'toggle', 'readystatechange']) root.addEventListener(type, onActivity, true);
  root.addEventListener('pointerdown', onPointerDown, true);
}

/** @param {boolean} listening */
export function setListening(listening) {
  watch.listening = listening;
  clearInterval(poll);
  watch.stirred = null;
  if (!listening) return observer.disconnect();
  poll = setInterval(() => {
    if ([...seen].some(([field, { state }]) => stateOf(field) !== state)) changed();
  }, POLL_MS);
}
