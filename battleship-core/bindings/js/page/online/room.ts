import type { RoomState, SessionEvent } from "battleship-core";

import { redirect } from "../address.js";
import { notify } from "../dom.js";
import { type Order, takeSeat } from "../storage/seats.js";
import { nameOf, sentence } from "../words.js";
import type { HeldSeat } from "./held-seat.js";
import { newOrder, Outbox } from "./outbox.js";
import { readState, Refusal, Server } from "./server.js";

/** Well within the ten seconds after which a player counts as away. */
const HIDDEN_PAUSE_MS = 3000;
/** After an answer with no news, so that a server that doesn't wait is not flooded. */
const IDLE_PAUSE_MS = 250;

/** Keeps up with a game on the server, and delivers a seat's orders to it, until `left` fires. */
export class Room {
  readonly id: string;
  readonly server: Server;
  /** A watcher has none. */
  readonly seat: HeldSeat | undefined;
  latest: RoomState;
  /** When the clock runs out, by `Date.now`. */
  deadline: number | null = null;
  onChange: (events: SessionEvent[]) => void = () => {};
  readonly #outbox: Outbox | undefined;
  #isSending = false;

  constructor(id: string, first: RoomState, seat: HeldSeat | undefined, left: AbortSignal) {
    this.id = id;
    this.server = new Server(left);
    this.seat = seat;
    this.latest = first;
    this.#outbox = seat && new Outbox(seat);
    this.#take(first);
  }

  get orders(): readonly Order[] {
    return this.#outbox?.orders ?? [];
  }

  get wantsRematch(): boolean {
    const { player, rematch } = this.latest;
    return this.#outbox?.has("rematch") || (player !== null && nameOf(rematch, player));
  }

  /** It ends only with a `Refusal`, as when the server has forgotten the game. */
  async listen(): Promise<never> {
    void this.#deliver();
    const request = { path: `games/${this.id}`, token: this.seat?.stored.token };
    for (;;) {
      const after = this.latest.version;
      const state = await this.server.ask({ ...request, after }, readState);
      this.#take(state);
      if (document.hidden) await this.server.pause(HIDDEN_PAUSE_MS);
      else if (state.version <= after) await this.server.pause(IDLE_PAUSE_MS);
    }
  }

  /** A move of a kind that is already on its way is not sent twice. */
  send(...moves: Order["move"][]): void {
    const outbox = this.#outbox;
    if (!outbox || moves.some(({ type }) => outbox.has(type))) return;
    outbox.add(moves.map((move) => newOrder(move, this.latest.seat.history.length)));
    this.#settle([]);
    void this.#deliver();
  }

  async #deliver(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let [order] = this.orders; order; [order] = this.orders) await this.#post(order);
    this.#isSending = false;
  }

  async #post(order: Order): Promise<void> {
    const { key, move } = order;
    const isRematch = move.type === "rematch";
    const request = {
      path: `games/${this.id}/${isRematch ? "rematch" : "moves"}`,
      token: this.seat?.stored.token,
      post: { key, body: isRematch ? {} : move },
    };
    try {
      const state = await this.server.ask(request, readState);
      this.#outbox?.remove([order]);
      this.#take(state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.orders.includes(order)) return;
      // Those behind it counted on it.
      this.#outbox?.remove(this.orders);
      notify(`The server refused that. ${sentence(error)}`);
      this.#settle([]);
    }
  }

  /** A move's answer and a waiting request's may cross, so the version decides which stands. */
  #take(state: RoomState): void {
    if (state.version < this.latest.version) return this.#settle([]);
    const events = state.eventsSince(this.latest);
    this.deadline = this.#deadlineOf(state);
    this.latest = state;
    this.#settle(events);
  }

  /** An answer that is given again has the time that was left at first, so the earliest stands. */
  #deadlineOf({ secondsLeft, version }: RoomState): number | null {
    if (secondsLeft === null) return null;
    const known = version === this.latest.version ? this.deadline : null;
    return Math.min(known ?? Infinity, Date.now() + 1000 * secondsLeft);
  }

  #settle(events: SessionEvent[]): void {
    this.#outbox?.dropSpent(this.latest);
    this.seat?.note(this.latest, this.wantsRematch);
    this.onChange(events);
    const { next } = this.latest;
    if (next === null) return;
    if (this.seat) takeSeat(next, this.seat.stored.token);
    redirect(`#${this.seat ? "join" : "watch"}/${next}`);
  }
}
