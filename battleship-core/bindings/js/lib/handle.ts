interface Freeable {
  free(): void;
}

/** Holds a handle's object while that is in the module's memory, and does not keep the handle alive. */
interface Slot<T extends Freeable = Freeable> {
  object: T | undefined;
}

const MOST_STEPS = 4096;

/** The slots whose objects can be freed and made again, least recently used first. */
const filled = new Set<Slot>();
/** How many of those there may be. */
let room = 256;
const finalizer = new FinalizationRegistry(empty);

function empty(slot: Slot): void {
  filled.delete(slot);
  finalizer.unregister(slot);
  slot.object?.free();
  slot.object = undefined;
}

function noteUse(slot: Slot): void {
  filled.delete(slot);
  filled.add(slot);
  if (filled.size <= room) return;
  const [oldest] = filled;
  if (oldest) empty(oldest);
}

/**
 * An object in the module's memory that nobody has to free.
 *
 * A finalizer frees it, but none runs inside a synchronous loop, which could so fill that memory.
 * There is therefore room for only so many objects, and the least recently used makes way. If it is
 * wanted after all, it is made again by the steps that its handle noted, as the core is
 * deterministic. That shows the room to be too small, so it grows by one. It thus comes to hold as
 * many objects as a program goes back to, and no more for those that it drops.
 *
 * An object with too long a past stays until its finalizer runs.
 */
export class Handle<T extends Freeable> {
  readonly #make: () => T;
  readonly #slot: Slot<T> = { object: undefined };
  #steps: ((object: T) => unknown)[] | undefined = [];

  /** `make` and then the steps must give the same object whenever they are run. */
  constructor(make: () => T) {
    this.#make = make;
    this.#fill();
    noteUse(this.#slot);
  }

  /** The object, to ask and not to change. */
  get(): T {
    let object = this.#slot.object;
    if (!object) {
      object = this.#fill();
      room += 1;
    }
    if (this.#steps) noteUse(this.#slot);
    return object;
  }

  /** A step that throws has changed nothing, and is not noted. */
  change<R>(step: (object: T) => R): R {
    const result = step(this.get());
    this.#steps?.push(step);
    if (this.#steps && this.#steps.length > MOST_STEPS) {
      this.#steps = undefined;
      filled.delete(this.#slot);
    }
    return result;
  }

  #fill(): T {
    const object = this.#make();
    for (const step of this.#steps ?? []) step(object);
    this.#slot.object = object;
    finalizer.register(this, this.#slot, this.#slot);
    return object;
  }
}
