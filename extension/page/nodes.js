// Ids for elements, and what an element holds.
/** @import { Control } from './protocol' */

const BUTTON_TYPES = new Set(['submit', 'button', 'image', 'reset']);

/** @type {WeakMap<Element, number>} */
const ids = new WeakMap();
/** @type {Map<number, WeakRef<Element>>} */
const elements = new Map();
const forgotten = new FinalizationRegistry((/** @type {number} */ id) => elements.delete(id));
let lastId = 0;

/** @type {WeakMap<File, string>} */
export const hashes = new WeakMap();

/** @param {Element} element */
export function idOf(element) {
  let id = ids.get(element);
  if (!id) {
    id = ++lastId;
    ids.set(element, id);
    elements.set(id, new WeakRef(element));
    forgotten.register(element, id);
  }
  return id;
}

/** @param {number} id */
export function byId(id) {
  const element = elements.get(id)?.deref();
  return element?.isConnected ? /** @type {HTMLElement} */ (element) : undefined;
}

/**
 * Closed roots too.
 * @param {Element} element
 * @returns {ShadowRoot | null}
 */
export function shadowOf(element) {
  if (element.shadowRoot || !(element instanceof HTMLElement)) return element.shadowRoot;
  if ('openOrClosedShadowRoot' in element) return /** @type {ShadowRoot | null} */ (element.openOrClosedShadowRoot);
  const mayHost = element.localName.includes('-') || /^(div|span|section|main|article|body)$/.test(element.localName);
  return mayHost ? chrome.dom.openOrClosedShadowRoot(element) : null;
}

/**
 * The element and those around it, through slots and shadow roots.
 * @param {Element | null | undefined} element
 */
export function upwards(element) {
  const path = [];
  for (let at = element; at; at = at.assignedSlot ?? at.parentElement ?? /** @type {ShadowRoot} */ (at.parentNode)?.host) path.push(at);
  return path;
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement}
 */
export function isField(element) {
  // It is asked of every element, and a name is much quicker to compare than a class.
  const tag = element.localName;
  if (tag === 'input') return element instanceof HTMLInputElement && !BUTTON_TYPES.has(element.type);
  return (tag === 'textarea' || tag === 'select') && element instanceof HTMLElement;
}

/**
 * The editor that a frame consists of. It stands for that editor, in a snapshot and in every action.
 * @param {Element} element
 */
export function editorIn(element) {
  const body = element.localName === 'iframe' ? /** @type {HTMLIFrameElement} */ (element).contentDocument?.body : null;
  return body?.isContentEditable ? body : null;
}

/** @param {Element} element */
export function isButton(element) {
  return element.localName === 'button' || element.getAttribute('role') === 'button' || (element.localName === 'input' && !isField(element));
}

/**
 * Whether something that is neither a button nor a link shows that it takes a press.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function seemsPressable(element, style) {
  const hasOwnHand = style.cursor === 'pointer' && (!element.parentElement || getComputedStyle(element.parentElement).cursor !== 'pointer');
  const isMarked = hasOwnHand || element.matches('[onclick], [onpointerdown], [onmousedown], [tabindex="0"], [role=link], [role=menuitem], summary');
  return isMarked && !isField(element) && !(/** @type {HTMLLabelElement} */ (element).control) && captionOf(element).length < 60 && !element.querySelector('input, select, textarea');
}

/** @param {Element} element */
export function captionOf(element) {
  const host = /** @type {ShadowRoot} */ (element.getRootNode()).host;
  const slotted = host && element.querySelector('slot') ? host.textContent : '';
  const text = element instanceof HTMLInputElement ? element.value : `${element.textContent} ${slotted}`;
  return text.replace(/\s+/g, ' ').trim().slice(0, 120);
}

/** @type {WeakSet<Element>} */
const secrets = new WeakSet();

/**
 * A password stays one after "Show password" has changed its type.
 * @param {Element} element
 */
function isSecret(element) {
  const hints = `${element.getAttribute('type')} ${element.getAttribute('autocomplete')} ${element.getAttribute('name')}`;
  if (/password|\bcc-|card.?n(um|o)|cv[vc]/i.test(hints)) secrets.add(element);
  return secrets.has(element);
}

/**
 * @param {Element} element
 * @returns {Partial<Control>}
 */
export function controlOf(element) {
  if (element instanceof HTMLSelectElement) {
    const hasPreset = [...element.options].some((option) => option.defaultSelected);
    const options = [...element.options].map((option, index) => ({
      text: (option.label || option.text).trim(),
      selected: option.selected,
      preset: hasPreset ? option.defaultSelected : index === 0,
      blank: option.disabled || (option.value === '' && option.hasAttribute('value')),
    }));
    return { options };
  }
  if (!isField(element)) {
    const checked = element.getAttribute('aria-checked') === 'true' || element.getAttribute('aria-pressed') === 'true';
    const editor = editorIn(element) ?? /** @type {HTMLElement} */ (element);
    return { value: editor.isContentEditable ? editor.innerText : captionOf(element), checked };
  }
  const input = /** @type {HTMLInputElement} */ (element);
  if (input.files) {
    return { files: [...input.files].map((file) => ({ name: file.name, size: Math.min(file.size, 2 ** 32 - 1), sha256: hashes.get(file) ?? '' })) };
  }
  if (isSecret(input)) return { value: input.value ? '•' : '' };
  const isToggle = input.type === 'checkbox' || input.type === 'radio';
  return { value: input.value, checked: input.checked, invalid: !isToggle && input.value && !input.validity.valid ? input.validationMessage : '' };
}

/**
 * Equal for as long as the element holds the same answer.
 * @param {Element} element
 */
export function stateOf(element) {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((option) => `${option.value}\n${option.text}`).join('\n');
  if (!isField(element)) return ['aria-checked', 'aria-pressed'].map((name) => element.getAttribute(name)).join() + (editorIn(element) ?? element).textContent;
  const input = /** @type {HTMLInputElement} */ (element);
  return input.files ? [...input.files].map((file) => [file.name, file.size, file.lastModified]).join('\n') : `${input.checked} ${input.value}`;
}

const LARGEST_HASHED = 64 << 20;

/**
 * Pages served over plain http have no `crypto.subtle`; their files go by name and size.
 * @param {Iterable<Element>} fields
 */
export async function hashFiles(fields) {
  for (const field of fields) {
    for (const file of /** @type {HTMLInputElement} */ (field).files ?? []) {
      if (hashes.has(file)) continue;
      const digest = file.size <= LARGEST_HASHED && await file.arrayBuffer().then((bytes) => crypto.subtle?.digest('SHA-256', bytes)).catch(() => null);
      hashes.set(file, digest ? [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('') : '');
    }
  }
}
