import { type RulesLike, Session } from "battleship-core";

import { apart } from "../names.js";
import { PERSON } from "../record.js";
import { loadProfile } from "../storage/profiles.js";

interface Choices {
  rules: RulesLike;
  opponent: string;
  hints: boolean;
  /** The second is for a person. The computer has its own. */
  names: [string, string];
}

/** Its seed is fresh, so no game can tell of the fleet in another. */
export function newSession({ rules, opponent, hints, names }: Choices): Session {
  const [first, friend] = names;
  const session = new Session(rules, { opponent, hints, profile: loadProfile(first) });
  session.rename(1, first);
  session.rename(2, apart(first, opponent === PERSON ? friend : session.state.names[1]));
  return session;
}
