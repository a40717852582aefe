// Puts text into a field or an editor. A library that keeps its own model is asked first, and may do the writing itself.
import { pressKey } from './events.js';

const EDIT = { bubbles: true, cancelable: true, composed: true };

/** @param {HTMLElement} editor */
function selectAll(editor) {
  editor.ownerDocument.getSelection()?.selectAllChildren(editor);
  // The browser tells of it only in a later task.
  editor.ownerDocument.dispatchEvent(new Event('selectionchange'));
}

/**
 * Replaces what is selected.
 * @param {HTMLElement} element
 * @param {string} text
 */
function insert(element, text) {
  const init = { ...EDIT, inputType: text ? 'insertText' : 'deleteContentBackward', data: text || null };
  if (!element.dispatchEvent(new InputEvent('beforeinput', init))) return;
  if (element.isContentEditable) return void element.ownerDocument.execCommand(text ? 'insertText' : 'delete', false, text);
  const input = /** @type {HTMLInputElement} */ (element);
  if (typeof input.selectionStart === 'number') input.setRangeText(text, input.selectionStart, input.selectionEnd ?? input.selectionStart, 'end');
  else input.value += text;
  input.dispatchEvent(new InputEvent('input', init));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.isContentEditable) {
    selectAll(element);
    return insert(element, text);
  }
  /** @type {HTMLInputElement} */ (element).value = text;
  element.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: text ? 'insertFromPaste' : 'deleteContentBackward' }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * An editor that does not handle it stays as it is.
 * @param {HTMLElement} editor
 * @param {string} text
 */
export function paste(editor, text) {
  selectAll(editor);
  const event = new ClipboardEvent('paste', { ...EDIT, clipboardData: new DataTransfer() });
  event.clipboardData?.setData('text/plain', text);
  editor.dispatchEvent(event);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @returns {(() => void)[]} one move for each key, so that the page can draw between them
 */
export function keystrokes(element, text) {
  const strike = (/** @type {string} */ key) => () => {
    // Each digit in a part of a date replaces all that the part shows.
    if (element.isContentEditable && element.role === 'spinbutton') selectAll(element);
    pressKey(element, key, () => insert(element, key));
  };
  const empty = () => (element.isContentEditable ? selectAll(element) : /** @type {HTMLInputElement} */ (element).value && write(element, ''));
  return [empty, ...[...text].map(strike)];
}

/**
 * The page searches once, and not for each letter.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
export function search(input, text) {
  const letters = [...text];
  const last = letters.pop() ?? '';
  pressKey(input, last, () => {
    input.value = letters.join('');
    insert(input, last);
  });
}
