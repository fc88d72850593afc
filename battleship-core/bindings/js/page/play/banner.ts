import { button, h } from "../dom.js";
import { nameOf } from "../words.js";
import type { Match, MatchState } from "./match.js";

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

const REMATCH_LABELS = { open: "Rematch", asked: "Rematch asked", offered: "Accept rematch" };

export function rematchButton(match: Match): HTMLButtonElement {
  return button("", () => match.rematch(), { class: "button primary" });
}

export function drawRematch(control: HTMLButtonElement, { stage, rematch }: MatchState): void {
  control.hidden = stage !== "over" || rematch === null;
  control.ariaDisabled = rematch === "asked" ? "true" : null;
  control.textContent = REMATCH_LABELS[rematch ?? "open"];
}

export function takeOverButton(match: Match): HTMLButtonElement {
  return button("", () => match.play({ type: "take-over" }), { class: "button primary" });
}

export function takeOverLabel({ state }: Match): HTMLElement {
  return h("span", {}, `I am ${nameOf(state.names, state.player ?? 1)}`);
}
