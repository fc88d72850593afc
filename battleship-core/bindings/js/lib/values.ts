// What crosses to the core and back. The glue trusts its arguments' types, so they are checked here.
import type { Seed } from "./types.js";

const LONGEST_TEXT = 2 ** 20;

function refuse(what: string, expected: string, value: unknown): never {
  const isShort = value === null || ["number", "bigint", "undefined"].includes(typeof value);
  const found = isShort ? String(value) : `of type ${typeof value}`;
  throw new TypeError(`${what} must be ${expected}, but is ${found}`);
}

export function text(value: unknown, what: string): string {
  if (typeof value !== "string") refuse(what, "a string", value);
  if (value.length > LONGEST_TEXT)
    throw new RangeError(`${what} is longer than the limit of 1 MiB`);
  return value;
}

export function count(value: unknown, what: string): number {
  const isCount = typeof value === "number" && value === value >>> 0;
  return isCount ? value : refuse(what, "a whole number from 0 to 2^32 - 1", value);
}

export function budgetOf(options: { budget?: number | undefined }): number | undefined {
  return options.budget === undefined ? undefined : count(options.budget, "a budget");
}

/** A seed that is left out is drawn from the system. */
export function seedOf(seed: Seed | undefined): bigint {
  if (seed === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
  const whole = Number.isSafeInteger(seed) ? BigInt(seed) : seed;
  if (typeof whole === "bigint" && whole === BigInt.asUintN(64, whole)) return whole;
  return refuse("a seed", "a whole number from 0 to 2^64 - 1, and a bigint from 2^53", seed);
}

export function write(value: unknown): string {
  return text(JSON.stringify(value) ?? "null", "the value");
}

/** The core wrote `json`, so its type is known. */
export function read<T>(json: string): T {
  return JSON.parse(json) as T;
}
