// The frame's pruned tree as plain data.
/** @import { Node as PageNode, Snapshot } from './protocol' */
import { FLAG, MAX_DEPTH, MAX_NODES } from './constants.js';
import { mayCover, noteCovers } from './covers.js';
import { captionOf, controlOf, idOf, isButton, isField, seemsPressable, shadowOf, stateOf } from './nodes.js';
import { notice } from './notice.js';
import { isPopup } from './popups.js';
import { flushChanges, observe, seen, touched, watch } from './watch.js';

const SKIPPED = new Set(['style', 'noscript', 'link', 'title', 'template', 'canvas', 'video', 'audio', 'picture', 'datalist']);
const LEAVES = new Set(['svg', 'select', 'textarea', 'iframe', 'script', 'input']);
const KEPT = /^(aria-.*|item(scope|type|prop)|id|class|role|href|for|form|name|type|title|alt|lang|label|content|property|datetime|rel|placeholder|required|disabled|readonly|multiple|accept|autocomplete|inputmode|maxlength|tabindex|contenteditable|target|data-(automation-id|testid|qa|ui|uxi-widget-type|placeholder|role|tags?|chips?|[a-z-]*easy-apply[a-z-]*))$/;

/**
 * Changes when a page reuses an input for another question.
 * @param {Element} field
 */
export function nameOf(field) {
  return ['name', 'id', 'type', 'aria-label'].map((name) => field.getAttribute(name)).join();
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isUnseen(element, style) {
  if (Number(style.opacity) < 0.1 || /opacity\(0(\.0\d*)?\)/.test(style.filter) || /^(inset\((50|100)%\)|circle\(0(px|%)[ )])/.test(style.clipPath)) return true;
  const isControl = isField(element);
  const clips = style.overflow !== 'visible' && element !== document.body && element !== document.documentElement;
  const placed = style.position === 'absolute' || style.position === 'fixed';
  if (!isControl && !clips && !placed) return false;
  if (placed && /^rect\((0|1)px, (0|1)px/.test(style.clip)) return true;
  const { width, height, right, bottom, left } = element.getBoundingClientRect();
  const offPage = (placed || isControl) && (right + scrollX < -200 || (placed && (bottom + scrollY < -2000 || left + scrollX > 5000)));
  return offPage || ((isControl || clips) && style.display !== 'contents' && (width <= 2 || height <= 2));
}

/** @param {Element} element */
function isStarred(element) {
  const mayBe = /^(label|legend|abbr|th|dt)$/.test(element.localName) || /requ|label|mandat|asterisk|star/i.test(element.getAttribute('class') ?? '');
  return mayBe && ['::after', '::before'].some((part) => /[*✱＊∗]/.test(getComputedStyle(element, part).content));
}

/**
 * @param {Element} element
 * @param {number} above the parent's flags
 * @param {HTMLElement[]} covers gains the element if it may hide another
 * @returns {[own: number, passedDown: number]}
 */
function flagsOf(element, above, covers) {
  const style = above & FLAG.HIDDEN ? null : getComputedStyle(element);
  if (!style || style.display === 'none') {
    isPopup(element, null);
    return [FLAG.HIDDEN, FLAG.HIDDEN];
  }
  // A fixed popup escapes the box that clips its parent, though not the parent's transparency.
  const inherited = above && (style.position !== 'fixed' || !element.checkVisibility({ opacityProperty: true }));
  const unseen = inherited || isUnseen(element, style) ? FLAG.UNSEEN : 0;
  if (!unseen && mayCover(style) && element instanceof HTMLElement) covers.push(element);
  const invisible = style.visibility !== 'visible' || (element.parentElement?.matches('details:not([open])') && element.localName !== 'summary');
  const own = unseen | (invisible ? FLAG.HIDDEN : 0) | (isStarred(element) ? FLAG.STARRED : 0) | (touched.has(element) ? FLAG.TOUCHED : 0);
  const use = (isPopup(element, invisible ? null : style) ? FLAG.POPUP : 0) | (seemsPressable(element, style) ? FLAG.PRESSABLE : 0);
  return [own | use, invisible && style.visibility === 'visible' ? FLAG.HIDDEN : unseen];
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
  for (const name of element.getAttributeNames()) {
    const value = KEPT.test(name) ? element.getAttribute(name) : null;
    if (value !== null) attrs.push(name, name === 'type' ? value.toLowerCase() : value.slice(0, name === 'content' ? 20000 : name === 'class' ? 300 : 1200));
  }
  if (element.matches('input:is([type=radio], [type=checkbox])[value]')) attrs.push('value', element.getAttribute('value') ?? '');
  if (element instanceof HTMLProgressElement) attrs.push('value', String(element.value), 'max', String(element.max));
  return attrs;
}

/** @returns {Snapshot} */
export function takeSnapshot() {
  /** @type {PageNode[]} */
  const nodes = [];
  /** @type {HTMLElement[]} */
  const covers = [];
  let visited = 0;
  let tooLarge = false;

  /**
   * @param {Element} element
   * @param {number} depth
   * @param {number} above
   */
  function visit(element, depth, above) {
    const tag = element.localName;
    const type = element.getAttribute('type');
    if (SKIPPED.has(tag) || element === notice.element || (tag === 'input' && type === 'hidden') || (tag === 'script' && !/ld\+json/i.test(type ?? ''))) return;
    const [flags, passedDown] = flagsOf(element, above, covers);
    const shadow = LEAVES.has(tag) ? null : shadowOf(element);
    /** @type {PageNode} */
    const node = { depth, id: idOf(element), tag, flags: flags | (shadow ? FLAG.HOST : 0), attrs: describe(element) };
    nodes.push(node);
    if (tag === 'script') node.text = element.textContent ?? '';
    if (isField(element) || element.hasAttribute('contenteditable')) seen.set(element, { state: stateOf(element), name: nameOf(element), shown: !(flags & FLAG.HIDDEN) });
    if (isField(element) || looksPressable(element)) node.control = /** @type {PageNode['control']} */ (controlOf(element));
    if (LEAVES.has(tag)) return;
    if (shadow) observe(shadow);
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    for (const child of slotted.length ? slotted : (shadow ?? element).childNodes) {
      tooLarge ||= ++visited > MAX_NODES || depth >= MAX_DEPTH;
      if (tooLarge) return;
      if (child instanceof Element) {
        visit(child, depth + 1, passedDown);
      } else if (child instanceof Text && (/\S/.test(child.data) || (child.previousSibling && child.nextSibling && !child.data.includes('\n')))) {
        nodes.push({ depth: depth + 1, text: child.data, flags: flags & (FLAG.HIDDEN | FLAG.UNSEEN) });
      }
    }
  }

  flushChanges();
  watch.told = watch.restructured = false;
  seen.clear();
  observe(document);
  tooLarge = document.getElementsByTagName('*').length > MAX_NODES;
  if (!tooLarge && document.documentElement) visit(document.documentElement, 0, 0);
  if (tooLarge) seen.clear();
  noteCovers([...seen].filter(([, { shown }]) => shown).map(([field]) => field), covers);
  const lang = document.documentElement?.lang ?? '';
  return { url: location.href, title: document.title, lang, loading: document.readyState === 'loading', too_large: tooLarge, nodes: tooLarge ? [] : nodes };
}
