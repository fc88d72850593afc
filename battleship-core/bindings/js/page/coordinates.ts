// How cells are named on the screen. Moves, records and addresses always name them by rows.
import { catalog, type Cell, type Coordinates, nameCell, renameCells } from "battleship-core";

import { load, store } from "./storage/store.js";

const KEY = "coordinates";

/** It is fixed as a screen opens, so that its boards and its words always agree. */
let inUse: Coordinates = "rows";

function known(name: string | null | undefined): Coordinates | undefined {
  return catalog.coordinates.find((entry) => entry.name === name)?.name;
}

/** Takes up the person's choice. If they have made none, `noted` in a game's record is followed. */
export function adoptCoordinates(noted?: string): void {
  inUse = known(load(KEY)) ?? known(noted?.toLowerCase()) ?? "rows";
}

export function chooseCoordinates(name: Coordinates): void {
  store(KEY, name);
}

export function coordinates(): Coordinates {
  return inUse;
}

export function cellName(cell: Cell): string {
  return nameCell(cell, inUse);
}

/** For a position or a message from the package. Never pass it a person's name. */
export function withCellNames(text: string): string {
  return renameCells(text, inUse);
}
