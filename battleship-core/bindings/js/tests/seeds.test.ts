import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Bot, catalog, Game } from "battleship-core";

/** What `tools/native` prints for one match. */
function playMatch(preset: string, player: string, seed: bigint): string {
  const bot = new Bot(player, seed);
  let printed = "";
  for (let left = bot.memory === null ? 1 : 2; left > 0; left--) {
    try {
      printed += `${bot.place(preset).join(" ")}\n`;
    } catch (error) {
      printed += `${(error as Error).message}\n`;
    }
    const game = Game.random(preset, seed);
    while (game.turn) game.fireVolley(game.turn, bot.choose(game));
    printed += game.toString();
    bot.learn(game, 1);
    bot.newGame();
  }
  return printed;
}

test("a seed gives the same game as in Rust, for every preset and player", () => {
  const command = ["run", "--quiet", "--locked", "--package", "native", "games"];
  const native = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: 2 ** 26 });
  const matches = [...native.matchAll(/^== (.+) (\S+) (\d+)\n([^]*?)(?=^== |$(?![^]))/gm)];
  const { presets, shooters, spies, levels, placers } = catalog;
  const players = [...shooters, ...spies, ...levels, ...placers];
  // `lookahead` is slow, and plays once, on a small board.
  assert.equal(matches.length, presets.length * (players.length - 1) + 1);
  for (const [, preset = "", player = "", seed = "", expected] of matches) {
    assert.equal(playMatch(preset, player, BigInt(seed)), expected, `${player} under ${preset}`);
  }
});

test("a fair bot fires the same from a view as from the game", () => {
  for (const { name } of catalog.shooters) {
    for (const rules of ["classic board=6x6 fleet=3,2", "volley board=6x6 fleet=3,2,2"]) {
      const game = Game.random(rules, 3);
      const viewing = new Bot(name, 5);
      const choosing = new Bot(name, 5);
      while (game.turn) {
        const view = game.view(game.turn);
        const cells = view.rules.volley
          ? viewing.volley(view, game.volleySize)
          : [viewing.shoot(view)];
        assert.deepEqual(cells, choosing.choose(game), name);
        game.fireVolley(game.turn, cells);
      }
    }
  }
});
