import { catalog, parseRules, presetOf, rulesInWords } from "battleship-core";

import { field, h } from "../dom.js";
import { capitalized, sentence } from "../words.js";

const CUSTOM = "custom";

const KNOWN_AS: Record<string, string> = {
  hasbro: "Hasbro's box, since 2002",
  russian: "Russian, or GamePigeon 10×10",
  sploosh: "Sploosh Kaboom",
};

const GAMES = [
  ...catalog.presets.map(({ name }) => ({
    rules: name,
    title: KNOWN_AS[name] ?? capitalized(name),
  })),
  { rules: "russian board=9x9 fleet=4,4,4,3,3,3,3,3", title: "GamePigeon 9×9" },
  { rules: "russian board=8x8 fleet=4,3,3,3,2,2,2", title: "GamePigeon 8×8" },
];

/** A list of well-known games, and a field for other rules. */
export class GamePicker {
  readonly element: HTMLElement;
  readonly #list = h(
    "select",
    {},
    ...GAMES.map(({ title, rules }) => new Option(title, rules)),
    new Option("Other rules…", CUSTOM),
  );
  readonly #text = h("input", { spellcheck: "false", autocapitalize: "none", maxlength: 2000 });
  /** The rules in words. */
  readonly about = h("p", { class: "aside" });
  readonly #problem = h("p", { class: "problem", "aria-live": "polite" });
  readonly #custom = h(
    "form",
    { class: "fields" },
    field("Rules, such as: classic board=8x8 fleet=4,3,2", this.#text),
    h("button", { class: "button" }, "Use"),
  );

  constructor(onChoice: (rules: string) => void) {
    this.element = h(
      "div",
      { class: "picker" },
      field("Game", this.#list),
      this.#custom,
      this.#problem,
    );
    this.#list.addEventListener("change", () => {
      if (this.#list.value === CUSTOM) this.#custom.hidden = false;
      else onChoice(this.#list.value);
    });
    this.#custom.addEventListener("submit", (event) => {
      event.preventDefault();
      try {
        parseRules(this.#text.value);
        onChoice(this.#text.value.trim());
      } catch (error) {
        this.#problem.textContent = sentence(error);
      }
    });
  }

  show(rules: string): void {
    const listed = GAMES.find((game) => game.rules === (presetOf(rules) ?? rules));
    this.#list.value = listed?.rules ?? CUSTOM;
    this.#custom.hidden = listed !== undefined;
    this.#text.value = rules;
    this.#problem.textContent = "";
    this.about.textContent = rulesInWords(rules).join(" ");
  }
}
