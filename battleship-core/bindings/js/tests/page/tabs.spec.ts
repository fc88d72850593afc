// Two tabs each act on a game as it now is, and lose nothing of each other's.
import type { BrowserContext, Page } from "@playwright/test";
import { Game, Profile } from "battleship-core";

import { button, cell, download, expect, heading, PAGE, test } from "./fixtures.js";
import {
  fillStorage,
  FLEETS,
  freeStorage,
  openGame,
  recordOf,
  resign,
  shotsOf,
  stopClock,
  storedRecords,
  storedShots,
} from "./games.js";

test.use({ isUnhurried: true });

const CLASSIC = recordOf("classic", FLEETS, "note level easy\nnote opponent hunt\nnote seed 1");
const SOLO = recordOf("classic players=1", "fleet 2 B1-B5 D1-D4 F1-F3 H1-H3 J1-J2");
const FIRED = /miss|hit/;

async function secondTab(context: BrowserContext, first: Page): Promise<Page> {
  const second = await context.newPage();
  await second.goto(first.url());
  return second;
}

/** As a tab that a phone has put to sleep, it is told nothing of what other tabs store. */
async function deafen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
    Reflect.set(window, "setInterval", () => 0);
  });
}

test("a game that two tabs play apart is kept twice", async ({ page, context }) => {
  await deafen(page);
  await openGame(page, SOLO);
  const second = await secondTab(context, page);
  await cell(second, "J10").click();
  await expect.poll(() => storedShots(page)).toEqual(["J10"]);
  await cell(page, "A1").click();
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  await page.reload();
  expect(shotsOf(await download(page))).toEqual(["A1"]);
  expect(await storedShots(page)).toEqual(["A1", "J10"]);
});

test("shots that full storage refused don't replace another tab's", async ({ page, context }) => {
  await deafen(page);
  await openGame(page, SOLO);
  const second = await secondTab(context, page);
  await fillStorage(page);
  await cell(page, "A1").click();
  await freeStorage(second);
  await cell(second, "J10").click();
  await expect.poll(() => storedShots(page)).toEqual(["J10"]);
  await cell(page, "A2").click();
  await cell(page, "A3").click();
  expect(await storedShots(page)).toEqual(["A1 A2 A3", "J10"]);
  await expect(page.getByRole("alert")).not.toContainText("Not saved");
});

test("results that full storage refused are added to another tab's", async ({ page, context }) => {
  await deafen(page);
  await openGame(page, CLASSIC);
  const second = await secondTab(context, page);
  await openGame(second, CLASSIC, "other");
  await fillStorage(page);
  await resign(page);
  await freeStorage(second);
  await resign(second);
  const losses = async () => {
    const stored = await page.evaluate(() => localStorage.getItem("battleship:profile:captain"));
    return new Profile(stored).results.easy.losses;
  };
  await expect.poll(losses).toBe(1);
  await page.reload();
  expect(await losses()).toBe(2);
});

test("Resign acts on the game as the other tab has left it", async ({ page, context }) => {
  await openGame(page, CLASSIC);
  const second = await secondTab(context, page);
  await button(page, "Resign").click();
  await cell(second, "J10").click();
  await expect(cell(page, "J10")).toHaveAttribute("aria-label", FIRED);
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(heading(second)).toHaveText("You lose");
  expect(await storedShots(page)).toEqual(["J10"]);
  expect((await storedRecords(page)).map((it) => Game.parse(it).ending)).toEqual(["resigned"]);
});

test("a resignation stands though it crosses the computer's answer", async ({ page, context }) => {
  await stopClock(page);
  await deafen(page);
  await openGame(page, CLASSIC);
  await cell(page, "J10").click();
  const second = await secondTab(context, page);
  await expect(heading(second)).toHaveText("Enemy's turn");
  await button(second, "Resign").click();
  await second.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
  await expect.poll(async () => (await storedRecords(page)).join()).toContain("resign 1");
  await page.clock.runFor(1000);
  await expect(heading(page)).toHaveText("You lose");
  expect(await storedRecords(page)).toHaveLength(1);
});

test("the computer answers though the tab that fired has left", async ({ page, context }) => {
  await stopClock(page);
  await openGame(page, CLASSIC);
  const second = await secondTab(context, page);
  await cell(second, "J10").click();
  await expect(heading(page)).toHaveText("Enemy's turn");
  await second.close();
  await page.clock.runFor(3000);
  await expect(heading(page)).toHaveText("Your turn");
});

test("a review and a list follow the other tab", async ({ page, context }) => {
  await openGame(page, `${SOLO}A1\n`);
  const second = await secondTab(context, page);
  await page.goto(`${PAGE}#review/game`);
  await cell(second, "J10").click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Shot 1 of 2");
  expect(shotsOf(await download(page))).toEqual(["A1", "J10"]);

  await page.goto(PAGE);
  await button(page, /^Delete Custom/).click();
  await button(page, "Delete").click();
  await expect(page.getByRole("link", { name: /Continue/ })).toBeHidden();
  await expect(second.getByRole("alert")).toContainText("Another tab deleted this game");
  await cell(second, "A2").click();
  await expect(page.getByRole("link", { name: "Continue your battle (3 shots)" })).toBeVisible();
});
