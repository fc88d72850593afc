// Each name's wins and losses, and what Expert remembers of it.
import { catalog, type Level, Profile } from "battleship-core";

import { notify } from "../dom.js";
import { folded } from "../names.js";
import { sentence } from "../words.js";
import { type Clash, erase, isSaved, keysAfter, load, settleClashes, store } from "./store.js";

const PROFILE = "profile:";

/** How many online games a profile names. An older one's seat has long since noted that it counted. */
const MOST_RECEIPTS = 20;

type Result = "wins" | "losses";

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

/** The comments in a stored profile that name the online games which it has counted. */
function receiptsIn(text: string | null): string[] {
  return text?.match(/^# counted .*/gm) ?? [];
}

function withReceipts(text: string, receipts: string[]): string {
  const kept = [...new Set(receipts)].slice(-MOST_RECEIPTS).map((receipt) => `${receipt}\n`);
  return kept.join("") + text.replaceAll(/^# counted .*\n?/gm, "");
}

export function saveProfile(name: string, profile: Profile, receipts: string[] = []): void {
  const earlier = receiptsIn(load(keyOf(name)));
  store(keyOf(name), withReceipts(profile.toString(), [...earlier, ...receipts]));
}

/**
 * Every tab hears of an online game's end at one instant, and plain http has no locks. So the result
 * is stored in one piece with a receipt for it.
 */
export function countOnce(
  name: string,
  { id, level, result }: { id: string; level: Level; result: Result },
  add: (profile: Profile) => Profile,
): void {
  const receipt = `# counted ${id} ${level} ${result}`;
  const before = loadProfile(name);
  if (receiptsIn(before.toString()).includes(receipt)) return;
  const after = add(before);
  const isResult = after.results[level][result] > before.results[level][result];
  if (isResult) saveProfile(name, after, [receipt]);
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
    const added = receiptsIn(mine).filter((receipt) => !receiptsIn(base).includes(receipt));
    const shared = added.filter((receipt) => receiptsIn(theirs).includes(receipt));
    const sum = catalog.levels.reduce((text, { name }) => {
      const total = (kind: Result) => {
        const twice = shared.filter((receipt) => receipt.endsWith(` ${name} ${kind}`)).length;
        return there[name][kind] + Math.max(0, here[name][kind] - before[name][kind] - twice);
      };
      const line = `${name} won ${total("wins")} lost ${total("losses")}`;
      return text.replace(new RegExp(`^${name} .*`, "m"), line);
    }, mine);
    return withReceipts(sum, [...receiptsIn(theirs), ...added]);
  } catch {
    return mine;
  }
}

settleClashes(PROFILE, addUp);
