// The frame's pruned tree as plain data.
/** @import { Node as PageNode, Snapshot } from './protocol' */
/** @import { Inherited } from './flags.js' */
import { FLAG, MAX_DEPTH, MAX_NODES } from './constants.js';
import { noteCovers } from './covers.js';
import { IN_VIEW, flagsOf } from './flags.js';
import { captionOf, controlOf, editorIn, idOf, isButton, isField, shadowOf, stateOf, upwards } from './nodes.js';
import { notice } from './notice.js';
import { flushChanges, observe, picked, seen, watch } from './watch.js';

const { ELEMENT_NODE: ELEMENT, TEXT_NODE: TEXT } = Node;
const SKIPPED = new Set(['style', 'noscript', 'link', 'title', 'template', 'canvas', 'video', 'audio', 'picture', 'datalist']);
const LEAVES = new Set(['svg', 'select', 'textarea', 'iframe', 'script', 'input']);
const KEPT = /^(aria-.*|item(scope|type|prop)|id|class|role|href|for|form|name|type|title|alt|lang|label|content|property|datetime|rel|placeholder|required|disabled|readonly|multiple|accept|autocomplete|inputmode|maxlength|tabindex|contenteditable|target|componentkey|data-(automation(-id)?|testid|test|at|jk|qa|ui|uxi-widget-type|placeholder|role|tags?|chips?|[a-z-]*easy-apply[a-z-]*))$/;

/**
 * Changes when a page reuses an input for another question.
 * @param {Element} field
 */
export function nameOf(field) {
  return ['name', 'id', 'type', 'aria-label'].map((name) => field.getAttribute(name)).join();
}

/** @param {Element} element */
function looksPressable(element) {
  if (isButton(element)) return true;
  const styled = element.localName === 'a' || element.hasAttribute('onclick') || /btn|button|submit/i.test(element.getAttribute('class') ?? '');
  return styled && element.childElementCount <= 3 && !element.querySelector('button, input, select, textarea, a, [role=button]') && captionOf(element).length < 60;
}

/** @param {Element} element */
function describe(element) {
  /** @type {string[]} */
  const attrs = [];
  if (!element.hasAttributes() && element.localName !== 'iframe' && element.localName !== 'progress') return attrs;
  for (const name of element.getAttributeNames()) {
    const value = KEPT.test(name) ? element.getAttribute(name) : null;
    if (value !== null) attrs.push(name, name === 'type' ? value.toLowerCase() : value.slice(0, name === 'content' ? 20000 : name === 'class' ? 300 : 1200));
  }
  if (element.matches('input:is([type=radio], [type=checkbox])[value]')) attrs.push('value', element.getAttribute('value') ?? '');
  if (editorIn(element)) attrs.push('contenteditable', 'true');
  if (element.localName === 'progress' && element instanceof HTMLProgressElement) attrs.push('value', String(element.value), 'max', String(element.max));
  return attrs;
}

/** A page can also be scripted from the frame around it, and a script can take itself out of the page. */
export function isScriptless() {
  const mayRun = (/** @type {HTMLScriptElement} */ script) => !/json|template|plain/i.test(script.type);
  const wasScript = (/** @type {PerformanceEntry} */ entry) => /** @type {PerformanceResourceTiming} */ (entry).initiatorType === 'script';
  return window === window.top && ![...document.scripts].some(mayRun) && !performance.getEntriesByType('resource').some(wasScript)
    && !document.querySelector('[onload], input[onfocus], input[oninput], input[onkeyup]');
}

/**
 * @param {Set<Element> | null} parts what to read, with the elements above it; null for all
 * @param {(element: Element, flags: number) => void} note is told of each field and editor
 * @param {HTMLElement[]} covers gains the boxes that may hide a field
 * @returns {Snapshot}
 */
function readTree(parts, note, covers) {
  /** @type {PageNode[]} */
  const nodes = [];
  const leading = new Set([...(parts ?? [])].flatMap(upwards));
  let visited = 0;
  let tooLarge = !parts && document.getElementsByTagName('*').length > MAX_NODES;

  /**
   * @param {Element} element
   * @param {number} depth
   * @param {Inherited} above
   * @param {boolean} isWhole all within it is read
   */
  function visit(element, depth, above, isWhole) {
    const tag = element.localName;
    const type = element.getAttribute('type');
    if (SKIPPED.has(tag) || element === notice.element || (tag === 'input' && type === 'hidden') || (tag === 'script' && !/ld\+json/i.test(type ?? ''))) return;
    const { flags, passedDown } = flagsOf(element, above, covers);
    const shadow = LEAVES.has(tag) ? null : shadowOf(element);
    /** @type {PageNode} */
    const node = { depth, id: idOf(element), tag, flags: flags | (shadow ? FLAG.HOST : 0), attrs: describe(element) };
    nodes.push(node);
    if (tag === 'script') node.text = element.textContent ?? '';
    const holdsValue = isField(element) || editorIn(element);
    if (holdsValue || element.hasAttribute('contenteditable')) note(element, flags);
    if (holdsValue || looksPressable(element)) node.control = /** @type {PageNode['control']} */ (controlOf(element));
    if (LEAVES.has(tag)) return;
    if (shadow) observe(shadow);
    const slotted = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    // This runs once on each page, before anything is compiled, where iterators and `instanceof` are slow.
    let child = slotted[0] ?? (shadow ?? element).firstChild;
    for (let at = 1; child; child = /** @type {Node} */ (slotted.length ? slotted[at++] : child.nextSibling)) {
      tooLarge ||= ++visited > MAX_NODES || depth >= MAX_DEPTH;
      if (tooLarge) return;
      const kind = child.nodeType;
      if (kind === ELEMENT) {
        const inner = /** @type {Element} */ (child);
        if (isWhole || leading.has(inner)) visit(inner, depth + 1, passedDown, isWhole || Boolean(parts?.has(inner)));
      } else if (isWhole && kind === TEXT) {
        const text = /** @type {Text} */ (child).data;
        if (!/\S/.test(text) && (!child.previousSibling || !child.nextSibling || text.includes('\n'))) continue;
        const isPicked = picked.size && picked.has(text.trim());
        nodes.push({ depth: depth + 1, text, flags: (flags & (FLAG.HIDDEN | FLAG.UNSEEN)) | (isPicked ? FLAG.PICKED : 0) });
      }
    }
  }

  if (!tooLarge && document.documentElement) visit(document.documentElement, 0, IN_VIEW, !parts);
  const lang = document.documentElement?.lang ?? '';
  const loading = document.readyState === 'loading';
  return { url: location.href, title: document.title, lang, loading, too_large: tooLarge, scriptless: isScriptless(), nodes: tooLarge ? [] : nodes };
}

export function takeSnapshot() {
  /** @type {HTMLElement[]} */
  const covers = [];
  flushChanges();
  Object.assign(watch, { told: false, restructured: false, unlooked: false, stirred: null });
  seen.clear();
  observe(document);
  const snapshot = readTree(null, (element, flags) => seen.set(element, { state: stateOf(element), name: nameOf(element), shown: !(flags & FLAG.HIDDEN) }), covers);
  if (snapshot.too_large) seen.clear();
  noteCovers([...seen].filter(([, { shown }]) => shown).map(([field]) => field), covers);
  return snapshot;
}

/**
 * It leaves alone what the last whole snapshot noted.
 * @param {Element[]} parts
 */
export function takeSnapshotOf(parts) {
  return readTree(new Set(parts), () => {}, []);
}
