// A position for the solver, and its place in the address.
import { cellAt, locate, parseRules, type Report, type Rules } from "battleship-core";

export interface Position {
  /** As text, such as `classic board=8x8`. */
  rules: string;
  reports: Report[];
}

const LONGEST_ADDRESS = 32_768;
const REPORT = /^([a-z]\d{1,2})\.(miss|hit|sunk)(?:\.([^\s#]+))?$/i;

function readReport(text: string, { board }: Rules): Report {
  const [, named, result, ship = null] = REPORT.exec(text) ?? [];
  if (!named || !result)
    throw new Error(`\`${text.slice(0, 40)}\` is not a shot such as \`B7.miss\``);
  const { row, column } = locate(named);
  if (row >= board.height || column >= board.width) throw new Error(`${named} is off the board`);
  return { cell: cellAt(row, column), result: result.toLowerCase() as Report["result"], ship };
}

/** Reads `rules=classic&shots=B7.miss+C3.sunk.cruiser`. */
export function readAddress(query: string): Position {
  if (query.length > LONGEST_ADDRESS) throw new Error("it is longer than any position");
  const fields = new URLSearchParams(query);
  const stray = [...fields.keys()].find((key) => key !== "rules" && key !== "shots");
  if (stray !== undefined)
    throw new Error(`it has \`${stray.slice(0, 40)}\`, and takes only rules and shots`);
  const rules = (fields.get("rules") ?? "classic").replaceAll(/\s+/g, " ").trim();
  const checked = parseRules(rules);
  const shots = (fields.get("shots") ?? "").split(/\s+/).filter(Boolean);
  return { rules, reports: shots.map((shot) => readReport(shot, checked)) };
}

const wordsOf = ({ cell, result, ship }: Report) => (ship ? [cell, result, ship] : [cell, result]);

export function writeAddress({ rules, reports }: Position): string {
  const shots = reports.map((report) => wordsOf(report).join(".")).join(" ");
  return new URLSearchParams(shots ? { rules, shots } : { rules }).toString();
}

/** As `analyze` reads it. With no preset its rules would change `classic`, and not `standard`. */
export function asText({ rules, reports }: Position): string {
  const whole = /^\w+\s*=/.test(rules) || !rules ? `standard ${rules}` : rules;
  return [`rules ${whole}`, ...reports.map((report) => wordsOf(report).join(" "))].join("\n");
}

export function reportOnLine({ reports }: Position, line: number | null): Report | undefined {
  return line === null ? undefined : reports[line - 2];
}

/** A corrected report keeps its place, but a sinking goes last, after the ship's other hits. */
export function withReport({ rules, reports }: Position, report: Report): Position {
  const place =
    report.result === "sunk" ? -1 : reports.findIndex(({ cell }) => cell === report.cell);
  const others = reports.filter(({ cell }) => cell !== report.cell);
  return { rules, reports: place < 0 ? [...others, report] : others.toSpliced(place, 0, report) };
}
