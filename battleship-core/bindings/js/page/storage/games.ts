// Each game is stored under a key of its own, so that two tabs never overwrite each other's.
import type { Player } from "battleship-core";

import { notify } from "../dom.js";
import { leadsTo, notesOf, replayOf } from "../record.js";
import { capitalized, count, nameOf } from "../words.js";
import {
  type Clash,
  erase,
  fieldsOf,
  isSaved,
  keysAfter,
  loadFields,
  settleClashes,
  store,
  storeAside,
} from "./store.js";

/** How many finished games are kept. The others are kept until they are deleted. */
export const MOST_FINISHED = 20;
export const BOTH_KEPT = "This game went another way in another tab. Both are kept.";

const GAME = "game:";

interface SavedGame {
  id: string;
  record: string;
  time: number;
}

interface Description {
  title: string;
  progress: string;
  hasShots: boolean;
  isOver: boolean;
}

export interface Summary extends SavedGame, Description {
  isSaved: boolean;
}

const DAMAGED = {
  title: "A damaged game",
  progress: "can't be read",
  hasShots: false,
  isOver: false,
};

/** By id. Reading a record means playing it through, which is slow for a long list. */
const described = new Map<string, { record: string; description: Description }>();

function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36).slice(-8);
}

function textOf(id: string, record: string): string {
  return JSON.stringify({ id, record, time: Date.now() });
}

function storedGame(id: string): SavedGame | undefined {
  const { record, time } = loadFields(GAME + id);
  return typeof record === "string" && typeof time === "number" ? { id, record, time } : undefined;
}

function storedGames(): SavedGame[] {
  const games = keysAfter(GAME).flatMap((id) => storedGame(id) ?? []);
  return games.toSorted((a, b) => b.time - a.time);
}

export function storedRecord(id: string): string | undefined {
  return storedGame(id)?.record;
}

/** The record of the game that the address names. */
export function loadGame(id: string): string {
  const record = storedRecord(id);
  if (record !== undefined) return record;
  throw new Error(
    "this browser has no such game. A game stays on the device where it was played; to move one, share its link, or download its record and open that under Review",
  );
}

export function saveGame(id: string, record: string): void {
  store(GAME + id, textOf(id, record));
  if (describe(id, record).isOver) dropOldest();
}

/** A game that has yet to be saved pushes out none that is. */
function dropOldest(): void {
  const finished = listGames().filter((game) => game.isOver && game.isSaved);
  for (const { id } of finished.slice(MOST_FINISHED)) deleteGame(id);
}

/** Stores a game unless this browser has it already, and gives its id. */
export function keepGame(record: string): string {
  const known = storedGames().find((game) => game.record === record);
  if (known) return known.id;
  const id = newId();
  saveGame(id, record);
  return id;
}

/** Stores a game that has an id already, unless something is stored under that. */
export function keepGameAs(id: string, record: string): void {
  if (storedRecord(id) === undefined) saveGame(id, record);
}

export function deleteGame(id: string): void {
  erase(GAME + id);
  described.delete(id);
}

function keepBoth({ mine, theirs }: Clash): string {
  const myRecord = String(fieldsOf(mine).record);
  const theirRecord = String(fieldsOf(theirs).record);
  if (leadsTo(myRecord, theirRecord)) return theirs;
  if (leadsTo(theirRecord, myRecord)) return mine;
  const id = newId();
  storeAside(GAME + id, textOf(id, myRecord));
  notify(BOTH_KEPT);
  return theirs;
}

settleClashes(GAME, keepBoth);

export function titleOf(preset: string | null, players: string): string {
  return `${capitalized(preset ?? "custom")}: ${players}`;
}

function descriptionOf(record: string): Description {
  const { rules, preset, names, winner, history } = replayOf(record).end();
  const isSolo = rules.players === 1;
  const players = isSolo ? names[0] : `${names[0]} v ${notesOf(record).level ?? names[1]}`;
  const shotsOf = (player: Player) =>
    count(history.filter((shot) => shot.player === player).length, "shot");
  let progress = shotsOf(1);
  if (isSolo && winner === 2) progress = `${names[0]} lost, ${shotsOf(1)}`;
  else if (winner) progress = `${nameOf(names, winner)} won, ${shotsOf(winner)}`;
  return {
    title: titleOf(preset, players),
    progress,
    hasShots: history.length > 0,
    isOver: winner !== null,
  };
}

function describe(id: string, record: string): Description {
  const known = described.get(id);
  if (known?.record === record) return known.description;
  try {
    const description = descriptionOf(record);
    described.set(id, { record, description });
    return description;
  } catch {
    return DAMAGED;
  }
}

/** The latest first. */
export function listGames(): Summary[] {
  return storedGames().map((game) => ({
    ...game,
    ...describe(game.id, game.record),
    isSaved: isSaved(GAME + game.id),
  }));
}
