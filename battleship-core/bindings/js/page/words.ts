import type { Analysis, Ending, Player, Report, Rules } from "battleship-core";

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

export function outcome({ result, ship }: Report): string {
  return ship ? `${shipName(ship)} ${result}` : result;
}

export function told(reports: Report[]): string {
  return reports.map((report) => `${report.cell} ${outcome(report)}`).join(", ");
}

export function layouts(analysis: Analysis): string {
  const notation = analysis.exact
    ? "standard"
    : analysis.layouts < 10n ** 15n
      ? "compact"
      : "scientific";
  const number = analysis.layouts.toLocaleString("en", { notation, compactDisplay: "long" });
  return analysis.exact ? number : `about ${number.replace("E", " × 10^")}`;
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

/** Why the game ended. */
export function ending(how: Ending, loser: string, isSolo: boolean): string {
  const reasons = {
    sunk: `${isSolo ? "The" : loser === "You" ? "Your" : `${loser}'s`} whole fleet is sunk.`,
    points: `${loser} ran out of points.`,
    resigned: `${loser} resigned.`,
    forfeit: `${loser} forfeited.`,
  };
  return reasons[how];
}

function turns({ turn, volley }: Rules): string {
  const [kind, shots] = turn.split(":");
  const called = volley ? ", all called before any result" : "";
  if (kind === "streak") return `Fire until you miss${shots ? `, ${shots} shots at most` : ""}.`;
  if (kind === "salvo") return `A shot for each of your ships afloat${called}.`;
  return shots ? `${count(Number(shots), "shot")} a turn${called}.` : "One shot a turn.";
}

export function rulesInWords(rules: Rules): string {
  const { board, fleet, score } = rules;
  const reveals = {
    hit: "Every hit names its ship.",
    sunk: "A ship is named when it sinks.",
    sinking: "You hear when a ship sinks, but never which.",
    none: "You hear only hit or miss.",
  };
  const change = (points: number) => `${points > 0 ? "earns" : "costs"} ${Math.abs(points)}`;
  const sentences = [
    `${count(fleet.length, "ship")} on ${board.width}×${board.height}${rules.touching ? "" : ", none touching"}.`,
    rules.players === 1 ? "Only you fire." : turns(rules),
    rules.first === "toss" && "A coin decides who starts.",
    reveals[rules.reveal],
    score &&
      `Of your ${score.start} points, a hit ${change(score.hit)} and a miss ${change(score.miss)}; at 0 you lose.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
