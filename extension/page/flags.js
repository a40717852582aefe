// What the browser's layout says of an element: whether it can be seen, floats or takes a press.
import { FLAG } from './constants.js';
import { mayCover } from './covers.js';
import { isField, seemsPressable } from './nodes.js';
import { isPopup } from './popups.js';
import { touched } from './watch.js';

/**
 * What an element hands down. `clipper` is the box without size that is the only reason why it is unseen.
 * @typedef {{ flags: number, clipper: Element | null }} Inherited
 */

/** @type {Inherited} */
export const IN_VIEW = { flags: 0, clipper: null };
/** @type {Inherited} */
const NOT_RENDERED = { flags: FLAG.HIDDEN, clipper: null };

/** @param {CSSStyleDeclaration} style */
export function floats(style) {
  const { position } = style;
  return position === 'absolute' || position === 'fixed';
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {boolean} placed it floats
 * @returns {'wholly' | 'clipped' | null} how it is out of sight
 */
function hiding(element, style, placed) {
  if (Number(style.opacity) < 0.1 || /opacity\(0(\.0\d*)?\)/.test(style.filter) || /^(inset\((50|100)%\)|circle\(0(px|%)[ )])/.test(style.clipPath)) return 'wholly';
  const isControl = isField(element);
  const clips = style.overflow !== 'visible' && element !== document.body && element !== document.documentElement;
  if (!isControl && !clips && !placed) return null;
  if (placed && /^rect\((0|1)px, (0|1)px/.test(style.clip)) return 'wholly';
  const { width, height, right, bottom, left } = element.getBoundingClientRect();
  if ((placed || isControl) && (right + scrollX < -200 || (placed && (bottom + scrollY < -2000 || left + scrollX > 5000)))) return 'wholly';
  return (isControl || clips) && style.display !== 'contents' && (width <= 2 || height <= 2) ? 'clipped' : null;
}

/**
 * A box clips a positioned element only if that is placed by it, or by something inside it.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {Inherited} above
 */
function escapes(element, style, { clipper }) {
  if (style.position === 'fixed') return element.checkVisibility({ opacityProperty: true });
  return style.position === 'absolute' && clipper !== null && element instanceof HTMLElement && !clipper.contains(element.offsetParent);
}

/** @param {Element} element */
function isStarred(element) {
  const mayBe = /^(label|legend|abbr|th|dt)$/.test(element.localName) || /requ|label|mandat|asterisk|star/i.test(element.getAttribute('class') ?? '');
  return mayBe && ['::after', '::before'].some((part) => /[*✱＊∗]/.test(getComputedStyle(element, part).content));
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {Inherited} above
 * @param {boolean} placed it floats
 * @returns {Inherited}
 */
function sightOf(element, style, above, placed) {
  const isBehind = above.flags && !(placed && escapes(element, style, above));
  const how = isBehind && !above.clipper ? 'wholly' : hiding(element, style, placed);
  if (!how) return isBehind ? above : IN_VIEW;
  return { flags: FLAG.UNSEEN, clipper: how === 'wholly' ? null : isBehind ? above.clipper : element };
}

/**
 * @param {Element} element
 * @param {Inherited} above
 * @param {HTMLElement[]} covers gains the element if it may hide another
 * @returns {{ flags: number, passedDown: Inherited }}
 */
export function flagsOf(element, above, covers) {
  const style = above.flags & FLAG.HIDDEN ? null : getComputedStyle(element);
  if (!style || style.display === 'none') {
    isPopup(element, null);
    return { flags: FLAG.HIDDEN, passedDown: NOT_RENDERED };
  }
  // Each reading of a style is a call into the browser, so none is made twice.
  const placed = floats(style);
  const isPainted = style.visibility === 'visible';
  const sight = sightOf(element, style, above, placed);
  if (placed && !sight.flags && mayCover(style) && element instanceof HTMLElement) covers.push(element);
  const parent = element.parentElement;
  const invisible = !isPainted || (parent?.localName === 'details' && !parent.hasAttribute('open') && element.localName !== 'summary');
  const own = sight.flags | (invisible ? FLAG.HIDDEN : 0) | (isStarred(element) ? FLAG.STARRED : 0) | (placed ? FLAG.FLOATS : 0);
  const opensOnPress = seemsPressable(element, style) || (element.localName === 'input' && element.hasAttribute('readonly') && style.cursor === 'pointer');
  const use = (isPopup(element, invisible || !placed ? null : style) ? FLAG.POPUP : 0) | (opensOnPress ? FLAG.PRESSABLE : 0) | (touched.has(element) ? FLAG.TOUCHED : 0);
  return { flags: own | use, passedDown: invisible && isPainted ? NOT_RENDERED : sight };
}
