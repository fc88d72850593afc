import type { Chart, Rules } from "battleship-core";

import { Board, type Picture } from "../board/board.js";
import { fleetList } from "../board/fleet.js";
import { fill, h } from "../dom.js";
import { count } from "../words.js";

/** A board in the battle, with its title, the score, the latest shots at it and its fleet. */
export class Side {
  readonly element: HTMLElement;
  readonly board: Board;
  readonly #heading = h("h2");
  readonly #news = h("p", { class: "news" });
  readonly #fleet = h("div", { class: "roll" });

  constructor(kind: "enemy" | "own", size: Rules["board"]) {
    this.board = new Board(size);
    this.element = h(
      "section",
      { class: `side ${kind}` },
      this.#heading,
      this.board.element,
      this.#news,
      this.#fleet,
    );
  }

  draw(picture: Picture & { chart: Chart }, points: number | null, news: string): void {
    fill(
      this.#heading,
      h("span", {}, picture.label),
      " ",
      points !== null && h("span", { class: "points" }, count(points, "point")),
    );
    this.board.draw(picture);
    this.#news.textContent = news;
    fill(this.#fleet, fleetList(picture.chart));
  }
}
