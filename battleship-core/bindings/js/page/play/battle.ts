// The battle, from the first shot to the result.
import { type Analysis, type Cell, type Chart, locate, type SessionEvent } from "battleship-core";

import { announce, button, confirmThen, downloadButton, h, shortcuts } from "../dom.js";
import { nameOf, other, percent, precision, sentence, told } from "../words.js";
import { work } from "../work/client.js";
import { boardTitle, headline, instruction, latestShots, setting, subject } from "./commentary.js";
import type { Match } from "./match.js";
import { CURSOR, type Scene } from "./scene.js";
import { Side } from "./side.js";

/** Long enough to see one shot land before the next. */
const COMPUTER_PAUSE_MS = 650;
/** Enough to count any position with five ships on 10x10. */
const HINT_BUDGET = 300;
const PRIMARY = { class: "button primary" };

export class Battle implements Scene {
  readonly element: HTMLElement;
  readonly #match: Match;
  readonly #enemy: Side;
  readonly #own: Side;
  readonly #headline = h("h1");
  readonly #instruction = h("p");
  readonly #buttons = {
    takeOver: button("", () => this.#takeOver(), PRIMARY),
    fire: button("", () => this.#fireVolley(), PRIMARY),
    rematch: button("Rematch", () => this.#go("play", this.#match.rematch()), PRIMARY),
    review: button("Review", () => this.#go("review", this.#match.id)),
    hint: button("Hint", () => void this.#toggleHint()),
    resign: button("Resign", () =>
      confirmThen("Resign this game?", "Resign", () => this.#resign()),
    ),
  };
  /** The cells marked for a volley. */
  #aimed: Cell[] = [];
  #hint: { asked: AbortController; analysis?: Analysis } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(match: Match, left: AbortSignal) {
    const { rules } = match.state;
    this.#match = match;
    this.#enemy = new Side("enemy", rules.board);
    this.#own = new Side("own", rules.board);
    this.#enemy.board.onPick = (cell) => this.#pick(cell);
    this.#own.element.hidden = rules.players === 1;
    const firing = rules.volley ? "Enter marks, F fires" : "Enter fires";
    const keys = `Keys: arrows aim, ${firing}${match.state.hasHints ? ", H hints" : ""}.`;
    const { resign, ...nearTheBoard } = this.#buttons;
    const download = downloadButton(match.id, () => match.session.toString());
    this.element = h(
      "div",
      { class: "battle" },
      h(
        "div",
        { class: "banner" },
        h("div", {}, this.#headline, this.#instruction),
        h("div", { class: "actions" }, ...Object.values(nearTheBoard)),
      ),
      h("div", { class: "sides" }, this.#enemy.element, this.#own.element),
      h(
        "div",
        { class: "footer" },
        h("p", { class: "aside" }, `${setting(match.state)}. `, h("span", { class: "keys" }, keys)),
        h("div", { class: "actions" }, resign, download),
      ),
    );
    shortcuts(this.element, { h: () => void this.#toggleHint(), f: () => this.#fireVolley() });
    left.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#dropHint();
    });
    this.#draw();
  }

  get start(): HTMLElement | null {
    const { stage } = this.#match.state;
    if (stage === "over") return this.#buttons.review;
    return stage === "hand-over"
      ? this.#buttons.takeOver
      : this.#enemy.element.querySelector(CURSOR);
  }

  awaitComputer(): void {
    clearTimeout(this.#timer);
    if (this.#match.state.stage !== "computer-turn") return;
    this.#timer = setTimeout(() => this.#show(this.#match.playComputer()), COMPUTER_PAUSE_MS);
  }

  #go(section: string, id: string): void {
    location.hash = `${section}/${id}`;
  }

  /** A player who acts during the computer's turn needn't wait for it. */
  #hurry(): void {
    while (this.#match.state.stage === "computer-turn") this.#show(this.#match.playComputer());
  }

  #pick(cell: Cell): void {
    this.#hurry();
    const { stage, rules, view, volleySize } = this.#match.state;
    if (stage !== "aiming") return;
    if (view.reports.some((report) => report.cell === cell))
      return this.#say(`You have already fired at ${cell}.`);
    if (!rules.volley) return this.#fire([cell]);
    const wasAimed = this.#aimed.includes(cell);
    if (!wasAimed && this.#aimed.length === volleySize)
      return this.#say("The volley is full: fire, or unmark a cell.");
    this.#aimed = wasAimed ? this.#aimed.filter((it) => it !== cell) : [...this.#aimed, cell];
    this.#draw();
    announce(
      `${cell} ${wasAimed ? "unmarked" : "marked"}, ${this.#aimed.length} of ${volleySize}.`,
    );
  }

  #fireVolley(): void {
    const { stage, volleySize } = this.#match.state;
    if (stage !== "aiming" || this.#aimed.length !== volleySize) return;
    this.#enemy.board.focus();
    this.#fire(this.#aimed);
  }

  #fire(cells: Cell[]): void {
    const fire = () => {
      this.#aimed = [];
      this.#dropHint();
      this.#show(this.#match.play({ type: "fire", cells }));
    };
    const wasted = this.#match.session.wastedShot(cells);
    if (wasted) confirmThen(`No ship can be at ${wasted}. Fire there anyway?`, "Fire", fire);
    else fire();
  }

  #resign(): void {
    if (this.#match.state.stage !== "over") this.#show(this.#match.play({ type: "resign" }));
  }

  #takeOver(): void {
    this.#show(this.#match.play({ type: "take-over" }));
    this.#enemy.board.focus();
  }

  #dropHint(): void {
    this.#hint?.asked.abort();
    this.#hint = null;
  }

  async #toggleHint(): Promise<void> {
    this.#hurry();
    const { stage, hasHints, view, volleySize } = this.#match.state;
    if (stage !== "aiming" || !hasHints) return;
    if (this.#hint) {
      this.#dropHint();
      return this.#draw();
    }
    const asked = new AbortController();
    this.#hint = { asked };
    this.#draw();
    const answer = await work("hint", { view, volleySize, budget: HINT_BUDGET }, asked.signal);
    this.#hint = "value" in answer ? { asked, analysis: answer.value } : null;
    this.#draw();
    this.#say("value" in answer ? this.#instructionNow() : sentence(answer.refusal.message));
  }

  #instructionNow(): string {
    const analysis = this.#hint?.analysis;
    if (!analysis?.best)
      return this.#hint ? "Working out the odds…" : instruction(this.#match.state);
    const { row, column } = locate(analysis.best);
    const advice = `${analysis.best} is likeliest, at ${percent(analysis.odds[row]?.[column] ?? 0)}%.`;
    return analysis.exact ? advice : `${advice} ${precision(analysis)}`;
  }

  #say(text: string): void {
    this.#instruction.textContent = text;
    announce(text);
  }

  #show(event: SessionEvent | null): void {
    const { state } = this.#match;
    if (state.stage === "over") this.#dropHint();
    this.#draw();
    if (event?.type === "fired") {
      const player = event.shots[0]?.player ?? state.viewer;
      (player === state.viewer ? this.#enemy : this.#own).board.animate(event.shots);
      announce(`${subject(state, player)}: ${told(event.shots)}.`);
    }
    if (state.stage !== "computer-turn")
      announce(`${sentence(headline(state))} ${instruction(state)}`);
    if (state.stage === "over" || state.stage === "hand-over") this.start?.focus();
    this.awaitComputer();
  }

  #drawSide(side: Side, chart: Chart): void {
    const { state } = this.#match;
    const shooter = other(chart.owner);
    const latest = latestShots(state, shooter);
    const analysis = this.#hint?.analysis;
    const aids = side === this.#enemy && {
      aimed: this.#aimed,
      odds: analysis?.odds,
      best: analysis?.best,
    };
    side.draw(
      {
        label: boardTitle(state, chart.owner),
        chart,
        latest: latest.map(({ cell }) => cell),
        ...aids,
      },
      nameOf(state.scores, state.rules.players === 1 ? 1 : chart.owner),
      latest.length > 0 ? `${subject(state, shooter)}: ${told(latest)}` : "",
    );
  }

  #draw(): void {
    const { state } = this.#match;
    const { stage, rules, volleySize } = state;
    for (const chart of state.charts)
      this.#drawSide(chart.owner === state.viewer ? this.#own : this.#enemy, chart);
    this.element.dataset.stage = stage;
    this.element.classList.toggle(
      "won",
      state.winner !== null && (!state.opponent || state.winner === 1),
    );
    this.#headline.textContent = headline(state);
    this.#instruction.textContent = this.#instructionNow();

    const { takeOver, fire, rematch, review, hint, resign } = this.#buttons;
    const isOn = stage === "aiming" || stage === "computer-turn";
    takeOver.hidden = stage !== "hand-over";
    takeOver.textContent = `I am ${nameOf(state.names, state.player ?? 1)}`;
    fire.hidden = !isOn || !rules.volley;
    fire.disabled = stage !== "aiming" || this.#aimed.length < volleySize;
    fire.textContent = stage === "aiming" ? `Fire ${this.#aimed.length}/${volleySize}` : "Fire";
    rematch.hidden = review.hidden = stage !== "over";
    hint.hidden = !isOn || !state.hasHints;
    hint.ariaPressed = String(this.#hint !== null);
    resign.hidden = !isOn;
  }
}
