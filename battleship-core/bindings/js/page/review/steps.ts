// Stepping through one player's shots, with the odds that they had.
import type { Game, PlayerReview, Review, ShotReview } from "battleship-core";

import { Board } from "../board/board.js";
import { button, fill, h } from "../dom.js";
import { capitalized, count, nameOf, other, percent } from "../words.js";
import { chanceChart } from "./chart.js";

function figure(value: string, name: string): HTMLElement {
  return h("span", { class: "figure" }, h("b", {}, value), ` ${name}`);
}

function luckOf({ luck }: PlayerReview): string {
  const size = Math.abs(luck).toFixed(1);
  return size === "0.0" ? size : `${luck < 0 ? "−" : "+"}${size}`;
}

function judgement(shot: ShotReview): string {
  const taken = `It had a ${percent(shot.chance)}% chance`;
  const best =
    shot.best === shot.cell
      ? ", and none was better"
      : `; ${shot.best} had ${percent(shot.best_chance)}%`;
  return `${taken}${best}.${shot.margin > 0 ? ` These are estimates, within ${count(Math.ceil(shot.margin * 100), "point")}.` : ""}`;
}

export class Steps {
  readonly element: HTMLElement;
  readonly #game: Game;
  readonly #review: Review;
  readonly #names: [string, string];
  readonly #board: Board;
  readonly #tabs: HTMLElement[];
  readonly #slider = h("input", { type: "range", min: 0, "aria-label": "Shot" });
  readonly #caption = h("div", { class: "verdict", role: "status" });
  readonly #chart = h("div");
  readonly #worst = h("div", { class: "actions worst" });
  #player: PlayerReview;

  constructor(game: Game, names: [string, string], review: Review, first: PlayerReview) {
    [this.#game, this.#names, this.#review, this.#player] = [game, names, review, first];
    this.#board = new Board(game.rules.board);
    this.#board.onPick = (cell) =>
      this.#goTo(this.#player.shots.find((shot) => shot.cell === cell));
    this.#tabs = review.players.map((it) => {
      const tab = button(h("strong", {}, nameOf(names, it.player)), () => this.#choose(it), {
        class: "card player",
      });
      tab.append(
        " ",
        figure(`${Math.round(it.accuracy * 100)}%`, "accuracy"),
        " ",
        figure(luckOf(it), "luck"),
      );
      return tab;
    });
    this.#slider.addEventListener("input", () => this.#draw());
    const step = (by: number) => () => {
      this.#slider.valueAsNumber += by;
      this.#draw();
    };
    const stepper = h(
      "div",
      { class: "stepper" },
      button("‹", step(-1), { "aria-label": "Previous shot" }),
      this.#slider,
      button("›", step(1), { "aria-label": "Next shot" }),
    );
    const meaning =
      "Accuracy is how near each shot came to the best chance. Luck is the hits made beyond what the chances promised.";
    this.element = h(
      "div",
      { class: "stack" },
      h("div", { class: "players", role: "group", "aria-label": "Whose shots" }, ...this.#tabs),
      h(
        "div",
        { class: "split" },
        this.#board.element,
        h(
          "div",
          { class: "card stack" },
          stepper,
          this.#caption,
          this.#chart,
          this.#worst,
          h("p", { class: "aside" }, meaning),
        ),
      ),
    );
    this.#choose(first);
  }

  #choose(player: PlayerReview): void {
    this.#player = player;
    this.#slider.max = String(player.shots.length);
    this.#slider.value = "0";
    for (const [index, tab] of this.#tabs.entries())
      tab.ariaPressed = String(this.#review.players[index] === player);
    const worst = player.worst.flatMap((number) =>
      player.shots.filter((shot) => shot.number === number),
    );
    const links = worst.map((shot) => button(`${shot.cell} ${shot.grade}`, () => this.#goTo(shot)));
    fill(
      this.#worst,
      h("h2", {}, links.length > 0 ? "Worst shots" : "No shot was a bad one"),
      ...links,
    );
    this.#draw();
  }

  #goTo(shot: ShotReview | undefined): void {
    if (!shot) return;
    this.#slider.valueAsNumber = this.#player.shots.indexOf(shot);
    this.#draw();
  }

  /** The step after the last shot shows how the board ended. */
  #draw(): void {
    const { player, shots } = this.#player;
    const index = this.#slider.valueAsNumber;
    const shot = shots[index];
    const before = this.#game.clone();
    const fired = this.#review.odds.length;
    for (let later = shot ? fired - shot.number + 1 : 0; later > 0; later--) before.undo();
    this.#board.draw({
      label: `The board that ${nameOf(this.#names, player)} fired at`,
      chart: before.chart(other(player), { open: before.phase === "over" }),
      ...(shot && {
        odds: this.#review.odds[shot.number - 1],
        best: shot.best,
        aimed: [shot.cell],
      }),
    });
    fill(
      this.#chart,
      chanceChart(shots, index, (picked) => this.#goTo(picked)),
    );
    this.#slider.ariaValueText = shot
      ? `Shot ${index + 1} of ${shots.length}`
      : "After the last shot";
    if (!shot) return fill(this.#caption, h("strong", {}, `After ${count(shots.length, "shot")}`));
    fill(
      this.#caption,
      h(
        "strong",
        {},
        `${index + 1}. ${shot.cell} ${shot.result} `,
        h("span", { class: `grade ${shot.grade}` }, capitalized(shot.grade)),
      ),
      h("p", {}, judgement(shot)),
    );
  }
}
