// Finds the boxes that a widget opens: they float, came up when the person used it, and touch it without covering it.

const MOST_GAP = 40;

/** What the person used last, and how many things they have used. @type {{ element: Element | null, turn: number }} */
const anchor = { element: null, turn: 0 };
/** The turn in which each floating box was first seen shown. @type {WeakMap<Element, number>} */
const shownSince = new WeakMap();
/** @type {WeakSet<Element>} */
const popups = new WeakSet();

/**
 * @param {DOMRect} box
 * @param {DOMRect} used
 */
function isBeside(box, used) {
  const gap = Math.max(box.top - used.bottom, used.top - box.bottom, box.left - used.right, used.left - box.right);
  const isOverlay = box.width * box.height > innerWidth * innerHeight * 0.6;
  const isOnTop = gap < -Math.min(used.height, used.width) / 2;
  return box.height > 0 && gap <= MOST_GAP && !isOverlay && !isOnTop;
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration | null} style null if it is not shown
 */
export function isPopup(element, style) {
  if (style?.position !== 'absolute' && style?.position !== 'fixed') {
    shownSince.delete(element);
    popups.delete(element);
    return false;
  }
  if (!shownSince.has(element)) shownSince.set(element, anchor.turn);
  const isNew = shownSince.get(element) === anchor.turn && !popups.has(element);
  if (isNew && anchor.element && isBeside(element.getBoundingClientRect(), anchor.element.getBoundingClientRect())) popups.add(element);
  return popups.has(element);
}

/** @param {Element[]} path */
export function isInPopup(path) {
  return path.some((element) => isPopup(element, getComputedStyle(element)));
}

/**
 * @param {Element[]} path what the person pressed or entered
 * @param {boolean} mayOpen false for a button that is held, and for a box to tick, on which a Submit bar often appears
 */
export function noteUse(path, mayOpen) {
  if (isInPopup(path)) return;
  anchor.element = mayOpen ? path[0] : null;
  anchor.turn += 1;
}
