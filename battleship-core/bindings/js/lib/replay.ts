import * as core from "./core.js";
import { Handle } from "./handle.js";
import { type SessionState, type StateJson, stateOf } from "./state.js";
import { count, read, text } from "./values.js";

/** A recorded game, finished or not, to be shown at any moment. */
export class Replay {
  readonly #handle: Handle<core.Replay>;
  /** How many shots both players fired. */
  readonly shots: number;

  constructor(record: string) {
    this.#handle = new Handle(() => core.Replay.parse(text(record, "a record")));
    this.shots = this.#handle.get().shots();
  }

  /** The game after its first `shots` shots, with both fleets on show. */
  after(shots: number): SessionState {
    return stateOf(read(this.#handle.get().after(count(shots, "a number of shots"))));
  }

  /** The game as the record leaves it, with any resignation or forfeit. */
  end(): SessionState {
    return this.after(this.shots);
  }

  /**
   * What a shot's player knew when they called it: the game before its whole volley, with the other
   * fleet covered. It is `null` if there is no such shot.
   * @param number The shot's place among both players' shots, from 1, as a `ShotReview` has it.
   */
  knownAt(number: number): SessionState | null {
    if (count(number, "a shot's number") === 0) return null;
    const json = read<StateJson | null>(this.#handle.get().known_at(number - 1));
    return json && stateOf(json);
  }
}
