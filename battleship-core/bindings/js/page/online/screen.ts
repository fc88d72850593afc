// A game on the server: taking a seat in it or going back to one, and then playing or watching.
import type { RoomState } from "battleship-core";

import { redirect } from "../address.js";
import { closeDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { Frame } from "../frame.js";
import { askToGiveUp } from "../game-list.js";
import { matchScreen } from "../play/screen.js";
import { storedRecord } from "../storage/games.js";
import { loadSeat, takeSeat } from "../storage/seats.js";
import { watch } from "../storage/store.js";
import { Bar } from "./bar.js";
import { busyCard, refusalCard } from "./cards.js";
import { dropClaim, loadClaim, makeClaim } from "./claim.js";
import { doorCard } from "./door.js";
import { HeldSeat } from "./held-seat.js";
import { RemoteMatch } from "./remote-match.js";
import { Room } from "./room.js";
import { readState, Refusal, Server, textIn } from "./server.js";

const EXPLANATIONS: Record<string, string> = {
  no_such_game:
    "The server has no such game. The link may be wrong, or the game too old. Ask for a new link.",
  wrong_token: "The server doesn't know the seat that this browser held in this game.",
};

export class OnlineScreen {
  readonly #id: string;
  readonly #isWatching: boolean;
  readonly #server: Server;
  readonly #frame: Frame;

  constructor(id: string, isWatching: boolean, left: AbortSignal) {
    this.#id = id;
    this.#isWatching = isWatching;
    this.#server = new Server(left);
    this.#frame = new Frame(left, () => busyCard("Opening the game…", this.#server));
    this.#open();
  }

  get element(): HTMLElement {
    return this.#frame.element;
  }

  #open(): void {
    this.#enter().catch((error: unknown) => this.#showRefusal(error));
  }

  #reopen(): void {
    this.#frame.show(() => busyCard("Opening the game…", this.#server));
    this.#open();
  }

  async #enter(): Promise<void> {
    const id = this.#id;
    if (!this.#isWatching) await this.#pressClaim();
    const seat = this.#isWatching ? undefined : loadSeat(id);
    const state = await this.#server.ask({ path: `games/${id}`, token: seat?.token }, readState);
    if (seat || this.#isWatching) this.#showGame(state, seat && new HeldSeat(id, seat));
    else if (state.next) redirect(`#join/${state.next}`);
    else this.#showDoor(state);
  }

  /** Asks for the free seat, if the person has said that they want it. */
  async #pressClaim(): Promise<void> {
    const id = this.#id;
    const claim = loadClaim(id);
    if (!claim) return;
    try {
      const request = { path: `games/${id}/join`, post: claim };
      takeSeat(id, await this.#server.ask(request, (answer) => textIn(answer, "token")));
    } catch (error) {
      const isTaken = error instanceof Refusal && error.kind === "seat_taken";
      if (!isTaken) throw error;
    } finally {
      dropClaim(id, claim);
    }
  }

  #showDoor(state: RoomState): void {
    const id = this.#id;
    const join = (name: string) => {
      // An earlier claim may have got the seat already, whatever name it gave.
      if (!loadClaim(id) && !loadSeat(id)) makeClaim(id, { name });
      this.#reopen();
    };
    const followOtherTab = () => loadSeat(id) && this.#reopen();
    this.#frame.show((replaced) => {
      watch(followOtherTab, replaced);
      return doorCard(id, state, join);
    });
    followOtherTab();
  }

  #showGame(first: RoomState, seat: HeldSeat | undefined): void {
    this.#frame.show((replaced) => {
      const room = new Room(this.#id, first, seat, replaced);
      const match = new RemoteMatch(room);
      const bar = new Bar(room, replaced);
      room.server.onChange = () => bar.draw();
      room.onChange = (events) => {
        const wasInviting = match.state.invitation !== null;
        match.show(events);
        bar.draw();
        if (wasInviting && room.latest.hasJoined) closeDialog();
      };
      room.listen().catch((error: unknown) => this.#showRefusal(error));
      // Otherwise the link would first be seen once the fleet is placed.
      if (match.state.invitation && match.state.stage === "placing")
        queueMicrotask(() => bar.offerLink());
      return h("div", { class: "online" }, bar.element, matchScreen(match, replaced));
    });
  }

  #showRefusal(error: unknown): void {
    const id = this.#id;
    const kind = error instanceof Refusal ? error.kind : "";
    const ways: HTMLElement[] = [button("Try again", () => this.#reopen())];
    if (storedRecord(id) !== undefined)
      ways.push(h("a", { class: "button", href: `#review/${id}` }, "Review"));
    if (kind === "wrong_token")
      ways.push(h("a", { class: "button", href: `#watch/${id}` }, "Watch"));
    if (loadSeat(id)) ways.push(button("Forget it", () => askToGiveUp(id, () => redirect("#"))));
    const cause = EXPLANATIONS[kind] ?? error;
    this.#frame.show(() => refusalCard("This game can't be opened", cause, ...ways));
  }
}
