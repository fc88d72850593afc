import type { Chart, ChartShip } from "battleship-core";

import { h } from "../dom.js";
import { capitalized, shipName } from "../words.js";
import { shipIcon } from "./ships.js";

function condition({ sunk, remaining, length }: ChartShip): string {
  if (sunk) return "sunk";
  return remaining === null || remaining === length ? "" : `${length - remaining}/${length} hit`;
}

/** Each ship, and what is known of it. */
export function fleetList(chart: Chart): HTMLElement {
  const items = chart.ships.map((ship) =>
    h(
      "li",
      { class: ship.sunk ? "lost" : "" },
      shipIcon(ship),
      h(
        "span",
        {},
        h("span", { class: "name" }, capitalized(shipName(ship.name))),
        " ",
        h("b", { class: ship.sunk ? "unseen" : "" }, condition(ship)),
      ),
      h("span", { class: "unseen" }, `length ${ship.length}`),
    ),
  );
  // A sinking that names no ship can't be shown on one.
  const unnamed = chart.sinkings - chart.ships.filter((ship) => ship.sunk).length;
  return h(
    "ul",
    { class: "fleet" },
    ...items,
    unnamed > 0 && h("li", {}, h("b", {}, `${unnamed} of them sunk`)),
  );
}
