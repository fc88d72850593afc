import type { RoomState } from "battleship-core";

import type { Order } from "../storage/seats.js";
import type { HeldSeat } from "./held-seat.js";
import { newKey } from "./server.js";

export function newOrder(move: Order["move"], shots = 0): Order {
  return { key: newKey(), move, shots };
}

/** Whether the game has passed the point that `order` was meant for, by it or by another. */
function isSpent({ move, shots }: Order, { seat, player, rematch }: RoomState): boolean {
  switch (move.type) {
    case "rematch":
      return player !== null && rematch[player - 1] === true;
    case "resign":
    case "call-off":
      return seat.stage === "over";
    case "fire":
      return seat.stage !== "aiming" || seat.history.length !== shots;
    case "call":
      return seat.stage !== "toss";
    default:
      return seat.stage !== "placing";
  }
}

/** The orders that the server has yet to answer, oldest first. They outlast a reload. */
export class Outbox {
  orders: readonly Order[];
  readonly #seat: HeldSeat;

  constructor(seat: HeldSeat) {
    this.#seat = seat;
    this.orders = seat.stored.orders;
  }

  has(type: Order["move"]["type"]): boolean {
    return this.orders.some(({ move }) => move.type === type);
  }

  add(added: Order[]): void {
    this.orders = [...this.orders, ...added];
    this.#seat.change({ orders: [...this.#seat.stored.orders, ...added] });
  }

  remove(gone: readonly Order[]): void {
    const stays = (order: Order) => gone.every(({ key }) => key !== order.key);
    this.orders = this.orders.filter(stays);
    this.#seat.change({ orders: this.#seat.stored.orders.filter(stays) });
  }

  dropSpent(room: RoomState): void {
    this.remove(this.orders.filter((order) => isSpent(order, room)));
  }
}
