// Placing a fleet: by dragging, by tapping a ship and then a cell, or by keys.
import { type Cell, cellsOf, type ChartShip, type Move, type Position } from "battleship-core";

import { Board, type Preview } from "../board/board.js";
import { isAcross, shipIcon } from "../board/ships.js";
import { withCellNames } from "../coordinates.js";
import { button, h } from "../dom.js";
import { shortcuts } from "../input.js";
import { capitalized, nameOf, sentence, shipName, withShipNames } from "../words.js";
import { type Drag, onDrag } from "./drag.js";
import { type Held, positionAt, shipOn, turnedPositions } from "./hand.js";
import type { Match } from "./match.js";
import type { Scene } from "./scene.js";

export class Placing implements Scene {
  readonly element: HTMLElement;
  readonly #match: Match;
  readonly #board: Board;
  readonly #dock: HTMLElement[];
  readonly #status = h("p", { class: "status", role: "status" });
  readonly #ready = button("Ready", () => this.#match.play({ type: "ready" }), {
    class: "button primary",
  });
  #held: Held | null = null;
  /** The ship that was put down last, until another is taken up. */
  #dropped: { name: string; grip: number } | null = null;
  #isAcross = true;
  #pointed: Cell | null = null;

  constructor(match: Match, left: AbortSignal) {
    const { rules, names, viewer, you } = match.state;
    this.#match = match;
    this.#board = new Board(rules.board);
    this.#board.onPick = (cell) => this.#pick(cell);
    this.#board.onPoint = (cell) => this.#point(cell);
    this.#dock = rules.fleet.map((ship, index) => {
      const item = button(shipIcon(ship), () => this.#takeFromDock(index), { class: "berth" });
      item.append(h("span", {}, capitalized(shipName(ship.name))));
      return item;
    });
    const actions = h(
      "div",
      { class: "actions" },
      button("Rotate", () => this.#rotate()),
      button("Random", () => this.#play({ type: "fill" }, "Placed at random.")),
      button("Clear", () => this.#play({ type: "clear" }, "Cleared.")),
      this.#ready,
    );
    const help = h(
      "p",
      { class: "aside" },
      "Drag a ship, or tap it and then a cell. Rotate turns the ship that you touched last. ",
      h("span", { class: "keys" }, "Keys: arrows move, Enter places, R rotates, Esc lets go."),
    );
    const dock = h(
      "div",
      { class: "dock", role: "group", "aria-label": "Your ships" },
      ...this.#dock,
    );
    this.element = h(
      "div",
      { class: "placing split" },
      h("h1", {}, you ? "Place your fleet" : `${nameOf(names, viewer)}, place your fleet`),
      this.#board.element,
      h("div", { class: "card stack" }, this.#status, actions, dock, help),
    );
    shortcuts({ r: () => this.#rotate(), escape: () => this.#letGo() }, left);
    onDrag(this.element, (press) => this.#dragOf(press), left);
    this.#takeNext("");
  }

  get keyHome(): HTMLElement | null {
    return this.#board.cursorElement;
  }

  /** A move made here is drawn by `#play`, which has something to say of it. */
  update(): boolean {
    return this.#match.state.stage === "placing" && !this.#match.isFollowing;
  }

  get #ships(): ChartShip[] {
    return this.#match.state.charts[0]?.ships ?? [];
  }

  #shipNamed(name: string | null | undefined): ChartShip | undefined {
    return this.#ships.find((ship) => ship.name === name);
  }

  #positionAt(held: Held, cell: Cell): Position {
    return positionAt(held, cell, this.#isAcross, this.#match.state.rules.board);
  }

  #take(held: Held | null, news = ""): void {
    this.#held = held;
    this.#dropped = null;
    if (held?.ship.position) this.#isAcross = isAcross(held.ship.position);
    this.#tell(news);
  }

  #takeNext(news: string): void {
    const ship = this.#shipNamed(this.#match.state.nextShip);
    this.#pointed = null;
    this.#take(ship ? { ship, grip: 0 } : null, news);
  }

  #takeFromDock(index: number): void {
    const ship = this.#ships[index];
    this.#pointed = null;
    if (ship) this.#take({ ship, grip: 0 });
  }

  #letGo(): void {
    if (this.#held?.ship.position) this.#takeNext("");
    else this.#take(null);
  }

  /** Tells whether the move was allowed. */
  #play(move: Move, news: string): boolean {
    try {
      this.#match.play(move);
    } catch (error) {
      const refusal = withShipNames(withCellNames(sentence(error)), this.#ships);
      this.#status.textContent = refusal;
      this.#draw();
      return false;
    }
    if (this.#match.state.stage !== "placing") return false;
    const isCrowded = this.#match.isCrowded();
    this.#takeNext(isCrowded ? "The other ships no longer fit: move one to make room." : news);
    return true;
  }

  #place({ ship, grip }: Held, position: Position): void {
    const { name } = ship;
    const news = `${capitalized(shipName(name))} at ${withCellNames(position)}.`;
    if (this.#play({ type: "place", ship: name, position }, news)) this.#dropped = { name, grip };
  }

  #drop(held: Held, cell: Cell): void {
    this.#pointed = cell;
    this.#place(held, this.#positionAt(held, cell));
  }

  #pick(cell: Cell): void {
    const held = this.#held;
    const there = shipOn(this.#ships, cell);
    if (there && there.ship.name !== held?.ship.name) {
      this.#pointed = null;
      this.#take(there);
    } else if (!held) this.#takeNext("");
    else if (there?.grip === held.grip && this.#liesAsHeld(held)) this.#turnInPlace(held);
    else this.#drop(held, cell);
  }

  #liesAsHeld({ ship }: Held): boolean {
    return ship.position !== null && isAcross(ship.position) === this.#isAcross;
  }

  /** The ship on the board that was touched last, unless one is being moved over the board since. */
  #shipToTurn(): Held | null {
    const dropped = this.#shipNamed(this.#dropped?.name);
    const touched = dropped ? { ship: dropped, grip: this.#dropped?.grip ?? 0 } : this.#held;
    if (!touched?.ship.position) return null;
    if (!this.#held || !this.#pointed) return touched;
    return cellsOf(touched.ship.position).includes(this.#pointed) ? touched : null;
  }

  #rotate(): void {
    const placed = this.#shipToTurn();
    if (placed) return this.#turnInPlace(placed);
    if (!this.#held) return this.#tell("Tap the ship to turn.");
    this.#isAcross = !this.#isAcross;
    this.#dropped = null;
    this.#tell("");
  }

  /** A ship with no room to turn is left in the hand, turned. */
  #turnInPlace(held: Held): void {
    const { name, position } = held.ship;
    if (!this.#dropped && !this.#liesAsHeld(held)) return this.#take(held);
    this.#isAcross = !isAcross(position ?? "");
    const places = turnedPositions(held, this.#isAcross, this.#match.state.rules.board);
    const free = places.find((place) => this.#match.canPlace(name, place));
    if (free) return this.#place(held, free);
    this.#held = held;
    this.#dropped = null;
    this.#tell("No room to turn there.");
  }

  #point(cell: Cell | null): void {
    this.#pointed = cell;
    this.#draw();
  }

  #dragOf({ target, clientX, clientY }: PointerEvent): Drag | null {
    const docked = this.#ships[this.#dock.findIndex((item) => item.contains(target as Node))];
    const held = docked
      ? { ship: docked, grip: docked.length >> 1 }
      : shipOn(this.#ships, this.#board.cellUnder(clientX, clientY));
    if (!held) return null;
    const end = (isDropped: boolean) => {
      // Esc may have let go of it on the way.
      if (isDropped && this.#pointed && this.#held === held) this.#drop(held, this.#pointed);
      else this.#takeNext("");
    };
    return {
      begin: () => this.#take(held),
      move: (x, y) => this.#point(this.#board.cellUnder(x, y)),
      end,
    };
  }

  #tell(news: string): void {
    const ship = this.#held?.ship;
    let next = this.#match.state.nextShip ? "Pick a ship." : "Your fleet is ready.";
    if (ship) {
      const way = this.#isAcross ? "across" : "down";
      const verb = ship.position ? "Move" : "Place";
      next = `${verb} the ${shipName(ship.name)} (${ship.length}), ${way}.`;
    }
    this.#status.textContent = `${news} ${next}`.trim();
    this.#draw();
  }

  #preview(): Preview | null {
    if (!this.#held || !this.#pointed) return null;
    const { ship } = this.#held;
    const position = this.#positionAt(this.#held, this.#pointed);
    return { ship, position, isLegal: this.#match.canPlace(ship.name, position) };
  }

  #draw(): void {
    // A board that is being taken off the screen still hears the pointer leave.
    if (this.#match.state.stage !== "placing") return;
    const [chart] = this.#match.state.charts;
    const held = this.#held?.ship.name ?? null;
    if (chart) this.#board.draw({ label: "Your board", chart, held, preview: this.#preview() });
    for (const [index, item] of this.#dock.entries()) {
      const ship = this.#ships[index];
      if (!ship) continue;
      const place = ship.position ? withCellNames(ship.position) : "not placed";
      item.ariaPressed = String(ship.name === held);
      item.ariaLabel = `${capitalized(shipName(ship.name))}, length ${ship.length}, ${place}`;
      item.classList.toggle("placed", ship.position !== null);
    }
    this.#ready.disabled = this.#match.state.nextShip !== null;
  }
}
