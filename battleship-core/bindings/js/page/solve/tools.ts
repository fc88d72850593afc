import { parseRules, rulesInWords } from "battleship-core";

import { linkTo } from "../address.js";
import { fleetList } from "../board/fleet.js";
import { button, field, fill, h, notify } from "../dom.js";
import type { Findings } from "./findings.js";
import { hashOf, type History } from "./history.js";
import { isSalvo, type Position, volleySize } from "./position.js";

export interface Actions {
  undo: () => void;
  redo: () => void;
  clear: () => void;
  setAfloat: (ships: number) => void;
}

function keysInWords(rules: string): string {
  const sunk = parseRules(rules).reveal === "none" ? "" : "S sunk, ";
  return `Keys: M miss, H hit, ${sunk}Delete erases, U undoes, R redoes.`;
}

/** What goes with the question: the way back, the fleet, and help. */
export class Tools {
  readonly buttons: HTMLElement;
  readonly card: HTMLElement;
  readonly #history: History;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #share = button("Copy link", () => void this.#copyLink());
  readonly #afloat = h("select");
  readonly #salvo = field("Your ships afloat, for the next volley", this.#afloat);
  readonly #fleet = h("div");
  readonly #about = h("p", { class: "aside" });
  readonly #keys = h("span", { class: "keys" });

  constructor(history: History, actions: Actions) {
    this.#history = history;
    this.#undo = button("Undo", actions.undo);
    this.#redo = button("Redo", actions.redo);
    this.#afloat.addEventListener("change", () => actions.setAfloat(Number(this.#afloat.value)));
    const help = "Playing elsewhere? Fire where it says and mark the result, or tap another cell. ";
    const clear = button("Clear", actions.clear);
    this.buttons = h(
      "div",
      { class: "actions results" },
      this.#undo,
      this.#redo,
      clear,
      this.#share,
    );
    this.card = h(
      "div",
      { class: "card stack" },
      this.#salvo,
      this.#fleet,
      this.#about,
      h("p", { class: "aside" }, help, this.#keys),
    );
  }

  /** Call it whenever the history has moved. */
  showPosition(): void {
    const { position, canUndo, canRedo } = this.#history;
    this.#undo.ariaDisabled = String(!canUndo);
    this.#redo.ariaDisabled = String(!canRedo);
    this.#share.textContent = "Copy link";
    this.#about.textContent = rulesInWords(position.rules).join(" ");
    this.#keys.textContent = keysInWords(position.rules);
    this.#showAfloat(position);
  }

  /** The last list stays while the next is worked out, so that nothing jumps. */
  showFleet({ chart, fault }: Findings): void {
    if (chart) fill(this.#fleet, fleetList(chart));
    else if (fault) fill(this.#fleet);
  }

  #showAfloat(position: Position): void {
    this.#salvo.hidden = !isSalvo(position.rules);
    if (this.#salvo.hidden) return;
    const { fleet } = parseRules(position.rules);
    fill(this.#afloat, ...fleet.map((_, index) => new Option(String(index + 1))));
    this.#afloat.value = String(volleySize(position));
  }

  async #copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(hashOf(this.#history.position)));
      this.#share.textContent = "Copied";
    } catch {
      notify("The link can't be copied here. Copy the page's address, which holds the position.");
    }
  }
}
