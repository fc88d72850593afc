// The long work, as the Worker does it.
import {
  analyze,
  chartOf,
  Game,
  hint,
  parseView,
  PositionError,
  review,
  type View,
} from "battleship-core";

export type Progress = (done: number, total: number) => void;

interface HintJob {
  view: View | string;
  volleySize: number;
  budget?: number;
}

const jobs = {
  hint: ({ view, volleySize, ...options }: HintJob) => hint(view, volleySize, options),
  read: (position: string) => chartOf(parseView(position)),
  solve: ({ position, ...options }: { position: string; budget?: number }) =>
    analyze(position, options),
  review: (record: string, onProgress: Progress) => review(Game.parse(record), { onProgress }),
};

export type Jobs = typeof jobs;

export interface Request {
  job: keyof Jobs;
  input: never;
}

/** An error loses its fields on the way out of a Worker. */
export type Refusal = Pick<PositionError, "message" | "line" | "isContradiction">;

export type Reply = { value: unknown } | { refusal: Refusal } | { progress: [number, number] };

export function answer({ job, input }: Request, send: (reply: Reply) => void): void {
  try {
    send({ value: jobs[job](input, (...progress) => send({ progress })) });
  } catch (error) {
    const { line = null, isContradiction = false } = error instanceof PositionError ? error : {};
    const message = error instanceof Error ? error.message : String(error);
    send({ refusal: { message, line, isContradiction } });
  }
}

export function serveJobs(): void {
  addEventListener("message", (event: MessageEvent<Request>) => answer(event.data, postMessage));
}
