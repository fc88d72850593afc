// A position for the solver, and what a person can do to it. None is changed in place.
import { type Cell, firstVolleySize, parseRules, type Report, rulesText } from "battleship-core";

export interface Position {
  /** As text, such as `classic board=8x8`. */
  rules: string;
  /** In the order fired. */
  reports: Report[];
  /** What is left to mark of a volley that has some of its results. */
  called: Cell[];
  /** The person's own ships afloat, if that decides a volley's size and they have said. */
  afloat: number | null;
}

export function emptyPosition(rules: string): Position {
  return { rules, reports: [], called: [], afloat: null };
}

export function wordsOf({ cell, result, ship }: Report): string[] {
  return ship ? [cell, result, ship] : [cell, result];
}

/** As `analyze` reads it. */
export function asText({ rules, reports }: Position): string {
  const lines = reports.map((report) => wordsOf(report).join(" "));
  return [`rules ${rulesText(rules)}`, ...lines].join("\n");
}

/** The report on a line of `asText`. */
export function reportOnLine({ reports }: Position, line: number | null): Report | undefined {
  return line === null ? undefined : reports[line - 2];
}

/** Whether a volley has a shot for each of the person's own ships, which only they can count. */
export function isSalvo(rules: string): boolean {
  const { turn, volley = false, players } = parseRules(rules);
  return volley && turn === "salvo" && players === 2;
}

export function volleySize({ rules, afloat }: Position): number {
  return afloat ?? firstVolleySize(rules);
}

/**
 * A correction keeps its place. A new mark is one of the turn's shots, which are `advised`: a shot
 * that was fired elsewhere stands for the last of them.
 */
export function withReport(position: Position, report: Report, advised: readonly Cell[]): Position {
  const { reports } = position;
  const place = reports.findIndex(({ cell }) => cell === report.cell);
  if (place >= 0) {
    const others = reports.filter(({ cell }) => cell !== report.cell);
    return { ...position, reports: others.toSpliced(place, 0, report) };
  }
  const called = advised.includes(report.cell)
    ? advised.filter((cell) => cell !== report.cell)
    : advised.slice(0, -1);
  return { ...position, reports: [...reports, report], called };
}

/** A mark of the volley that has begun goes back among those to mark. */
export function withCellErased(position: Position, cell: Cell): Position {
  const { reports, called } = position;
  const marked = called.length > 0 ? volleySize(position) - called.length : 0;
  const isOfVolley = marked > 0 && reports.slice(-marked).some((report) => report.cell === cell);
  return {
    ...position,
    reports: reports.filter((report) => report.cell !== cell),
    called: isOfVolley ? [cell, ...called] : called,
  };
}

export function withReportLast(position: Position, report: Report): Position {
  const others = position.reports.filter(({ cell }) => cell !== report.cell);
  return { ...position, reports: [...others, report] };
}

/** The one mark that `after` has beyond those of `before`, if that is how they differ. */
export function addedReport(before: Position, after: Position): Report | undefined {
  const isOneMore = after.reports.length === before.reports.length + 1;
  const isSameGame = after.rules === before.rules;
  if (!isOneMore || !isSameGame) return undefined;
  return after.reports.find(({ cell }) => !before.reports.some((it) => it.cell === cell));
}
