import * as core from "./core.js";
import type { Move, SessionEvent } from "./session.js";
import { type SessionState, type Stage, type StateJson, stateOf } from "./state.js";
import type { Cell, Perspective, Player } from "./types.js";
import { read, text, write } from "./values.js";

/** A seat's state in a game on a server, whose stage is `waiting` while another is to act. */
export interface SeatState extends Omit<SessionState, "stage"> {
  stage: Stage | "waiting";
}

/** What a server takes as a move. Either player may call a game off before the first shot. */
export type RoomMove = Move | { type: "call-off" };

interface RoomJson {
  version: number;
  joined: boolean;
  ready: [boolean, boolean];
  away: [boolean, boolean];
  rematch: [boolean, boolean];
  seconds_left: number | null;
  clock: number | null;
  waiting: string | null;
  called_off: boolean;
  perspective?: Perspective;
  record?: string;
  next?: string;
}

/** What `battleship serve` or `host` tells one player, or a watcher, of a game. It never changes. */
export class RoomState {
  readonly #json: string;
  readonly seat: SeatState;
  /** Whose seat it is; `null` for a watcher. */
  readonly player: Player | null;
  /** Of two states of one game, the later has the higher version. */
  readonly version: number;
  /** Whether player 2's seat is taken. */
  readonly hasJoined: boolean;
  /** For players 1 and 2: whether their fleet is placed for good. */
  readonly ready: readonly [boolean, boolean];
  readonly away: readonly [boolean, boolean];
  /** For players 1 and 2: whether they have asked for a rematch. */
  readonly rematch: readonly [boolean, boolean];
  /** The seconds allowed for a move, if there is a limit. */
  readonly clock: number | null;
  readonly secondsLeft: number | null;
  /** A sentence on what this seat is waiting for. It has a name, so show it as text. */
  readonly waiting: string | null;
  /** Then the stage is `over`, and there is no winner. */
  readonly isCalledOff: boolean;
  /** The game's record, once there is a winner. */
  readonly record: string | null;
  /** The id of the rematch, once both have asked for one. */
  readonly next: string | null;

  /** Reads and checks the text of a server's answer. */
  constructor(answer: string) {
    this.#json = text(answer, "a server's answer");
    this.seat = stateOf(read<StateJson>(core.room_seat(this.#json)));
    const json = read<RoomJson>(this.#json);
    this.player = json.perspective?.player ?? null;
    this.version = json.version;
    this.hasJoined = json.joined;
    this.ready = json.ready;
    this.away = json.away;
    this.rematch = json.rematch;
    this.clock = json.clock;
    this.secondsLeft = json.seconds_left;
    this.waiting = json.waiting;
    this.isCalledOff = json.called_off;
    this.record = json.record ?? null;
    this.next = json.next ?? null;
  }

  /** The toss, the shots and any concession since an `earlier` state of this game, in order. */
  eventsSince(earlier: RoomState): SessionEvent[] {
    if (!(earlier instanceof RoomState)) throw new TypeError("a RoomState is needed");
    return read(core.room_events(this.#json, earlier.#json));
  }

  /** As a `Session`'s. */
  wastedShot(cells: readonly Cell[]): Cell | null {
    return read(core.room_wasted_shot(this.#json, write(cells)));
  }
}
