// Ships from above, in hundredths of a cell. Bows point right or down.
import { cellsOf, locate, type Position, type Ship } from "battleship-core";

import { svg } from "../dom.js";

function box(part: string, x: number, width: number, height: number, rx: number): SVGElement {
  return svg("rect", { class: part, x, y: 50 - height / 2, width, height, rx });
}

function turret(x: number, facing: number): SVGElement[] {
  return [
    svg("path", { class: "guns", d: `M${x} 44h${32 * facing}M${x} 56h${32 * facing}` }),
    svg("circle", { class: "top", cx: x, cy: 50, r: 14 }),
  ];
}

function carrier(end: number): SVGElement[] {
  const deck = `M10 26L36 14H${end - 70}L${end - 8} 32V68L${end - 70} 86H36L10 74Z`;
  const plane = (x: number) => svg("path", { class: "top", d: `M${x} 22l24 10l-24 10l6-10z` });
  return [
    svg("path", { class: "hull", d: deck }),
    box("deck", 22, end - 50, 20, 4),
    svg("path", { class: "runway", d: `M34 50H${end - 40}` }),
    svg("rect", { class: "top", x: end * 0.52, y: 65, width: 70, height: 16, rx: 5 }),
    ...[0.12, 0.22, 0.32].map((share) => plane(end * share)),
  ];
}

function submarine(end: number): SVGElement[] {
  const hull = `M16 50Q50 24 90 24H${end - 44}C${end + 2} 24 ${end + 2} 76 ${end - 44} 76H90Q50 76 16 50Z`;
  return [
    svg("path", { class: "hull", d: "M12 28L44 50L12 72Z" }),
    svg("path", { class: "hull", d: hull }),
    box("deck", 64, end - 104, 12, 6),
    box("deck", end * 0.58, 12, 64, 5),
    box("top", end * 0.5, 56, 24, 12),
  ];
}

function warship(end: number): SVGElement[] {
  const bow = Math.min(90, end * 0.5);
  const outline = (inset: number) => {
    const [top, bottom, tip] = [17 + inset, 83 - inset, end - 5 - inset * 2];
    const stern = `C${inset} ${bottom} ${inset} ${top} 34 ${top}`;
    return `M34 ${top}H${end - bow}Q${tip - bow / 3} ${top} ${tip} 50Q${tip - bow / 3} ${bottom} ${end - bow} ${bottom}H34${stern}Z`;
  };
  const hull = [
    svg("path", { class: "hull", d: outline(0) }),
    svg("path", { class: "deck", d: outline(8) }),
  ];
  if (end === 100) return [...hull, box("top", 28, 28, 24, 7)];
  const middle = end === 200 ? 62 : end > 300 ? end / 2 - 40 : end / 2 - 12;
  return [
    ...hull,
    box("top", middle - 34, 68, 30, 9),
    svg("circle", { class: "deck", cx: middle - 12, cy: 50, r: 8 }),
    ...turret(end - 76, 1),
    ...(end > 200 ? turret(62, -1) : []),
    ...(end > 300 ? turret(end - 138, 1) : []),
  ];
}

function parts({ name, length }: Ship): SVGElement[] {
  if (length > 2 && name.startsWith("carrier")) return carrier(length * 100);
  return (length > 1 && name.startsWith("submarine") ? submarine : warship)(length * 100);
}

/** A ship on its own, for a list. */
export function shipIcon(ship: Ship): SVGElement {
  const icon = svg(
    "svg",
    { class: "ship icon", viewBox: `0 0 ${ship.length * 100} 100`, "aria-hidden": "true" },
    ...parts(ship),
  );
  icon.style.setProperty("--length", String(ship.length));
  return icon;
}

export function isAcross(position: Position): boolean {
  return new Set(cellsOf(position).map((cell) => locate(cell).row)).size === 1;
}

/** A ship in its place on a board. */
export function shipAt(ship: Ship, position: Position, look: string): SVGElement {
  const { row, column } = locate(cellsOf(position)[0] ?? position);
  const turn = isAcross(position) ? "" : " rotate(90 50 50)";
  const transform = `translate(${column * 100} ${row * 100})${turn}`;
  return svg("g", { class: `ship ${look}`, transform }, ...parts(ship));
}
