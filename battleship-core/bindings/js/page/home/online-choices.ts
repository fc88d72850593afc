import { field, h } from "../dom.js";
import { isClub } from "../online/server.js";
import { changedText } from "../rules.js";
import { count } from "../words.js";

const CLOCKS = [15, 30, 60, 120, 300];

function clockOption(seconds: number): HTMLOptionElement {
  const time = seconds < 60 ? count(seconds, "second") : count(seconds / 60, "minute");
  return new Option(time, String(seconds));
}

/** The part of a new game's form that is there only when the page came from a club's server. */
export class OnlineChoices {
  readonly element: HTMLElement;
  readonly #isOffered = isClub();
  readonly #isChosen = h("input", { type: "checkbox" });
  readonly #changes = h("input", {
    spellcheck: "false",
    autocapitalize: "none",
    maxlength: 2000,
    placeholder: "board=8x8",
  });
  readonly #clock = h("select", {}, new Option("No limit", ""), ...CLOCKS.map(clockOption));
  readonly #more = h(
    "div",
    { class: "fields" },
    field("Time for a move", this.#clock),
    field("Other rules", this.#changes),
  );

  constructor({ isOnline, clock, changes }: Record<string, unknown>) {
    this.#isChosen.checked = isOnline === true;
    this.#clock.value = CLOCKS.map(String).find((seconds) => seconds === clock) ?? "";
    this.#changes.value = typeof changes === "string" ? changes : "";
    const choice = h("label", { class: "check" }, this.#isChosen, "Play online, on this server");
    this.element = h("div", { class: "stack" }, choice, this.#more);
  }

  get isChosen(): boolean {
    return this.#isOffered && this.#isChosen.checked;
  }

  get clock(): number | undefined {
    return this.#clock.value === "" ? undefined : Number(this.#clock.value);
  }

  /** What the constructor takes. */
  get choices(): Record<string, string | boolean> {
    return {
      isOnline: this.#isChosen.checked,
      clock: this.#clock.value,
      changes: this.#changes.value,
    };
  }

  /** The text of `preset` with the other rules, which take its place if they name a preset. */
  rulesFrom(preset: string): string {
    const typed = this.#changes.value.replaceAll(/\s+/g, " ").trim();
    return changedText(preset, typed);
  }

  /** With a `problem`, the browser doesn't let the form be sent. */
  draw(isPossible: boolean, problem: string): void {
    this.element.hidden = !this.#isOffered || !isPossible;
    this.#more.hidden = !this.isChosen;
    this.#changes.setCustomValidity(problem);
  }
}
