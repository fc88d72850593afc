import type { Player, RoomState } from "battleship-core";

import { confirmThen } from "../dialog.js";
import { button, h, setText } from "../dom.js";
import { offerInvitation } from "../share.js";
import { nameOf, other } from "../words.js";
import { invitationTo } from "./invitation.js";
import type { Room } from "./room.js";

export const LOST = "No connection. Trying again…";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

function watchersNews({ seat, away, hasJoined }: RoomState): string {
  if (!hasJoined || seat.stage === "over") return "You are watching.";
  const absent = seat.names.filter((_, index) => away[index]);
  if (absent.length === 0) return `Watching ${seat.names.join(" v ")}.`;
  return absent.length === 1 ? `${absent[0]} is away.` : "Both players are away.";
}

function playersNews(room: RoomState, rival: Player): string {
  const name = nameOf(room.seat.names, rival);
  if (!room.hasJoined) return room.isCalledOff ? "Nobody joined." : "Nobody has joined yet.";
  if (room.seat.opponent) return "Online, against the computer.";
  if (nameOf(room.rematch, rival)) return `${name} wants a rematch.`;
  if (nameOf(room.away, rival)) return `${name} is away.`;
  if (nameOf(room.rematch, other(rival))) return `Waiting for ${name} to agree.`;
  const isReady = room.seat.stage === "placing" && nameOf(room.ready, rival);
  return isReady ? `${name} is ready.` : `${name} is here.`;
}

function isToAct({ seat }: RoomState): boolean {
  return seat.stage !== "waiting" && seat.stage !== "over";
}

/** What only a game on a server has: the connection, the other's presence, the clock and the link. */
export class Bar {
  readonly element: HTMLElement;
  readonly #room: Room;
  readonly #news = h("p", { role: "status" });
  readonly #clock = h("b", { class: "clock", role: "timer", "aria-label": "Time for this move" });
  readonly #link = button("", () => this.offerLink());
  readonly #callOff = button("Call off", () => this.#askToCallOff());

  constructor(room: Room, left: AbortSignal) {
    this.#room = room;
    this.element = h("div", { class: "bar" }, this.#news, this.#clock, this.#callOff, this.#link);
    const ticker = setInterval(() => this.#drawClock(), TICK_MS);
    left.addEventListener("abort", () => clearInterval(ticker));
    this.draw();
  }

  draw(): void {
    const { latest, server } = this.#room;
    const { player, seat, hasJoined } = latest;
    const isOver = seat.stage === "over";
    const news = player ? playersNews(latest, other(player)) : watchersNews(latest);
    setText(this.#news, server.isLost ? LOST : news);
    this.element.classList.toggle("lost", server.isLost);
    this.#link.textContent = hasJoined ? "Link" : "Invite";
    const canCallOff = player !== null && !isOver && seat.history.length === 0;
    this.#callOff.hidden = !canCallOff;
    // A phone has no room for both buttons beside a name and a clock.
    this.#link.hidden = isOver || (hasJoined && canCallOff);
    document.title = `${isToAct(latest) && hasJoined ? "Your move" : "Play"} · Battleship`;
    this.#drawClock();
  }

  offerLink(): void {
    offerInvitation(invitationTo(this.#room.id), !this.#room.latest.hasJoined);
  }

  #drawClock(): void {
    const { deadline, latest, server } = this.#room;
    // A server that is down charges no time.
    this.#clock.hidden = deadline === null || server.isLost;
    if (deadline === null) return;
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    setText(this.#clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    this.#clock.classList.toggle("yours", isToAct(latest));
    this.#clock.classList.toggle("urgent", isToAct(latest) && seconds <= URGENT_SECONDS);
  }

  #askToCallOff(): void {
    const callOff = () => this.#room.send({ type: "call-off" });
    confirmThen("Call this game off? Nobody wins or loses.", "Call off", callOff);
  }
}
