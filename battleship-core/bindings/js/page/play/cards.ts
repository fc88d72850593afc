// The short scenes before the battle.
import type { Coin } from "battleship-core";

import { announce, button, fill, h } from "../dom.js";
import { capitalized, nameOf } from "../words.js";
import type { Match } from "./match.js";
import type { Scene } from "./scene.js";

export function handOverCard(match: Match, next: () => void): Scene {
  const name = nameOf(match.state.names, match.state.player ?? 1);
  const takeOver = () => {
    match.play({ type: "take-over" });
    next();
  };
  const start = button(`I am ${name}`, takeOver, { class: "button primary large" });
  const advice = h("p", {}, "The other player should look away while the ships are placed.");
  return {
    element: h("section", { class: "card narrow" }, h("h1", {}, `Pass to ${name}`), advice, start),
    start,
  };
}

export function tossCard(match: Match, next: () => void): Scene {
  const { names, opponent } = match.state;
  const heading = h("h1", {}, opponent ? "Call the toss" : `${names[0]}, call the toss`);
  const coin = h("div", { class: "coin", "aria-hidden": "true" }, "?");
  const result = h("p", {}, "Whoever wins it fires first.");

  function call(side: Coin): void {
    const event = match.play({ type: "call", coin: side });
    if (event?.type !== "tossed") return next();
    const first = match.state.turn ?? 1;
    heading.textContent = `${capitalized(event.coin)}!`;
    result.textContent =
      opponent && first === 1 ? "You fire first." : `${nameOf(names, first)} fires first.`;
    coin.textContent = capitalized(event.coin).charAt(0);
    coin.classList.add("tossed");
    announce(`${heading.textContent} ${result.textContent}`);
    const go = button("To battle", next, { class: "button primary large" });
    fill(actions, go);
    go.focus();
  }

  const side = (name: Coin) =>
    button(capitalized(name), () => call(name), { class: "button primary large" });
  const start = side("heads");
  const actions = h("div", { class: "actions" }, start, side("tails"));
  return { element: h("section", { class: "card narrow" }, heading, coin, result, actions), start };
}
