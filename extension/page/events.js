// The events that a person's mouse and keyboard would cause.

/** @type {Record<string, number>} */
const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ArrowDown: 40 };

/** @param {HTMLElement} element */
export function click(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const init = { bubbles: true, cancelable: true, composed: true, view: window, clientX: x + width / 2, clientY: y + height / 2 };
  const pointer = { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  element.dispatchEvent(new PointerEvent('pointermove', pointer));
  element.dispatchEvent(new MouseEvent('mouseover', init));
  element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
  element.dispatchEvent(new MouseEvent('mousedown', { ...init, buttons: 1, detail: 1 }));
  element.dispatchEvent(new PointerEvent('pointerup', pointer));
  element.dispatchEvent(new MouseEvent('mouseup', { ...init, detail: 1 }));
  element.dispatchEvent(new PointerEvent('click', { ...pointer, detail: 1 }));
}

/**
 * @param {Element} element
 * @param {string} key
 * @param {() => void} [between] what the key does, unless the page prevents it
 */
export function pressKey(element, key, between) {
  const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const init = { key, code: key in KEY_CODES ? key : '', keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
  if (element.dispatchEvent(new KeyboardEvent('keydown', init))) between?.();
  element.dispatchEvent(new KeyboardEvent('keyup', init));
}

/**
 * While the panel has the focus, `focus()` and `blur()` fire nothing in the page.
 * @param {HTMLElement} element
 * @param {boolean} into
 */
export function moveFocus(element, into) {
  const firesItself = document.hasFocus() && element.matches(':focus') !== into;
  if (into) element.focus({ preventScroll: true });
  else element.blur();
  if (!firesItself) announceFocus(element, into);
}

/**
 * @param {HTMLElement} element
 * @param {boolean} into
 */
export function announceFocus(element, into) {
  element.dispatchEvent(new FocusEvent(into ? 'focus' : 'blur', { composed: true }));
  element.dispatchEvent(new FocusEvent(into ? 'focusin' : 'focusout', { bubbles: true, composed: true }));
}

/** @param {Element} element */
export function announce(element) {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function paste(element, text) {
  if (element.isContentEditable) {
    getSelection()?.selectAllChildren(element);
    document.execCommand(text ? 'insertText' : 'delete', false, text);
    return;
  }
  /** @type {HTMLInputElement} */ (element).value = text;
  element.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: text ? 'insertFromPaste' : 'deleteContentBackward' }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function typeKeys(element, text) {
  const input = /** @type {HTMLInputElement} */ (element);
  if (input.value) paste(input, '');
  for (const key of text) {
    pressKey(input, key, () => {
      const init = { bubbles: true, cancelable: true, composed: true, inputType: 'insertText', data: key };
      if (!input.dispatchEvent(new InputEvent('beforeinput', init))) return;
      if (input.isContentEditable) return void document.execCommand('insertText', false, key);
      if (typeof input.selectionStart === 'number') input.setRangeText(key, input.selectionStart, input.selectionEnd ?? input.selectionStart, 'end');
      else input.value += key;
      input.dispatchEvent(new InputEvent('input', init));
    });
  }
}
