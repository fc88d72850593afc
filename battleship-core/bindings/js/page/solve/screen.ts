// The odds for a game that is played elsewhere.
import {
  type Analysis,
  type Cell,
  type Chart,
  cellAt,
  locate,
  type Mark,
  parseRules,
  type Report,
  type Result,
  type Rules,
} from "battleship-core";

import { replaceAddress } from "../address.js";
import { Board, type Picture } from "../board/board.js";
import { fleetList } from "../board/fleet.js";
import { button, fill, h, notify } from "../dom.js";
import { shortcuts } from "../input.js";
import { load, store } from "../storage/store.js";
import { layouts, outcome, percent, precision, sentence } from "../words.js";
import { work } from "../work/client.js";
import type { Refusal } from "../work/server.js";
import { GamePicker } from "./game-picker.js";
import { Marker } from "./marker.js";
import {
  asText,
  type Position,
  readAddress,
  reportOnLine,
  withReport,
  writeAddress,
} from "./position.js";

/** For a first answer: enough to count any position with five ships on 10x10. */
const QUICK_BUDGET = 150;

/** What the Worker has said of the position so far. */
interface Findings {
  chart?: Chart;
  analysis?: Analysis;
  refusal?: Refusal;
  isFinal?: boolean;
}

/** The marks as they were made, to show before the Worker has checked them. */
function plainChart({ board }: Rules, reports: Report[]): Picture["chart"] {
  const results = new Map(reports.map(({ cell, result }) => [cell, result]));
  const mark = (row: number, column: number): Mark => results.get(cellAt(row, column)) ?? "water";
  const marks = Array.from({ length: board.height }, (_, row) =>
    Array.from({ length: board.width }, (__, column) => mark(row, column)),
  );
  return { marks, ships: [], reports };
}

function explanation(refusal: Refusal, report: Report | undefined): HTMLElement[] {
  const remedy =
    report?.result === "sunk"
      ? "If the ship has hits still to mark, mark them and then this sinking again. "
      : "";
  const title = report ? `${report.cell} ${outcome(report)} can't be right` : "There are no odds";
  return [
    h("strong", {}, title),
    h("p", {}, sentence(refusal.message.replace(/^line \d+: /, ""))),
    h(
      "p",
      { class: "aside" },
      report ? `${remedy}Your marks are kept: undo, or tap the wrong one to change it.` : "",
    ),
  ];
}

function advice(analysis: Analysis, isFinal: boolean): HTMLElement[] {
  if (!analysis.best) return [h("strong", {}, "The whole fleet is found")];
  const { row, column } = locate(analysis.best);
  const noun = analysis.layouts === 1n ? "layout fits" : "layouts fit";
  return [
    h(
      "strong",
      {},
      `Fire at ${analysis.best}`,
      h("span", {}, ` ${percent(analysis.odds[row]?.[column] ?? 0)}% to hit`),
    ),
    h(
      "p",
      { class: "aside" },
      sentence(`${layouts(analysis)} ${noun}`),
      ` ${precision(analysis)}`,
      !isFinal && " Refining…",
    ),
  ];
}

class Solver {
  readonly element: HTMLElement;
  readonly #holder = h("div", { class: "solver-board" });
  readonly #verdict = h("div", { class: "verdict", role: "status" });
  readonly #fleet = h("div");
  readonly #undo = button("Undo", () => this.#goBack());
  readonly #share = button("Copy link", () => void this.#copyLink());
  readonly #picker = new GamePicker((rules) => this.#change({ rules, reports: [] }));
  readonly #marker = new Marker(
    (report) => this.#change(withReport(this.#position, report)),
    (cell) => this.#erase(cell),
  );
  readonly #earlier: Position[] = [];
  #position: Position;
  #rules: Rules;
  #board: Board;
  #findings: Findings = {};
  #selected: Cell | null = null;
  #asked = new AbortController();

  constructor(position: Position, left: AbortSignal) {
    this.#position = position;
    this.#rules = parseRules(position.rules);
    this.#board = this.#newBoard();
    const clear = button("Clear", () => this.#change({ ...this.#position, reports: [] }));
    const help = h(
      "p",
      { class: "aside" },
      "Playing elsewhere? Tap each cell that you fired at, and say what it was. ",
      h(
        "span",
        { class: "keys" },
        "Keys on the board: M miss, H hit, S sunk, Delete erases, U undoes.",
      ),
    );
    const tools = h(
      "div",
      { class: "card stack" },
      this.#fleet,
      h("div", { class: "actions" }, this.#undo, clear, this.#share),
      this.#picker.about,
      help,
    );
    const panel = h(
      "div",
      { class: "stack" },
      h("div", { class: "card stack" }, this.#verdict, this.#marker.element),
      tools,
    );
    this.element = h(
      "div",
      {},
      h("div", { class: "solver-top" }, h("h1", {}, "Solve"), this.#picker.element),
      h("div", { class: "split" }, this.#holder, panel),
    );
    const mark = (result: Result) => () => {
      this.#select(this.#board.cursor);
      this.#marker.choose(result);
    };
    const erase = () => this.#erase(this.#board.cursor);
    shortcuts(
      {
        m: mark("miss"),
        h: mark("hit"),
        s: mark("sunk"),
        delete: erase,
        backspace: erase,
        u: () => this.#goBack(),
      },
      left,
    );
    left.addEventListener("abort", () => this.#asked.abort());
    void this.#solve();
  }

  #newBoard(): Board {
    const board = new Board(this.#rules.board);
    board.onPick = (cell) => this.#select(cell);
    fill(this.#holder, board.element);
    this.#picker.show(this.#position.rules);
    return board;
  }

  #select(cell: Cell): void {
    this.#selected = cell;
    this.#draw();
  }

  #erase(cell: Cell): void {
    this.#change({
      ...this.#position,
      reports: this.#position.reports.filter((it) => it.cell !== cell),
    });
  }

  #change(position: Position): void {
    if (writeAddress(position) !== writeAddress(this.#position)) this.#earlier.push(this.#position);
    this.#show(position);
  }

  /** The marks that came with the address are undone from the last. */
  #goBack(): void {
    this.#show(
      this.#earlier.pop() ?? { ...this.#position, reports: this.#position.reports.slice(0, -1) },
    );
  }

  #show(position: Position): void {
    const isNewGame = position.rules !== this.#position.rules;
    this.#position = position;
    if (isNewGame) {
      this.#rules = parseRules(position.rules);
      this.#board = this.#newBoard();
    }
    notify("");
    store("position", writeAddress(position));
    replaceAddress(`#solve?${writeAddress(position)}`);
    void this.#solve();
  }

  async #solve(): Promise<void> {
    this.#asked.abort();
    this.#asked = new AbortController();
    const [position, { signal }] = [asText(this.#position), this.#asked];
    this.#selected = null;
    this.#share.textContent = "Copy link";
    this.#learn({});
    const read = await work("read", position, signal);
    if ("refusal" in read) return this.#learn({ ...read, isFinal: true });
    const chart = read.value;
    this.#learn({ chart });
    const quick = await work("solve", { position, budget: QUICK_BUDGET }, signal);
    if ("value" in quick) this.#learn({ chart, analysis: quick.value, isFinal: quick.value.exact });
    if (this.#findings.isFinal) return;
    const full = await work("solve", { position }, signal);
    this.#learn(
      "value" in full ? { chart, analysis: full.value, isFinal: true } : { ...full, isFinal: true },
    );
  }

  #learn(findings: Findings): void {
    const { chart, analysis, refusal, isFinal = false } = findings;
    this.#findings = findings;
    this.#verdict.classList.toggle("refused", refusal !== undefined);
    this.#verdict.ariaBusy = String(!analysis && !refusal);
    if (refusal)
      fill(this.#verdict, ...explanation(refusal, reportOnLine(this.#position, refusal.line)));
    else
      fill(
        this.#verdict,
        ...(analysis ? advice(analysis, isFinal) : [h("strong", {}, "Counting…")]),
      );
    if (chart) fill(this.#fleet, fleetList(chart));
    // Once a shot is advised, the buttons are for that cell even if finer odds favour another.
    this.#selected ??=
      analysis?.best ?? (refusal && reportOnLine(this.#position, refusal.line)?.cell) ?? null;
    this.#draw();
  }

  #draw(): void {
    const { chart, analysis, refusal } = this.#findings;
    const { reports } = this.#position;
    this.#board.draw({
      label: "The board that you fire at",
      chart: chart ?? plainChart(this.#rules, reports),
      odds: analysis?.odds,
      best: analysis?.best,
      aimed: this.#selected ? [this.#selected] : [],
      fault: refusal && reportOnLine(this.#position, refusal.line)?.cell,
    });
    this.#marker.ask(this.#selected, this.#rules, reports);
    this.#undo.ariaDisabled = String(this.#earlier.length + reports.length === 0);
  }

  async #copyLink(): Promise<void> {
    replaceAddress(`#solve?${writeAddress(this.#position)}`);
    try {
      await navigator.clipboard.writeText(location.href);
      this.#share.textContent = "Copied";
    } catch {
      notify("The link can't be copied here. Copy the page's address, which holds the position.");
    }
  }
}

/** With no position in the address, the solver goes on from its last. */
export function solveScreen(query: string, left: AbortSignal): HTMLElement {
  let position: Position = { rules: "classic", reports: [] };
  try {
    position = readAddress(query || (load("position") ?? ""));
    replaceAddress(`#solve?${writeAddress(position)}`);
  } catch (error) {
    notify(`The position in this address can't be read, so the board is empty. ${sentence(error)}`);
  }
  return new Solver(position, left).element;
}
