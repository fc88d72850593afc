import { fill, h } from "../dom.js";
import { told } from "../words.js";
import { subject } from "./commentary.js";
import type { MatchState } from "./match.js";

/** Every shot of the game, the latest first, each numbered among its player's own. */
export class History {
  readonly #list = h("ul");
  readonly element = h("details", { class: "history" }, h("summary", {}, "History"), this.#list);
  #state: MatchState | undefined;

  constructor() {
    this.element.addEventListener("toggle", () => this.#state && this.draw(this.#state));
  }

  draw(state: MatchState): void {
    this.#state = state;
    this.element.hidden = state.history.length === 0;
    if (!this.element.open) return;
    const fired = { 1: 0, 2: 0 };
    const items = state.history.map((shot) => {
      fired[shot.player] += 1;
      const who = `${subject(state, shot.player)}, shot ${fired[shot.player]}: `;
      return h("li", { class: shot.result }, h("span", {}, who), told([shot]));
    });
    fill(this.#list, ...items.toReversed());
  }
}
