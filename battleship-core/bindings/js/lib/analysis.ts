import * as core from "./core.js";
import type { Analysis, Cell, Hint, View } from "./types.js";
import { budgetOf, count, read, text, write } from "./values.js";

/** Why a position, written as text, can't be read or can't be true. */
export class PositionError extends Error {
  override readonly name = "PositionError";
  /** The line at fault, counted from 1, if one is. */
  readonly line: number | null;
  /** Whether that line is well formed, but can't be true along with those before it. */
  readonly isContradiction: boolean;

  /** @internal */
  constructor(refusal: Refusal) {
    super(refusal.message);
    this.line = refusal.line;
    this.isContradiction = refusal.isContradiction;
  }
}

type Refusal = Pick<PositionError, "message" | "line" | "isContradiction">;

/** @internal */
export type AnalysisJson = Omit<Analysis, "layouts"> & { layouts: string };

function analysisOf(json: AnalysisJson): Analysis {
  return { ...json, layouts: BigInt(json.layouts) };
}

/** @internal */
export function hintOf(json: { analysis: AnalysisJson; cells: Cell[] }): Hint {
  return { ...analysisOf(json.analysis), cells: json.cells };
}

function answerOf<T>(json: string): T {
  const answer = read<{ value: T } | { refusal: Refusal }>(json);
  if ("refusal" in answer) throw new PositionError(answer.refusal);
  return answer.value;
}

/**
 * Reads a position as people write it: a `rules` line unless they are `classic`, and then a report a
 * line, such as `B7 miss`. Whether any layout explains it is left to `analyze`.
 */
export function parseView(position: string): View {
  return answerOf(core.parse_view(text(position, "a position")));
}

/**
 * The odds in a view, or in a position as `parseView` reads it. Beyond five ships or 11x11 this can
 * take seconds, so a page should call it in a Worker.
 * @param options.budget About how many milliseconds of a desktop core's work to spend. The work is
 * counted and not timed, so the answer is the same everywhere.
 */
export function analyze(position: View | string, options: { budget?: number } = {}): Analysis {
  const budget = budgetOf(options);
  return analysisOf(
    typeof position === "string"
      ? answerOf(core.analyze_text(text(position, "a position"), budget))
      : read(core.analyze_view(write(position), budget)),
  );
}

/**
 * What `analyze` gives, and the cells to call in a turn of `volleySize` shots, or of as many as are
 * left. A volley is not the likeliest cells, which are often rival guesses at one ship.
 */
export function hint(
  view: View | string,
  volleySize: number,
  options: { budget?: number } = {},
): Hint {
  const size = count(volleySize, "a volley's size");
  if (size === 0) throw new RangeError("a volley's size must be at least 1");
  const budget = budgetOf(options);
  return hintOf(
    typeof view === "string"
      ? answerOf(core.hint_for_text(text(view, "a position"), size, budget))
      : read(core.hint_for_view(write(view), size, budget)),
  );
}
