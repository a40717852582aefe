// Hands files to a page: through its input, through the chooser that it opens, or by a drop.
/** @import { Upload } from './protocol' */
import { announce, centreOf } from './events.js';
import { hashes } from './nodes.js';

/** The input whose chooser a press of jobwalk's would have opened. @type {{ input: HTMLInputElement | null }} */
export const chooser = { input: null };

/** @param {string} base64 */
function bytesOf(base64) {
  return /** @type {{ fromBase64(text: string): Uint8Array<ArrayBuffer> }} */ (/** @type {unknown} */ (Uint8Array)).fromBase64(base64);
}

/**
 * @param {Upload[]} uploads
 * @param {DataTransfer} transfer
 */
function transferOf(uploads, transfer = new DataTransfer()) {
  for (const { name, mime, base64 } of uploads) transfer.items.add(new File([bytesOf(base64)], name, { type: mime }));
  return transfer;
}

/**
 * @param {HTMLInputElement} input
 * @param {Upload[]} uploads
 */
export function attach(input, uploads) {
  input.files = transferOf(uploads).files;
  [...input.files].forEach((file, at) => hashes.set(file, uploads[at].sha256));
  announce(input);
}

/**
 * @param {HTMLElement} zone
 * @param {Upload[]} uploads
 */
export function drop(zone, uploads) {
  // Firefox hides from the page what an extension has put into a transfer of its own.
  const page = /** @type {{ wrappedJSObject?: typeof globalThis }} */ (/** @type {unknown} */ (window)).wrappedJSObject ?? globalThis;
  const init = { bubbles: true, cancelable: true, composed: true, ...centreOf(zone), dataTransfer: transferOf(uploads, new page.DataTransfer()) };
  for (const type of ['dragenter', 'dragover', 'drop']) zone.dispatchEvent(new DragEvent(type, init));
}

/**
 * Keeps the next file chooser from opening, and notes its input. Call it before the press.
 * @param {number} ms how long the page may take
 * @returns {Promise<void>}
 */
export function catchChooser(ms) {
  chooser.input = null;
  return new Promise((resolve) => {
    /** @param {Event} event */
    function onClick(event) {
      const [target] = event.composedPath();
      if (!(target instanceof HTMLInputElement) || target.type !== 'file') return;
      event.preventDefault();
      chooser.input = target;
      end();
    }
    function end() {
      window.removeEventListener('click', onClick, true);
      resolve();
    }
    window.addEventListener('click', onClick, true);
    setTimeout(end, ms);
  });
}
