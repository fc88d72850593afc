// Local storage. What it refuses, being full or blocked, is kept until the page closes.

const PREFIX = "battleship:";
const refused = new Map<string, string>();

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export function load(key: string): string | null {
  return refused.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key), null);
}

/** Tells whether it will outlast the page. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

export function erase(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
}

/** What follows `start` in each key that has it. */
export function keysAfter(start: string): string[] {
  const stored = attempt(() => Object.keys(localStorage), []);
  const keys = new Set([...stored, ...[...refused.keys()].map((key) => PREFIX + key)]);
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** The stored object's fields, or none if it is missing or damaged. */
export function loadFields(key: string): Record<string, unknown> {
  return attempt(() => ({ ...(JSON.parse(load(key) ?? "{}") as object) }), {});
}

export function onChangeElsewhere(key: () => string, act: () => void, signal: AbortSignal): void {
  addEventListener("storage", (event) => event.key === PREFIX + key() && act(), { signal });
}
