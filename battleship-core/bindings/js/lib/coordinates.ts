// Cells as people name them. The rest of the package takes and gives them in `rows`.
import * as core from "./core.js";
import type { Cell, Coordinates } from "./types.js";
import { read, text, write } from "./values.js";

const checked = (coordinates: Coordinates) => text(coordinates, "the name of coordinates");

/** What a person calls `cell`: `B7` is `G2` in `columns`, and `Ж2` in `russian`. */
export function nameCell(cell: Cell, coordinates: Coordinates): string {
  return core.name_cell(write(cell), checked(coordinates));
}

/** The cell that a person typed. */
export function readCell(typed: string, coordinates: Coordinates): Cell {
  return core.read_cell(text(typed, "a cell"), checked(coordinates));
}

/** Renames the cells in text from this package, such as a position or an error's message. */
export function renameCells(message: string, coordinates: Coordinates): string {
  return core.rename_cells(text(message, "the text"), checked(coordinates));
}

/** What stands beside `cell`'s row, and above its column. */
export function labelsOf(cell: Cell, coordinates: Coordinates): { row: string; column: string } {
  return read(core.labels_of(write(cell), checked(coordinates)));
}
