// One board: a grid of buttons over the drawn ships.
import {
  type Cell,
  cellAt,
  cellsOf,
  type Chart,
  labelsOf,
  locate,
  type Mark,
  type Position,
  type Report,
  type Rules,
  type Ship,
} from "battleship-core";

import { cellName, coordinates } from "../coordinates.js";
import { h, svg } from "../dom.js";
import { percent, shipName } from "../words.js";
import { shipAt } from "./ships.js";
import { Zoom } from "./zoom.js";

export interface Preview {
  ship: Ship;
  position: Position;
  isLegal: boolean;
}

export interface Picture {
  label: string;
  chart: Pick<Chart, "marks" | "ships" | "reports"> & Partial<Pick<Chart, "wrecks">>;
  odds?: number[][] | null;
  /** The cell that is advised, or the cells of a volley. */
  best?: Cell | readonly Cell[] | null;
  aimed?: readonly Cell[];
  /** The other cells that were called along with the one aimed at. */
  called?: readonly Cell[];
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
  called: "in the same volley",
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
  readonly #zoom: Zoom;
  #cursor: Cell = "A1";
  #isTouched = false;

  constructor(size: Rules["board"]) {
    const rows = [...Array(size.height).keys()];
    const columns = [...Array(size.width).keys()];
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
        columns.map((column) => labelsOf(cellAt(0, column), coordinates()).column),
      ),
      labels(
        "rows",
        rows.map((row) => labelsOf(cellAt(row, 0), coordinates()).row),
      ),
      h("div", { class: "sea" }, this.#ships, this.#grid),
    );
    const window = h("div", { class: "window" }, frame);
    this.#zoom = new Zoom(window, Math.max(size.width, size.height));
    this.element = h("div", { class: "board" }, window, this.#zoom.button);
    this.element.style.setProperty("--columns", String(size.width));
    this.element.style.setProperty("--rows", String(size.height));
    this.#grid.addEventListener("keydown", (event) => this.#moveCursor(event));
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouched = event.pointerType === "touch";
    });
    this.#grid.addEventListener("pointerleave", () => this.onPoint(null));
  }

  /** The cell that the keyboard is on. */
  get cursor(): Cell {
    return this.#cursor;
  }

  /** That cell's button. */
  get cursorElement(): HTMLElement | null {
    return this.#cells.get(this.#cursor) ?? null;
  }

  focus(): void {
    this.cursorElement?.focus({ preventScroll: true });
  }

  /** Puts the keyboard on `cell`. The focus goes with it if it was on the board. */
  setCursor(cell: Cell): void {
    const hadFocus = this.#grid.contains(document.activeElement);
    this.cursorElement?.setAttribute("tabindex", "-1");
    this.#cursor = cell;
    this.cursorElement?.setAttribute("tabindex", "0");
    if (hadFocus) this.focus();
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
      const rings = (["best", "aimed", "called", "latest", "fault"] as const).filter((ring) =>
        [picture[ring]].flat().includes(cell),
      );
      const shade = chance === undefined ? [] : ["odds", heat < BRIGHT ? "dim" : "bright"];
      button.className = ["cell", mark, ...rings, ...shade].join(" ");
      button.dataset.odds = chance === undefined ? "" : percent(chance);
      button.style.setProperty("--heat", heat.toFixed(3));
      const state = chance === undefined ? MARKS[mark] : `${percent(chance)}%`;
      button.ariaLabel = [
        cellName(cell),
        ships.get(cell),
        state,
        ...rings.map((ring) => RINGS[ring]),
      ]
        .filter(Boolean)
        .join(", ");
      button.title = ships.get(cell) ?? "";
    }
    const subject = picture.aimed?.at(-1) ?? [picture.best].flat()[0] ?? picture.latest?.at(-1);
    if (subject) this.#zoom.follow(this.#cells.get(subject));
  }

  /** Splashes and explosions, one after another. */
  animate(reports: readonly Pick<Report, "cell" | "result">[]): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [index, { cell, result }] of reports.entries()) {
      const effect = h("span", { class: `effect of-${result}` });
      effect.style.animationDelay = `${index * 90}ms`;
      effect.addEventListener("animationend", () => effect.remove());
      this.#cells.get(cell)?.append(effect);
    }
  }

  /** Gives the name of the ship on each cell where that is known. */
  #drawShips({ chart, held, preview }: Picture): Map<Cell, string> {
    const names = new Map<Cell, string>();
    const drawn: SVGElement[] = [];
    const draw = (name: string | null, position: Position, look: string) => {
      const cells = cellsOf(position);
      drawn.push(shipAt({ name: name ?? "", length: cells.length }, position, look));
      if (name) for (const cell of cells) names.set(cell, shipName(name));
    };
    for (const { cell, ship } of chart.reports) if (ship) names.set(cell, shipName(ship));
    for (const { name, position, sunk } of chart.ships)
      if (position && !sunk) draw(name, position, name === held ? "held" : "");
    for (const { ship, position } of chart.wrecks ?? []) draw(ship, position, "wreck");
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
    button.addEventListener("click", (event) => {
      const isTouch = this.#isTouched && event.detail > 0;
      // Safari gives a button no focus when it is clicked.
      this.setCursor(cell);
      if (!isTouch || !this.#zoom.takesTouch(button)) this.onPick(cell);
    });
    button.addEventListener(
      "pointerenter",
      (event) => event.pointerType === "mouse" && this.onPoint(cell),
    );
    button.addEventListener("focus", () => {
      this.setCursor(cell);
      if (button.matches(":focus-visible")) this.onPoint(cell);
    });
    this.#cells.set(cell, button);
    return button;
  }

  #moveCursor(event: KeyboardEvent): void {
    const { row, column } = locate(this.#cursor);
    const bottom = this.#size.height - 1;
    const right = this.#size.width - 1;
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
