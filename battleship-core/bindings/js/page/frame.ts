import { closeDialog } from "./dialog.js";
import { h } from "./dom.js";
import { focusKeyHome, screenChanged } from "./input.js";

/** `replaced` fires when the content makes way, or the screen is left. */
type Content = (replaced: AbortSignal) => HTMLElement;

/** A screen that shows one thing after another. */
export class Frame {
  readonly element: HTMLElement;
  #shown = new AbortController();

  constructor(left: AbortSignal, first: Content) {
    left.addEventListener("abort", () => this.#shown.abort());
    this.element = h("div", {}, first(this.#shown.signal));
  }

  show(content: Content): void {
    this.#shown.abort();
    this.#shown = new AbortController();
    closeDialog();
    this.element.replaceChildren(content(this.#shown.signal));
    scrollTo(0, 0);
    focusKeyHome();
    screenChanged();
  }
}
