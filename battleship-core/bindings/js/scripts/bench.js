// Times the analysis of the empty `classic` board, here and in an optimised native build.
import { execFileSync } from "node:child_process";

import { analyze } from "battleship-core";

import { root } from "./toolchain.js";

const command = ["run", "--quiet", "--locked", "--release", "--package", "native", "time"];
const native = Number(execFileSync("cargo", command, { cwd: root, encoding: "utf8" }));
const times = Array.from({ length: 30 }, () => {
  const start = performance.now();
  analyze("rules classic");
  return performance.now() - start;
});
const least = Math.min(...times);
console.log(`native:      ${native.toFixed(1)} ms, the least of 30`);
console.log(`WebAssembly: ${least.toFixed(1)} ms, ${(least / native).toFixed(1)} times that`);
console.log(`first call:  ${times[0]?.toFixed(1)} ms`);
