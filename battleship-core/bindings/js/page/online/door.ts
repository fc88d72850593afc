// What an invitation shows to someone who has no seat.
import { type RoomState, rulesInWords } from "battleship-core";

import { h, startLink } from "../dom.js";
import { NameField } from "../home/name-field.js";
import { keepChoices, loadChoices } from "../storage/choices.js";
import { capitalized, count } from "../words.js";

function terms({ seat, clock }: RoomState): HTMLElement {
  const words = [
    `${capitalized(seat.preset ?? "custom")} rules.`,
    ...rulesInWords(seat.rules),
    ...(clock === null ? [] : [`A move may take ${count(clock, "second")}.`]),
  ];
  return h("p", { class: "aside" }, words.join(" "));
}

function joinForm(room: RoomState, watch: HTMLElement, join: (name: string) => void): HTMLElement {
  const field = new NameField("Your name", loadChoices().first);
  field.input.placeholder = "Player 2";
  const form = h(
    "form",
    { class: "card narrow" },
    h("h1", {}, `${room.seat.names[0]} invites you to a game`),
    terms(room),
    field.element,
    h("div", { class: "actions" }, h("button", { class: "button primary" }, "Join"), watch),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepChoices({ first: field.input.value });
    join(field.name);
  });
  return form;
}

export function doorCard(id: string, room: RoomState, join: (name: string) => void): HTMLElement {
  const { names, stage, verdict } = room.seat;
  const isOver = stage === "over";
  const watch = h("a", { class: "button", href: `#watch/${id}` }, "Watch");
  if (!room.hasJoined && !isOver) return joinForm(room, watch, join);
  watch.classList.add("primary");
  if (isOver) watch.textContent = "See the boards";
  const taken = `${names[0]} and ${names[1]} are playing. If you are one of them, open the link in the browser that you began in.`;
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, isOver ? "This game is over" : "Both seats are taken"),
    h("p", {}, verdict ?? taken),
    h("div", { class: "actions" }, !room.isCalledOff && watch, startLink()),
  );
}
