import { type Position, type Rules, Session } from "battleship-core";

import { PERSON } from "../record.js";

/**
 * A session that serves only to arrange a fleet, starting from `fleet`. So a ship moves at once
 * however slow the network is, and the server is sent the fleet whole.
 */
export function newDraft(rules: Rules, fleet: readonly (Position | null)[]): Session {
  const draft = new Session(rules, { opponent: PERSON });
  draft.play({ type: "take-over" });
  for (const [index, { name }] of rules.fleet.entries()) {
    const position = fleet[index];
    try {
      if (position) draft.play({ type: "place", ship: name, position });
    } catch {
      // What is stored may be damaged, and then the ship is still to be placed.
    }
  }
  return draft;
}

export function fleetOf(draft: Session): (Position | null)[] {
  return draft.state.charts[0]?.ships.map((ship) => ship.position) ?? [];
}
