// Each name's wins and losses, and what Expert remembers of it.
import { catalog, Profile } from "battleship-core";

import { notify } from "../dom.js";
import { folded } from "../names.js";
import { sentence } from "../words.js";
import { type Clash, erase, isSaved, keysAfter, load, settleClashes, store } from "./store.js";

const PROFILE = "profile:";

const keyOf = (name: string) => PROFILE + folded(name);

export function loadProfile(name: string): Profile {
  const stored = load(keyOf(name));
  try {
    return new Profile(stored);
  } catch (error) {
    // The next game will replace it, and a later version of the page may be what wrote it.
    store(`unread-${keyOf(name)}`, stored ?? "");
    notify(`The results of ${name} can't be read, and start again. ${sentence(error)}`);
    return new Profile();
  }
}

export function saveProfile(name: string, profile: Profile): void {
  store(keyOf(name), profile.toString());
}

export function isProfileSaved(name: string): boolean {
  return isSaved(keyOf(name));
}

export function deleteProfile(name: string): void {
  erase(keyOf(name));
  erase(`unread-${keyOf(name)}`);
}

/** The names that have a profile, folded. */
export function profileNames(): string[] {
  return keysAfter(PROFILE).toSorted();
}

/** Both tabs' wins and losses count. Two memories can't be joined, so this tab's is kept. */
function addUp({ base, mine, theirs }: Clash): string {
  try {
    const before = new Profile(base).results;
    const here = new Profile(mine).results;
    const there = new Profile(theirs).results;
    return catalog.levels.reduce((text, { name }) => {
      const total = (kind: "wins" | "losses") =>
        there[name][kind] + Math.max(0, here[name][kind] - before[name][kind]);
      const line = `${name} won ${total("wins")} lost ${total("losses")}`;
      return text.replace(new RegExp(`^${name} .*`, "m"), line);
    }, mine);
  } catch {
    return mine;
  }
}

settleClashes(PROFILE, addUp);
