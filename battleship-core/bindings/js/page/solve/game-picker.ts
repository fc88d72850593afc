import { catalog, changeRules, presetOf, rulesText } from "battleship-core";

import { field, h } from "../dom.js";
import { focusKeyHome } from "../input.js";
import { changedText } from "../rules.js";
import { capitalized, sentence } from "../words.js";

const CUSTOM = "custom";

const KNOWN_AS: Record<string, string> = {
  hasbro: "Hasbro's box, since 2002",
  russian: "Russian, with ships named",
  sploosh: "Sploosh Kaboom",
};

const GAMES = [
  ...catalog.presets.map(({ name }) => ({
    rules: name,
    title: KNOWN_AS[name] ?? capitalized(name),
  })),
  { rules: "russian reveal=sinking", title: "GamePigeon 10×10, or Морской бой" },
  { rules: "russian reveal=sinking board=9x9 fleet=4,4,4,3,3,3,3,3", title: "GamePigeon 9×9" },
  { rules: "russian reveal=sinking board=8x8 fleet=4,3,3,3,2,2,2", title: "GamePigeon 8×8" },
];

function changed(rules: string, typed: string): string {
  return presetOf(changeRules(rules, typed)) ?? changedText(rules, typed);
}

/** A list of well-known games, and a field for other rules. */
export class GamePicker {
  readonly element: HTMLElement;
  /** Stands for the rules in use, where they are no well-known game's. */
  readonly #own = new Option();
  readonly #list = h(
    "select",
    {},
    ...GAMES.map(({ title, rules }) => new Option(title, rules)),
    new Option("Other rules…", CUSTOM),
  );
  readonly #text = h("input", { spellcheck: "false", autocapitalize: "none", maxlength: 2000 });
  readonly #problem = h("p", { class: "problem", "aria-live": "polite" });
  readonly #custom = h(
    "form",
    { class: "fields" },
    field("Rules, or changes such as board=8x8", this.#text),
    h("button", { class: "button" }, "Use"),
  );
  #rules: string | undefined;
  #isPointedAt = false;

  constructor(onChoice: (rules: string) => void) {
    this.element = h(
      "div",
      { class: "picker" },
      field("Game", this.#list),
      this.#custom,
      this.#problem,
    );
    this.#list.addEventListener("pointerdown", () => (this.#isPointedAt = true));
    this.#list.addEventListener("blur", () => (this.#isPointedAt = false));
    this.#list.addEventListener("change", () => {
      this.#custom.hidden = this.#list.value !== CUSTOM;
      this.#problem.textContent = "";
      if (this.#list.value === CUSTOM) return;
      onChoice(this.#list.value);
      // Left on the list, `H` would choose Hasbro. One who came by keys may still be choosing.
      if (this.#isPointedAt) focusKeyHome();
    });
    this.#custom.addEventListener("submit", (event) => {
      event.preventDefault();
      try {
        const typed = this.#text.value.replaceAll(/\s+/g, " ").trim();
        onChoice(changed(this.#rules ?? "", typed));
        this.#problem.textContent = "";
        focusKeyHome();
      } catch (error) {
        this.#problem.textContent = sentence(error);
      }
    });
  }

  /** What is being typed stays while the rules do. */
  show(rules: string): void {
    if (rules === this.#rules) return;
    this.#rules = rules;
    const listed = GAMES.find((game) => rulesText(game.rules) === rulesText(rules));
    this.#own.text = rules;
    this.#own.value = rules;
    if (listed) this.#own.remove();
    else this.#list.add(this.#own, GAMES.length);
    this.#list.value = listed?.rules ?? rules;
    // The field closes, to leave a phone its room for the board and the buttons.
    this.#custom.hidden = true;
    this.#text.value = rules;
    this.#problem.textContent = "";
  }
}
