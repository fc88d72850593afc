// What a review says of a player and of a shot.
import type { PlayerReview, Replay, ShotReview } from "battleship-core";

import { cellName } from "../coordinates.js";
import { h } from "../dom.js";
import { capitalized, count, percent } from "../words.js";

/** One player's shots in the groups that they were called in; none if shots are called singly. */
export function volleysOf(replay: Replay, shots: ShotReview[]): ShotReview[][] {
  const volleys: ShotReview[][] = [];
  let rest = shots;
  while (rest[0]) {
    const known = replay.knownAt(rest[0].number);
    if (!known?.rules.volley) break;
    volleys.push(rest.slice(0, known.volleySize));
    rest = rest.slice(known.volleySize);
  }
  return volleys;
}

function figure(value: string, name: string): HTMLElement {
  return h("span", { class: "figure" }, h("b", {}, value), ` ${name}`);
}

export function figures({ accuracy, luck }: PlayerReview): (HTMLElement | string)[] {
  const size = Math.abs(luck).toFixed(1);
  const sign = luck < 0 ? "−" : "+";
  return [
    " ",
    figure(`${Math.round(accuracy * 100)}%`, "accuracy"),
    " ",
    figure(size === "0.0" ? size : sign + size, "luck"),
  ];
}

function judgement(shot: ShotReview): string {
  if (shot.grade === "unknown") return "The odds could not be worked out.";
  const best =
    shot.best === shot.cell
      ? ", and none was better"
      : `; ${cellName(shot.best)} had ${percent(shot.best_chance)}%`;
  const margin = count(Math.ceil(shot.margin * 100), "point");
  const doubt = shot.margin > 0 ? ` These are estimates, within ${margin}.` : "";
  return `Its chance was ${percent(shot.chance)}%${best}.${doubt}`;
}

/** `index` is the shot's place among its player's own. */
export function caption(shot: ShotReview, index: number, volleys: ShotReview[][]): HTMLElement[] {
  const place = volleys.findIndex((volley) => volley.includes(shot));
  const volley = volleys[place];
  const context = volley
    ? `Volley ${place + 1}, shot ${volley.indexOf(shot) + 1} of ${volley.length}. `
    : "";
  return [
    h(
      "strong",
      {},
      `${index + 1}. ${cellName(shot.cell)} ${shot.result} `,
      h("span", { class: `grade ${shot.grade}` }, capitalized(shot.grade)),
    ),
    h("p", {}, context + judgement(shot)),
  ];
}
