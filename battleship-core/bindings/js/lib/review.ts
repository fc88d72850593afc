import * as core from "./core.js";
import { Game } from "./game.js";
import type { Cell, Grade, Player, Result } from "./types.js";
import { budgetOf, read } from "./values.js";

/** One shot, judged by what its player knew. */
export interface ShotReview {
  /** Its place among both players' shots, from 1. */
  number: number;
  cell: Cell;
  result: Result;
  /** The chance that it would hit. */
  chance: number;
  /** The likeliest cell. */
  best: Cell;
  best_chance: number;
  grade: Grade;
  margin: number;
}

export interface PlayerReview {
  player: Player;
  /** How well they chose, from 0 to 1. It is not the share of shots that hit. */
  accuracy: number;
  /** The hits that they made, less the sum of the chances that they took. */
  luck: number;
  /** The `number` of each of their worst shots, up to five. */
  worst: number[];
  shots: ShotReview[];
}

export interface Review {
  /** Those who fired, as `battleship review --json` lists them. */
  players: PlayerReview[];
  /** For each shot of the game, the odds that its player had; `null` if the analysis gave up. */
  odds: (number[][] | null)[];
}

export interface ReviewOptions {
  /** As `analyze` takes it, to share among the positions that can't be counted. */
  budget?: number;
  /** Called after each shot. If it throws, the review stops. */
  onProgress?: (done: number, total: number) => void;
}

/** Judges every shot of a game, which need not be over. A page should call it in a Worker. */
export function review(game: Game, options: ReviewOptions = {}): Review {
  const budget = budgetOf(options);
  const reviewer = core.Reviewer.of(Game.coreOf(game), budget);
  try {
    const total = reviewer.shots_left();
    for (let done = 1; done <= total; done++) {
      reviewer.judge_next();
      options.onProgress?.(done, total);
    }
    return { ...read<Pick<Review, "players">>(reviewer.review()), odds: read(reviewer.odds()) };
  } finally {
    reviewer.free();
  }
}
