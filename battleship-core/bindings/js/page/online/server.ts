// Talking to the server that served the page. A request that gets no answer is sent again.
import { RoomState } from "battleship-core";

import { fieldsOf } from "../storage/store.js";

const CLUB_COOKIE = "battleship-club=1";
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const PATIENCE_MS = 15_000;
/** The server holds a waiting request for 30 seconds. */
const WAITING_PATIENCE_MS = 40_000;
const TOO_MANY = 429;

/** The page's folder. A proxy may serve the page at `/club` as well as at `/club/`. */
function folder(): string {
  return location.origin + location.pathname.replace(/(\/[^/]*\.html|\/)?$/, "/");
}

export interface Request {
  /** Under `api/1/`. */
  path: string;
  token?: string | undefined;
  /** The server acts only once on the posts that have one key. */
  post?: { key: string; body: object };
  /** Waits for a state that is newer than this version. */
  after?: number | undefined;
}

/** The server's own no, which asking again would not change. */
export class Refusal extends Error {
  readonly kind: string;

  constructor(kind: string, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Whether the page came from a server that lets anyone start a game. */
export function isClub(): boolean {
  try {
    return document.cookie.split("; ").includes(CLUB_COOKIE);
  } catch {
    return false;
  }
}

/** `crypto.randomUUID` is not there on plain http. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function readState(answer: string): RoomState {
  return new RoomState(answer);
}

/** It throws unless the answer has a text under `key`. */
export function textIn(answer: string, key: string): string {
  const text = fieldsOf(answer)[key];
  if (typeof text !== "string") throw new Error(`the answer has no ${key}`);
  return text;
}

/** Calls `act` when the tab is hidden or shown, or the network comes or goes. */
function onCircumstances(act: () => void, signal: AbortSignal): void {
  document.addEventListener("visibilitychange", act, { signal });
  addEventListener("online", act, { signal });
  addEventListener("offline", act, { signal });
}

async function answerTo({ path, token, post, after }: Request, signal: AbortSignal) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (post) headers.set("Content-Type", "application/json");
  if (post) headers.set("Idempotency-Key", post.key);
  const query = after === undefined ? "" : `?after=${after}`;
  const response = await fetch(`${folder()}api/1/${path}${query}`, {
    method: post ? "POST" : "GET",
    body: post ? JSON.stringify(post.body) : null,
    headers,
    signal,
    // A cache would also make a second tab's request wait for the first's.
    cache: "no-store",
  });
  const answer = await response.text();
  if (response.ok) return answer;
  const isPassing = response.status >= 500 || (response.status === TOO_MANY && !post);
  if (isPassing) throw new Error(`the answer is ${response.status}`);
  // An answer without these is not the server's but a proxy's, and counts as none.
  throw new Refusal(textIn(answer, "kind"), textIn(answer, "message"));
}

/** One screen's requests. When `left` fires they are closed, and no promise settles after that. */
export class Server {
  /** `isLost` may have changed. */
  onChange: () => void = () => {};
  readonly #left: AbortSignal;
  readonly #unanswered = new Set<Request>();
  readonly #recovery = new EventTarget();

  constructor(left: AbortSignal) {
    this.#left = left;
  }

  get isLost(): boolean {
    return this.#unanswered.size > 0;
  }

  /** Gives the first answer that `read` can read, or throws a `Refusal`. */
  async ask<T>(request: Request, read: (answer: string) => T): Promise<T> {
    let delay = FIRST_RETRY_MS;
    while (!this.#left.aborted) {
      const outcome = await this.#attempt(request, read);
      if (this.#left.aborted || outcome === "interrupted") continue;
      this.#note(request, outcome !== "unanswered");
      if (outcome instanceof Refusal) throw outcome;
      if (outcome !== "unanswered") return outcome.value;
      // Spread out, so that a whole club doesn't come back at one instant.
      await this.pause(delay * (0.5 + Math.random() / 2));
      delay = Math.min(2 * delay, LAST_RETRY_MS);
    }
    return new Promise(() => {});
  }

  /** It ends early on any sign that a request would now fare better. */
  pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const { signal, end } = this.#span(milliseconds);
      signal.addEventListener("abort", () => resolve());
      onCircumstances(end, signal);
      this.#recovery.addEventListener("answer", end, { signal });
    });
  }

  /** A signal that fires after so long, or when the screen is left, or at a call of `end`. */
  #span(milliseconds: number): { signal: AbortSignal; end: () => void } {
    const controller = new AbortController();
    const { signal } = controller;
    const end = () => controller.abort();
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
    this.#left.addEventListener("abort", end, { signal });
    return { signal, end };
  }

  async #attempt<T>(
    request: Request,
    read: (answer: string) => T,
  ): Promise<{ value: T } | Refusal | "unanswered" | "interrupted"> {
    // A browser has six connections to a server, so a hidden tab holds none. And after a failure,
    // only a prompt answer shows that the connection is back.
    const waits = request.after !== undefined && !document.hidden && !this.#unanswered.has(request);
    const { signal, end } = this.#span(waits ? WAITING_PATIENCE_MS : PATIENCE_MS);
    let isInterrupted = false;
    const interrupt = () => {
      isInterrupted = true;
      end();
    };
    if (waits) onCircumstances(interrupt, signal);
    try {
      const answer = await answerTo(waits ? request : { ...request, after: undefined }, signal);
      return { value: read(answer) };
    } catch (error) {
      if (error instanceof Refusal) return error;
      return isInterrupted ? "interrupted" : "unanswered";
    } finally {
      end();
    }
  }

  #note(request: Request, isAnswered: boolean): void {
    const isBack = isAnswered && this.#unanswered.delete(request);
    if (isBack) this.#recovery.dispatchEvent(new Event("answer"));
    if (!isAnswered) this.#unanswered.add(request);
    if (isBack || !isAnswered) this.onChange();
  }
}
