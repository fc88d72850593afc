import { button, h } from "../dom.js";
import { nameOf } from "../words.js";
import type { Match } from "./match.js";

/**
 * The head of a scene. Its button uncovers a fleet or leaves the game, so it stands where no other
 * scene has a control, and is never given the focus: one tap or Enter too many can't press it.
 */
export class Banner {
  readonly element: HTMLElement;
  readonly headline = h("h1");
  readonly instruction = h("p");

  constructor(...buttons: HTMLElement[]) {
    const words = h("div", {}, this.headline, this.instruction);
    this.element = h("div", { class: "banner turn" }, words, ...buttons);
  }
}

export function takeOverButton(match: Match): HTMLButtonElement {
  return button("", () => match.play({ type: "take-over" }), { class: "button primary" });
}

export function takeOverLabel({ state }: Match): HTMLElement {
  return h("span", {}, `I am ${nameOf(state.names, state.player ?? 1)}`);
}
