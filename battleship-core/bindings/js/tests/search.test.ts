import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, LayoutSampler, parseView } from "battleship-core";

test("a sampler draws just the layouts that agree, and a game plays on from one", () => {
  const view = parseView("rules board=4x1 fleet=sloop:2\nA2 hit");
  const sampler = new LayoutSampler(view, 7);
  const drawn = new Set(Array.from({ length: 50 }, () => sampler.sample().join(" ")));
  assert.ok(sampler.isUniform);
  assert.deepEqual(drawn, new Set(["A1-A2", "A2-A3"]));
  assert.equal(Game.fromView(view, ["A1-A2"]).fire(1, "A1").result, "sunk");
  assert.throws(() => Game.fromView(view, "A3-A4"), /A2/);
  assert.throws(() => new LayoutSampler("A1 hit\nA2 miss\nB1 miss"), /B1/);
});

test("a seed repeats a sampler's layouts, even after it has made way for other objects", () => {
  const steady = new LayoutSampler("E5 hit", 7);
  const expected = [steady.sample(), steady.sample()];
  const interrupted = new LayoutSampler("E5 hit", 7);
  const first = interrupted.sample();
  for (let seed = 0; seed < 1000; seed++) Game.random("classic", seed);
  assert.deepEqual([first, interrupted.sample()], expected);
});

test("a perspective and a guess give a game that looks the same", () => {
  const real = Game.random("standard", 7);
  real.fire(1, "E5");
  const guess = new LayoutSampler(real.view(1), 1).sample();
  const game = Game.fromPerspective(real.perspective(1), guess);
  assert.deepEqual(game.perspective(1), real.perspective(1));
  assert.deepEqual(game.layout(2), guess);
});

test("a resignation is withdrawn, and no shot with it", () => {
  const game = Game.random("classic", 7);
  game.fire(1, "A1");
  const before = game.toString();
  assert.equal(game.reopen(), null);
  game.resign(2);
  assert.equal(game.reopen(), "resigned");
  assert.equal(game.toString(), before);
});
