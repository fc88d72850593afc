import type { ShotReview } from "battleship-core";

import { h, svg } from "../dom.js";

const WIDTH = 400;
const HEIGHT = 130;
const LEFT = 34;
const TOP = 12;
const BOTTOM = 18;

/** A bar for each shot's chance, in front of one for the best chance that there was. */
export function chanceChart(
  shots: ShotReview[],
  volleys: ShotReview[][],
  current: number,
  onPick: (shot: ShotReview) => void,
): HTMLElement {
  const step = Math.min((WIDTH - LEFT) / shots.length, 24);
  const y = (chance: number) => TOP + (1 - chance) * (HEIGHT - TOP - BOTTOM);
  const scale = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(chance)}H${WIDTH}` }),
    svg("text", { x: LEFT - 4, y: y(chance) + 4, "text-anchor": "end" }, `${chance * 100}%`),
  ]);
  const bars = shots.map((shot, index) => {
    const x = LEFT + index * step;
    const bar = (kind: string, chance: number) =>
      svg("rect", {
        class: kind,
        x: x + step * 0.12,
        width: step * 0.76,
        y: y(chance),
        height: y(0) - y(chance),
      });
    const group = svg(
      "g",
      {},
      svg("rect", {
        class: index === current ? "current" : "column",
        x,
        width: step,
        y: 0,
        height: HEIGHT,
      }),
      bar("possible", shot.best_chance),
      bar("taken", shot.chance),
      shot.result !== "miss" &&
        svg("circle", {
          class: "struck",
          cx: x + step / 2,
          cy: y(0) + 9,
          r: Math.min(step * 0.42, 4),
        }),
    );
    group.addEventListener("click", () => onPick(shot));
    return group;
  });
  const dividers = volleys.slice(1).map(([first]) => {
    const x = LEFT + shots.findIndex((shot) => shot === first) * step;
    return svg("path", { class: "divider", d: `M${x} 0V${HEIGHT}` });
  });
  const label =
    "Each shot's chance of a hit, beside the best chance. Step through the shots for the figures.";
  const key = (kind: string, text: string) => h("span", { class: `key ${kind}` }, text);
  return h(
    "figure",
    { class: "chances" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      ...scale,
      ...bars,
      ...dividers,
    ),
    h(
      "figcaption",
      { class: "aside" },
      key("taken", "Chance taken"),
      key("possible", "Best chance"),
      key("struck", "Hit"),
      dividers.length > 0 && key("divider", "New volley"),
    ),
  );
}
