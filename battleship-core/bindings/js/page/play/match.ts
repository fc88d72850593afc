import { type Move, Session, type SessionEvent, type SessionState } from "battleship-core";

import { notify } from "../dom.js";
import { addGame, loadGame, newId, saveGame, storedGame } from "../storage/games.js";
import { loadProfile, saveProfile } from "../storage/profiles.js";

/** A session that is saved after every move. */
export class Match {
  id: string;
  readonly session: Session;
  state: SessionState;
  /** The stored record as this tab last saw it. */
  #seen: string | undefined;

  constructor(id: string) {
    this.id = id;
    this.session = Session.resume(loadGame(id));
    this.state = this.session.state;
    this.#seen = storedGame(id)?.record;
  }

  play(move: Move): SessionEvent | null {
    return this.#saved(this.session.play(move));
  }

  playComputer(): SessionEvent | null {
    return this.#saved(this.session.playComputer());
  }

  /** Starts the next game, and gives its id. */
  rematch(): string {
    this.session.rematch(loadProfile(this.state.names[0]));
    return addGame(this.session.toString());
  }

  #saved(event: SessionEvent | null): SessionEvent | null {
    this.state = this.session.state;
    const [record, stored] = [this.session.toString(), storedGame(this.id)?.record];
    if (stored !== undefined && stored !== this.#seen && stored !== record) {
      this.id = newId();
      history.replaceState(null, "", `#play/${this.id}`);
      notify("This game went another way in another tab. Both are kept.");
    }
    if (this.state.stage === "over" && this.state.opponent && stored !== record) {
      const [name] = this.state.names;
      saveProfile(name, this.session.addTo(loadProfile(name)));
    }
    saveGame(this.id, record);
    this.#seen = record;
    return event;
  }
}
