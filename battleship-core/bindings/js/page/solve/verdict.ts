// The solver's findings in words: a headline, and what there is to add.
import { type Analysis, type Cell, locate, parseRules, type Report } from "battleship-core";

import { cellName, withCellNames } from "../coordinates.js";
import { h } from "../dom.js";
import { percent, precision, sentence, withShipNames } from "../words.js";
import type { Fault, Findings } from "./findings.js";
import type { Position } from "./position.js";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** More cells than this would not fit on a phone's line. */
const MOST_IN_HEADLINE = 5;

const aside = (text: string) => h("p", { class: "aside" }, text);
const listed = (cells: readonly Cell[]) => cells.map(cellName).join(", ");

function layoutCount({ exact, layouts }: Analysis): string {
  if (exact) return layouts.toLocaleString("en");
  if (layouts < 10n ** 15n)
    return `About ${layouts.toLocaleString("en", { notation: "compact", compactDisplay: "long" })}`;
  const scientific = layouts.toLocaleString("en", {
    notation: "scientific",
    maximumFractionDigits: 1,
  });
  const [figures, exponent = ""] = scientific.split("E");
  const raised = exponent.replaceAll(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `About ${figures} × 10${raised}`;
}

function headline({ analysis, advised }: Findings, position: Position): HTMLElement {
  const [first] = advised;
  if (!first)
    return h("strong", {}, analysis?.best === null ? "The whole fleet is found" : "Counting…");
  const isBegun = position.called.length > 0;
  if (isBegun || advised.length > 1) {
    const cells = advised.length > MOST_IN_HEADLINE ? `${advised.length} cells` : listed(advised);
    return h("strong", { class: "volley" }, isBegun ? `To mark: ${cells}` : `Fire at ${cells}`);
  }
  const { row, column } = locate(first);
  const chance = percent(analysis?.odds[row]?.[column] ?? 0);
  return h("strong", {}, `Fire at ${cellName(first)}`, h("span", {}, ` ${chance}% to hit`));
}

function details({ analysis, advised, isFinal }: Findings): HTMLElement[] {
  const lines = advised.length > MOST_IN_HEADLINE ? [h("p", {}, `${listed(advised)}.`)] : [];
  if (!analysis?.best) return lines;
  const fit = analysis.layouts === 1n ? "layout fits" : "layouts fit";
  const refining = isFinal ? "" : " Refining…";
  return [...lines, aside(`${layoutCount(analysis)} ${fit}. ${precision(analysis)}${refining}`)];
}

function areDiagonal(one: Cell, other: Cell): boolean {
  const from = locate(one);
  const to = locate(other);
  return Math.abs(from.row - to.row) === 1 && Math.abs(from.column - to.column) === 1;
}

function whyTouching(report: Report, { reports }: Position): string {
  const hits = reports.slice(0, reports.indexOf(report) + 1).filter((it) => it.result !== "miss");
  const neighbour = hits.find(({ cell }) => areDiagonal(cell, report.cell));
  const ships =
    neighbour && hits.includes(report)
      ? `The ships at ${cellName(neighbour.cell)} and ${cellName(report.cell)}`
      : "Two ships";
  return `${ships} would touch, which these rules don't allow.`;
}

function cause({ message, report, needsTouching }: Fault, position: Position): string {
  if (report && needsTouching) return whyTouching(report, position);
  const { fleet } = parseRules(position.rules);
  return sentence(withShipNames(withCellNames(message), fleet));
}

function remedy(report: Report, { reports }: Position): HTMLElement {
  const mayBeEarly = report.result === "sunk" && report === reports.at(-1);
  const hits = mayBeEarly ? "If the ship has hits still to mark, mark them. " : "";
  return aside(`${hits}Your marks are kept: undo, or tap the wrong one to change it.`);
}

/** The headline, and then one element for all the rest. */
export function verdictOf(findings: Findings, position: Position): HTMLElement[] {
  const { fault } = findings;
  if (!fault) return [headline(findings, position), h("div", {}, ...details(findings))];
  const { report } = fault;
  const title = report
    ? `${cellName(report.cell)} ${report.result} can't be right`
    : "There are no odds";
  return [
    h("strong", { class: "problem" }, title),
    h("div", {}, h("p", {}, cause(fault, position)), report ? remedy(report, position) : null),
  ];
}
