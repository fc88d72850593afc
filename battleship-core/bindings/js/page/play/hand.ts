// Where a ship in the hand comes to lie.
import {
  type Cell,
  cellAt,
  cellsOf,
  type ChartShip,
  locate,
  type Position,
  type Rules,
} from "battleship-core";

/** A ship in the hand, and which of its cells it is held by. */
export interface Held {
  ship: ChartShip;
  grip: number;
}

/** The ship that lies on `cell`, held there. */
export function shipOn(ships: ChartShip[], cell: Cell | null): Held | null {
  for (const ship of ships) {
    const grip = ship.position && cell ? cellsOf(ship.position).indexOf(cell) : -1;
    if (grip >= 0) return { ship, grip };
  }
  return null;
}

/** Where the held ship lies if it is put down on `cell`, pushed back onto the board. */
export function positionAt(
  { ship, grip }: Held,
  cell: Cell,
  wantsAcross: boolean,
  { width, height }: Rules["board"],
): Position {
  const { row, column } = locate(cell);
  const across = ship.length > height || (wantsAcross && ship.length <= width);
  const furthest = (across ? width : height) - ship.length;
  const first = Math.max(0, Math.min((across ? column : row) - grip, furthest));
  const ends = [first, first + ship.length - 1];
  return ends.map((at) => (across ? cellAt(row, at) : cellAt(at, column))).join("-");
}

/** The places of a ship on the board once it is turned, about its grip first and then its other cells. */
export function turnedPositions(
  held: Held,
  wantsAcross: boolean,
  board: Rules["board"],
): Position[] {
  const { ship } = held;
  const pivots = cellsOf(ship.position ?? "").map((cell, grip) => ({ cell, grip }));
  return pivots
    .toSorted((a, b) => Math.abs(a.grip - held.grip) - Math.abs(b.grip - held.grip))
    .map(({ cell, grip }) => positionAt({ ship, grip }, cell, wantsAcross, board));
}
