// Sends work to the Worker. Only the latest job is ever answered.
import {
  answer,
  type Jobs,
  type Progress,
  type Refusal,
  type Reply,
  type Request,
} from "./server.js";

/** How long a job that nobody waits for may run on. A new Worker is slow to warm up. */
const PATIENCE_MS = 250;

interface Task {
  request: Request;
  receive: (reply: Reply) => void;
}

let address = "";
let worker: Worker | undefined;
let isBlocked = false;
let running: Task | undefined;
let wanted: Task | undefined;
let deadline: ReturnType<typeof setTimeout> | undefined;

export function setWorkerSource(source: string): void {
  address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function receive(reply: Reply): void {
  if (running === wanted) running?.receive(reply);
  if ("progress" in reply) return;
  if (running === wanted) wanted = undefined;
  startWanted();
}

function restart(): void {
  worker?.terminate();
  worker = undefined;
  startWanted();
}

/** Some hosts forbid Workers, and then the page does the work itself. */
function doWithoutWorker(): void {
  isBlocked = true;
  restart();
}

function startWorker(): Worker {
  const started = new Worker(address);
  started.addEventListener("message", (event: MessageEvent<Reply>) => {
    if (started === worker) receive(event.data);
  });
  started.addEventListener("error", doWithoutWorker);
  return started;
}

function startWanted(): void {
  clearTimeout(deadline);
  deadline = undefined;
  running = wanted;
  if (!running) return;
  const { request } = running;
  try {
    if (isBlocked) setTimeout(() => answer(request, receive));
    else (worker ??= startWorker()).postMessage(request, []);
  } catch {
    doWithoutWorker();
  }
}

function want(task: Task | undefined): void {
  wanted = task;
  if (!running) startWanted();
  else if (!isBlocked) deadline ??= setTimeout(restart, PATIENCE_MS);
}

export type Answer<T> = { value: T } | { refusal: Refusal };

/** The promise never settles if `stale` fires or another job is asked for first. */
export function work<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  stale: AbortSignal,
  onProgress?: Progress,
): Promise<Answer<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve) => {
    if (stale.aborted) return;
    const task: Task = {
      request: { job, input: input as never },
      receive(reply) {
        if ("progress" in reply) onProgress?.(...reply.progress);
        else resolve(reply as Answer<ReturnType<Jobs[Job]>>);
      },
    };
    stale.addEventListener("abort", () => wanted === task && want(undefined));
    want(task);
  });
}
