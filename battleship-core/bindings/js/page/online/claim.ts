// Asking for a seat. The request is stored before it is sent, so that after a reload, or from a
// second tab, it has the same key and gets the same seat.
import { erase, loadFields, store } from "../storage/store.js";
import { newKey } from "./server.js";

const CLAIM = "claim:";

export interface Claim {
  key: string;
  body: object;
  /** Whether the fleet is to be placed at random. */
  isQuick: boolean;
}

/** `target` is a game's id, or a name for the game that is being started. */
export function loadClaim(target: string): Claim | undefined {
  const { key, body, isQuick } = loadFields(CLAIM + target);
  if (typeof key !== "string" || typeof body !== "object" || body === null) return undefined;
  return { key, body, isQuick: isQuick === true };
}

/** The same request as one that is still unanswered keeps that one's key. */
export function makeClaim(target: string, body: object, isQuick = false): void {
  const earlier = loadClaim(target);
  const isSame = earlier && JSON.stringify(earlier.body) === JSON.stringify(body);
  store(CLAIM + target, JSON.stringify({ key: isSame ? earlier.key : newKey(), body, isQuick }));
}

export function dropClaim(target: string, { key }: Claim): void {
  if (loadClaim(target)?.key === key) erase(CLAIM + target);
}
