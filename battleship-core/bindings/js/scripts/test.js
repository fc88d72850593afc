// Runs the tests of the built package. Node 20 can't run TypeScript, so they are compiled first.
import { readdirSync } from "node:fs";

import { buildSync } from "esbuild";

import { root, run } from "./toolchain.js";

process.chdir(root);
const names = readdirSync("tests").filter((name) => name.endsWith(".test.ts"));
const entryPoints = names.map((name) => `tests/${name}`);
buildSync({
  entryPoints,
  outdir: "build/tests",
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
});
const compiled = names.map((name) => `build/tests/${name.replace(/ts$/, "js")}`);
await run(process.execPath, [
  "--test",
  "--test-reporter=spec",
  ...process.argv.slice(2),
  ...compiled,
]);
