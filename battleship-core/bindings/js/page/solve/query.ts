// A position as the address has it: `rules=classic&shots=B7.miss+C3.sunk.cruiser`.
import {
  type Cell,
  cellAt,
  firstVolleySize,
  locate,
  parseRules,
  type Report,
  type Rules,
} from "battleship-core";

import { isSalvo, type Position, wordsOf } from "./position.js";

const LONGEST_QUERY = 32_768;
const KEYS = ["rules", "shots", "called", "afloat"];
const REPORT = /^([a-z]\d{1,2})\.(miss|hit|sunk)(?:\.([^\s#]+))?$/i;

const quoted = (text: string) => `\`${text.slice(0, 40)}\``;
const words = (text: string | null) => (text ?? "").split(/\s+/).filter(Boolean);

function readCell(text: string, { board }: Rules): Cell {
  const { row, column } = locate(text);
  if (row >= board.height || column >= board.width)
    throw new Error(`${quoted(text)} is off the board`);
  return cellAt(row, column);
}

function readReport(text: string, rules: Rules): Report {
  const [, cell, result, ship = null] = REPORT.exec(text) ?? [];
  if (!cell || !result) throw new Error(`${quoted(text)} is not a shot such as \`B7.miss\``);
  return { cell: readCell(cell, rules), result: result.toLowerCase() as Report["result"], ship };
}

function readCalled(text: string | null, rules: string, reports: Report[]): Cell[] {
  const checked = parseRules(rules);
  const called = words(text).map((cell) => readCell(cell, checked));
  const most = checked.volley ? firstVolleySize(rules) : 0;
  if (called.length > most) throw new Error("`called` has more cells than a volley of these rules");
  const seen = new Set(reports.map(({ cell }) => cell));
  for (const cell of called) {
    if (seen.has(cell)) throw new Error(`${quoted(cell)} is called twice`);
    seen.add(cell);
  }
  return called;
}

function readAfloat(text: string | null, rules: string): number | null {
  if (text === null) return null;
  if (!isSalvo(rules)) throw new Error("`afloat` is only for volleys of a shot for each ship");
  const ships = parseRules(rules).fleet.length;
  const afloat = Number(text);
  if (Number.isInteger(afloat) && afloat >= 1 && afloat <= ships) return afloat;
  throw new Error(`\`afloat\` must be from 1 to ${ships}`);
}

export function readQuery(query: string): Position {
  if (query.length > LONGEST_QUERY) throw new Error("it is longer than any position");
  const fields = new URLSearchParams(query);
  const stray = [...fields.keys()].find((key) => !KEYS.includes(key));
  if (stray !== undefined)
    throw new Error(`it has ${quoted(stray)}, and takes only rules, shots, called and afloat`);
  const rules = words(fields.get("rules") ?? "classic").join(" ");
  const checked = parseRules(rules);
  const reports = words(fields.get("shots")).map((shot) => readReport(shot, checked));
  return {
    rules,
    reports,
    called: readCalled(fields.get("called"), rules, reports),
    afloat: readAfloat(fields.get("afloat"), rules),
  };
}

export function writeQuery({ rules, reports, called, afloat }: Position): string {
  const fields = new URLSearchParams({ rules });
  const shots = reports.map((report) => wordsOf(report).join("."));
  if (shots.length > 0) fields.set("shots", shots.join(" "));
  if (called.length > 0) fields.set("called", called.join(" "));
  if (afloat !== null) fields.set("afloat", String(afloat));
  return fields.toString();
}
