// Carries what is unsaved over a reload. It lasts only as long as the tab.
import { keepInEntry, keptInEntry } from "../address.js";

const KEY = "battleship:unsaved";

export interface Unsaved {
  text: string;
  /** What storage held when it refused the text. */
  base: string | null;
}

function isEntry(entry: unknown): entry is [string, Unsaved] {
  return Array.isArray(entry) && typeof entry[0] === "string" && typeof entry[1]?.text === "string";
}

function stashedText(): unknown {
  try {
    return sessionStorage.getItem(KEY) ?? keptInEntry(KEY);
  } catch {
    return keptInEntry(KEY);
  }
}

export function readStash(): Map<string, Unsaved> {
  try {
    const entries = JSON.parse(String(stashedText())) as unknown[];
    return new Map(entries.filter(isEntry));
  } catch {
    return new Map();
  }
}

/** Session storage has room of its own. Where it is blocked too, the tab's history serves. */
export function writeStash(unsaved: Map<string, Unsaved>): void {
  const text = unsaved.size > 0 ? JSON.stringify([...unsaved]) : undefined;
  try {
    sessionStorage.removeItem(KEY);
    if (text) sessionStorage.setItem(KEY, text);
    keepInEntry(KEY, undefined);
  } catch {
    keepInEntry(KEY, text);
  }
}
