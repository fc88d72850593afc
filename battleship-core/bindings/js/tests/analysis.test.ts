import assert from "node:assert/strict";
import { test } from "node:test";

import { analyze, Game, parseView, review } from "battleship-core";

test("layouts are counted exactly, as a bigint", () => {
  const { layouts, exact, margin, odds } = analyze(Game.random("classic", 1).view(1));
  assert.deepEqual([layouts, exact, margin], [30_093_975_536n, true, 0]);
  assert.ok(Math.abs(odds.flat().reduce((sum, chance) => sum + chance) - 17) < 1e-9);
});

test("a small budget gives an estimate with its margin", () => {
  const { exact, margin, layouts } = analyze("rules russian", { budget: 20 });
  assert.ok(!exact && margin > 0 && layouts > 0n);
});

test("a position is read as people write it, and a contradiction names its line", () => {
  const position = "rules board=4x1 fleet=sloop:2\r\na2: hit!\r\nA3 miss";
  assert.deepEqual(analyze(position).odds, [[1, 1, 0, 0]]);
  assert.equal(analyze(parseView(position)).best, "A1");
  assert.throws(() => analyze(`${position}\nA1 miss`), {
    name: "PositionError",
    line: 4,
    isContradiction: true,
  });
  assert.throws(() => parseView("A1 maybe"), { line: 1, isContradiction: false });
});

test("a review judges each shot, and tells its progress", () => {
  const game = Game.parse(
    "battleship 1\nrules board=4x1 fleet=sloop:2 players=1\nfleet 2 A1-A2\nA3\nA4",
  );
  const progress: number[] = [];
  const { players, odds } = review(game, {
    onProgress: (done, total) => progress.push(done / total),
  });
  assert.deepEqual(progress, [0.5, 1]);
  assert.deepEqual(
    players[0]?.shots.map((shot) => shot.grade),
    ["good", "wasted"],
  );
  assert.deepEqual([players[0]?.accuracy, players[0]?.worst, odds[1]], [0.5, [2], [[1, 1, 0, 0]]]);
});
