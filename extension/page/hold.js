// Holds a form's submit until the panel lifts the hold. The panel rules on each button; this only applies the rulings.
/** @import { Guard, Hold, How, Passage, Press } from './protocol' */
import { click, pressKey } from './events.js';
import { byId, captionOf, idOf, isButton, isField, stateOf, upwards } from './nodes.js';
import { hideNotice, notice, showNotice } from './notice.js';
import { changed, watch } from './watch.js';

/** How long after Next or Save the page may still submit, and after a select changes. */
const STEP_MS = 15000;
const POSTBACK_MS = 300;

/** @type {Hold} */
export const hold = { armed: false, lifted: false, released: false, held: null, holds: 0 };
export const gate = { acting: false, stepped: () => {}, wandered: () => {} };

/** @type {Guard | null} */
let guard = null;
/** @type {{ element: Element, state: string }[]} */
let sealed = [];
/** Zero once the panel knows that no step is under way. */
let passUntil = 0;
/** @type {HTMLElement | null} */
let heldSubmitter = null;

/** The listeners outlive an extension that is removed or reloaded, and must then let go. */
function isHolding() {
  if (!chrome.runtime?.id) release();
  return hold.armed;
}

/** A field that the page has replaced is found again by its name. An upload that was sent may be emptied. */
function isSealIntact() {
  return sealed.every(({ element, state }) => {
    const name = element.getAttribute('name');
    const isToggle = element.matches('[type=radio], [type=checkbox]');
    const twin = (/** @type {Element} */ other) => other.localName === element.localName && !other.matches('[type=hidden]') && (!isToggle || other.getAttribute('value') === element.getAttribute('value'));
    const now = element.isConnected ? element : (name && [...document.getElementsByName(name)].find(twin)) || (isField(element) && document.getElementById(element.id));
    return !now || stateOf(now) === state || (now.matches('[type=file]') && !stateOf(now));
  });
}

function isLifted() {
  if (hold.lifted && !isSealIntact()) lower();
  return hold.lifted;
}

/** @param {Element[]} path */
function isInScope(path) {
  const within = (/** @type {number[]} */ ids) => ids.some((id) => path.includes(/** @type {Element} */ (byId(id))));
  // When the page has replaced the form, and no panel is there to say what took its place, all of it counts.
  return Boolean(guard) && !within(guard?.exempt ?? []) && (within(guard?.scope ?? []) || !guard?.scope.some(byId));
}

/**
 * @param {Element[]} path
 * @returns {[Element, Passage] | undefined}
 */
function ruleOn(path) {
  for (const element of path) {
    const ruling = guard?.buttons.find(({ node }) => byId(node) === element);
    if (!ruling && !isButton(element)) continue;
    const caption = captionOf(element);
    if (ruling?.caption === caption) return [element, ruling.passage];
    const alike = guard?.buttons.find((other) => other.caption === caption && other.passage === 'step' && caption);
    const inWidget = element.closest('[role=listbox], [role=menu], [role=grid], [role=radiogroup], [aria-haspopup], [aria-expanded]');
    const form = /** @type {HTMLButtonElement} */ (element).form;
    return [element, alike ? 'step' : !inWidget && (ruling || isInScope(path) || (form && isInScope(upwards(form)))) ? 'hold' : 'press'];
  }
  const [target] = path;
  const ticks = path.some((element) => isField(element) || element.matches('[role=checkbox], [contenteditable]') || /** @type {HTMLLabelElement} */ (element).control);
  return guard?.is_total && target && !ticks ? [target, 'hold'] : undefined;
}

/**
 * @param {Event} event
 * @param {Element} [element] what to report as held; nothing for the events that lead up to a click
 * @param {How} [how]
 */
function stop(event, element, how) {
  event.stopImmediatePropagation();
  if (!element || !how) return;
  event.preventDefault();
  passUntil &&= 1;
  hold.held = { node: idOf(element), how };
  hold.holds += 1;
  refreshNotice();
  changed();
}

export function refreshNotice() {
  if (hold.held) showNotice(byId(hold.held.node), watch.listening ? null : () => release(true));
}

/** @param {number} ms */
function letStepPass(ms) {
  passUntil = performance.now() + ms;
  if (hold.held) clearHeld();
  gate.stepped();
}

/** @param {Event} event */
function pathOf(event) {
  const path = /** @type {Element[]} */ (event.composedPath().filter((target) => target instanceof Element));
  return notice.element && path.includes(notice.element) ? [] : path;
}

/** @param {Event} event */
function onPress(event) {
  if (!isHolding() || gate.acting || isLifted()) return;
  const [element, passage] = ruleOn(pathOf(event)) ?? [];
  if (passage === 'hold') stop(event, event.type === 'click' ? element : undefined, 'click');
  else if (passage === 'step' && event.type === 'click') letStepPass(STEP_MS);
  else if (event.isTrusted && event.type === 'click' && passUntil) {
    passUntil = 0;
    gate.wandered();
  }
}

/**
 * A board deletes on Delete, and some archive on a bare letter. The browser's own shortcuts stay.
 * @param {KeyboardEvent} event
 */
function onShortcut(event) {
  const [target] = pathOf(event);
  if (!guard?.is_total || !target || !isHolding() || target.matches(':read-write')) return;
  const deletes = event.key === 'Delete' || event.key === 'Backspace';
  const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
  if (deletes || (/^\S$/u.test(event.key) && !isUndo)) stop(event, deletes && event.type === 'keydown' ? target : undefined, 'enter');
}

/** @param {Event} event */
function onDrag(event) {
  if (guard?.is_total && isHolding()) stop(event, pathOf(event)[0], 'enter');
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  onShortcut(event);
  if ((event.key !== 'Enter' && event.key !== ' ') || event.isComposing || !isHolding() || gate.acting || isLifted()) return;
  const path = pathOf(event);
  const [target] = path;
  const reported = event.type === 'keydown' ? target : undefined;
  if (!target) return;
  if (!isField(target) && !(/** @type {HTMLElement} */ (target).isContentEditable)) {
    if (ruleOn([target])?.[1] === 'hold') stop(event, reported, 'click');
    return;
  }
  const isWidget = target.matches('select, [type=file], [aria-autocomplete], [aria-expanded], [aria-haspopup], [role=combobox], [role=searchbox], [type=search], [enterkeyhint=search], [data-uxi-widget-type], [aria-activedescendant]');
  const sends = target.localName === 'input' ? !isWidget : event.ctrlKey || event.metaKey;
  if (event.key !== 'Enter' || !sends || !isInScope(path)) return;
  const standsFor = guard?.default_button ? byId(guard.default_button) : undefined;
  // The browser's own implicit submit clicks the form's first button, and that click is ruled on in its turn.
  if (standsFor && ruleOn([standsFor])?.[1] === 'step') letStepPass(STEP_MS);
  else stop(event, reported, 'enter');
}

/** @param {Event} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.composedPath()[0]);
  const submitter = /** @type {SubmitEvent} */ (event).submitter ?? null;
  // A Yes button without a type submits its form.
  if (gate.acting) return stopQuietly(event);
  if (!isHolding() || !isInScope(upwards(form)) || isLifted() || performance.now() < passUntil) return;
  if (submitter && ruleOn([submitter])?.[1] === 'press') return stopQuietly(event);
  heldSubmitter = submitter;
  stop(event, form, 'submit');
}

/** @param {Event} event */
function stopQuietly(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** `form.submit()` fires no submit event, but its navigation can be cancelled. @param {Event} event */
function onNavigate(event) {
  const { formData, sourceElement } = /** @type {Event & { formData: FormData | null, sourceElement: Element | null }} */ (event);
  const form = sourceElement instanceof HTMLFormElement ? sourceElement : /** @type {HTMLButtonElement | null} */ (sourceElement)?.form;
  if ((!form && !formData) || !event.cancelable || !isHolding() || (form && !isInScope(upwards(form))) || isLifted() || performance.now() < passUntil) return;
  stop(event, form ?? document.documentElement, 'navigate');
}

/** @param {Event} event */
function onEdit(event) {
  if (!hold.armed || isLifted()) return;
  const [target] = event.composedPath();
  const mayPostBack = target instanceof HTMLElement && target.matches('select, input[type=file]') && event.type === 'change';
  const postsBack = mayPostBack && (event.isTrusted || target.hasAttribute('onchange'));
  if (postsBack) letStepPass(POSTBACK_MS);
  else if (event.isTrusted && !gate.acting) passUntil &&= 1;
}

/**
 * Submit events do not leave a shadow root, and clicks leave a closed one without their target.
 * @param {EventTarget} root
 */
function listen(root) {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'touchstart', 'touchend', 'click']) root.addEventListener(type, onPress, true);
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, /** @type {EventListener} */ (onKey), true);
  for (const type of ['input', 'change']) root.addEventListener(type, onEdit, true);
  root.addEventListener('dragstart', onDrag, true);
  root.addEventListener('submit', onSubmit, true);
}

/** @param {Guard} rulings */
export function arm(rulings) {
  guard = rulings;
  Object.assign(hold, { armed: true, released: false });
  listen(window);
  for (const id of [...rulings.scope, ...rulings.buttons.map(({ node }) => node)]) {
    const root = byId(id)?.getRootNode();
    if (root instanceof ShadowRoot) listen(root);
  }
  /** @type {{ navigation?: EventTarget }} */ (/** @type {unknown} */ (window)).navigation?.addEventListener('navigate', onNavigate);
}

/** @param {number[]} ids */
export function seal(ids) {
  sealed = ids.flatMap((id) => byId(id) ?? []).map((element) => ({ element, state: stateOf(element) }));
}

/** The browser's own rule: a form needs a submit button, or else a single field. @param {HTMLFormElement} form */
function submitsOnEnter(form) {
  return form.querySelector('button:not([type=button]), [type=submit]') || form.querySelectorAll('input:not([type=hidden])').length === 1;
}

/** @param {Press} press */
function perform({ node, how }) {
  const element = byId(node);
  if (!element) return false;
  const form = element instanceof HTMLFormElement ? element : /** @type {HTMLInputElement} */ (element).form;
  // A field named "submit" hides the form's own method.
  const { submit, requestSubmit } = HTMLFormElement.prototype;
  if (how === 'click') click(element);
  else if (how === 'enter') pressKey(element, 'Enter', () => form && submitsOnEnter(form) && requestSubmit.call(form));
  else if (form && how === 'submit') requestSubmit.call(form, heldSubmitter?.isConnected ? heldSubmitter : null);
  else if (form) submit.call(form);
  return true;
}

export function clearHeld() {
  hold.held = null;
  hideNotice();
  changed();
}

/**
 * @param {Press | null} press
 * @returns {boolean} false if an answer changed since it was sealed
 */
export function lift(press) {
  hold.lifted = isSealIntact();
  if (!hold.lifted) return false;
  clearHeld();
  // After the reply, which a navigation would swallow.
  if (press) setTimeout(() => perform(press));
  return true;
}

/** @param {Press} press */
export function permit(press) {
  setTimeout(() => {
    if (!sealed.every(({ element, state }) => element.isConnected && stateOf(element) === state)) return changed();
    clearHeld();
    hold.lifted = true;
    try {
      perform(press);
    } finally {
      hold.lifted = false;
    }
    // A form's navigation begins in a later task.
    passUntil = performance.now() + POSTBACK_MS;
  });
}

export function lower() {
  hold.lifted = false;
  changed();
}

export function pass() {
  const press = hold.held;
  clearHeld();
  if (press) setTimeout(() => perform(press));
}

export function release(byNotice = false) {
  Object.assign(hold, { armed: false, lifted: false, released: byNotice });
  clearHeld();
}
