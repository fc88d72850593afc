import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { Handle } from "../lib/handle.js";

/** Stand-ins for the module's objects, which count how they are made and freed. */
class Factory {
  made = 0;
  live = 0;

  handle(): Handle<{ turns: number; free: () => void }> {
    return new Handle(() => {
      this.made += 1;
      this.live += 1;
      const free = () => {
        this.live -= 1;
      };
      return { turns: 0, free };
    });
  }

  /** Makes `size` objects, and plays them in turn. */
  playInTurn(size: number, rounds: number): void {
    const handles = Array.from({ length: size }, () => this.handle());
    for (let round = 1; round <= rounds; round++) {
      for (const handle of handles) {
        const turns = handle.change((it) => ++it.turns);
        assert.equal(turns, round);
      }
    }
  }
}

// The room only grows, so these tests go from the least that it needs to the most.

test("a loop that makes and drops a million objects keeps only a few", () => {
  const factory = new Factory();
  const kept = factory.handle();
  for (let made = 1; made <= 1_000_000; made++) {
    factory.handle().change((it) => ++it.turns);
    if (made % 100_000 === 0) kept.change((it) => ++it.turns);
  }
  assert.ok(factory.live < 300, `${factory.live} are kept`);
  assert.equal(kept.get().turns, 10);
});

test("2,000 objects that are played in turn are each made again once at most", () => {
  const factory = new Factory();
  factory.playInTurn(2000, 20);
  assert.ok(factory.made <= 4000, `${factory.made} were made`);
});

test("one batch after another takes the room of one", () => {
  const factory = new Factory();
  for (let batch = 0; batch < 50; batch++) factory.playInTurn(3000, 3);
  assert.ok(factory.live <= 3000, `${factory.live} are kept`);
  assert.ok(factory.made <= 51 * 3000, `${factory.made} were made`);
});

test("an object with a long past is not made again", () => {
  const factory = new Factory();
  const old = factory.handle();
  for (let turn = 0; turn < 5000; turn++) old.change((it) => ++it.turns);
  new Factory().playInTurn(4000, 1);
  assert.equal(old.get().turns, 5000);
  assert.equal(factory.made, 1);
});

test("objects are freed once their handles are collected, however much room there is", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const factory = new Factory();
  factory.playInTurn(2000, 2);
  for (let tries = 0; tries < 100 && factory.live > 0; tries++) {
    await setImmediate();
    collect();
  }
  assert.equal(factory.live, 0);
});
