// Each game is stored under a key of its own, so that two tabs never overwrite each other's.
import { parseRecord, presetOf } from "battleship-core";

import { notify } from "../dom.js";
import { capitalized, count, nameOf } from "../words.js";
import { erase, keysAfter, loadFields, onChangeElsewhere, store } from "./store.js";

/** How many finished games are kept, and how many with no shot. Battles are kept until deleted. */
const MOST_KEPT = 20;

export interface SavedGame {
  id: string;
  record: string;
  time: number;
}

export interface Summary extends SavedGame {
  title: string;
  progress: string;
  shots: number;
  isOver: boolean;
}

export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36).slice(-8);
}

function checked(id: string, fields: Record<string, unknown>): SavedGame | undefined {
  const { record, time } = fields;
  return typeof record === "string" && typeof time === "number" ? { id, record, time } : undefined;
}

export function storedGame(id: string): SavedGame | undefined {
  return checked(id, loadFields(`game:${id}`));
}

/** The record of the game that the address names. */
export function loadGame(id: string): string {
  const entry = { ...(history.state as Record<string, unknown> | null) };
  const [stored, inHistory] = [storedGame(id), entry.id === id ? checked(id, entry) : undefined];
  const latest = inHistory && inHistory.time > (stored?.time ?? 0) ? inHistory : stored;
  if (!latest)
    throw new Error(
      "this browser has no such game. A game stays on the device where it was played; to move one, download its record and open that under Review",
    );
  return latest.record;
}

export function saveGame(id: string, record: string): void {
  const game = { id, record, time: Date.now() };
  if (store(`game:${id}`, JSON.stringify(game))) return;
  // The tab's history outlasts a reload.
  if (location.hash.endsWith(id)) history.replaceState(game, "");
  notify(
    "This browser's storage is full or blocked. Play on, but download the game before you close this tab.",
  );
}

/** Stores a game that is new to this browser, and gives its id. */
export function addGame(record: string): string {
  const games = listGames();
  const finished = games.filter((game) => game.isOver);
  const untouched = games.filter((game) => !game.isOver && game.shots === 0);
  for (const old of [finished, untouched].flatMap((it) => it.slice(MOST_KEPT - 1)))
    deleteGame(old.id);
  const id = newId();
  saveGame(id, record);
  return id;
}

export function deleteGame(id: string): void {
  erase(`game:${id}`);
}

export function onSavedElsewhere(id: () => string, act: () => void, signal: AbortSignal): void {
  onChangeElsewhere(() => `game:${id()}`, act, signal);
}

export function namesIn({ names }: { names: [string | null, string | null] }): [string, string] {
  return [names[0] ?? "Player 1", names[1] ?? "Player 2"];
}

function summary(saved: SavedGame): Summary {
  try {
    const record = parseRecord(saved.record);
    const { rules, winner, history } = record.game;
    const [names, shots] = [namesIn(record), history.length];
    const players =
      rules.players === 1 ? names[0] : `${names[0]} v ${record.notes.level ?? names[1]}`;
    const result = winner ? `${nameOf(names, winner)} won, ` : "";
    const title = `${capitalized(presetOf(rules) ?? "custom")}: ${players}`;
    return {
      ...saved,
      title,
      progress: result + count(shots, "shot"),
      shots,
      isOver: winner !== null,
    };
  } catch {
    return {
      ...saved,
      title: "A damaged game",
      progress: "can't be read",
      shots: 1,
      isOver: false,
    };
  }
}

/** The latest first. */
export function listGames(): Summary[] {
  const games = keysAfter("game:").flatMap((id) => storedGame(id) ?? []);
  return games.toSorted((a, b) => b.time - a.time).map(summary);
}
