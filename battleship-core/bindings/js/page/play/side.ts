import type { Chart } from "battleship-core";

import { Board, type Picture } from "../board/board.js";
import { fleetList } from "../board/fleet.js";
import { fill, h } from "../dom.js";
import { count, nameOf, other, told } from "../words.js";
import { boardTitle, latestShots, subject } from "./commentary.js";
import type { MatchState } from "./match.js";

/** A board in the battle, with its title and fleet, and the points and shots of who fires at it. */
export class Side {
  readonly element: HTMLElement;
  readonly board: Board;
  readonly #heading = h("h2");
  readonly #news = h("p", { class: "news" });
  readonly #fleet = h("div", { class: "roll" });

  constructor(kind: "enemy" | "own", state: MatchState, ...buttons: HTMLElement[]) {
    this.board = new Board(state.rules.board);
    const actions = buttons.length > 0 && h("div", { class: "actions" }, ...buttons);
    this.element = h(
      "section",
      { class: `side ${kind}` },
      this.#heading,
      this.board.element,
      h("div", { class: "under" }, actions, this.#news),
      this.#fleet,
    );
  }

  draw(state: MatchState, chart: Chart, aids: Partial<Picture> = {}): void {
    const shooter = other(chart.owner);
    const who = subject(state, shooter);
    const label = boardTitle(state, chart.owner);
    const points = nameOf(state.scores, shooter);
    const isViewer = state.stage === "aiming" && shooter === state.viewer;
    fill(
      this.#heading,
      h("span", { class: "title" }, label),
      " ",
      points !== null &&
        h(
          "span",
          { class: "points" },
          h("span", {}, isViewer ? "You" : who),
          // A last miss can cost more than was left.
          `: ${count(Math.max(points, 0), "point")}`,
        ),
    );
    const latest = latestShots(state, shooter);
    this.board.draw({ label, chart, latest: latest.map(({ cell }) => cell), ...aids });
    this.#news.textContent = latest.length > 0 ? `${who}: ${told(latest)}` : "";
    fill(this.#fleet, fleetList(chart));
  }
}
