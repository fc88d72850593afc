// One seat's state. The core's JSON has snake_case keys, and the package's has camelCase.
import type { Chart, Level, Player, Rules, Shot, Standing, View } from "./types.js";

/** What a session is waiting for. During a `hand-over` both fleets are covered. */
export type Stage = "hand-over" | "placing" | "toss" | "aiming" | "computer-turn" | "over";

export interface Opponent {
  name: string;
  level: Level | null;
  /** Whether it looks at the person's fleet. A page should say so. */
  peeks: boolean;
  /** How many of the person's games it knew when this one began; `null` if it doesn't learn. */
  gamesRemembered: number | null;
}

/** All that is needed to draw the screen, and nothing that the person at it may not see. */
export interface SessionState extends Standing {
  stage: Stage;
  /** Whom the stage is waiting for. */
  player: Player | null;
  /** The person whose side is on show. */
  viewer: Player;
  rules: Rules;
  preset: string | null;
  /** Of player 1 and player 2. Show them as text, never as markup. */
  names: [string, string];
  /** `null` between two people. */
  opponent: Opponent | null;
  /** The boards on show, the viewer's first. A solo game has only the hidden fleet's. */
  charts: Chart[];
  /** The viewer's own shots, for `hint` to take in a Worker. */
  view: View;
  history: Shot[];
  /** The first ship that the person placing has yet to place. */
  nextShip: string | null;
  hasHints: boolean;
  /** Why the loser forfeited, where that is known. */
  forfeit: string | null;
  /** A sentence on who won and why, once the game is over. It has the names, so show it as text. */
  verdict: string | null;
}

/** @internal */
export interface StateJson extends Omit<
  SessionState,
  "shotsLeft" | "volleySize" | "nextShip" | "hasHints" | "opponent"
> {
  shots_left: number | null;
  volley_size: number;
  next_ship: string | null;
  has_hints: boolean;
  called_off: boolean;
  opponent: OpponentJson | null;
}

/** @internal */
export interface OpponentJson extends Omit<Opponent, "gamesRemembered"> {
  games_remembered: number | null;
}

function opponentOf({ games_remembered, ...others }: OpponentJson): Opponent {
  return { ...others, gamesRemembered: games_remembered };
}

/** @internal */
export function stateOf(json: StateJson): SessionState {
  // Only a game on a server is called off, and its `RoomState` says so.
  const {
    shots_left,
    volley_size,
    next_ship,
    has_hints,
    opponent,
    called_off: _,
    ...others
  } = json;
  return {
    ...others,
    shotsLeft: shots_left,
    volleySize: volley_size,
    nextShip: next_ship,
    hasHints: has_hints,
    opponent: opponent && opponentOf(opponent),
  };
}
