// The battle, from the first shot to the result.
import type { Cell, SessionEvent, Shot } from "battleship-core";

import { go } from "../address.js";
import { cellName } from "../coordinates.js";
import { closeDialog, confirmThen } from "../dialog.js";
import { announce, button, fill, h } from "../dom.js";
import { focusKeyHome, screenChanged, shortcuts } from "../input.js";
import { downloadButton, shareButton } from "../share.js";
import { playShots, playSound } from "../sound.js";
import { keepGameAs } from "../storage/games.js";
import { sentence, told } from "../words.js";
import { Banner, drawRematch, rematchButton, takeOverButton, takeOverLabel } from "./banner.js";
import { headline, instruction, keysInWords, setting, subject } from "./commentary.js";
import { Hint } from "./hint.js";
import { History } from "./history.js";
import type { Match, MatchState } from "./match.js";
import type { Scene } from "./scene.js";
import { Side } from "./side.js";

/** Long enough to see one shot land before the next. */
const COMPUTER_PAUSE_MS = 650;
/** The tab that made a move answers it. Another steps in only if that tab has left. */
const FOLLOWER_PAUSE_MS = 2500;

function isFighting({ stage, isWatching }: MatchState): boolean {
  return !isWatching && (stage === "aiming" || stage === "computer-turn" || stage === "waiting");
}

function isWon({ winner, you }: MatchState): boolean {
  return you ? winner === you : winner !== null;
}

/** A game on a server also changes in ways that leave the turn as it was. */
function isSameTurn(before: MatchState, after: MatchState): boolean {
  return before.stage === after.stage && before.history.length === after.history.length;
}

export class Battle implements Scene {
  readonly element: HTMLElement;
  readonly #match: Match;
  readonly #banner: Banner;
  readonly #enemy: Side;
  readonly #own: Side;
  readonly #history = new History();
  readonly #takeOver: HTMLButtonElement;
  readonly #rematch: HTMLButtonElement;
  readonly #buttons = {
    review: button("Review", () => this.#review()),
    share: shareButton(() => this.#match.record ?? ""),
    download: downloadButton(() => ({ id: this.#match.id, record: this.#match.record ?? "" })),
    hint: button("Hint", () => this.#toggleHint()),
    fire: button("", () => this.#fireVolley(), { class: "button primary fire" }),
    resign: button("Resign", () => this.#askToResign()),
  };
  /** The state on show. */
  #shown: MatchState;
  /** The cells marked for a volley. */
  #aimed: Cell[] = [];
  #hint: Hint | null = null;
  /** The question about a wasted shot, which holds only for the turn that it was asked in. */
  #doubt: HTMLDialogElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(match: Match, left: AbortSignal) {
    const { state } = match;
    const { review, share, download, hint, fire, resign } = this.#buttons;
    this.#match = match;
    this.#shown = state;
    this.#takeOver = takeOverButton(match);
    this.#rematch = rematchButton(match);
    this.#banner = new Banner(this.#takeOver, this.#rematch);
    this.#enemy = new Side("enemy", state, review, share, hint, fire);
    this.#enemy.board.onPick = (cell) => this.#pick(cell);
    this.#own = new Side("own", state);
    this.#own.element.hidden = state.rules.players === 1;
    const keys = h("span", { class: "keys" }, keysInWords(state));
    this.element = h(
      "div",
      { class: "battle" },
      this.#banner.element,
      h("div", { class: "sides" }, this.#enemy.element, this.#own.element),
      h(
        "div",
        { class: "footer" },
        h("p", { class: "aside" }, `${setting(state)}. `, keys),
        h("div", { class: "actions" }, resign, download),
      ),
      this.#history.element,
    );
    shortcuts({ h: () => this.#toggleHint(), f: () => this.#fireVolley() }, left);
    left.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#hint?.drop();
    });
    this.#draw();
    this.#awaitComputer();
  }

  get keyHome(): HTMLElement | null {
    return isFighting(this.#match.state) ? this.#enemy.board.cursorElement : null;
  }

  update(events: SessionEvent[]): boolean {
    const { state } = this.#match;
    if (state.phase === "placement" || state.isCalledOff) return false;
    const before = this.#shown;
    this.#shown = state;
    if (isSameTurn(before, state)) {
      this.#draw();
      return true;
    }
    this.#aimed = [];
    this.#dropHint();
    if (this.#doubt?.open) closeDialog();
    this.#draw();
    const volleys = events.filter((event) => event.type === "fired").map(({ shots }) => shots);
    for (const shots of volleys) this.#land(shots);
    // A level on a server answers at once, and two sounds together would tell nothing.
    playShots(volleys[0] ?? []);
    if (events.length > 0 && state.stage === "over") playSound(isWon(state) ? "won" : "lost");
    if (state.stage !== "computer-turn" && state.inFlight.length === 0)
      announce(`${sentence(headline(state))} ${instruction(state)}`);
    const isSameHands = state.isWatching || (isFighting(before) && isFighting(state));
    if (!isSameHands || state.stage === "over") this.#startAfresh();
    this.#awaitComputer();
    return true;
  }

  /** The game is over or in other hands, so nothing that was meant for the last turn holds. */
  #startAfresh(): void {
    closeDialog();
    scrollTo(0, 0);
    focusKeyHome();
    screenChanged();
  }

  #land(shots: Shot[]): void {
    const { state } = this.#match;
    const player = shots[0]?.player ?? state.viewer;
    const side = player === state.viewer ? this.#enemy : this.#own;
    side.board.animate(shots);
    announce(`${subject(state, player)}: ${told(shots)}.`);
  }

  #awaitComputer(): void {
    clearTimeout(this.#timer);
    if (this.#match.state.stage !== "computer-turn") return;
    const pause = this.#match.isFollowing ? FOLLOWER_PAUSE_MS : COMPUTER_PAUSE_MS;
    this.#timer = setTimeout(() => this.#match.playComputer?.(), pause);
  }

  /** A player who acts during the computer's turn needn't wait for it. */
  #hurry(): void {
    const match = this.#match;
    while (match.playComputer && match.state.stage === "computer-turn") match.playComputer();
  }

  #pick(cell: Cell): void {
    // The second tap of a double tap lands here, and hurries nothing.
    const isTried = this.#match.state.view.reports.some((report) => report.cell === cell);
    if (!isTried) this.#hurry();
    const { stage, rules, volleySize } = this.#match.state;
    if (stage !== "aiming") return;
    if (isTried) return this.#say(`You have already fired at ${cellName(cell)}.`);
    if (!rules.volley) return this.#fire([cell]);
    const wasAimed = this.#aimed.includes(cell);
    if (!wasAimed && this.#aimed.length === volleySize)
      return this.#say("The volley is full: fire, or unmark a cell.");
    this.#aimed = wasAimed ? this.#aimed.filter((it) => it !== cell) : [...this.#aimed, cell];
    this.#draw();
    const change = wasAimed ? "unmarked" : "marked";
    announce(`${cellName(cell)} ${change}, ${this.#aimed.length} of ${volleySize}.`);
  }

  #fireVolley(): void {
    const { stage, volleySize } = this.#match.state;
    if (stage !== "aiming" || this.#aimed.length !== volleySize) return;
    this.#enemy.board.focus();
    this.#fire(this.#aimed);
    // A second Enter would now mark the cell that has the focus.
    screenChanged();
  }

  #fire(cells: Cell[]): void {
    const fire = () => this.#match.play({ type: "fire", cells });
    const wasted = this.#match.wastedShot(cells);
    if (!wasted) return fire();
    const question = `No ship can be at ${cellName(wasted)}. Fire there anyway?`;
    this.#doubt = confirmThen(question, "Fire", fire);
  }

  #askToResign(): void {
    confirmThen("Resign this game?", "Resign", () => {
      this.#match.follow();
      if (isFighting(this.#match.state)) this.#match.play({ type: "resign" });
    });
  }

  #review(): void {
    const { id, record } = this.#match;
    if (record !== null) keepGameAs(id, record);
    go(`#review/${id}`);
  }

  #dropHint(): void {
    this.#hint?.drop();
    this.#hint = null;
  }

  #toggleHint(): void {
    if (!this.#match.state.hasHints) return;
    this.#hurry();
    const { state } = this.#match;
    if (state.stage !== "aiming") return;
    if (this.#hint) this.#dropHint();
    else this.#hint = new Hint(state, () => this.#showHint());
    this.#draw();
  }

  #showHint(): void {
    this.#draw();
    if (this.#hint) announce(this.#hint.words);
  }

  #say(text: string): void {
    this.#banner.instruction.textContent = text;
    announce(text);
  }

  #draw(): void {
    const { state } = this.#match;
    const advice = this.#hint?.advice;
    const aimed = [...this.#aimed, ...state.inFlight];
    const aids = { aimed, odds: advice?.odds, best: advice?.cells };
    for (const chart of state.charts) {
      if (chart.owner === state.viewer) this.#own.draw(state, chart);
      else this.#enemy.draw(state, chart, aids);
    }
    this.element.dataset.stage = state.stage;
    this.element.classList.toggle("won", isWon(state));
    this.#banner.headline.textContent = headline(state);
    this.#banner.instruction.textContent = this.#hint?.words ?? instruction(state);
    this.#history.draw(state);
    this.#drawButtons(state);
  }

  #drawButtons(state: MatchState): void {
    const { stage, rules, volleySize } = state;
    const { review, share, download, hint, fire, resign } = this.#buttons;
    this.#takeOver.hidden = stage !== "hand-over";
    fill(this.#takeOver, takeOverLabel(this.#match));
    drawRematch(this.#rematch, state);
    for (const ending of [review, share]) ending.hidden = stage !== "over";
    download.hidden = this.#match.record === null;
    fire.hidden = !isFighting(state) || !rules.volley;
    fire.disabled = stage !== "aiming" || this.#aimed.length < volleySize;
    fire.textContent = stage === "aiming" ? `Fire ${this.#aimed.length}/${volleySize}` : "Fire";
    hint.hidden = !isFighting(state) || !state.hasHints;
    hint.ariaPressed = String(this.#hint !== null);
    resign.hidden = !isFighting(state);
  }
}
