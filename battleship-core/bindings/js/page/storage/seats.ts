// The seats that this browser holds in games on its server.
import type { Position, RoomMove } from "battleship-core";

import { MOST_FINISHED } from "./games.js";
import { erase, isSaved, keysAfter, loadFields, store } from "./store.js";

const SEAT = "seat:";

/** Something that the person did, which is kept until the server has answered it. */
export interface Order {
  key: string;
  move: RoomMove | { type: "rematch" };
  /** How many shots the game had then. */
  shots: number;
}

export interface Seat {
  token: string;
  /** Where the ships lie while they are being placed. */
  fleet: (Position | null)[];
  orders: Order[];
  /** Whether the finished game has been stored, and its result counted. */
  isKept: boolean;
  /** Whether there is nothing to go back for. */
  isOver: boolean;
  title: string;
  progress: string;
  time: number;
}

export interface ListedSeat extends Seat {
  id: string;
  isSaved: boolean;
}

function isOrder(order: Partial<Order> | null): order is Order {
  return typeof order?.key === "string" && typeof order.move?.type === "string";
}

export function loadSeat(id: string): Seat | undefined {
  const { token, fleet, orders, isKept, isOver, title, progress, time } = loadFields(SEAT + id);
  if (typeof token !== "string") return undefined;
  return {
    token,
    fleet: Array.isArray(fleet) ? fleet : [],
    orders: Array.isArray(orders) ? orders.filter(isOrder) : [],
    isKept: isKept === true,
    isOver: isOver === true,
    title: typeof title === "string" ? title : "A new game",
    progress: typeof progress === "string" ? progress : "not begun",
    time: typeof time === "number" ? time : 0,
  };
}

/** Stores a seat that was just given, unless another tab has. */
export function takeSeat(id: string, token: string, orders: Order[] = []): void {
  if (!loadSeat(id)) store(SEAT + id, JSON.stringify({ token, orders, time: Date.now() }));
}

export function saveSeat(id: string, seat: Seat): void {
  store(SEAT + id, JSON.stringify(seat));
  if (!seat.isOver) return;
  const finished = listSeats().filter(({ isOver }) => isOver);
  for (const old of finished.slice(MOST_FINISHED)) deleteSeat(old.id);
}

export function deleteSeat(id: string): void {
  erase(SEAT + id);
}

/** The latest first. */
export function listSeats(): ListedSeat[] {
  const seats = keysAfter(SEAT).flatMap((id) => {
    const seat = loadSeat(id);
    return seat ? { ...seat, id, isSaved: isSaved(SEAT + id) } : [];
  });
  return seats.toSorted((a, b) => b.time - a.time);
}
