import { type RoomState, Session } from "battleship-core";

import { keepGameAs, titleOf } from "../storage/games.js";
import { countOnce } from "../storage/profiles.js";
import { loadSeat, saveSeat, type Seat } from "../storage/seats.js";
import { count } from "../words.js";

function progressOf({ seat, player, hasJoined }: RoomState): string {
  if (!hasJoined) return "nobody has joined";
  if (seat.stage === "over") return "over, with a rematch to come";
  if (seat.phase === "placement") return "not begun";
  return count(seat.history.filter((shot) => shot.player === player).length, "shot");
}

/** What is stored of the seat on show. Other tabs write it too, so it is read before each change. */
export class HeldSeat {
  readonly #id: string;
  /** It stands in if another tab deletes the seat. */
  #latest: Seat;

  constructor(id: string, seat: Seat) {
    this.#id = id;
    this.#latest = seat;
  }

  get stored(): Seat {
    this.#latest = loadSeat(this.#id) ?? this.#latest;
    return this.#latest;
  }

  change(changes: Partial<Seat>): void {
    const before = this.stored;
    const after = { ...before, ...changes };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    this.#latest = { ...after, time: Date.now() };
    saveSeat(this.#id, this.#latest);
  }

  /** Notes how the game stands, for the first screen's list, and keeps it once it has a winner. */
  note(room: RoomState, wantsRematch: boolean): void {
    const { preset, names, opponent, stage } = room.seat;
    const [first, second] = names;
    this.#keep(room);
    this.change({
      title: titleOf(preset, room.hasJoined ? `${first} v ${opponent?.level ?? second}` : first),
      progress: progressOf(room),
      isOver: stage === "over" && (!wantsRematch || room.next !== null),
    });
  }

  #keep({ record, seat }: RoomState): void {
    if (record === null || this.stored.isKept) return;
    const level = seat.opponent?.level;
    if (level) {
      const game = { id: this.#id, level, result: seat.winner === 1 ? "wins" : "losses" } as const;
      const session = Session.resume(record, { opponent: level });
      countOnce(seat.names[0], game, (profile) => session.addTo(profile));
    }
    keepGameAs(this.#id, record);
    this.change({ isKept: true, fleet: [] });
  }
}
