import type { Cell, Report, Result, Rules, Ship } from "battleship-core";

import { button, fill, h } from "../dom.js";
import { capitalized, shipName } from "../words.js";

/** Asks what a shot did, and which ship it was where the rules tell that. */
export class Marker {
  readonly element: HTMLElement;
  readonly #question = h("h2", { id: "marker-question" });
  readonly #ships = h("div", { class: "actions ships" });
  readonly #miss = button("Miss", () => this.choose("miss"));
  readonly #hit = button("Hit", () => this.choose("hit"));
  readonly #sunk = button("Sunk", () => this.choose("sunk"));
  readonly #erase: HTMLButtonElement;
  readonly #onReport: (report: Report) => void;
  #asked: { cell: Cell; rules: Rules; others: Report[] } | null = null;

  constructor(onReport: (report: Report) => void, onErase: (cell: Cell) => void) {
    this.#onReport = onReport;
    this.#erase = button("Erase", () => this.#asked && onErase(this.#asked.cell));
    const results = h(
      "div",
      { class: "actions results" },
      this.#miss,
      this.#hit,
      this.#sunk,
      this.#erase,
    );
    this.element = h(
      "div",
      { class: "stack", role: "group", "aria-labelledby": "marker-question" },
      this.#question,
      results,
      this.#ships,
    );
  }

  ask(cell: Cell | null, rules: Rules, reports: Report[]): void {
    const others = reports.filter((report) => report.cell !== cell);
    // The odds may arrive while a ship is being chosen.
    if (cell !== this.#asked?.cell) this.#ships.hidden = true;
    this.#asked = cell ? { cell, rules, others } : null;
    if (this.#ships.hidden)
      this.#question.textContent = cell ? `What was at ${cell}?` : "Tap a cell to mark it";
    this.#sunk.hidden = rules.reveal === "none";
    this.#erase.hidden = others.length === reports.length;
    // Not `disabled`, which would drop the focus between one shot and the next.
    for (const result of [this.#miss, this.#hit, this.#sunk]) result.ariaDisabled = String(!cell);
  }

  choose(result: Result): void {
    if (!this.#asked) return;
    const { cell, rules, others } = this.#asked;
    const report = (ship: string | null) => {
      if (this.#ships.contains(document.activeElement)) this.#miss.focus();
      this.#ships.hidden = true;
      this.#onReport({ cell, result, ship });
    };
    const isNamed = result !== "miss" && (rules.reveal === "hit" || rules.reveal === result);
    const ships = isNamed ? shipsToOffer(rules, others) : [];
    if (ships.length <= 1) return report(ships[0]?.name ?? null);
    const choices = ships.map(({ name, length }) =>
      button(`${capitalized(shipName(name))} (${length})`, () => report(name)),
    );
    this.#question.textContent = `Which ship was ${result} at ${cell}?`;
    fill(this.#ships, ...choices);
    this.#ships.hidden = false;
    choices[0]?.focus();
  }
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
