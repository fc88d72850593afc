// The one owner of the solver's position, and of the way back from it. It keeps the store and the
// address in step.
import { keepInEntry, keptInEntry, replaceAddress } from "../address.js";
import { emptyPosition, type Position } from "./position.js";
import { readQuery, writeQuery } from "./query.js";
import { latestSheet, loadSheet, newSheet, saveSheet, type Sheet } from "./sheets.js";

/** An entry of the tab's history knows its sheet, as its address can fall behind that. */
const ENTRY_KEY = "sheet";
const FIRST = emptyPosition("classic");

/** A step that was damaged in storage is an empty board, so that the others can still be reached. */
function positionOn({ steps, at }: Sheet): Position {
  try {
    return readQuery(steps[at] ?? "");
  } catch {
    return FIRST;
  }
}

export function hashOf(position: Position): string {
  return `#solve?${writeQuery(position)}`;
}

export class History {
  #sheet: Sheet;
  #position: Position;

  private constructor(sheet: Sheet) {
    this.#sheet = sheet;
    this.#position = positionOn(sheet);
    keepInEntry(ENTRY_KEY, sheet.id);
    replaceAddress(hashOf(this.#position));
  }

  /** Goes on from the last position. */
  static latest(): History {
    return new History(latestSheet() ?? newSheet([writeQuery(FIRST)]));
  }

  /**
   * After a reload or Back, goes on from the newest position of that entry's sheet. Any other
   * address is a change that can be undone. It throws if `query` can't be read.
   */
  static open(query: string): History {
    const id = keptInEntry(ENTRY_KEY);
    const own = id === undefined ? undefined : loadSheet(id);
    const latest = latestSheet();
    if (own) {
      if (own.id !== latest?.id) saveSheet(own);
      return new History(own);
    }
    if (!query) return History.latest();
    const step = writeQuery(readQuery(query));
    if (latest?.steps[latest.at] === step) return new History(latest);
    const earlier = latest?.steps.slice(0, latest.at + 1) ?? [];
    const sheet = newSheet([...earlier, step]);
    saveSheet(sheet);
    return new History(sheet);
  }

  get position(): Position {
    return this.#position;
  }

  get canUndo(): boolean {
    return this.#sheet.at > 0 || this.#position.reports.length > 0;
  }

  get canRedo(): boolean {
    return this.#sheet.at < this.#sheet.steps.length - 1;
  }

  change(position: Position): void {
    const step = writeQuery(position);
    if (step === writeQuery(this.#position)) return;
    const { steps, at } = this.#sheet;
    this.#moveTo([...steps.slice(0, at + 1), step], at + 1);
  }

  /** Where the history begins with marks, as from an address, they are undone from the last. */
  undo(): void {
    const { steps, at } = this.#sheet;
    if (at > 0) {
      this.#moveTo(steps, at - 1);
    } else if (this.canUndo) {
      const reports = this.#position.reports.slice(0, -1);
      this.#moveTo([writeQuery({ ...this.#position, reports, called: [] }), ...steps], 0);
    }
  }

  redo(): void {
    if (this.canRedo) this.#moveTo(this.#sheet.steps, this.#sheet.at + 1);
  }

  /** Takes up what another tab has done on this sheet. Tells whether that changed the position. */
  catchUp(): boolean {
    const before = writeQuery(this.#position);
    this.#sheet = loadSheet(this.#sheet.id) ?? this.#sheet;
    const position = positionOn(this.#sheet);
    if (writeQuery(position) === before) return false;
    this.#position = position;
    replaceAddress(hashOf(position));
    return true;
  }

  #moveTo(steps: string[], at: number): void {
    this.#sheet = { id: this.#sheet.id, steps, at };
    this.#position = positionOn(this.#sheet);
    saveSheet(this.#sheet);
    replaceAddress(hashOf(this.#position));
  }
}
