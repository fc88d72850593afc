// The first screen: choosing a game, or going back to one.
import { Replay } from "battleship-core";

import { Board } from "../board/board.js";
import { fillIfChanged, h } from "../dom.js";
import { gameItem, listCard, seatItem } from "../game-list.js";
import { listGames, type Summary } from "../storage/games.js";
import { type ListedSeat, listSeats } from "../storage/seats.js";
import { watch } from "../storage/store.js";
import { resultsList } from "./results.js";
import { type Offer, Setup } from "./setup.js";

const PICTURED = `battleship 1
rules classic board=8x6 fleet=carrier:5,battleship:4,submarine:3,destroyer:2 players=1
fleet 2 B2-B6 C8-F8 D2-F2 E4-E5
${["A7", "C3", "E4", "E5", "D6", "F6", "B4", "B5", "C1"].join("\n")}`;

function illustration(): HTMLElement {
  const { rules, charts } = new Replay(PICTURED).end();
  const board = new Board(rules.board);
  for (const chart of charts) board.draw({ label: "", chart, aimed: ["B6"] });
  return h("div", { class: "illustration", inert: true, "aria-hidden": "true" }, board.element);
}

/** The later of a battle here and a game on the server. */
function offerOf(battle: Summary | undefined, seat: ListedSeat | undefined): Offer | undefined {
  if (seat && seat.time > (battle?.time ?? 0))
    return { href: `#join/${seat.id}`, label: `Continue online (${seat.progress})` };
  return (
    battle && { href: `#play/${battle.id}`, label: `Continue your battle (${battle.progress})` }
  );
}

export function homeScreen(left: AbortSignal): HTMLElement {
  const setup = new Setup();
  const lists = h("div", { class: "stack" });

  function draw(): void {
    const unfinished = listGames().filter((game) => !game.isOver);
    const seats = listSeats().filter((seat) => !seat.isOver);
    const battle = unfinished.find((game) => game.hasShots);
    setup.update(offerOf(battle, seats[0]));
    const games = unfinished.map((game) => gameItem(game, "play"));
    fillIfChanged(
      lists,
      listCard("Online games", "Your seats are kept in this browser.", seats.map(seatItem)),
      listCard("Unfinished games", "They stay in this browser until you delete them.", games),
      resultsList((name) => setup.forgetName(name)),
    );
  }

  watch(draw, left);
  draw();
  const intro = h(
    "div",
    { class: "intro" },
    h("h1", {}, "Find their fleet before they find yours."),
    h(
      "p",
      {},
      "Five opponents, exact odds when you want a hint, and a review that tells your skill from your luck.",
    ),
    illustration(),
  );
  return h("div", { class: "home" }, intro, h("div", { class: "stack" }, setup.element, lists));
}
