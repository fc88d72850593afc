// What the page needs to know of a record, and the notes that it adds to one.
import { parseRecord, Replay, type SessionState } from "battleship-core";

import { apart } from "./names.js";

export const LARGEST_RECORD = 2 ** 20;

/** The `opponent` of a game between two people. */
export const PERSON = "person";

export function notesOf(record: string): Record<string, string | undefined> {
  return parseRecord(record).notes;
}

/** `record` with the note `key` set to `text`, or without it. */
export function withNote(record: string, key: string, text: string | undefined): string {
  const others = record.replaceAll(new RegExp(`^[ \\t]*note[ \\t]+${key}\\b.*\\r?\\n?`, "gim"), "");
  if (text === undefined) return others;
  const escaped = text.replaceAll(/[%#\p{Cc}]|[^\S ]/gu, encodeURIComponent);
  return `${others.trimEnd()}\nnote ${key} ${escaped}\n`;
}

/** `record` with two names that can be told apart. An arena's players go by what it called them. */
export function withShownNames(record: string): string {
  const { names, notes } = parseRecord(record);
  const first = names[0] ?? notes.player1;
  const second = names[1] ?? notes.player2;
  if (first === undefined || second === undefined) return record;
  const shown = apart(first, second);
  if (first === names[0] && shown === names[1]) return record;
  return withNote(withNote(record, "name1", first), "name2", shown);
}

export function replayOf(record: string): Replay {
  return new Replay(withShownNames(record));
}

function fleetsOf({ charts }: SessionState): string {
  return charts.flatMap(({ ships }) => ships.map((ship) => ship.position)).join();
}

/**
 * Whether nothing of `earlier` is lost if `later` takes its place. Before the first shot there is
 * nothing to lose. A record that can't be read leads nowhere.
 */
export function leadsTo(earlier: string, later: string): boolean {
  try {
    const before = new Replay(earlier).end();
    const after = new Replay(later).end();
    const isSameEnd = before.winner === after.winner && before.ending === after.ending;
    if (before.winner && !isSameEnd) return false;
    // A resignation may cross the computer's answer in another tab, and then it stands.
    const isCutShort = after.ending === "resigned" && notesOf(later).opponent !== PERSON;
    const shots = before.history.filter(
      (shot, index) => !isCutShort || index < after.history.length || shot.player === 1,
    );
    if (shots.length === 0) return true;
    const isKept = shots.every((shot, index) => shot.cell === after.history[index]?.cell);
    return isKept && fleetsOf(before) === fleetsOf(after);
  } catch {
    return false;
  }
}
