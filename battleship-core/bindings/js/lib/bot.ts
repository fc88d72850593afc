import * as core from "./core.js";
import { Game } from "./game.js";
import { Handle } from "./handle.js";
import type { Cell, Player, Position, RulesLike, Seed, View } from "./types.js";
import { count, read, seedOf, text, write } from "./values.js";

/** A computer player. Its moves follow from its seed, what it has learnt and the position. */
export class Bot {
  readonly #handle: Handle<core.Bot>;

  /**
   * A bot that is ready for the first game of a match.
   * @param name A level or a shooter, and perhaps a placer: `hard`, `admiral+edges`.
   * @param options.memory The `memory` of a bot that met this opponent before.
   */
  constructor(name: string, seed?: Seed, options: { memory?: string | null } = {}) {
    const chosen = seedOf(seed);
    const memory = options.memory ?? null;
    const known = memory === null ? null : text(memory, "a memory");
    this.#handle = new Handle(() => core.Bot.named(text(name, "a player's name"), chosen, known));
  }

  /** Whether it looks at the opponent's fleet. Such a bot moves only through `choose`. */
  get peeks(): boolean {
    return this.#handle.get().peeks();
  }

  /** What it knows of this opponent, as a line to store; `null` if it keeps no such memory. */
  get memory(): string | null {
    return this.#handle.get().memory() ?? null;
  }

  /** Hides its fleet for this game. */
  place(rules: RulesLike): Position[] {
    return read(this.#handle.get().place(write(rules)));
  }

  /** Its next shot. */
  shoot(view: View): Cell {
    return this.#handle.get().shoot(write(view));
  }

  /** Its next volley of `size` cells, or of all that are left. */
  volley(view: View, size: number): Cell[] {
    return read(this.#handle.get().volley(write(view), count(size, "a volley's size")));
  }

  /** The cells for `game.fireVolley`, for whoever is to fire, under any rules. */
  choose(game: Game): Cell[] {
    const refereed = Game.coreOf(game);
    return read(this.#handle.get().choose(refereed));
  }

  /** Learns from a finished game, which it played as `player`. */
  learn(game: Game, player: Player): void {
    const record = Game.coreOf(game).record();
    const who = write(player);
    this.#handle.change((it) => it.learn(record, who));
  }

  /** Begins the next game of the match, with new luck and all that it has learnt. */
  newGame(): void {
    this.#handle.change((it) => it.new_game());
  }
}
