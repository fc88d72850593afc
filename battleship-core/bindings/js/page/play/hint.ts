import { type Analysis, type Cell, locate, type SeatState } from "battleship-core";

import { cellName } from "../coordinates.js";
import { percent, precision, sentence } from "../words.js";
import { work } from "../work/client.js";

/** Enough to count any position with five ships on 10x10. */
const BUDGET = 300;

type Advice = Analysis & { cells: Cell[] };

function inWords(advice: Advice): string {
  const [first, second] = advice.cells;
  if (!first) return "";
  const { row, column } = locate(first);
  const words = second
    ? `Call ${advice.cells.map(cellName).join(", ")}.`
    : `${cellName(first)} is likeliest, at ${percent(advice.odds[row]?.[column] ?? 0)}%.`;
  return advice.exact ? words : `${words} ${precision(advice)}`;
}

/** The hint for one turn, from when it is asked for until it is dropped. */
export class Hint {
  advice: Advice | undefined;
  words = "Working out the odds…";
  readonly #dropped = new AbortController();

  constructor(state: SeatState, onAnswer: () => void) {
    void this.#ask(state, onAnswer);
  }

  drop(): void {
    this.#dropped.abort();
  }

  async #ask({ view, volleySize }: SeatState, onAnswer: () => void): Promise<void> {
    const answer = await work("hint", { view, volleySize, budget: BUDGET }, this.#dropped.signal);
    if ("value" in answer) this.advice = answer.value;
    this.words = "value" in answer ? inWords(answer.value) : sentence(answer.refusal.message);
    onAnswer();
  }
}
