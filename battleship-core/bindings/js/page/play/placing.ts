// Placing a fleet: by dragging, by tapping a ship and then a cell, or by keys.
import {
  type Cell,
  cellAt,
  cellsOf,
  type ChartShip,
  locate,
  type Move,
  type Position,
} from "battleship-core";

import { Board, type Preview } from "../board/board.js";
import { isAcross, shipIcon } from "../board/ships.js";
import { button, h, shortcuts } from "../dom.js";
import { capitalized, nameOf, sentence, shipName } from "../words.js";
import { type Drag, onDrag } from "./drag.js";
import type { Match } from "./match.js";
import { CURSOR, type Scene } from "./scene.js";

/** A ship in the hand, and which of its cells it is held by. */
interface Held {
  ship: ChartShip;
  grip: number;
}

export class Placing implements Scene {
  readonly element: HTMLElement;
  readonly start: HTMLElement | null;
  readonly #match: Match;
  readonly #board: Board;
  readonly #dock: HTMLElement[];
  readonly #status = h("p", { class: "status", role: "status" });
  readonly #ready: HTMLButtonElement;
  readonly #rotateButton = button("Rotate", () => this.#rotate());
  #held: Held | null = null;
  #isAcross = true;
  #pointed: Cell | null = null;

  constructor(match: Match, next: () => void, left: AbortSignal) {
    const { rules, names, viewer, opponent } = match.state;
    this.#match = match;
    this.#board = new Board(rules.board);
    this.#board.onPick = (cell) => this.#pick(cell);
    this.#board.onPoint = (cell) => this.#point(cell);
    this.#dock = rules.fleet.map((ship, index) => {
      const item = button(shipIcon(ship), () => this.#takeFromDock(index), { class: "berth" });
      item.append(h("span", {}, capitalized(shipName(ship.name))));
      return item;
    });
    const ready = () => {
      match.play({ type: "ready" });
      next();
    };
    this.#ready = button("Ready", ready, { class: "button primary" });
    const actions = h(
      "div",
      { class: "actions" },
      this.#rotateButton,
      button("Random", () => this.#play({ type: "fill" }, "Placed at random.")),
      button("Clear", () => this.#play({ type: "clear" }, "Cleared.")),
      this.#ready,
    );
    const help = h(
      "p",
      { class: "aside" },
      "Drag a ship, or tap it and then a cell. Tap a placed ship twice to turn it. ",
      h("span", { class: "keys" }, "Keys: arrows move, Enter places, R rotates."),
    );
    const dock = h(
      "div",
      { class: "dock", role: "group", "aria-label": "Your ships" },
      ...this.#dock,
    );
    this.element = h(
      "div",
      { class: "placing" },
      h("h1", {}, opponent ? "Place your fleet" : `${nameOf(names, viewer)}, place your fleet`),
      h(
        "div",
        { class: "split" },
        this.#board.element,
        h("div", { class: "card stack" }, this.#status, dock, actions, help),
      ),
    );
    this.start = this.element.querySelector(CURSOR);
    shortcuts(this.element, { r: () => this.#rotate() });
    onDrag(this.element, (press) => this.#dragOf(press), left);
    this.#takeNext("");
  }

  get #ships(): ChartShip[] {
    return this.#match.state.charts[0]?.ships ?? [];
  }

  #shipOn(cell: Cell | null): Held | null {
    for (const ship of this.#ships) {
      const grip = ship.position && cell ? cellsOf(ship.position).indexOf(cell) : -1;
      if (grip >= 0) return { ship, grip };
    }
    return null;
  }

  /** Where the held ship lies if it is put down on `cell`, pushed back onto the board. */
  #positionAt({ ship, grip }: Held, cell: Cell): Position {
    const { width, height } = this.#match.state.rules.board;
    const { row, column } = locate(cell);
    const across = ship.length > height || (this.#isAcross && ship.length <= width);
    const first = Math.max(
      0,
      Math.min((across ? column : row) - grip, (across ? width : height) - ship.length),
    );
    return [first, first + ship.length - 1]
      .map((at) => (across ? cellAt(row, at) : cellAt(at, column)))
      .join("-");
  }

  #take(held: Held | null, news = ""): void {
    this.#held = held;
    if (held?.ship.position) this.#isAcross = isAcross(held.ship.position);
    this.#tell(news);
  }

  #takeNext(news: string): void {
    const ship = this.#ships.find(({ name }) => name === this.#match.state.nextShip);
    this.#pointed = null;
    this.#take(ship ? { ship, grip: 0 } : null, news);
  }

  #takeFromDock(index: number): void {
    const ship = this.#ships[index];
    if (ship) this.#take({ ship, grip: 0 });
  }

  #play(move: Move, news: string): void {
    try {
      this.#match.play(move);
      const isCrowded = this.#match.session.restFits() === false;
      this.#takeNext(isCrowded ? "The other ships no longer fit: move one to make room." : news);
    } catch (error) {
      this.#status.textContent = sentence(error);
      this.#draw();
    }
  }

  #drop(held: Held, cell: Cell): void {
    const [ship, position] = [held.ship.name, this.#positionAt(held, cell)];
    this.#pointed = cell;
    this.#play({ type: "place", ship, position }, `${capitalized(shipName(ship))} at ${position}.`);
  }

  #pick(cell: Cell): void {
    const [held, there] = [this.#held, this.#shipOn(cell)];
    if (there && there.ship.name !== held?.ship.name) {
      this.#pointed = null;
      this.#take(there);
    } else if (held && there?.grip === held.grip && this.#liesAsHeld(held)) this.#rotate();
    else if (held) this.#drop(held, cell);
  }

  #liesAsHeld({ ship }: Held): boolean {
    return ship.position !== null && isAcross(ship.position) === this.#isAcross;
  }

  /** A ship on the board turns where it lies; if it has no room, it stays in the hand, turned. */
  #rotate(): void {
    const held = this.#held;
    this.#isAcross = !this.#isAcross;
    const pivot = held?.ship.position && cellsOf(held.ship.position)[held.grip];
    if (held && pivot && (this.#pointed ?? pivot) === pivot) this.#drop(held, pivot);
    else this.#tell("");
  }

  #point(cell: Cell | null): void {
    this.#pointed = cell;
    this.#draw();
  }

  #dragOf({ target, clientX, clientY }: PointerEvent): Drag | null {
    const docked = this.#ships[this.#dock.findIndex((item) => item.contains(target as Node))];
    const held = docked
      ? { ship: docked, grip: docked.length >> 1 }
      : this.#shipOn(this.#board.cellUnder(clientX, clientY));
    if (!held) return null;
    return {
      begin: () => this.#take(held),
      move: (x, y) => this.#point(this.#board.cellUnder(x, y)),
      end: (isDropped) =>
        isDropped && this.#pointed ? this.#drop(held, this.#pointed) : this.#takeNext(""),
    };
  }

  #tell(news: string): void {
    const ship = this.#held?.ship;
    const next = ship
      ? `${ship.position ? "Move" : "Place"} the ${shipName(ship.name)} (${ship.length}), ${this.#isAcross ? "across" : "down"}.`
      : "Your fleet is ready.";
    this.#status.textContent = `${news} ${next}`.trim();
    this.#draw();
  }

  #preview(): Preview | null {
    if (!this.#held || !this.#pointed) return null;
    const { ship } = this.#held;
    const position = this.#positionAt(this.#held, this.#pointed);
    return {
      ship,
      position,
      isLegal: this.#match.session.checkPlace(ship.name, position) === null,
    };
  }

  #draw(): void {
    const [chart] = this.#match.state.charts;
    const held = this.#held?.ship.name ?? null;
    if (chart) this.#board.draw({ label: "Your board", chart, held, preview: this.#preview() });
    for (const [index, item] of this.#dock.entries()) {
      const ship = this.#ships[index];
      if (!ship) continue;
      item.ariaPressed = String(ship.name === held);
      item.ariaLabel = `${capitalized(shipName(ship.name))}, length ${ship.length}, ${ship.position ?? "not placed"}`;
      item.classList.toggle("placed", ship.position !== null);
    }
    this.#ready.disabled = this.#match.state.nextShip !== null;
    this.#rotateButton.disabled = held === null;
  }
}
