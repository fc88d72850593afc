import { field, h } from "../dom.js";
import { cutToFit, folded, WIDEST_NAME } from "../names.js";
import { profileNames } from "../storage/profiles.js";

/** A field that holds a new name to the limit. A longer one that was stored can still be typed. */
export class NameField {
  readonly element: HTMLElement;
  readonly input = h("input", { autocomplete: "off", enterkeyhint: "go" });
  readonly #stored: string;
  readonly #limit = h("p", { class: "aside", "aria-live": "polite" });

  constructor(label: string, stored: unknown) {
    this.#stored = typeof stored === "string" ? stored : "";
    this.input.value = this.#stored;
    this.element = h("div", { class: "name" }, field(label, this.input), this.#limit);
    this.input.addEventListener("input", (event) => {
      if (!(event as InputEvent).isComposing) this.#holdToLimit();
    });
    this.input.addEventListener("compositionend", () => this.#holdToLimit());
  }

  get name(): string {
    const typed = this.input.value.trim();
    const allowed = this.#knownNames().includes(folded(typed)) ? typed : cutToFit(typed).trim();
    return allowed || this.input.placeholder;
  }

  #knownNames(): string[] {
    return [folded(this.#stored), ...profileNames()];
  }

  #holdToLimit(): void {
    const typed = this.input.value;
    const isKnown = this.#knownNames().some((name) => name.startsWith(folded(typed)));
    const isTooLong = !isKnown && cutToFit(typed) !== typed;
    if (isTooLong) this.input.value = cutToFit(typed);
    this.#limit.textContent = isTooLong ? `A name has room for ${WIDEST_NAME} letters.` : "";
  }
}
