interface Freeable {
  free(): void;
}

const MOST_LIVE = 256;
const MOST_STEPS = 4096;

/** The handles whose objects are in the module's memory, least recently used first. */
const live = new Set<Freeable>();

/**
 * An object in the module's memory that nobody has to free.
 *
 * Finalizers never run inside a synchronous loop, which could so fill that memory. A handle therefore
 * notes the steps that made its object. The least recently used objects are freed, and one that is
 * wanted again is made again, which gives the same object as the core is deterministic. An object
 * with too long a past stays, until its finalizer runs.
 */
export class Handle<T extends Freeable> {
  readonly #make: () => T;
  #object: T | undefined;
  #steps: ((object: T) => unknown)[] | undefined = [];

  /** `make`, like each step, may use only values that never change. */
  constructor(make: () => T) {
    this.#make = make;
    this.get();
  }

  /** The object, to ask and not to change. */
  get(): T {
    if (!this.#object) {
      this.#object = this.#make();
      for (const step of this.#steps ?? []) step(this.#object);
    }
    if (this.#steps) {
      live.delete(this);
      live.add(this);
      if (live.size > MOST_LIVE) live.values().next().value?.free();
    }
    return this.#object;
  }

  /** A step that throws has changed nothing, and is not noted. */
  change<R>(step: (object: T) => R): R {
    const result = step(this.get());
    if (this.#steps && this.#steps.push(step) > MOST_STEPS) {
      this.#steps = undefined;
      live.delete(this);
    }
    return result;
  }

  free(): void {
    live.delete(this);
    this.#object?.free();
    this.#object = undefined;
  }
}
