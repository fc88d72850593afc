import assert from "node:assert/strict";
import { test } from "node:test";

import { chartOf, Game, hint, parseView, Replay, review, Session } from "battleship-core";

const VOLLEYS = `battleship 1
rules board=4x1 fleet=sloop:2 players=1 turn=shots:2 volley=yes
fleet 2 A1-A2
A3
A2
A1`;

function inBattle(rules: string): Session {
  const session = new Session(`${rules} first=1`, { opponent: "expert", seed: 1 });
  session.play({ type: "fill" });
  session.play({ type: "ready" });
  return session;
}

test("a state has every key of 0.1.1, and none in the core's spelling", () => {
  const { state } = inBattle("classic");
  const released = `stage player viewer rules preset names opponent charts view history nextShip
    hasHints forfeit phase turn shotsLeft volleySize scores winner ending`;
  assert.deepEqual(
    released.split(/\s+/).filter((key) => !(key in state)),
    [],
  );
  assert.deepEqual(
    Object.keys(state).filter((key) => key.includes("_")),
    [],
  );
  assert.deepEqual([state.shotsLeft, state.volleySize, state.hasHints], [1, 1, true]);
  assert.deepEqual(state.opponent, {
    name: "expert",
    level: "expert",
    peeks: false,
    gamesRemembered: 0,
  });
});

test("a state has its verdict once the game is over", () => {
  const session = inBattle("classic");
  session.rename(1, "Ada");
  assert.equal(session.state.verdict, null);
  session.play({ type: "resign" });
  assert.match(session.state.verdict ?? "", /^Ada resigns/);
});

test("a chart has a wreck only where its place is proven", () => {
  const wrecks = (position: string) => chartOf(parseView(position)).wrecks;
  assert.deepEqual(wrecks("B2 hit\nB4 hit\nB3 sunk destroyer"), []);
  assert.deepEqual(wrecks("B2 hit\nB3 sunk destroyer"), [{ position: "B2-B3", ship: "destroyer" }]);
  assert.deepEqual(Game.random("classic", 1).chart(1, { open: true }).wrecks, []);
});

test("a hint is a whole volley, from a session, a view or a text", () => {
  const session = inBattle("volley");
  const advice = session.hint();
  assert.equal(new Set(advice.cells).size, 5);
  assert.deepEqual(hint(session.state.view, 5), advice);
  assert.deepEqual(hint("rules volley", 5), advice);
});

test("a hint has the cells that are left, and refuses what `analyze` does", () => {
  const rules = "rules board=4x1 fleet=sloop:2";
  assert.deepEqual(hint(`${rules}\nA2 hit\nA3 miss`, 1).cells, ["A1"]);
  assert.deepEqual(hint(`${rules}\nA3 miss`, 2 ** 32 - 1).cells.toSorted(), ["A1", "A2", "A4"]);
  assert.deepEqual(hint(`${rules}\nA1 hit\nA2 sunk`, 2).cells, []);
  assert.throws(() => hint(rules, 0), /at least 1/);
  assert.throws(() => hint(`${rules}\nA1 hit\nA2 miss`, 2), { line: 3, isContradiction: true });
});

test("a replay shows any moment, with the fleet", () => {
  const replay = new Replay(VOLLEYS);
  assert.equal(replay.shots, 3);
  assert.deepEqual(replay.after(1).charts[0]?.marks, [["ship", "ship", "miss", "water"]]);
  assert.equal(replay.end().ending, "sunk");
  assert.deepEqual(replay.after(99), replay.end());
  assert.throws(() => new Replay("no record"), /battleship/);
});

test("a reviewed shot's player knew nothing of its own volley", () => {
  const replay = new Replay(VOLLEYS);
  const shots = review(Game.parse(VOLLEYS)).players[0]?.shots ?? [];
  const known = shots.map(({ number }) => replay.knownAt(number));
  assert.deepEqual(
    known.map((state) => state?.history.length),
    [0, 0, 2],
  );
  assert.ok(known.every((state) => state?.charts[0]?.covered));
  assert.deepEqual([replay.knownAt(0), replay.knownAt(4)], [null, null]);
});
