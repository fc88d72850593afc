// Local storage, and the one owner of what is saved. What storage refuses, being full or blocked,
// is held here and offered again, and a warning stands until it has been taken.
import { warn } from "../dom.js";
import { readStash, type Unsaved, writeStash } from "./stash.js";

const PREFIX = "battleship:";
const RETRY_MS = 2000;
const WARNING = "Not saved: storage is full or blocked. Download a game to keep it.";

/** Another tab wrote `theirs` over `base`, while this tab's `mine` was waiting to be saved. */
export interface Clash {
  key: string;
  base: string | null;
  mine: string;
  theirs: string;
}

let unsaved = new Map<string, Unsaved>();
const settlers = new Map<string, (clash: Clash) => string>();
const changes = new EventTarget();

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

function read(key: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + key), null);
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    const base = read(key);
    if (base === text) unsaved.delete(key);
    else unsaved.set(key, { text, base });
  }
}

/** Offers a waiting text again, after making room for what another tab has put in its place. */
function offer(key: string): void {
  const waiting = unsaved.get(key);
  if (!waiting) return;
  const { text: mine, base } = waiting;
  const theirs = read(key);
  const settle = [...settlers].find(([start]) => key.startsWith(start))?.[1];
  const isClash = settle && theirs !== null && theirs !== base;
  write(key, isClash ? settle({ key, base, mine, theirs }) : mine);
}

function showUnsaved(): void {
  writeStash(unsaved);
  warn(unsaved.size > 0 ? WARNING : "");
}

function tellWatchers(): void {
  changes.dispatchEvent(new Event("change"));
}

function offerAll(): void {
  for (const key of Array.from(unsaved.keys())) offer(key);
  showUnsaved();
}

function catchUp(): void {
  offerAll();
  tellWatchers();
}

/** Nothing tells a page that there is room again, so it keeps asking. */
function retry(): void {
  const before = unsaved.size;
  if (before === 0) return;
  for (const key of Array.from(unsaved.keys())) offer(key);
  if (unsaved.size === before) return;
  showUnsaved();
  tellWatchers();
}

export function startStore(): void {
  unsaved = readStash();
  offerAll();
  addEventListener("storage", catchUp);
  // A page that was out of sight may have missed some events.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  // The stash may be in the history entry that has just been left.
  addEventListener("hashchange", offerAll);
  setInterval(retry, RETRY_MS);
}

export function load(key: string): string | null {
  return unsaved.get(key)?.text ?? read(key);
}

/** The stored object's fields, or none if it is missing or damaged. */
export function loadFields(key: string): Record<string, unknown> {
  return fieldsOf(load(key));
}

export function fieldsOf(text: string | null): Record<string, unknown> {
  return attempt(() => ({ ...(JSON.parse(text ?? "{}") as object) }), {});
}

/** `load` gives `text` from now on, whether or not storage takes it. */
export function store(key: string, text: string): void {
  const waiting = unsaved.get(key);
  unsaved.set(key, { text, base: waiting ? waiting.base : read(key) });
  offerAll();
}

export function erase(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
  catchUp();
}

/** Whether what `load` gives would outlast this tab. */
export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** What follows `start` in each key that has it. */
export function keysAfter(start: string): string[] {
  const stored = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = new Set([...stored, ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Calls `act` when something may have been erased, saved at last, or written by another tab. */
export function watch(act: () => void, left: AbortSignal): void {
  changes.addEventListener("change", act, { signal: left });
}

/**
 * For the keys that begin with `start`, `settle` gives the text to keep after a clash. Under any
 * other key, the last text to be saved stands.
 */
export function settleClashes(start: string, settle: (clash: Clash) => string): void {
  settlers.set(start, settle);
}

/** For a settler that keeps one side of a clash under a new key. */
export function storeAside(key: string, text: string): void {
  write(key, text);
}
