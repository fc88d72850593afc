import { hintOf } from "./analysis.js";
import * as core from "./core.js";
import { Handle } from "./handle.js";
import { Profile } from "./profile.js";
import { type SessionState, stateOf } from "./state.js";
import type { Cell, Coin, Hint, Player, Position, RulesLike, Seed, Shot } from "./types.js";
import { read, seedOf, text, write } from "./values.js";

/** Something that the person at the screen does. */
export type Move =
  | { type: "take-over" }
  | { type: "place"; ship: string; position: Position }
  | { type: "place-fleet"; layout: readonly Position[] }
  | { type: "remove"; ship: string }
  | { type: "clear" }
  /** Places the remaining ships at random, or all of them afresh if none remains. */
  | { type: "fill" }
  | { type: "ready" }
  | { type: "call"; coin: Coin }
  /** As many cells as the state's `volleySize`. */
  | { type: "fire"; cells: readonly Cell[] }
  | { type: "resign" };

/** What came of a move, where there is something to tell. */
export type SessionEvent =
  | { type: "tossed"; coin: Coin }
  | { type: "fired"; shots: Shot[] }
  | { type: "conceded"; player: Player };

export interface ResumeOptions {
  /** Player 2: a name as `Bot` takes it, or `person`. In a new session it is `hunt` by default. */
  opponent?: string;
  /** Whether hints are given, as they are by default. */
  hints?: boolean;
}

export interface SessionOptions extends ResumeOptions {
  seed?: Seed;
  /** Player 1's profile, for an opponent that learns. */
  profile?: Profile;
}

/** Games at one screen: who must act, what they may see, and what came of it. Player 1 is a person. */
export class Session {
  readonly #handle: Handle<core.Session>;

  /** @internal */
  constructor(make: () => core.Session);
  constructor(rules?: RulesLike, options?: SessionOptions);
  constructor(source: RulesLike | (() => core.Session) = "standard", options: SessionOptions = {}) {
    if (typeof source === "function") {
      this.#handle = new Handle(source);
    } else {
      if (typeof options !== "object") throw new TypeError("a session's options must be an object");
      const { seed, profile, ...others } = options;
      const setup = write({ ...others, profile: profile?.toString() });
      const rules = write(source);
      const chosen = seedOf(seed);
      this.#handle = new Handle(() => core.Session.begin(rules, setup, chosen));
    }
  }

  /** Goes on with the game of any record. What `options` leaves open is as its notes say. */
  static resume(record: string, options: ResumeOptions = {}): Session {
    const setup = write(options);
    const spareSeed = seedOf(undefined);
    return new Session(() => core.Session.resume(text(record, "a record"), setup, spareSeed));
  }

  /** A snapshot, made anew each time. */
  get state(): SessionState {
    return stateOf(read(this.#handle.get().state()));
  }

  /** The seed that would repeat this game. */
  get seed(): bigint {
    return this.#handle.get().seed();
  }

  /** Makes a move for the person at the screen. One that is refused throws, and changes nothing. */
  play(move: Move): SessionEvent | null {
    const json = write(move);
    return read(this.#handle.change((it) => it.play(json)));
  }

  /** Fires the computer's next shot or volley, if it is the computer's turn. */
  playComputer(): SessionEvent | null {
    return read(this.#handle.change((it) => it.play_computer()));
  }

  /** The odds for the viewer's turn, and the cells to call. */
  hint(): Hint {
    return hintOf(read(this.#handle.get().hint()));
  }

  /** Why the person placing can't put `ship` there; `null` if they can. */
  checkPlace(ship: string, position: Position): string | null {
    return this.#handle.get().check_place(text(ship, "a ship's name"), write(position)) ?? null;
  }

  /** Whether the person placing has room for their other ships; `null` if the search gave up. */
  restFits(): boolean | null {
    return this.#handle.get().remaining_fit() ?? null;
  }

  /** The first of `cells` that would be wasted on proven water. A page should ask before firing. */
  wastedShot(cells: readonly Cell[]): Cell | null {
    return read(this.#handle.get().wasted_shot(write(cells)));
  }

  rename(player: Player, name: string): void {
    const who = write(player);
    this.#handle.change((it) => it.rename(who, text(name, "a name")));
  }

  /** Starts another game. With a `profile`, an opponent that learns knows that and nothing else. */
  rematch(profile?: Profile): void {
    const stored = profile?.toString();
    this.#handle.change((it) => it.rematch(stored));
  }

  /** Player 1's `profile` with this game added. Call it once, as the game ends. */
  addTo(profile: Profile): Profile {
    if (!(profile instanceof Profile)) throw new TypeError("a Profile is needed");
    return new Profile(this.#handle.get().add_to(profile.toString()));
  }

  /** The record, with all that `resume` needs. It holds both fleets. */
  toString(): string {
    return this.#handle.get().record();
  }
}
