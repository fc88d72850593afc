import * as core from "./core.js";
import type {
  Cell,
  Chart,
  Coordinates,
  Grade,
  Level,
  Perspective,
  Player,
  Position,
  Rules,
  RulesLike,
  Spectator,
  View,
} from "./types.js";
import { count, read, text, write } from "./values.js";

export interface Entry<Name extends string = string> {
  readonly name: Name;
  readonly description: string;
}

export interface Catalog {
  readonly presets: readonly Entry[];
  readonly levels: readonly Entry<Level>[];
  readonly shooters: readonly Entry[];
  readonly spies: readonly Entry[];
  readonly placers: readonly Entry[];
  readonly grades: readonly Entry<Grade>[];
  readonly coordinates: readonly Entry<Coordinates>[];
}

/** All that is built in and chosen by name. */
export const catalog: Catalog = read(core.catalog());

/** How a built-in player fires in a session under `preset`, and whether it sees the other fleet. */
export function describeOpponent(
  name: string,
  preset: string,
): { description: string; peeks: boolean } {
  return read(core.describe_opponent(text(name, "a player's name"), text(preset, "a preset")));
}

/** Reads and checks rules, such as `classic board=8x8`. */
export function parseRules(rules: RulesLike): Rules {
  return read(core.rules(write(rules)));
}

/** As `parseRules`, but text that names no preset, such as `board=8x8`, changes `rules`. */
export function changeRules(rules: RulesLike, changes: string): Rules {
  return read(core.change_rules(write(rules), text(changes, "a change of rules")));
}

/** The rules as a record writes them, which `parseRules` reads. */
export function rulesText(rules: RulesLike): string {
  return core.rules_text(write(rules));
}

/** The rules in plain English, a sentence or two for each. */
export function rulesInWords(rules: RulesLike): string[] {
  return read(core.rules_in_words(write(rules)));
}

/** How many cells a player's first volley has, which is one under rules without volleys. */
export function firstVolleySize(rules: RulesLike): number {
  return core.first_volley_size(write(rules));
}

/** The preset that has exactly these rules, if one has. */
export function presetOf(rules: RulesLike): string | null {
  return read(core.preset_of(write(rules)));
}

/** The cell in a row and a column, both counted from 0. */
export function cellAt(row: number, column: number): Cell {
  return core.cell_at(count(row, "a row"), count(column, "a column"));
}

/** A cell's row and column, both counted from 0. */
export function locate(cell: Cell): { row: number; column: number } {
  return read(core.locate(write(cell)));
}

/** The cells that a ship covers, from its top or left end. */
export function cellsOf(position: Position): Cell[] {
  return read(core.cells_of(write(position)));
}

/** The board that a view fires at. */
export function chartOf(view: View): Chart;
/** `owner`'s board as a player or a spectator knows it. */
export function chartOf(seen: Perspective | Spectator, owner: Player): Chart;
export function chartOf(seen: View | Perspective | Spectator, owner?: Player): Chart {
  const json = write(seen);
  if (owner === undefined) return read(core.chart_of_view(json));
  const chart = Object.hasOwn(seen, "views") ? core.chart_of_spectator : core.chart_of_perspective;
  return read(chart(json, write(owner)));
}
