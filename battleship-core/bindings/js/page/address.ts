// The one writer of the address, and of what is kept with it in the tab's history.
import { screenChanged } from "./input.js";

const RETRY_MS = 1000;

interface Entry {
  hash: string;
  kept: Record<string, string | undefined>;
}

/** What the browser has refused so far, and the address at which it was asked. */
let waiting: { entry: Entry; at: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function current(): Entry {
  if (waiting?.at === location.hash) return waiting.entry;
  return { hash: location.hash, kept: { ...(history.state as Entry["kept"] | null) } };
}

/** Safari throws after 100 changes in 30 seconds, so a refused change is made later. */
function replace(entry: Entry): void {
  clearTimeout(timer);
  try {
    history.replaceState(entry.kept, "", entry.hash || undefined);
    waiting = undefined;
  } catch {
    waiting = { entry, at: location.hash };
    timer = setTimeout(() => replace(current()), RETRY_MS);
  }
}

/** Opens another screen, such as `#play/k3x9a0qz`. */
export function go(hash: string): void {
  screenChanged();
  location.hash = hash;
}

/** As `go`, but Back won't return to the screen on show. */
export function redirect(hash: string): void {
  location.replace(linkTo(hash));
}

/** Changes the address of the screen on show. It never throws. */
export function replaceAddress(hash: string): void {
  replace({ ...current(), hash });
}

/** The whole address of the screen at `hash`, to give to someone. */
export function linkTo(hash: string): string {
  return location.href.replace(/#.*/s, "") + hash;
}

/** Keeps `text` for when this entry of the history is reloaded or returned to. */
export function keepInEntry(key: string, text: string | undefined): void {
  const { hash, kept } = current();
  if (kept[key] !== text) replace({ hash, kept: { ...kept, [key]: text } });
}

export function keptInEntry(key: string): string | undefined {
  return current().kept[key];
}
