// How the solver's work is stored. A sheet is a position with those before it, to undo to. Opening an
// address begins a new one, so that two tabs can work on two games.
import {
  type Clash,
  erase,
  fieldsOf,
  keysAfter,
  load,
  settleClashes,
  store,
} from "../storage/store.js";

const START = "solve:";
/** Where 0.1.1 kept its one position. */
const OLD_KEY = "position";
const MOST_SHEETS = 4;
/** The characters of a sheet's positions, beyond which its oldest are dropped. */
const ROOM = 64_000;

export interface Sheet {
  id: string;
  /** Each position as its query, oldest first. */
  steps: string[];
  /** The step on show. Those after it have been undone. */
  at: number;
}

/** The sheet that was saved last has the highest `order`. */
type Stored = Sheet & { order: number };

function parse(id: string, text: string | null): Stored | undefined {
  const { steps, at, order } = fieldsOf(text);
  if (!Array.isArray(steps) || !steps.every((step) => typeof step === "string")) return undefined;
  if (typeof at !== "number" || typeof order !== "number" || !(at in steps)) return undefined;
  return { id, steps, at, order };
}

function newestFirst(): Stored[] {
  const sheets = keysAfter(START).flatMap((id) => parse(id, load(START + id)) ?? []);
  return sheets.toSorted((one, other) => other.order - one.order);
}

function trimmed({ steps, at }: Sheet): Pick<Sheet, "steps" | "at"> {
  let size = steps.join("").length;
  let dropped = 0;
  // The step before the present always stays, so that the last change can be undone.
  for (const step of steps.slice(0, Math.max(at - 1, 0))) {
    if (size <= ROOM) break;
    size -= step.length;
    dropped += 1;
  }
  return { steps: steps.slice(dropped), at: at - dropped };
}

/** Of two tabs' positions on one sheet, this tab's is shown, and Undo leads to the other. */
function keepBoth(clash: Clash): string {
  const mine = parse("", clash.mine);
  const theirs = parse("", clash.theirs);
  const theirStep = theirs?.steps[theirs.at];
  if (!mine || theirStep === undefined) return clash.mine;
  const steps = mine.steps.toSpliced(mine.at, 0, theirStep);
  return JSON.stringify({ steps, at: mine.at + 1, order: mine.order });
}

settleClashes(START, keepBoth);

export function newSheet(steps: string[]): Sheet {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, steps, at: steps.length - 1 };
}

export function loadSheet(id: string): Sheet | undefined {
  return parse(id, load(START + id));
}

/** The sheet that was last worked on. */
export function latestSheet(): Sheet | undefined {
  const [latest] = newestFirst();
  if (latest) return latest;
  const old = load(OLD_KEY);
  return old ? newSheet([old]) : undefined;
}

export function saveSheet(sheet: Sheet): void {
  const others = newestFirst().filter(({ id }) => id !== sheet.id);
  for (const { id } of others.slice(MOST_SHEETS - 1)) erase(START + id);
  const order = (others[0]?.order ?? 0) + 1;
  store(START + sheet.id, JSON.stringify({ ...trimmed(sheet), order }));
}
