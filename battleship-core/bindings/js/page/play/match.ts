import type { Cell, Move, Player, Position, SeatState, SessionEvent } from "battleship-core";

/** A seat's state, and what the scenes need to know of who looks at it. */
export interface MatchState extends SeatState {
  /** The player to call "you". Two people at one device have none, and nor has a watcher. */
  you: Player | null;
  isWatching: boolean;
  /** A sentence on what the stage `waiting` waits for. */
  waiting: string | null;
  /** The cells that are fired at, and whose results have yet to come. */
  inFlight: readonly Cell[];
  /** The link to a seat that is still free. */
  invitation: string | null;
  isCalledOff: boolean;
  /** `asked` by this seat, or `offered` by the other. It is `null` where there can be none. */
  rematch: "open" | "asked" | "offered" | null;
}

/**
 * A game as one seat has it, in this browser or on a server. Scenes draw its state and send it
 * moves, and can reach nothing else.
 */
export interface Match {
  /** What its record is stored under. */
  readonly id: string;
  readonly state: MatchState;
  /** It holds both fleets, so a server gives none until there is a winner. */
  readonly record: string | null;
  /** Whether the latest change was made in another tab. */
  readonly isFollowing: boolean;
  /** The state has changed, by these events if there are any to tell. */
  onChange: (events: SessionEvent[]) => void;

  /** It throws if the move can be seen at once to be wrong. */
  play(move: Move): void;
  /** Only a computer in this browser waits to be told to move. */
  playComputer?(): void;
  canPlace(ship: string, position: Position): boolean;
  isCrowded(): boolean;
  wastedShot(cells: readonly Cell[]): Cell | null;
  /** Opens another game with the same rules and players, as soon as they agree. */
  rematch(): void;
  /** Takes in whatever another tab has stored of this game. */
  follow(): void;
}
