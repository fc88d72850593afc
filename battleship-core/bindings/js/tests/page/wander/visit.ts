import type { Page } from "@playwright/test";

export interface Tab {
  page: Page;
  /** Of two people, the one who last said who they are, on purpose, in the game on show. */
  holder: string | null;
  /** The latest record that was found of the game on show, which another tab may delete. */
  record: string | null;
}

/** Replaces the page's randomness. Each load of a tab goes on from where the last stopped. */
function seedRandomness(seed: number): void {
  let state = Number(window.name || seed);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    window.name = String(state);
    return array;
  };
}

/** One person's tabs, their dice, and what they have done. */
export class Visit {
  readonly tabs: Tab[];
  readonly log: string[] = [];
  tab: Tab;
  isFull = false;
  #state: number;

  constructor(seed: number, page: Page) {
    this.#state = Math.imul(seed, 2654435761) >>> 0;
    this.tab = { page, holder: null, record: null };
    this.tabs = [this.tab];
  }

  /** From 0 up to 1. */
  random(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    const item = items[Math.floor(this.random() * items.length)];
    if (item === undefined) throw new Error("there is nothing to pick from");
    return item;
  }

  async seedPage(page: Page): Promise<void> {
    await page.addInitScript(seedRandomness, Math.floor(this.random() * 2 ** 32));
  }

  note(text: string): void {
    this.log.push(`tab ${this.tabs.indexOf(this.tab) + 1}: ${text}`);
  }
}
