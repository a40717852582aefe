// What some elements held when the panel read them, to compare with at the moment of a press.
import { byId, isField, stateOf } from './nodes.js';

/** @type {{ element: Element, state: string, shown: boolean }[]} */
let sealed = [];

/** @param {number[]} ids */
export function seal(ids) {
  sealed = ids.flatMap((id) => byId(id) ?? []).map((element) => ({ element, state: stateOf(element), shown: element.checkVisibility() }));
}

/** A field that the page has replaced is found again by its name. An upload that was sent may be emptied. */
export function areAnswersAsSealed() {
  return sealed.every(({ element, state }) => {
    const name = element.getAttribute('name');
    const isToggle = element.matches('[type=radio], [type=checkbox]');
    const twin = (/** @type {Element} */ other) => other.localName === element.localName && !other.matches('[type=hidden]') && (!isToggle || other.getAttribute('value') === element.getAttribute('value'));
    const now = element.isConnected ? element : (name && [...document.getElementsByName(name)].find(twin)) || (isField(element) && document.getElementById(element.id));
    return !now || stateOf(now) === state || (now.matches('[type=file]') && !stateOf(now));
  });
}

/** The very same elements are still in view, and unchanged. */
export function isAllAsSealed() {
  return sealed.every(({ element, state, shown }) => element.isConnected && stateOf(element) === state && (!shown || element.checkVisibility()));
}
