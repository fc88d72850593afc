// One board: a grid of buttons over the drawn ships.
import {
  type Cell,
  cellAt,
  cellsOf,
  type Chart,
  locate,
  type Mark,
  type Position,
  type Report,
  type Rules,
  type Ship,
} from "battleship-core";

import { h, svg } from "../dom.js";
import { percent, shipName } from "../words.js";
import { shipAt, wreckPosition } from "./ships.js";

export interface Preview {
  ship: Ship;
  position: Position;
  isLegal: boolean;
}

export interface Picture {
  label: string;
  chart: Pick<Chart, "marks" | "ships" | "reports">;
  odds?: number[][] | null;
  best?: Cell | null;
  aimed?: readonly Cell[];
  latest?: readonly Cell[];
  fault?: Cell | null;
  /** The name of the ship that is being placed. */
  held?: string | null;
  preview?: Preview | null;
}

const MARKS: Record<Mark, string> = {
  water: "untried",
  "proven-water": "no ship can be here",
  miss: "miss",
  hit: "hit",
  ship: "afloat",
  damaged: "hit",
  sunk: "sunk",
};

const RINGS = {
  best: "best shot",
  aimed: "selected",
  latest: "latest shot",
  fault: "can't be true",
};

/** From this heat on, dark figures have more contrast than light ones. */
const BRIGHT = 0.41;

export class Board {
  readonly element: HTMLElement;
  onPick: (cell: Cell) => void = () => {};
  /** The mouse or the focus is on this cell. */
  onPoint: (cell: Cell | null) => void = () => {};
  readonly #size: Rules["board"];
  readonly #cells = new Map<Cell, HTMLElement>();
  readonly #grid: HTMLElement;
  readonly #ships: SVGElement;
  #cursor: Cell = "A1";

  constructor(size: Rules["board"]) {
    const [rows, columns] = [[...Array(size.height).keys()], [...Array(size.width).keys()]];
    const line = (row: number) =>
      h("div", { role: "row" }, ...columns.map((column) => this.#addCell(cellAt(row, column))));
    const labels = (kind: string, texts: string[]) =>
      h("div", { class: kind, "aria-hidden": "true" }, ...texts.map((text) => h("span", {}, text)));
    this.#size = size;
    this.#grid = h("div", { role: "grid" }, ...rows.map(line));
    this.#ships = svg("svg", {
      viewBox: `0 0 ${size.width * 100} ${size.height * 100}`,
      "aria-hidden": "true",
    });
    const frame = h(
      "div",
      { class: "frame" },
      labels(
        "columns",
        columns.map((column) => cellAt(0, column).slice(1)),
      ),
      labels(
        "rows",
        rows.map((row) => cellAt(row, 0).charAt(0)),
      ),
      h("div", { class: "sea" }, this.#ships, this.#grid),
    );
    this.element = h("div", { class: "board" }, frame);
    this.element.style.setProperty("--columns", String(size.width));
    this.element.style.setProperty("--rows", String(size.height));
    this.#grid.addEventListener("keydown", (event) => this.#moveCursor(event));
    this.#grid.addEventListener("pointerleave", () => this.onPoint(null));
  }

  /** The cell that the keyboard is on. */
  get cursor(): Cell {
    return this.#cursor;
  }

  focus(): void {
    this.#cells.get(this.#cursor)?.focus({ preventScroll: true });
  }

  cellUnder(x: number, y: number): Cell | null {
    const target = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-cell]");
    return (target && this.#grid.contains(target) && target.dataset.cell) || null;
  }

  draw(picture: Picture): void {
    const { chart, odds } = picture;
    this.#grid.ariaLabel = picture.label;
    const ships = this.#drawShips(picture);
    const open = odds?.flatMap((line, row) =>
      line.filter((_, column) => chart.marks[row]?.[column] === "water"),
    );
    const highest = Math.max(Number.MIN_VALUE, ...(open ?? []));
    for (const [cell, button] of this.#cells) {
      const { row, column } = locate(cell);
      const mark = chart.marks[row]?.[column] ?? "water";
      const chance = mark === "water" ? odds?.[row]?.[column] : undefined;
      const heat = ((chance ?? 0) / highest) ** 2;
      const rings = (["best", "aimed", "latest", "fault"] as const).filter((ring) =>
        [picture[ring]].flat().includes(cell),
      );
      const shade = chance === undefined ? [] : ["odds", heat < BRIGHT ? "dim" : "bright"];
      button.className = ["cell", mark, ...rings, ...shade].join(" ");
      button.dataset.odds = chance === undefined ? "" : percent(chance);
      button.style.setProperty("--heat", heat.toFixed(3));
      const state = chance === undefined ? MARKS[mark] : `${percent(chance)}%`;
      button.ariaLabel = [cell, ships.get(cell), state, ...rings.map((ring) => RINGS[ring])]
        .filter(Boolean)
        .join(", ");
    }
  }

  /** Splashes and explosions, one after another. */
  animate(reports: readonly Report[]): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [index, { cell, result }] of reports.entries()) {
      const effect = h("span", { class: `effect of-${result}` });
      effect.style.animationDelay = `${index * 90}ms`;
      effect.addEventListener("animationend", () => effect.remove());
      this.#cells.get(cell)?.append(effect);
    }
  }

  /** Gives the name of the ship on each cell that shows one. */
  #drawShips({ chart, held, preview }: Picture): Map<Cell, string> {
    const names = new Map<Cell, string>();
    const drawn = chart.ships.flatMap((ship) => {
      const sinking = chart.reports.find((it) => it.result === "sunk" && it.ship === ship.name);
      const position =
        ship.position ?? (sinking && wreckPosition(chart.marks, sinking.cell, ship.length));
      if (!position) return [];
      for (const cell of cellsOf(position)) names.set(cell, shipName(ship.name));
      return shipAt(ship, position, ship.sunk ? "wreck" : ship.name === held ? "held" : "");
    });
    if (preview)
      drawn.push(shipAt(preview.ship, preview.position, preview.isLegal ? "legal" : "illegal"));
    this.#ships.replaceChildren(...drawn);
    return names;
  }

  #addCell(cell: Cell): HTMLElement {
    const tabindex = cell === this.#cursor ? 0 : -1;
    const button = h(
      "button",
      { type: "button", role: "gridcell", "data-cell": cell, tabindex },
      h("span", { class: "ring" }),
    );
    button.addEventListener("click", () => this.onPick(cell));
    button.addEventListener(
      "pointerenter",
      (event) => event.pointerType === "mouse" && this.onPoint(cell),
    );
    button.addEventListener("focus", () => {
      this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
      button.tabIndex = 0;
      this.#cursor = cell;
      if (button.matches(":focus-visible")) this.onPoint(cell);
    });
    this.#cells.set(cell, button);
    return button;
  }

  #moveCursor(event: KeyboardEvent): void {
    const { row, column } = locate(this.#cursor);
    const [bottom, right] = [this.#size.height - 1, this.#size.width - 1];
    const targets: Record<string, [number, number]> = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, bottom), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, right)],
      Home: [row, 0],
      End: [row, right],
      PageUp: [0, column],
      PageDown: [bottom, column],
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells.get(cellAt(...target))?.focus();
  }
}
