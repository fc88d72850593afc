// The short scenes before the battle.
import type { Coin, SessionEvent } from "battleship-core";

import { announce, button, fill, h } from "../dom.js";
import { screenChanged } from "../input.js";
import { capitalized, nameOf } from "../words.js";
import { Banner, takeOverButton, takeOverLabel } from "./banner.js";
import { headline } from "./commentary.js";
import type { Match } from "./match.js";
import type { Scene } from "./scene.js";

const LARGE = { class: "button primary large" };

export function handOverCard(match: Match): Scene {
  const takeOver = takeOverButton(match);
  fill(takeOver, takeOverLabel(match));
  const banner = new Banner(takeOver);
  banner.headline.textContent = headline(match.state);
  banner.instruction.textContent = "Both fleets are covered.";
  const name = nameOf(match.state.names, match.state.player ?? 1);
  const advice = h(
    "p",
    { class: "card narrow" },
    `${name} has a fleet to place. The other player should look away until it is ready.`,
  );
  return { element: h("div", {}, banner.element, advice), keyHome: null, update: () => false };
}

export function tossCard(match: Match, next: () => void): Scene {
  const { names, opponent } = match.state;
  const heading = h("h1", {}, opponent ? "Call the toss" : `${names[0]}, call the toss`);
  const coin = h("div", { class: "coin", "aria-hidden": "true" }, "?");
  const result = h("p", {}, "Whoever wins it fires first.");
  const side = (name: Coin) =>
    button(capitalized(name), () => match.play({ type: "call", coin: name }), LARGE);
  const heads = side("heads");
  const actions = h("div", { class: "actions" }, heads, side("tails"));

  function update(event: SessionEvent | null): boolean {
    if (event?.type !== "tossed") return false;
    const first = match.state.turn ?? 1;
    heading.textContent = `${capitalized(event.coin)}!`;
    result.textContent =
      opponent && first === 1 ? "You fire first." : `${nameOf(names, first)} fires first.`;
    coin.textContent = capitalized(event.coin).charAt(0);
    coin.classList.add("tossed");
    announce(`${heading.textContent} ${result.textContent}`);
    const toBattle = button("To battle", next, LARGE);
    fill(actions, toBattle);
    toBattle.focus();
    screenChanged();
    return true;
  }

  const element = h("section", { class: "card narrow toss" }, heading, coin, result, actions);
  return { element, keyHome: heads, update };
}
