// Prints the microseconds that a turn takes while many games or sessions are played in turn.
// Usage: node scripts/bench-live.js games|sessions HOW_MANY
import { cellAt, Game, Session } from "battleship-core";

const TOTAL = 4000;
/** Fewer than a fleet has, so that no game ends. */
const CELLS = Array.from({ length: 16 }, (_, index) => cellAt(Math.floor(index / 10), index % 10));

/** @typedef {(seed: number) => (cell: string) => void} Start Gives a way to play one turn. */

/** @type {Start} */
function startGame(seed) {
  const game = Game.random("classic", seed);
  return (cell) => {
    game.fire(1, cell);
    game.fire(2, cell);
  };
}

/** @type {Start} */
function startSession(seed) {
  const session = new Session("classic", { opponent: "easy", seed });
  session.play({ type: "fill" });
  session.play({ type: "ready" });
  return (cell) => {
    session.play({ type: "fire", cells: [cell] });
    session.playComputer();
  };
}

const start = process.argv[2] === "sessions" ? startSession : startGame;
const live = Number(process.argv[3]);
// The same games are played whatever the size of a batch. Processor time is the steadier measure.
const before = process.cpuUsage();
for (let first = 0; first < TOTAL; first += live) {
  const batch = Array.from({ length: live }, (_, index) => start(first + index));
  for (const cell of CELLS) {
    for (const playTurn of batch) playTurn(cell);
  }
}
const { user, system } = process.cpuUsage(before);
console.log((user + system) / (TOTAL * CELLS.length));
