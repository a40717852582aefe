// Finds fields that a page has painted over, to harvest answers that the person cannot see it ask for.
import { upwards } from './nodes.js';
import { quietly } from './watch.js';

/** The opaque boxes that shared a field's place when it was first seen. A popup that opens later is no cover. @type {WeakMap<Element, HTMLElement[]>} */
const suspects = new WeakMap();

/** @param {CSSStyleDeclaration} style */
export function mayCover(style) {
  return style.position === 'absolute' && style.visibility === 'visible' && style.opacity === '1' && style.backgroundColor.startsWith('rgb(');
}

/**
 * @param {Iterable<Element>} fields
 * @param {HTMLElement[]} boxes
 */
export function noteCovers(fields, boxes) {
  const fresh = [...fields].filter((field) => !suspects.has(field));
  const placed = fresh.length ? boxes.map((box) => ({ box, outer: box.getBoundingClientRect() })) : [];
  for (const field of fresh) {
    const inner = placed.length ? field.getBoundingClientRect() : null;
    const over = placed.filter(({ box, outer }) => inner && outer.left <= inner.left && outer.right >= inner.right
      && outer.top <= inner.top && outer.bottom >= inner.bottom && !upwards(field).includes(box));
    suspects.set(field, over.map(({ box }) => box));
  }
}

/**
 * Only a hit test tells which of the two is on top, and that needs them in view.
 * @param {Element} field
 */
export function isCovered(field) {
  return (suspects.get(field) ?? []).some((box) => {
    field.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = field.getBoundingClientRect();
    const before = box.style.cssText;
    quietly(() => box.style.setProperty('pointer-events', 'auto', 'important'));
    const stack = /** @type {Document | ShadowRoot} */ (field.getRootNode()).elementsFromPoint(x + width / 2, y + height / 2);
    quietly(() => (box.style.cssText = before));
    return stack.find((element) => element === box || element === field) === box;
  });
}
