import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
// The shell comes first, as it opens no browser window for each test.
const names = ["chromium-headless-shell", "chromium"];
const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Nothing is timed: these only end a hang, however slow the machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      // The name is for the tests of plain http, which has no secure context unless it is localhost.
      args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1"],
    },
    reducedMotion: "reduce",
  },
});
