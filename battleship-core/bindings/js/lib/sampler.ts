import { parseView } from "./analysis.js";
import * as core from "./core.js";
import { Handle } from "./handle.js";
import type { Position, Seed, View } from "./types.js";
import { read, seedOf, write } from "./values.js";

/** Draws random layouts that agree with a view: the worlds that a tree search plays out. */
export class LayoutSampler {
  readonly #handle: Handle<core.LayoutSampler>;
  /** This is all of its past, so the handle need note no step. */
  #drawn = 0;

  /**
   * Make one and draw from it many times, as this is the slow step.
   * @param position A view, or text as `parseView` reads it.
   */
  constructor(position: View | string, seed?: Seed) {
    const view = write(typeof position === "string" ? parseView(position) : position);
    const chosen = seedOf(seed);
    this.#handle = new Handle(() => core.LayoutSampler.of(view, chosen, this.#drawn));
  }

  /** Whether every layout is equally likely. If not, they come from a pool, and may repeat. */
  get isUniform(): boolean {
    return this.#handle.get().is_uniform();
  }

  /** A layout that would have given every report, in fleet order. `Game.fromView` plays on from it. */
  sample(): Position[] {
    const layout = this.#handle.get().sample();
    this.#drawn += 1;
    return read(layout);
  }
}
