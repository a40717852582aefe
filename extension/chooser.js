// Runs among the page's own scripts, just before a walk presses an upload button. A page may open the file chooser of an
// input that is in no document, where the page script cannot hear it. For a moment, such an input is put in for its click.
{
  const LASTS_MS = 1000;
  const inputs = /** @type {Record<string, (this: HTMLInputElement, event?: Event) => unknown>} */ (/** @type {unknown} */ (HTMLInputElement.prototype));
  const { click } = inputs;
  for (const name of ['click', 'showPicker', 'dispatchEvent']) {
    const [original, own] = [inputs[name], Object.getOwnPropertyDescriptor(inputs, name)];
    /** @type {typeof original} */
    const exposing = function (event) {
      if (this.type !== 'file' || (event && event.type !== 'click')) return original.call(this, event);
      const loose = this.isConnected || this.parentNode ? null : document.documentElement.appendChild(this);
      click.call(this);
      loose?.remove();
      return true;
    };
    if (original.name === exposing.name) continue;
    inputs[name] = exposing;
    setTimeout(() => (own ? Object.defineProperty(inputs, name, own) : delete inputs[name]), LASTS_MS);
  }
}
