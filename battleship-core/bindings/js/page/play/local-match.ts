import {
  type Cell,
  type Move,
  type Position,
  Replay,
  Session,
  type SessionEvent,
} from "battleship-core";

import { go, replaceAddress } from "../address.js";
import { notify } from "../dom.js";
import { leadsTo, notesOf, PERSON, withNote, withShownNames } from "../record.js";
import { BOTH_KEPT, keepGame, loadGame, saveGame, storedRecord } from "../storage/games.js";
import { loadProfile, saveProfile } from "../storage/profiles.js";
import { capitalized } from "../words.js";
import type { Match, MatchState } from "./match.js";
import { newSession } from "./new-session.js";

/** It plays for an opponent that a page can't run, such as a bot of the command's. */
const STAND_IN = "medium";

function resume(stored: string): Session {
  const record = withShownNames(stored);
  const notes = notesOf(record);
  const isOver = new Replay(record).end().winner !== null;
  // Neither of an arena's players is the person at the screen.
  if (isOver && notes.player1 && !notes.opponent)
    return Session.resume(record, { opponent: PERSON });
  try {
    return Session.resume(record);
  } catch {
    const session = Session.resume(record, { opponent: STAND_IN });
    const news = `This game's opponent can't play in a page, so ${capitalized(STAND_IN)} takes its place.`;
    if (!isOver) notify(news);
    return session;
  }
}

function stateOf({ state }: Session): MatchState {
  return {
    ...state,
    you: state.opponent ? 1 : null,
    isWatching: false,
    waiting: null,
    inFlight: [],
    invitation: null,
    isCalledOff: false,
    rematch: "open",
  };
}

/** A game in this browser. It is saved after every move, and follows what other tabs save. */
export class LocalMatch implements Match {
  id: string;
  state: MatchState;
  /** The record as it was last loaded or saved. */
  record: string;
  isFollowing = false;
  onChange: (events: SessionEvent[]) => void = () => {};
  #session: Session;
  #isDeleted = false;

  constructor(id: string) {
    this.id = id;
    this.record = loadGame(id);
    this.#session = resume(this.record);
    this.state = stateOf(this.#session);
  }

  play(move: Move): void {
    this.#tell(this.#session.play(move));
  }

  playComputer(): void {
    this.#tell(this.#session.playComputer());
  }

  canPlace(ship: string, position: Position): boolean {
    return this.#session.checkPlace(ship, position) === null;
  }

  isCrowded(): boolean {
    return this.#session.restFits() === false;
  }

  wastedShot(cells: readonly Cell[]): Cell | null {
    return this.#session.wastedShot(cells);
  }

  rematch(): void {
    const { rules, names, hasHints, opponent } = this.state;
    const seat = opponent?.level ?? notesOf(this.#session.toString()).opponent ?? PERSON;
    const session = newSession({ rules, opponent: seat, hints: hasHints, names });
    go(`#play/${keepGame(session.toString())}`);
  }

  follow(): void {
    const stored = storedRecord(this.id);
    if (stored === undefined && !this.#isDeleted)
      notify("Another tab deleted this game. Your next move here saves it again.", {
        canDismiss: false,
      });
    this.#isDeleted = stored === undefined;
    if (stored === undefined || stored === this.record) return;
    if (leadsTo(this.record, stored)) this.#load(stored);
    else if (leadsTo(stored, this.record)) saveGame(this.id, this.record);
    else this.#moveAside();
  }

  #load(record: string): void {
    this.#session = resume(record);
    this.record = record;
    this.state = stateOf(this.#session);
    this.isFollowing = true;
    this.onChange([]);
  }

  #moveAside(): void {
    this.id = keepGame(this.record);
    replaceAddress(`#play/${this.id}`);
    notify(BOTH_KEPT);
  }

  #tell(event: SessionEvent | null): void {
    this.state = stateOf(this.#session);
    this.isFollowing = false;
    this.#save();
    this.onChange(event ? [event] : []);
    // The save may have met another tab's.
    this.follow();
  }

  #save(): void {
    const before = this.record;
    // A session writes only its own notes.
    this.record = withNote(this.#session.toString(), "coordinates", notesOf(before).coordinates);
    const stored = storedRecord(this.id);
    if (stored === this.record) return;
    if (this.#isDeleted) notify("");
    if (this.state.stage === "over") this.#countResult();
    const isUnseen = stored !== undefined && stored !== before;
    if (!isUnseen || leadsTo(stored, this.record)) saveGame(this.id, this.record);
  }

  #countResult(): void {
    const { opponent, rules, names } = this.state;
    if (!opponent || rules.players === 1) return;
    saveProfile(names[0], this.#session.addTo(loadProfile(names[0])));
  }
}
