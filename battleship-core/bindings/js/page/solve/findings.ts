// Asks the Worker about a position: first for a quick answer, and then for a finer one.
import { type Analysis, type Cell, type Chart, parseRules, type Report } from "battleship-core";

import { work } from "../work/client.js";
import type { Refusal } from "../work/server.js";
import { asText, type Position, reportOnLine, volleySize } from "./position.js";

/** Enough to count any position with five ships on 10x10. */
const QUICK_BUDGET = 150;
/** On a larger board than this, the library's usual work could take a minute. */
const LARGEST_USUAL_AREA = 128;
/** Under ten seconds of work with 32 ships on 26x26. */
const LARGE_BUDGET = 1500;
/** The time that a budget takes grows about as the square of a fleet's cells beyond these. */
const USUAL_FLEET_CELLS = 110;
/** An estimate with a wider margin is shown, but advises nothing while a finer one is to come. */
const WIDEST_MARGIN = 0.2;

export interface Fault {
  message: string;
  /** The first mark that can't be true, if one is to blame. */
  report: Report | undefined;
  /** Whether the marks could all be true if ships might touch. */
  needsTouching: boolean;
}

/** What is known of a position so far. */
export interface Findings {
  chart?: Chart;
  analysis?: Analysis;
  /**
   * The cells to fire at, or what is left of them. They stay when finer odds favour others, as the
   * person may have fired already.
   */
  advised: Cell[];
  fault?: Fault;
  isFinal: boolean;
}

/** The work to spend on each answer in turn. With no budget it is the library's usual. */
function efforts({ rules }: Position): { budget?: number }[] {
  const { board, fleet } = parseRules(rules);
  const quick = { budget: QUICK_BUDGET };
  if (board.width * board.height <= LARGEST_USUAL_AREA) return [quick, {}];
  const cells = fleet.reduce((sum, ship) => sum + ship.length, 0);
  const share = Math.min(1, USUAL_FLEET_CELLS / cells) ** 2;
  const budget = Math.round(LARGE_BUDGET * share);
  return budget > QUICK_BUDGET ? [quick, { budget }] : [quick];
}

async function faultOf(position: Position, refusal: Refusal, stale: AbortSignal): Promise<Fault> {
  const report = reportOnLine(position, refusal.line);
  const fault = {
    message: refusal.message.replace(/^line \d+: /, ""),
    report,
    needsTouching: false,
  };
  if (!report || !refusal.isContradiction || parseRules(position.rules).touching) return fault;
  const reports = position.reports.slice(0, position.reports.indexOf(report) + 1);
  const touching = asText({ ...position, rules: `${position.rules} touching=yes`, reports });
  const answer = await work("solve", { position: touching, budget: QUICK_BUDGET }, stale);
  return { ...fault, needsTouching: "value" in answer };
}

/** Calls `learn` each time that more is known, until `stale` fires. */
export async function investigate(
  position: Position,
  learn: (findings: Findings) => void,
  stale: AbortSignal,
): Promise<void> {
  const text = asText(position);
  const refuse = async (refusal: Refusal) => {
    learn({ advised: [], fault: await faultOf(position, refusal, stale), isFinal: true });
  };
  let advised = position.called;
  learn({ advised, isFinal: false });

  const read = await work("read", text, stale);
  if ("refusal" in read) return refuse(read.refusal);
  const chart = read.value;
  learn({ chart, advised, isFinal: false });

  const plan = efforts(position);
  for (const effort of plan) {
    const isLast = effort === plan.at(-1);
    const size = advised.length > 0 ? 1 : volleySize(position);
    const answer = await work("hint", { view: text, volleySize: size, ...effort }, stale);
    if ("refusal" in answer) {
      if (isLast || answer.refusal.isContradiction) return refuse(answer.refusal);
      continue;
    }
    const { cells, ...analysis } = answer.value;
    const isFinal = analysis.exact || isLast;
    const isGoodEnough = isFinal || analysis.margin <= WIDEST_MARGIN;
    if (analysis.best === null) advised = [];
    else if (advised.length === 0 && isGoodEnough) advised = cells;
    learn({ chart, analysis, advised, isFinal });
    if (isFinal) return;
  }
}
