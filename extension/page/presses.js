// Listens for whatever could send a form, and stops, reports or ignores it as the rulings say.
/** @import { Guard, How } from './protocol' */
import { POSTBACK_MS, STEP_MS, gate, hold, isArmed, isLifted, isStepUnderWay, keep, lower, notePassage } from './hold.js';
import { byId, idOf, isField, upwards } from './nodes.js';
import { notice } from './notice.js';
import { noteUse } from './popups.js';
import { adopt, isExempt, maySendByKey, ruleOn, rulings, takesAnswers } from './rulings.js';
import { takeSnapshot } from './snapshot.js';
import { changed } from './watch.js';

/** How long after Back, Add or Upload the page may still submit. */
const WIDGET_MS = 2000;
/** The browser checks a form's fields within this of the press. */
const VALIDATION_MS = 1000;

/** @param {Event} event */
function pathOf(event) {
  const path = /** @type {Element[]} */ (event.composedPath().filter((target) => target instanceof Element));
  return notice.element && path.includes(notice.element) ? [] : path;
}

function isOnGuard() {
  return isArmed() && !gate.acting && !gate.repeating && !isLifted();
}

/** @param {Event} event */
function cancel(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Tells the panel what the form holds, before the page's own listeners see the press.
 * @param {Element} element
 * @param {How} how
 * @param {number} ms how long the press may take to submit
 */
function letPass(element, how, ms) {
  notePassage(ms);
  gate.tell({ passed: { press: { node: idOf(element), how }, reading: { snapshot: takeSnapshot(), hold } } });
  changed();
}

/**
 * @param {Event} event
 * @param {Element | undefined} element what to report; nothing for the events that lead up to a press
 * @param {How} how
 * @param {Element | null} [target]
 */
function intercept(event, element, how, target = null) {
  if (rulings.mode === 'released') {
    if (element) letPass(element, how, STEP_MS);
  } else if (rulings.mode === 'watch') {
    if (element && how === 'click') gate.tell({ touched: { node: idOf(element) } });
  } else if (element) {
    cancel(event);
    keep(element, how, target);
  } else {
    event.stopImmediatePropagation();
  }
}

/** @param {Event} event */
function onPress(event) {
  const path = pathOf(event);
  // The page may submit again by itself, but a second press of the person's could send the application twice.
  if (event.isTrusted && hold.lifted && rulings.mode === 'hold' && path.includes(/** @type {Element} */ (byId(gate.liftedNode)))) lower();
  if (!isOnGuard()) return;
  // A step's button often presses a hidden one.
  if (!event.isTrusted && isStepUnderWay() && !path[0]?.checkVisibility()) return;
  const [element, passage] = ruleOn(path) ?? [];
  if (event.type === 'pointerdown' && event.isTrusted && path[0]) noteUse(path, passage !== 'hold' && !path[0].closest('label, [type=checkbox], [type=radio]'));
  if (event.type !== 'click') return passage === 'hold' ? intercept(event, undefined, 'click') : undefined;
  const isSecondOfTwo = /** @type {MouseEvent} */ (event).detail > 1 && (hold.held || isStepUnderWay());
  if (passage === 'hold' && isSecondOfTwo && rulings.mode === 'hold') return cancel(event);
  if (element || path.some(takesAnswers)) gate.openUntil = 0;
  if (passage === 'hold') intercept(event, element, 'click', path[0]);
  else if (element && passage === 'step') letPass(element, 'click', WIDGET_MS);
  else if (element) gate.tell({ touched: { node: idOf(element) } });
}

/** @param {Event} event */
function onFocus(event) {
  const path = pathOf(event);
  if (hold.armed && event.isTrusted && path[0]?.matches('input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea')) noteUse(path, true);
}

/**
 * A board deletes on Delete, and some archive on a bare letter. The browser's own shortcuts stay.
 * @param {KeyboardEvent} event
 */
function onShortcut(event) {
  const [target] = pathOf(event);
  if (rulings.mode !== 'total' || !target || !isArmed() || target.matches(':read-write')) return;
  const deletes = event.key === 'Delete' || event.key === 'Backspace';
  const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
  if (deletes || (/^\S$/u.test(event.key) && !isUndo)) intercept(event, deletes && event.type === 'keydown' ? target : undefined, 'enter');
}

/** @param {Event} event */
function onDrag(event) {
  if (rulings.mode === 'total' && isArmed()) intercept(event, pathOf(event)[0], 'enter');
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  onShortcut(event);
  const path = pathOf(event);
  const [target] = path;
  if ((event.key !== 'Enter' && event.key !== ' ') || event.isComposing || !target || !isOnGuard()) return;
  const isDown = event.type === 'keydown';
  if (isDown && event.isTrusted) gate.openUntil = 0;
  if (isField(target) || /** @type {HTMLElement} */ (target).isContentEditable) {
    if (maySendByKey(event, path)) intercept(event, isDown ? target : undefined, 'enter');
    return;
  }
  const [element, passage] = ruleOn([target]) ?? [];
  if (passage === 'hold') intercept(event, isDown ? element : undefined, 'click');
}

/** @param {Event} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.composedPath()[0]);
  const { submitter } = /** @type {SubmitEvent} */ (event);
  // A Yes button without a type submits its form.
  if (gate.acting) return cancel(event);
  if (!isOnGuard() || isExempt(upwards(form)) || isStepUnderWay()) return;
  const isAnswer = submitter && rulings.mode === 'hold' && ruleOn([submitter])?.[1] === 'press';
  if (isAnswer) cancel(event);
  else intercept(event, form, 'submit', submitter);
}

/** `form.submit()` fires no submit event, but its navigation can be cancelled. @param {Event} event */
function onNavigate(event) {
  /** @typedef {{ formData: FormData | null, sourceElement: Element | null, navigationType: string, destination: { sameDocument: boolean } }} Navigation */
  const { formData, sourceElement, navigationType, destination } = /** @type {Event & Navigation} */ (event);
  const form = sourceElement instanceof HTMLFormElement ? sourceElement : /** @type {HTMLButtonElement | null} */ (sourceElement)?.form;
  const maySend = (form || formData) && event.cancelable && !(form && isExempt(upwards(form)));
  if (maySend && isArmed() && !gate.repeating && !isLifted() && !isStepUnderWay()) intercept(event, form ?? document.documentElement, 'navigate');
  if (hold.armed && !event.defaultPrevented && !destination.sameDocument && navigationType !== 'traverse') gate.tell('departs');
}

/** @param {Event} event */
function onEdit(event) {
  // A mailed code or a CAPTCHA's answer is a reason to press again.
  if (event.isTrusted) gate.liftedNode = 0;
  if (!hold.armed || isLifted() || rulings.mode === 'watch' || rulings.mode === 'total') return;
  const [target] = event.composedPath();
  const mayPostBack = target instanceof HTMLElement && target.matches('select, input[type=file]') && event.type === 'change';
  const postsBack = mayPostBack && (event.isTrusted || target.hasAttribute('onchange'));
  if (postsBack && gate.acting) notePassage(POSTBACK_MS);
  else if (postsBack) letPass(target, 'click', POSTBACK_MS);
  else if (event.isTrusted && !gate.acting) gate.openUntil = 0;
}

/** @param {Event} event */
function onInvalid(event) {
  const path = pathOf(event);
  if (!hold.armed || hold.invalid || performance.now() > gate.passedAt + VALIDATION_MS || isExempt(path)) return;
  hold.invalid = idOf(path[0]);
  changed();
}

/**
 * Submit events do not leave a shadow root, and clicks leave a closed one without their target.
 * @param {EventTarget} root
 */
function listen(root) {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'touchstart', 'touchend', 'click']) root.addEventListener(type, onPress, true);
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, /** @type {EventListener} */ (onKey), true);
  for (const type of ['input', 'change']) root.addEventListener(type, onEdit, true);
  root.addEventListener('focusin', onFocus, true);
  root.addEventListener('invalid', onInvalid, true);
  root.addEventListener('dragstart', onDrag, true);
  root.addEventListener('submit', onSubmit, true);
}

/** @param {Guard} guard */
export function arm(guard) {
  adopt(guard);
  Object.assign(hold, { armed: true, released: false });
  listen(window);
  for (const id of [guard.form ?? 0, ...guard.buttons.map(({ node }) => node)]) {
    const root = byId(id)?.getRootNode();
    if (root instanceof ShadowRoot) listen(root);
  }
  /** @type {{ navigation?: EventTarget }} */ (/** @type {unknown} */ (window)).navigation?.addEventListener('navigate', onNavigate);
}
