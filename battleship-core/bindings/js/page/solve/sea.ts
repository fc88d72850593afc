import { type Cell, cellAt, type Mark, type Report, type Rules } from "battleship-core";

import { Board, type Picture } from "../board/board.js";
import { fill, h } from "../dom.js";
import type { Findings } from "./findings.js";

/** The marks as they were made, to show until the Worker has checked them. */
function plainChart({ board }: Rules, reports: Report[]): Picture["chart"] {
  const results = new Map(reports.map(({ cell, result }) => [cell, result]));
  const mark = (row: number, column: number): Mark => results.get(cellAt(row, column)) ?? "water";
  const marks = Array.from({ length: board.height }, (_, row) =>
    Array.from({ length: board.width }, (__, column) => mark(row, column)),
  );
  return { marks, ships: [], reports };
}

/** The solver's board, on which the keyboard is always at the cell that is asked about. */
export class Sea {
  readonly element = h("div", { class: "solver-board" });
  readonly #onPick: (cell: Cell) => void;
  #size: Rules["board"];
  #board: Board;
  /** Where the keyboard was last put. Only a move from there is the person's choice. */
  #cursor: Cell;

  constructor(size: Rules["board"], onPick: (cell: Cell) => void) {
    this.#onPick = onPick;
    this.#size = size;
    this.#board = this.#newBoard();
    this.#cursor = this.#board.cursor;
    this.element.addEventListener("focusin", () => {
      if (this.#board.cursor !== this.#cursor) onPick(this.#board.cursor);
    });
  }

  get keyHome(): HTMLElement | null {
    return this.#board.cursorElement;
  }

  draw(rules: Rules, reports: Report[], findings: Findings, asked: Cell | null): void {
    if (rules.board.width !== this.#size.width || rules.board.height !== this.#size.height) {
      this.#size = rules.board;
      this.#board = this.#newBoard();
    }
    this.#board.draw({
      label: "The board that you fire at",
      chart: findings.chart ?? plainChart(rules, reports),
      odds: findings.analysis?.odds,
      best: findings.advised,
      aimed: asked ? [asked] : [],
      fault: findings.fault?.report?.cell,
    });
    this.#cursor = asked ?? this.#board.cursor;
    this.#board.setCursor(this.#cursor);
  }

  #newBoard(): Board {
    const board = new Board(this.#size);
    board.onPick = this.#onPick;
    fill(this.element, board.element);
    return board;
  }
}
