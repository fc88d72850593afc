// Builds dist/: the package, its types and the page.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { root, run, TARGET, targetFolder, toolchain } from "./toolchain.js";

async function buildModule() {
  const env = await toolchain();
  await Promise.all([
    run("cargo", ["build", "--locked", "--release", "--target", TARGET], env),
    run("cargo", ["build", "--locked", "--package", "bindgen"], env),
  ]);
  const module = join(targetFolder, TARGET, "release", "battleship_js.wasm");
  await run("cargo", ["run", "--locked", "--package", "bindgen", "--", module, "build"], env);
  writeFileSync("build/core.bin", deflateRawSync(readFileSync("build/core_bg.wasm"), { level: 9 }));
}

async function buildPackage() {
  rmSync("dist", { recursive: true, force: true });
  buildSync({
    entryPoints: ["lib/index.ts"],
    outfile: "dist/index.js",
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".bin": "binary" },
  });
  await run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "lib"]);
  // These describe the glue, which is no part of the API.
  for (const name of ["core", "handle", "values"]) rmSync(`dist/types/${name}.d.ts`);
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"])
    copyFileSync(`../../${name}`, `dist/${name}`);
}

/** @param {string} entry */
function bundle(entry) {
  const options = { bundle: true, minify: true, target: ["es2022", "safari16.4"] };
  return buildSync({ ...options, entryPoints: [entry], write: false }).outputFiles[0]?.text;
}

function buildPage() {
  const page = readFileSync("page/index.html", "utf8")
    .replace("<!-- style -->", () => `<style>${bundle("page/style/index.css")}</style>`)
    .replace("<!-- script -->", () => `<script>${bundle("page/main.ts")}</script>`);
  writeFileSync("dist/battleship.html", page);
  console.error(`dist/battleship.html: ${Math.ceil(gzipSync(page).length / 1024)} KiB gzipped`);
}

process.chdir(root);
// The module takes minutes, and a change to the TypeScript or the styles leaves it as it is.
if (!process.argv.includes("--keep-module")) await buildModule();
await buildPackage();
buildPage();
