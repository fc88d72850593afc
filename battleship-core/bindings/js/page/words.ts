import type { Analysis, Player, Report, Ship } from "battleship-core";

import { cellName } from "./coordinates.js";

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** An error or a clause as a sentence. */
export function sentence(cause: unknown): string {
  const text = capitalized(cause instanceof Error ? cause.message : String(cause));
  const quoted = text.replaceAll(/`([^`]*)`/g, "“$1”");
  return /[.?!]$/.test(quoted) ? quoted : `${quoted}.`;
}

/** A whole percentage, which is 0 or 100 only if that is proven. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  return chance < 1 && chance >= 0.995 ? ">99" : String(Math.round(chance * 100));
}

export function shipName(name: string): string {
  return name.replaceAll(/[-_]/g, " ").replace(/(\p{L})(\d+)$/u, "$1 $2");
}

/** A message from the package, with the ships called as the page calls them. */
export function withShipNames(text: string, fleet: readonly Ship[]): string {
  return text.replaceAll(/[\p{L}\d_-]+/gu, (word) =>
    fleet.some(({ name }) => name.toLowerCase() === word.toLowerCase()) ? shipName(word) : word,
  );
}

export function outcome({ result, ship }: Report): string {
  return ship ? `${shipName(ship)} ${result}` : result;
}

export function told(reports: readonly Report[]): string {
  return reports.map((report) => `${cellName(report.cell)} ${outcome(report)}`).join(", ");
}

export function precision({ exact, margin }: Analysis): string {
  if (exact) return "The odds are exact.";
  return margin < 1
    ? `The odds are an estimate, within ${count(Math.ceil(margin * 100), "point")}.`
    : "The odds are only a guess.";
}

export function nameOf<T>(names: readonly [T, T], player: Player): T {
  return player === 1 ? names[0] : names[1];
}

export function other(player: Player): Player {
  return player === 1 ? 2 : 1;
}
