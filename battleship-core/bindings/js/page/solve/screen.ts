// The odds for a game that is played elsewhere.
import { type Cell, parseRules, type Report, rulesText } from "battleship-core";

import { cellName } from "../coordinates.js";
import { closeDialog } from "../dialog.js";
import { button, fill, h, notify } from "../dom.js";
import { screenChanged, setKeyHome, shortcuts } from "../input.js";
import { watch } from "../storage/store.js";
import { sentence, told } from "../words.js";
import { type Findings, investigate } from "./findings.js";
import { GamePicker } from "./game-picker.js";
import { History } from "./history.js";
import { Marker } from "./marker.js";
import {
  addedReport,
  emptyPosition,
  type Position,
  withCellErased,
  withReport,
  withReportLast,
} from "./position.js";
import { Sea } from "./sea.js";
import { Tools } from "./tools.js";
import { verdictOf } from "./verdict.js";

const UNDO_HINT = "Undo brings the marks back.";

/**
 * Its element has `data-advised`, the cells to fire at, and `data-asked`, the cell that the buttons
 * and the keys would mark. Each is empty while there is none.
 */
class Solver {
  readonly element: HTMLElement;
  readonly #history: History;
  readonly #sea: Sea;
  readonly #tools: Tools;
  readonly #verdict = h("div", { class: "findings", role: "status" });
  readonly #picker = new GamePicker((rules) => this.#chooseGame(rules));
  readonly #marker = new Marker(
    (report) => this.#mark(report),
    (cell) => this.#erase(cell),
  );
  readonly #newVolley = button("Skip to a new volley", () => this.#skipVolley());
  readonly #sinkLast = button("It sank after the other marks", () => this.#moveSinking());
  #findings: Findings = { advised: [], isFinal: false };
  /** The cell that the person chose in place of the advised one. */
  #picked: Cell | null = null;
  #inquiry = new AbortController();

  constructor(history: History, left: AbortSignal) {
    this.#history = history;
    this.#sea = new Sea(parseRules(history.position.rules).board, (cell) => this.#pick(cell));
    this.#tools = new Tools(history, {
      undo: () => this.#undo(),
      redo: () => this.#redo(),
      clear: () => this.#clear(),
      setAfloat: (afloat) => this.#change({ ...this.#position, afloat }, ""),
    });
    const question = h(
      "div",
      { class: "card question" },
      this.#verdict,
      h("div", { class: "controls" }, this.#marker.element, this.#tools.buttons),
      this.#newVolley,
      this.#sinkLast,
    );
    this.element = h(
      "div",
      { class: "solver" },
      h("div", { class: "solver-top" }, h("h1", {}, "Solve"), this.#picker.element),
      this.#sea.element,
      h("div", { class: "stack solver-panel" }, question, this.#tools.card),
    );
    this.#listen(left);
    this.#show("");
  }

  get #position(): Position {
    return this.#history.position;
  }

  /** The one selected cell. */
  get #asked(): Cell | null {
    const { advised, fault } = this.#findings;
    return this.#picked ?? advised[0] ?? fault?.report?.cell ?? null;
  }

  #listen(left: AbortSignal): void {
    const keys = {
      m: () => this.#marker.choose("miss"),
      h: () => this.#marker.choose("hit"),
      s: () => this.#marker.choose("sunk"),
      delete: () => this.#marker.erase(),
      backspace: () => this.#marker.erase(),
      u: () => this.#undo(),
      r: () => this.#redo(),
      escape: () => this.#pick(null),
    };
    shortcuts(keys, left);
    setKeyHome(() => this.#sea.keyHome, left);
    watch(() => this.#followOtherTab(), left);
    left.addEventListener("abort", () => this.#inquiry.abort());
  }

  #pick(cell: Cell | null): void {
    this.#picked = cell;
    this.#drawSelection();
  }

  #mark(report: Report): void {
    // While a mark is at fault nothing is advised, but a volley that has begun goes on.
    const { called } = this.#position;
    const turn = called.length > 0 ? called : this.#findings.advised;
    this.#change(withReport(this.#position, report, turn), `Marked ${told([report])}.`);
  }

  #erase(cell: Cell): void {
    this.#change(withCellErased(this.#position, cell), `Erased ${cellName(cell)}.`);
  }

  #skipVolley(): void {
    this.#change({ ...this.#position, called: [] }, "");
  }

  #moveSinking(): void {
    const report = this.#findings.fault?.report;
    if (report)
      this.#change(withReportLast(this.#position, report), `${told([report])} is now last.`);
  }

  #clear(): void {
    const { rules, reports } = this.#position;
    if (reports.length > 0) this.#change(emptyPosition(rules), UNDO_HINT);
  }

  #chooseGame(rules: string): void {
    const before = this.#position;
    if (rulesText(rules) === rulesText(before.rules)) return;
    this.#change(emptyPosition(rules), before.reports.length > 0 ? UNDO_HINT : "");
  }

  #undo(): void {
    if (!this.#history.canUndo) return;
    const before = this.#position;
    this.#history.undo();
    const report = addedReport(this.#position, before);
    this.#show(report ? `Took back ${told([report])}.` : "Undone.");
  }

  #redo(): void {
    if (!this.#history.canRedo) return;
    const before = this.#position;
    this.#history.redo();
    const report = addedReport(before, this.#position);
    this.#show(report ? `Marked ${told([report])} again.` : "Redone.");
  }

  #followOtherTab(): void {
    if (!this.#history.catchUp()) return;
    closeDialog();
    screenChanged();
    this.#show("Changed in another tab.");
  }

  #change(position: Position, done: string): void {
    this.#history.change(position);
    // The same button is about to stand for another cell.
    screenChanged();
    notify("");
    this.#show(done);
  }

  #show(done: string): void {
    this.#picked = null;
    this.#marker.tell(done);
    this.#picker.show(this.#position.rules);
    this.#tools.showPosition();
    this.#inquiry.abort();
    this.#inquiry = new AbortController();
    void investigate(this.#position, (findings) => this.#learn(findings), this.#inquiry.signal);
  }

  #learn(findings: Findings): void {
    const { reports, called } = this.#position;
    const faulty = findings.fault?.report;
    this.#findings = findings;
    fill(this.#verdict, ...verdictOf(findings, this.#position));
    this.#verdict.ariaBusy = String(!findings.analysis && !findings.fault);
    this.#newVolley.hidden = called.length === 0 || findings.advised.length === 0;
    this.#sinkLast.hidden = faulty?.result !== "sunk" || faulty === reports.at(-1);
    this.#tools.showFleet(findings);
    this.element.dataset.advised = findings.advised.join(" ");
    this.#drawSelection();
  }

  #drawSelection(): void {
    const { reports } = this.#position;
    const rules = parseRules(this.#position.rules);
    this.#sea.draw(rules, reports, this.#findings, this.#asked);
    this.#marker.ask(this.#asked, rules, reports);
    this.element.dataset.asked = this.#asked ?? "";
  }
}

/** With no position in the address, the solver goes on from its last. */
export function solveScreen(query: string, left: AbortSignal): HTMLElement {
  let history: History;
  try {
    history = History.open(query);
  } catch (error) {
    notify(`The position in this address can't be read, so it is not shown. ${sentence(error)}`);
    history = History.latest();
  }
  return new Solver(history, left).element;
}
