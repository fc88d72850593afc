// Starting a game on the server.
import { go, redirect } from "../address.js";
import { button } from "../dom.js";
import { Frame } from "../frame.js";
import { takeSeat } from "../storage/seats.js";
import { busyCard, refusalCard } from "./cards.js";
import { type Claim, dropClaim, loadClaim, makeClaim } from "./claim.js";
import { newOrder } from "./outbox.js";
import { Server, textIn } from "./server.js";

const NEW_GAME = "new";

export interface NewGame {
  rules: string;
  name: string;
  hints: boolean;
  /** A level. With none, the second seat is for a friend. */
  opponent: string | undefined;
  /** The seconds for a move. */
  clock: number | undefined;
}

export function startOnline(game: NewGame, isQuick: boolean): void {
  makeClaim(NEW_GAME, game, isQuick);
  go("#start");
}

function readSeat(answer: string): { id: string; token: string } {
  return { id: textIn(answer, "id"), token: textIn(answer, "token") };
}

/** It gives way to the game, so that Back doesn't start another. */
export function startScreen(left: AbortSignal): HTMLElement {
  const server = new Server(left);
  const frame = new Frame(left, () => busyCard("Starting the game…", server));

  async function start(claim: Claim): Promise<void> {
    try {
      const { id, token } = await server.ask({ path: "games", post: claim }, readSeat);
      const placing = [newOrder({ type: "fill" }), newOrder({ type: "ready" })];
      takeSeat(id, token, claim.isQuick ? placing : []);
      dropClaim(NEW_GAME, claim);
      redirect(`#join/${id}`);
    } catch (error) {
      const again = () => {
        frame.show(() => busyCard("Starting the game…", server));
        void start(claim);
      };
      const retry = button("Try again", again, { class: "button primary" });
      frame.show(() => refusalCard("The game was not started", error, retry));
    }
  }

  const claim = loadClaim(NEW_GAME);
  if (claim) void start(claim);
  else redirect("#");
  return frame.element;
}
