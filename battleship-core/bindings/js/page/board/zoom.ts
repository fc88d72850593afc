// A large board on a small screen: the whole of it, or a part with cells that a finger can hit.
import { button } from "../dom.js";
import { screenChanged } from "../input.js";

/** A board with more rows or columns than this can be zoomed. */
const MOST_UNZOOMED = 12;
/** In pixels. A finger on a smaller cell may have meant its neighbour. */
const SMALLEST_TARGET = 22;

export class Zoom {
  /** `null` on a board that needs no zoom. */
  readonly button: HTMLButtonElement | null;
  readonly #window: HTMLElement;
  /** The cell to keep in view. */
  #subject: HTMLElement | undefined;

  constructor(window: HTMLElement, longestSide: number) {
    this.#window = window;
    const toggle = () => this.#set(!this.#isOn);
    this.button =
      longestSide > MOST_UNZOOMED ? button("Zoom in", toggle, { class: "button zoom" }) : null;
  }

  get #isOn(): boolean {
    return this.#window.classList.contains("zoomed");
  }

  /** A touch on a cell that is too small zooms in on it. Tells whether it did. */
  takesTouch(cell: HTMLElement): boolean {
    if (!this.button || this.#isOn || cell.offsetWidth >= SMALLEST_TARGET) return false;
    this.#subject = cell;
    this.#set(true);
    screenChanged();
    return true;
  }

  /** Brings `cell` into view, unless it was the last to be. */
  follow(cell: HTMLElement | undefined): void {
    if (!cell || cell === this.#subject) return;
    this.#subject = cell;
    if (this.#isOn && !this.#shows(cell)) this.#centre(cell);
  }

  #set(isOn: boolean): void {
    this.#window.classList.toggle("zoomed", isOn);
    if (this.button) this.button.textContent = isOn ? "Zoom out" : "Zoom in";
    if (isOn && this.#subject) this.#centre(this.#subject);
  }

  #shows(cell: HTMLElement): boolean {
    const view = this.#window.getBoundingClientRect();
    const { left, top, right, bottom, width } = cell.getBoundingClientRect();
    const labels = width / 2;
    const isPastLabels = left >= view.left + labels && top >= view.top + labels;
    return isPastLabels && right <= view.right + 1 && bottom <= view.bottom + 1;
  }

  #centre(cell: HTMLElement): void {
    const view = this.#window.getBoundingClientRect();
    const box = cell.getBoundingClientRect();
    this.#window.scrollBy(
      box.left - view.left - (view.width - box.width) / 2,
      box.top - view.top - (view.height - box.height) / 2,
    );
  }
}
