// The small notice that a submit is held. Styles are set as properties, which a page's CSP allows.
import { quietly } from './watch.js';

/** @type {{ element: HTMLElement | null }} */
export const notice = { element: null };

export function hideNotice() {
  quietly(() => notice.element?.remove());
  notice.element = null;
}

/**
 * @param {Element | undefined} near
 * @param {(() => void) | null} release offered only while no panel is open
 */
export function showNotice(near, release) {
  hideNotice();
  const host = document.createElement('div');
  host.setAttribute('role', 'status');
  host.dataset.jobwalk = 'notice';
  host.popover = 'manual';
  // An embedded form's frame is often taller than the window, so the notice goes by the button, not in a corner.
  const box = near?.getBoundingClientRect();
  const top = box?.height && box.top < innerHeight && box.bottom > 0 ? Math.min(box.bottom + (release ? 116 : 76), innerHeight - 8) : innerHeight - 20;
  host.style.cssText = `all: initial; position: fixed; z-index: 2147483647; pointer-events: none; translate: 0 -100%; top: ${top}px; left: ${Math.max(12, Math.min(box?.left ?? 12, innerWidth - 352))}px`;

  const card = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
  card.style.cssText = 'box-sizing: border-box; max-width: 340px; padding: 12px 14px; border-radius: 10px; background: #14302b; color: #fff; font: 14px/1.4 system-ui, sans-serif; box-shadow: 0 6px 24px #0005';
  card.appendChild(document.createElement('strong')).textContent = 'Not sent yet. ';
  card.append(release ? 'Open jobwalk from the toolbar to go on, or to approve your answers.' : 'Go on, or approve your answers, in the jobwalk panel.');
  if (release) {
    const button = card.appendChild(document.createElement('button'));
    button.textContent = 'Release this form';
    button.style.cssText = 'display: block; margin-top: 8px; padding: 5px 10px; border: 1px solid #fff9; border-radius: 6px; background: none; color: inherit; font: inherit; cursor: pointer; pointer-events: auto';
    button.addEventListener('click', (event) => event.isTrusted && release());
  }
  notice.element = host;
  quietly(() => {
    // All outside a modal dialog is inert.
    (near?.closest('dialog') ?? document.documentElement).append(host);
    host.showPopover();
  });
}
