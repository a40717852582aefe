// The events that a person's mouse and keyboard would cause.

/** @type {Record<string, number>} */
const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ArrowDown: 40, Delete: 46 };
/** As key codes, their characters would be Delete, Insert and the arrows. */
const PUNCTUATION_CODE = 190;

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** @param {HTMLElement} element */
export function click(element) {
  const init = { bubbles: true, cancelable: true, composed: true, view: window, ...centreOf(element) };
  const pointer = { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  element.dispatchEvent(new PointerEvent('pointermove', pointer));
  element.dispatchEvent(new MouseEvent('mouseover', init));
  element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
  element.dispatchEvent(new MouseEvent('mousedown', { ...init, buttons: 1, detail: 1 }));
  element.dispatchEvent(new PointerEvent('pointerup', pointer));
  element.dispatchEvent(new MouseEvent('mouseup', { ...init, detail: 1 }));
  element.dispatchEvent(new PointerEvent('click', { ...pointer, detail: 1 }));
}

/** @param {string} key */
function keyCodeOf(key) {
  return KEY_CODES[key] ?? (/^[a-z\d ]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : PUNCTUATION_CODE);
}

/**
 * @param {Element} element
 * @param {string} chord a key, perhaps after `Alt+`
 * @param {() => void} [between] what the key does, unless the page prevents it
 */
export function pressKey(element, chord, between) {
  const key = chord.replace(/^Alt\+/, '');
  const [keyCode, charCode] = [keyCodeOf(key), key.codePointAt(0)];
  const init = { key, altKey: key !== chord, code: key in KEY_CODES ? key : '', keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
  const writes = () => key in KEY_CODES || element.dispatchEvent(new KeyboardEvent('keypress', { ...init, charCode, keyCode: charCode, which: charCode }));
  if (element.dispatchEvent(new KeyboardEvent('keydown', init)) && writes()) between?.();
  element.dispatchEvent(new KeyboardEvent('keyup', init));
}

/**
 * While the panel has the focus, `focus()` and `blur()` fire nothing in the page.
 * @param {HTMLElement} element
 * @param {boolean} into
 */
export function moveFocus(element, into) {
  const firesItself = element.ownerDocument.hasFocus() && element.matches(':focus') !== into;
  if (into) element.focus({ preventScroll: true });
  else element.blur();
  // The browser's own event names no next holder.
  if (!firesItself || (!into && element.isContentEditable)) announceFocus(element, into);
}

/**
 * @param {HTMLElement} element
 * @param {boolean} into
 */
export function announceFocus(element, into) {
  // Without a next holder, a library may take it that only the window lost the focus, and keep its value back.
  const relatedTarget = into ? null : element.closest('form, dialog, [role=dialog]') ?? element.ownerDocument.documentElement;
  element.dispatchEvent(new FocusEvent(into ? 'focus' : 'blur', { composed: true, relatedTarget }));
  element.dispatchEvent(new FocusEvent(into ? 'focusin' : 'focusout', { bubbles: true, composed: true, relatedTarget }));
}

/** @param {Element} element */
export function announce(element) {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}
