import type { Cell, Report, Result, Rules, Ship } from "battleship-core";

import { cellName } from "../coordinates.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { capitalized, shipName } from "../words.js";

interface Question {
  cell: Cell;
  rules: Rules;
  /** The marks on every other cell. */
  others: Report[];
  isMarked: boolean;
}

/** Asks what a shot did, and which ship it was where the rules tell that. */
export class Marker {
  readonly element: HTMLElement;
  readonly #heading = h("h2", { id: "marker-question" });
  readonly #done = h("p", { class: "aside done", "aria-live": "polite" });
  readonly #miss = button("Miss", () => this.choose("miss"));
  readonly #hit = button("Hit", () => this.choose("hit"));
  readonly #sunk = button("Sunk", () => this.choose("sunk"));
  readonly #erase = button("Erase", () => this.erase());
  readonly #onReport: (report: Report) => void;
  readonly #onErase: (cell: Cell) => void;
  #question: Question | null = null;

  constructor(onReport: (report: Report) => void, onErase: (cell: Cell) => void) {
    this.#onReport = onReport;
    this.#onErase = onErase;
    this.element = h(
      "div",
      { class: "marker", role: "group", "aria-labelledby": "marker-question" },
      this.#heading,
      h("div", { class: "actions results" }, this.#miss, this.#hit, this.#sunk, this.#erase),
      this.#done,
    );
  }

  ask(cell: Cell | null, rules: Rules, reports: Report[]): void {
    const others = reports.filter((report) => report.cell !== cell);
    const isMarked = others.length < reports.length;
    this.#question = cell ? { cell, rules, others, isMarked } : null;
    this.#heading.textContent = cell ? `What was at ${cellName(cell)}?` : "Tap a cell to mark it";
    this.#sunk.hidden = rules.reveal === "none";
    // Not `disabled`, which would drop the focus between one shot and the next.
    for (const result of [this.#miss, this.#hit, this.#sunk]) result.ariaDisabled = String(!cell);
    this.#erase.ariaDisabled = String(!isMarked);
  }

  /** Says what was last done. */
  tell(text: string): void {
    this.#done.textContent = text;
  }

  choose(result: Result): void {
    if (!this.#question) return;
    const { cell, rules, others } = this.#question;
    if (result === "sunk" && rules.reveal === "none") return;
    const report = (ship: string | null) => this.#onReport({ cell, result, ship });
    const isNamed = result !== "miss" && (rules.reveal === "hit" || rules.reveal === result);
    const ships = isNamed ? shipsToOffer(rules, others) : [];
    if (ships.length > 1)
      askForShip(`Which ship was ${result} at ${cellName(cell)}?`, ships, report);
    else report(ships[0]?.name ?? null);
  }

  erase(): void {
    if (this.#question?.isMarked) this.#onErase(this.#question.cell);
  }
}

function askForShip(question: string, ships: Ship[], onChoice: (name: string) => void): void {
  const choices = ships.map(({ name, length }) =>
    button(`${capitalized(shipName(name))} (${length})`, () => {
      closeDialog();
      onChoice(name);
    }),
  );
  const cancel = button("Cancel", closeDialog, { class: "button quiet" });
  openDialog(question, h("div", { class: "ship-choices" }, ...choices, cancel));
}

/** Those not reported sunk. Of ships that differ only by a number, one stands for all. */
function shipsToOffer({ fleet, reveal }: Rules, reports: Report[]): Ship[] {
  const afloat = fleet.filter(
    ({ name }) => !reports.some((it) => it.result === "sunk" && it.ship === name),
  );
  const kind = ({ name, length }: Ship) =>
    `${reveal === "hit" ? name : name.replace(/\d+$/, "")} ${length}`;
  return afloat.filter((ship) => afloat.find((it) => kind(it) === kind(ship)) === ship);
}
