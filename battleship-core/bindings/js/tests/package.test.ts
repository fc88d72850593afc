import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";

import { buildSync } from "esbuild";

const project = mkdtempSync(join(tmpdir(), "battleship-"));

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8" }).trim();
}

before(() => {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const archive = run("npm", "pack", "--silent", "--ignore-scripts", resolve());
  run("npm", "install", "--silent", "--offline", "--no-audit", archive);
});

after(() => rmSync(project, { recursive: true }));

test("the manual's snippets check and run against the installed package", () => {
  const manual = ["../../../docs/javascript.md", "README.md"].map((it) => readFileSync(it, "utf8"));
  const snippets = [...manual.join("\n").matchAll(/^```js\n([^]*?)^```/gm)];
  assert.ok(snippets.length > 3);
  const names = snippets.map(([, code = ""], index) => {
    writeFileSync(join(project, `snippet${index}.js`), code);
    return `snippet${index}.js`;
  });
  const options = ["--strict", "--checkJs", "--noEmit", "--module", "nodenext"];
  run(process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options, ...names);
  for (const name of names) run(process.execPath, name);
});

test("the installed package bundles with no set-up", () => {
  const program =
    'import { analyze } from "battleship-core"; console.log(analyze("rules sploosh").layouts);';
  buildSync({
    stdin: { contents: program, resolveDir: project },
    bundle: true,
    outfile: join(project, "bundle.js"),
  });
  assert.equal(run(process.execPath, "bundle.js"), "604584n");
});

test("its types have no `any`", () => {
  const folder = join(project, "node_modules/battleship-core/dist/types");
  for (const name of readdirSync(folder)) {
    const types = readFileSync(join(folder, name), "utf8").replaceAll(/\/\*[^]*?\*\//g, "");
    assert.doesNotMatch(types, /\bany\b/, name);
  }
});
