// Times a turn among few and many live objects, and the analysis against an optimised native build.
import { execFileSync } from "node:child_process";

import { analyze } from "battleship-core";

import { root } from "./toolchain.js";

/** @type {(program: string, args: string[]) => number} */
function figureFrom(program, args) {
  return Number(execFileSync(program, args, { cwd: root, encoding: "utf8" }));
}

/**
 * The least of three runs. Each has a process of its own, as the package adapts to its use.
 * @type {(kind: string, live: number) => number}
 */
function turnAmong(kind, live) {
  const args = ["scripts/bench-live.js", kind, String(live)];
  return Math.min(...Array.from({ length: 3 }, () => figureFrom(process.execPath, args)));
}

function timeTurns() {
  for (const kind of ["games", "sessions"]) {
    const few = turnAmong(kind, 200);
    const many = turnAmong(kind, 2000);
    console.log(`a turn among 200 ${kind}:   ${few.toFixed(1)} µs`);
    console.log(
      `a turn among 2,000 ${kind}: ${many.toFixed(1)} µs, ${(many / few).toFixed(2)} times that`,
    );
  }
}

function timeAnalysis() {
  const command = ["run", "--quiet", "--locked", "--release", "--package", "native", "time"];
  const native = figureFrom("cargo", command);
  const times = Array.from({ length: 30 }, () => {
    const start = performance.now();
    analyze("rules classic");
    return performance.now() - start;
  });
  const least = Math.min(...times);
  console.log("the odds of the empty classic board:");
  console.log(`  native:      ${native.toFixed(1)} ms, the least of 30`);
  console.log(`  WebAssembly: ${least.toFixed(1)} ms, ${(least / native).toFixed(1)} times that`);
  console.log(`  first call:  ${times[0]?.toFixed(1)} ms`);
}

timeTurns();
timeAnalysis();
