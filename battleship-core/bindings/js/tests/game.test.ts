import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import {
  analyze,
  Bot,
  cellAt,
  cellsOf,
  changeRules,
  chartOf,
  firstVolleySize,
  Game,
  type GameJson,
  hint,
  labelsOf,
  LayoutSampler,
  locate,
  nameCell,
  parseRecord,
  parseRules,
  parseView,
  presetOf,
  Profile,
  readCell,
  renameCells,
  Replay,
  review,
  rulesInWords,
  rulesText,
  Session,
} from "battleship-core";

const SMALL = "classic board=4x4 fleet=sloop:2,skiff:1";

function smallGame(): Game {
  const game = new Game(SMALL, 1);
  game.placeFleet(1, "A1-A2 C3");
  game.place(2, "sloop", "B4-C4");
  game.place(2, "skiff", "D1");
  game.start();
  return game;
}

test("a game is placed, played, taken back and resigned", () => {
  const game = smallGame();
  assert.deepEqual(game.fire(1, "d1"), { cell: "D1", result: "sunk", ship: "skiff" });
  assert.deepEqual([game.phase, game.turn, game.legalShots.length], ["battle", 2, 16]);
  const copy = game.clone();
  assert.deepEqual(game.undo(), { player: 1, cell: "D1", result: "sunk", ship: "skiff" });
  game.resign(1);
  assert.deepEqual([game.winner, game.ending, game.turn], [2, "resigned", null]);
  assert.deepEqual([copy.history.length, copy.winner], [1, null]);
});

test("a perspective hides the other fleet, and is enough to draw both boards", () => {
  const game = smallGame();
  game.fire(1, "B4");
  const seen = structuredClone(game.perspective(1));
  assert.deepEqual([seen.fleet, seen.opponent_fleet], [["A1-A2", "C3"], null]);
  assert.deepEqual(chartOf(seen, 1).marks[0], ["ship", "ship", "water", "water"]);
  assert.deepEqual(chartOf(seen, 2), game.chart(2));
  assert.deepEqual(chartOf(game.spectator(), 1), game.chart(1));
  assert.deepEqual(chartOf(game.view(1)).marks[1], ["water", "water", "water", "hit"]);
  assert.equal(game.chart(2, { open: true }).marks[1]?.[3], "damaged");
  assert.equal(game.spectator().fleet1, null);
});

test("the command's records and the library's JSON are read", () => {
  const folder = "../../../battleship-cli/tests/fixtures/records";
  for (const name of readdirSync(folder)) {
    const game = Game.parse(readFileSync(`${folder}/${name}`, "utf8"));
    assert.equal(Game.fromJSON(game.toJSON()).toString(), game.toString(), name);
  }
  const json = JSON.parse(
    readFileSync("../../tests/rules/json/game-battle.json", "utf8"),
  ) as GameJson;
  assert.deepEqual(Game.fromJSON(json).history, json.shots);
  const { names, notes } = parseRecord(`${smallGame()}note name2 Ann\nnote event cup`);
  assert.deepEqual([names, notes.event], [[null, "Ann"], "cup"]);
});

test("cells and rules are read by the core", () => {
  assert.deepEqual([cellAt(1, 6), locate("7b")], ["B7", { row: 1, column: 6 }]);
  assert.deepEqual(cellsOf("C2-A2"), ["A2", "B2", "C2"]);
  assert.equal(presetOf(parseRules("standard reveal=sunk score=off")), "classic");
});

test("bad input throws an Error that names the cause, and changes nothing", () => {
  const game = smallGame();
  const bot = new Bot("hard", 1);
  const before = game.toString();
  const refusals: [() => unknown, RegExp][] = [
    [() => game.fire(2, "A1"), /turn/],
    [() => game.fire(1, "E1"), /E1.*board/],
    [() => game.fire(3 as never, "A1"), /^a player is 1 or 2, not 3$/],
    [() => game.fire(1, 7 as never), /expected a string$/],
    [() => game.fireVolley(1, ["A1", "A2"]), /2/],
    [() => Game.random("clasic"), /classic/],
    [() => Game.random("classic", -1), /seed/],
    [() => Game.random("classic", 2 ** 53), /bigint/],
    [() => Game.parse("battleship 1\nwhat"), /line 2/],
    [() => Game.parse("x".repeat(2 ** 20 + 1)), /limit/],
    [() => new Bot("admirl"), /admiral/],
    [() => bot.learn(game, 1), /over/],
    [
      () => bot.shoot({ ...game.view(1), reports: [{ cell: "Z9", result: "miss", ship: null }] }),
      /Z9/,
    ],
    [() => analyze(game.view(1), { budget: 0.5 }), /budget/],
  ];
  for (const [call, message] of refusals) assert.throws(call, { message });
  assert.equal(game.toString(), before);
  assert.equal(game.fire(1, "A1").result, "miss");
});

test("no argument of any type traps the module", () => {
  const odd = [
    undefined,
    null,
    1,
    -1,
    NaN,
    1n,
    "",
    "A1",
    "\ud800",
    [],
    [1],
    {},
    true,
    Symbol("odd"),
  ];
  const functions = [
    analyze,
    cellAt,
    cellsOf,
    chartOf,
    locate,
    parseRecord,
    parseRules,
    parseView,
    review,
    changeRules,
    firstVolleySize,
    hint,
    labelsOf,
    nameCell,
    readCell,
    renameCells,
    rulesInWords,
    rulesText,
  ];
  const makers = [Game, Bot, Session, Profile, Replay, LayoutSampler].map(
    (maker) =>
      (...args: unknown[]) =>
        Reflect.construct(maker, args) as unknown,
  );
  const objects = [
    smallGame(),
    new Bot("hard", 1),
    new Session(SMALL),
    new Replay(smallGame().toString()),
  ];
  const methods = objects.flatMap((object) =>
    Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)))
      .filter(([name, { value }]) => name !== "constructor" && typeof value === "function")
      .map(([, { value }]) => (value as () => unknown).bind(object)),
  );
  for (const call of [
    ...functions,
    ...makers,
    ...methods,
    Game.random,
    Game.fromJSON,
    Game.fromView,
    Game.fromPerspective,
    Session.resume,
  ]) {
    for (const args of odd.flatMap((first) => odd.map((second) => [first, second]))) {
      // An empty position is a whole board to count, which other tests do.
      if ((call === analyze || call === hint) && args[0] === "") continue;
      try {
        Reflect.apply(call, undefined, args);
      } catch (error) {
        assert.ok(
          error instanceof Error && !(error instanceof WebAssembly.RuntimeError),
          String(error),
        );
      }
    }
  }
  assert.equal(smallGame().fire(1, "D1").result, "sunk");
});

test("objects that nobody frees take bounded memory, and old ones go on as they were", () => {
  const make = () => {
    const game = Game.random("classic", 4);
    const bot = new Bot("expert", 2);
    const session = new Session("classic", { opponent: "hard", seed: 6 });
    while (game.turn) game.fire(game.turn, bot.shoot(game.view(game.turn)));
    bot.learn(game, 1);
    bot.newGame();
    for (let shots = 0; shots < 30; shots++) game.undo();
    session.play({ type: "fill" });
    session.play({ type: "ready" });
    session.play({ type: "fire", cells: ["E5"] });
    return () => [game.toString(), bot.place("classic"), bot.choose(game), session.playComputer()];
  };
  const goOnLater = make();
  const expected = make()();
  const before = process.memoryUsage().external;
  for (let seed = 0; seed < 20_000; seed++) Game.random("classic", seed);
  assert.ok(process.memoryUsage().external - before < 24 * 2 ** 20);
  assert.deepEqual(goOnLater(), expected);
});
