import type { Cell, Move, Position, Session, SessionEvent } from "battleship-core";

import { cellName } from "../coordinates.js";
import type { Match, MatchState } from "../play/match.js";
import { nameOf, other } from "../words.js";
import { fleetOf, newDraft } from "./draft.js";
import { invitationTo } from "./invitation.js";
import type { Room } from "./room.js";

/** A game on the server, as it will be once the orders on their way have come through. */
export class RemoteMatch implements Match {
  state: MatchState;
  isFollowing = false;
  onChange: (events: SessionEvent[]) => void = () => {};
  readonly #room: Room;
  #draft: Session;

  constructor(room: Room) {
    this.#room = room;
    this.#draft = newDraft(room.latest.seat.rules, room.seat?.stored.fleet ?? []);
    this.state = this.#stateNow();
  }

  get id(): string {
    return this.#room.id;
  }

  get record(): string | null {
    return this.#room.latest.record;
  }

  play(move: Move): void {
    if (this.state.stage !== "placing") return this.#room.send(move);
    if (move.type === "ready") {
      const layout = fleetOf(this.#draft).filter((position) => position !== null);
      return this.#room.send({ type: "place-fleet", layout }, move);
    }
    this.#draft.play(move);
    this.#room.seat?.change({ fleet: fleetOf(this.#draft) });
    this.show([]);
  }

  canPlace(ship: string, position: Position): boolean {
    return this.#draft.checkPlace(ship, position) === null;
  }

  isCrowded(): boolean {
    return this.#draft.restFits() === false;
  }

  wastedShot(cells: readonly Cell[]): Cell | null {
    return this.#room.latest.wastedShot(cells);
  }

  rematch(): void {
    if (!this.#room.wantsRematch) this.#room.send({ type: "rematch" });
  }

  /** All else that another tab does comes by way of the server. */
  follow(): void {
    const fleet = this.#room.seat?.stored.fleet;
    if (this.state.stage !== "placing" || !fleet) return;
    const stored = newDraft(this.state.rules, fleet);
    if (fleetOf(stored).join() === fleetOf(this.#draft).join()) return;
    this.#draft = stored;
    this.show([], { isFollowing: true });
  }

  /** Takes in a change in the room. */
  show(events: SessionEvent[], { isFollowing = false } = {}): void {
    this.state = this.#stateNow();
    this.isFollowing = isFollowing;
    this.onChange(events);
  }

  #stateNow(): MatchState {
    const { seat, player, waiting, hasJoined, isCalledOff } = this.#room.latest;
    const isInviting = player !== null && !hasJoined && !isCalledOff;
    return {
      ...seat,
      you: player,
      isWatching: player === null,
      waiting,
      inFlight: [],
      invitation: isInviting ? invitationTo(this.id) : null,
      isCalledOff,
      rematch: this.#rematchNow(),
      ...this.#unanswered(),
    };
  }

  /** What the person has done that the server's state doesn't show yet. */
  #unanswered(): Partial<MatchState> {
    const moves = this.#room.orders.map(({ move }) => move);
    const cells = moves.find((move) => move.type === "fire")?.cells;
    if (cells) {
      const waiting = `Firing at ${cells.map(cellName).join(", ")}…`;
      return { stage: "waiting", waiting, inFlight: cells };
    }
    const { stage, viewer } = this.#room.latest.seat;
    if (stage !== "placing") return {};
    const { charts, nextShip } = this.#draft.state;
    const own = charts.slice(0, 1).map((chart) => ({ ...chart, owner: viewer }));
    if (moves.every(({ type }) => type !== "ready")) return { charts: own, nextShip };
    return { charts: own, stage: "waiting", waiting: "Sending your fleet…" };
  }

  #rematchNow(): MatchState["rematch"] {
    const { player, rematch, hasJoined, seat } = this.#room.latest;
    if (player === null || !hasJoined) return null;
    if (this.#room.wantsRematch) return "asked";
    return !seat.opponent && nameOf(rematch, other(player)) ? "offered" : "open";
  }
}
