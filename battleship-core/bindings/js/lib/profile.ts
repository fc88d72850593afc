import * as core from "./core.js";
import type { Level } from "./types.js";
import { read, text } from "./values.js";

/** One person's wins and losses, and what `expert` knows of them. It never changes. */
export class Profile {
  readonly #text: string;
  readonly results: Readonly<Record<Level, { wins: number; losses: number }>>;
  /** How many of their games `expert` remembers. */
  readonly gamesRemembered: number;

  /** The profile that `toString` gave, or that of someone who has not played. */
  constructor(stored?: string | null) {
    this.#text = text(stored ?? core.new_profile(), "a profile");
    const summary = read<Pick<Profile, "results" | "gamesRemembered">>(
      core.read_profile(this.#text),
    );
    this.results = summary.results;
    this.gamesRemembered = summary.gamesRemembered;
  }

  /** The same wins and losses, with no game remembered. */
  withoutMemory(): Profile {
    return new Profile(core.forget(this.#text));
  }

  toString(): string {
    return this.#text;
  }
}
