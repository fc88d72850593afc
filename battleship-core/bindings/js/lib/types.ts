// Plain data, which can be stored, sent or posted to a Worker. Rules, views, perspectives and games
// have the same JSON as in Rust, and so its keys.

export type Player = 1 | 2;
/** A row's letter and a column's number, such as `B7`. */
export type Cell = string;
/** A ship's two ends, such as `B3-B7`, or the cell of a one-cell ship. */
export type Position = string;
/** A whole number from 0 to 2^64 - 1. */
export type Seed = number | bigint;
export type Coin = "heads" | "tails";
export type Phase = "placement" | "battle" | "over";
export type Ending = "sunk" | "points" | "resigned" | "forfeit";
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert";
export type Grade = "good" | "weak" | "poor" | "wasted" | "unknown";
/** How people name cells. The package itself always takes and gives `rows`. */
export type Coordinates = "rows" | "columns" | "russian";
export type Result = "miss" | "hit" | "sunk";

export interface Ship {
  name: string;
  length: number;
}

export interface Rules {
  board: { width: number; height: number };
  fleet: Ship[];
  touching: boolean;
  reveal: "hit" | "sunk" | "sinking" | "none";
  turn: "single" | "streak" | `streak:${number}` | "salvo" | `shots:${number}`;
  score: { start: number; hit: number; miss: number } | null;
  first: "1" | "2" | "toss";
  players: 1 | 2;
  volley?: boolean;
}

/** Rules, or their text: a preset, keys to change, or both, as in `classic board=8x8`. */
export type RulesLike = Rules | string;

/** What a shot did, as far as the rules tell. */
export interface Report {
  cell: Cell;
  result: Result;
  ship: string | null;
}

export interface Shot extends Report {
  player: Player;
}

/** `null` stands for what the rules don't reveal. */
export interface ShipStatus {
  name: string;
  sunk: boolean | null;
  /** How many of its cells have not been hit. */
  remaining: number | null;
}

/** All that one player has been told of their own shots. */
export interface View {
  rules: Rules;
  reports: Report[];
  status: { score: number | null; ships: ShipStatus[] };
}

/** A view without its rules, and with the cells that its reports prove to be wrecks or water. */
export interface Told extends Omit<View, "rules"> {
  wreckage: Cell[];
  water: Cell[];
}

export interface Status {
  phase: Phase;
  turn: Player | null;
  shots_left: number | null;
  winner: Player | null;
  ending: Ending | null;
}

/** All that one player may know: what a server sends them. */
export interface Perspective extends Status {
  player: Player;
  rules: Rules;
  /** How many cells the player to move must call at once; 0 outside the battle. */
  volley_size: number;
  fleet: (Position | null)[];
  opponent_placed: boolean;
  opponent_fleet: Position[] | null;
  view: Told;
  incoming: Told;
}

/** All that both players know. The fleets are `null` until the end. */
export interface Spectator extends Status {
  rules: Rules;
  volley_size: number;
  placed: [boolean, boolean];
  fleet1: Position[] | null;
  fleet2: Position[] | null;
  views: [Told, Told];
}

/** A whole game, both fleets included. */
export interface GameJson {
  rules: Rules;
  placing: { seed: string; fills: [number, number] } | null;
  first: Player | null;
  fleets: [(Position | null)[], (Position | null)[]];
  shots: Shot[];
  conceded: { player: Player; ending: Ending } | null;
  status: Status & { scores: [number, number] | null };
}

/** How a game stands. */
export interface Standing {
  phase: Phase;
  turn: Player | null;
  /** The most shots left in this turn; `null` if only a miss ends it. */
  shotsLeft: number | null;
  /** How many cells the next volley has, which is one under most rules. */
  volleySize: number;
  scores: [number | null, number | null];
  winner: Player | null;
  ending: Ending | null;
}

/** `hit` is on a ship that can't be seen, and `damaged` on one that can. */
export type Mark = "water" | "proven-water" | "miss" | "hit" | "ship" | "damaged" | "sunk";

/** One board as someone may see it, ready to draw. */
export interface Chart {
  owner: Player;
  /** Whether the fleet is hidden. */
  covered: boolean;
  /** By row, and then by column. */
  marks: Mark[][];
  ships: ChartShip[];
  /** The sunk ships whose places are certain, so that their hulls can be drawn. */
  wrecks: Wreck[];
  /** The shots at this board, in order. */
  reports: Report[];
  /** How many sinkings were told, whether or not they named a ship. */
  sinkings: number;
}

export interface Wreck {
  position: Position;
  /** `null` if the fleet is hidden and its sinking named no ship. */
  ship: string | null;
}

export interface ChartShip extends Ship, ShipStatus {
  /** `null` unless it is placed and may be seen. */
  position: Position | null;
}

export interface Analysis {
  /** Whether the layouts were counted, and not estimated from a sample. */
  exact: boolean;
  /** How many layouts agree with the reports. */
  layouts: bigint;
  /** The chance that each cell holds a ship, by row and then by column. */
  odds: number[][];
  /** The likeliest untried cell; `null` once the fleet is sunk. */
  best: Cell | null;
  /** A bound, at 95%, on the largest error of any cell's odds; 0 if they are exact. */
  margin: number;
}

/** Advice for one turn. */
export interface Hint extends Analysis {
  /** The cells to call: the likeliest, or a whole volley. There is none once the fleet is sunk. */
  cells: Cell[];
}
