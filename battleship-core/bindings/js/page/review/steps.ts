// Stepping through one player's shots, with what they knew and the odds that they had.
import type { Cell, PlayerReview, Replay, Review, SessionState, ShotReview } from "battleship-core";

import { keepInEntry, keptInEntry } from "../address.js";
import { Board } from "../board/board.js";
import { cellName } from "../coordinates.js";
import { button, fill, h } from "../dom.js";
import { setKeyHome, shortcuts } from "../input.js";
import { playShots } from "../sound.js";
import { count, nameOf } from "../words.js";
import { chanceChart } from "./chart.js";
import { Playback } from "./playback.js";
import { caption, figures, volleysOf } from "./remarks.js";

const PLACE = "review";
const MEANING =
  "Accuracy is how near each shot came to the best chance. Luck is the hits made beyond what the chances promised. ";

export class Steps {
  readonly element: HTMLElement;
  readonly #replay: Replay;
  readonly #end: SessionState;
  readonly #review: Review;
  readonly #board: Board;
  readonly #playback: Playback;
  readonly #tabs: HTMLElement[];
  readonly #slider = h("input", { type: "range", min: 0, "aria-label": "Shot" });
  readonly #caption = h("div", { class: "verdict", role: "status" });
  readonly #chart = h("div");
  readonly #worst = h("div", { class: "actions worst" });
  #player: PlayerReview;
  #volleys: ShotReview[][] = [];
  /** Among the player's own shots. */
  #index = 0;

  constructor(replay: Replay, review: Review, first: PlayerReview, left: AbortSignal) {
    this.#replay = replay;
    this.#end = replay.end();
    this.#review = review;
    this.#player = first;
    this.#board = new Board(this.#end.rules.board);
    this.#board.onPick = (cell) => this.#goToCell(cell);
    this.#tabs = review.players.map((player) => this.#tabOf(player));
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const reel = {
      isAtEnd: () => this.#index === this.#last,
      rewind: () => this.#show(0),
      advance: () => this.#advance(),
    };
    this.#playback = new Playback(reel, left);
    const previous = () => this.#goTo(this.#index - 1);
    const next = () => this.#goTo(this.#index + 1);
    const stepper = h(
      "div",
      { class: "stepper" },
      button("‹", previous, { class: "button step", "aria-label": "Previous shot" }),
      button("›", next, { class: "button step", "aria-label": "Next shot" }),
      ...this.#playback.controls,
      this.#slider,
    );
    const keys = h("span", { class: "keys" }, "Keys: N next, B back, P plays or pauses.");
    const meaning = h("p", { class: "aside" }, MEANING, keys);
    this.element = h(
      "div",
      { class: "split steps" },
      h("div", { class: "players", role: "group", "aria-label": "Whose shots" }, ...this.#tabs),
      this.#board.element,
      h("div", { class: "card stack" }, stepper, this.#caption, this.#chart, this.#worst, meaning),
    );
    shortcuts({ n: next, b: previous, p: () => this.#playback.toggle() }, left);
    setKeyHome(() => this.#board.cursorElement, left);
    const [player, index] = (keptInEntry(PLACE) ?? "").split(" ").map(Number);
    this.#choose(review.players.find((it) => it.player === player) ?? first, index || 0);
  }

  /** A finished game has one more step, with the fleet on show. Any other keeps it covered. */
  get #last(): number {
    return this.#player.shots.length - (this.#end.winner ? 0 : 1);
  }

  #tabOf(player: PlayerReview): HTMLElement {
    const name = h("strong", {}, nameOf(this.#end.names, player.player));
    const tab = button(name, () => this.#choose(player, 0), { class: "card player" });
    tab.append(...figures(player));
    return tab;
  }

  #choose(player: PlayerReview, index: number): void {
    this.#player = player;
    this.#volleys = volleysOf(this.#replay, player.shots);
    this.#slider.max = String(this.#last);
    for (const [place, tab] of this.#tabs.entries())
      tab.ariaPressed = String(this.#review.players[place] === player);
    const links = player.worst
      .flatMap((number) => player.shots.filter((shot) => shot.number === number))
      .map(({ cell, grade }) => button(`${cellName(cell)} ${grade}`, () => this.#goToCell(cell)));
    const title = links.length > 0 ? "Worst shots" : "No shot was a bad one";
    fill(this.#worst, h("h2", {}, title), ...links);
    this.#goTo(index);
  }

  #goToCell(cell: Cell): void {
    const index = this.#player.shots.findIndex((shot) => shot.cell === cell);
    if (index >= 0) this.#goTo(index);
  }

  #goTo(index: number): void {
    this.#playback.pause();
    this.#show(index);
  }

  /** The shots of a volley land together, after the last of them has been shown. */
  #advance(): void {
    const shot = this.#player.shots[this.#index];
    this.#show(this.#index + 1);
    if (!shot) return;
    const volley = this.#volleyOf(shot);
    if (volley.at(-1) !== shot) return;
    this.#board.animate(volley);
    playShots(volley);
  }

  #volleyOf(shot: ShotReview): ShotReview[] {
    return this.#volleys.find((volley) => volley.includes(shot)) ?? [shot];
  }

  #show(wanted: number): void {
    const { player, shots } = this.#player;
    const index = Math.max(0, Math.min(wanted, this.#last));
    const shot = shots[index];
    this.#index = index;
    keepInEntry(PLACE, `${player} ${index}`);
    this.#drawBoard(shot);
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = shot
      ? `Shot ${index + 1} of ${shots.length}`
      : "After the last shot";
    fill(
      this.#chart,
      chanceChart(shots, this.#volleys, index, ({ cell }) => this.#goToCell(cell)),
    );
    if (shot) fill(this.#caption, ...caption(shot, index, this.#volleys));
    else fill(this.#caption, h("strong", {}, `After ${count(shots.length, "shot")}`));
  }

  #drawBoard(shot: ShotReview | undefined): void {
    const { player } = this.#player;
    const state = shot ? this.#replay.knownAt(shot.number) : this.#end;
    const chart = state?.charts.find(({ owner }) => owner !== player);
    if (!chart) return;
    const label = `The board that ${nameOf(this.#end.names, player)} fired at`;
    if (!shot) return this.#board.draw({ label, chart });
    const others = this.#volleyOf(shot).filter((it) => it !== shot);
    this.#board.draw({
      label,
      chart,
      odds: this.#review.odds[shot.number - 1],
      best: shot.best,
      aimed: [shot.cell],
      called: others.map(({ cell }) => cell),
    });
  }
}
