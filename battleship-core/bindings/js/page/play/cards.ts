// The short scenes before the battle, or in its place.
import type { Coin, SessionEvent } from "battleship-core";

import { Board } from "../board/board.js";
import { announce, button, fill, h, setText, startLink } from "../dom.js";
import { screenChanged } from "../input.js";
import { invitationParts } from "../share.js";
import { capitalized, nameOf } from "../words.js";
import { Banner, drawRematch, rematchButton, takeOverButton, takeOverLabel } from "./banner.js";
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

/** With `fell`, the coin was called on another screen. */
export function tossCard(match: Match, fell: Coin | undefined, next: () => void): Scene {
  const { names, you } = match.state;
  const heading = h("h1", {}, you ? "Call the toss" : `${names[0]}, call the toss`);
  const coin = h("div", { class: "coin", "aria-hidden": "true" }, "?");
  const result = h("p", {}, "Whoever wins it fires first.");
  const side = (name: Coin) =>
    button(capitalized(name), () => match.play({ type: "call", coin: name }), LARGE);
  const heads = side("heads");
  const actions = h("div", { class: "actions" }, heads, side("tails"));
  const toBattle = button("To battle", next, LARGE);
  let shownStage = match.state.stage;

  function showResult(face: Coin): void {
    const { history, turn, stage } = match.state;
    const first = history[0]?.player ?? turn ?? 1;
    shownStage = stage;
    heading.textContent = `${capitalized(face)}!`;
    result.textContent = first === you ? "You fire first." : `${nameOf(names, first)} fires first.`;
    coin.textContent = capitalized(face).charAt(0);
    coin.classList.add("tossed");
    announce(`${heading.textContent} ${result.textContent}`);
    fill(actions, toBattle);
  }

  function update(events: SessionEvent[]): boolean {
    const tossed = events.find((event) => event.type === "tossed");
    if (!tossed)
      return events.length === 0 && match.state.stage === shownStage && !match.isFollowing;
    showResult(tossed.coin);
    toBattle.focus();
    screenChanged();
    return true;
  }

  if (fell) showResult(fell);
  const element = h("section", { class: "card narrow toss" }, heading, coin, result, actions);
  return { element, keyHome: fell ? toBattle : heads, update };
}

/** Until the other has joined, placed their fleet and called the toss. */
export function waitingCard(match: Match): Scene {
  const { rules, invitation, isWatching } = match.state;
  const heading = h("h1", { "aria-live": "polite" });
  const board = new Board(rules.board);
  const advice = isWatching
    ? "Both fleets stay covered until the end."
    : "Your seat is kept in this browser, so you can leave and come back.";
  const parts = invitation ? invitationParts(invitation) : [h("p", { class: "aside" }, advice)];

  function update(): boolean {
    const { state } = match;
    const isWaiting = state.stage === "waiting" && state.phase === "placement";
    if (!isWaiting || state.invitation !== invitation) return false;
    setText(heading, state.waiting ?? "");
    const [chart] = state.charts;
    if (chart) board.draw({ label: "Your board", chart });
    return true;
  }

  update();
  const element = isWatching
    ? h("section", { class: "card narrow" }, heading, ...parts)
    : h(
        "div",
        { class: "waiting split" },
        h("section", { class: "card stack" }, heading, ...parts),
        board.element,
      );
  return { element, keyHome: null, update };
}

export function calledOffCard(match: Match): Scene {
  const rematch = rematchButton(match);

  function update(): boolean {
    drawRematch(rematch, match.state);
    return true;
  }

  update();
  const element = h(
    "section",
    { class: "card narrow" },
    h("h1", {}, "Called off"),
    h("p", {}, match.state.verdict),
    h("div", { class: "actions" }, rematch, startLink()),
  );
  return { element, keyHome: null, update };
}
