// Games for the tests to start from, and what the page has stored of them.
import type { Page } from "@playwright/test";
import { Bot, type Cell, Game } from "battleship-core";

import { button, cell, expect, PAGE } from "./fixtures.js";

export const FLEETS =
  "fleet 1 A1-A5 C1-C4 E1-E3 G1-G3 I1-I2\nfleet 2 B1-B5 D1-D4 F1-F3 H1-H3 J1-J2";
export const TWO_PEOPLE = "note opponent person\nnote name1 Ann\nnote name2 Bob";

export function recordOf(rules: string, ...lines: string[]): string {
  return `${["battleship 1", `rules ${rules}`, ...lines].join("\n")}\n`;
}

/** A whole game between two bots, which is the same every time. */
export function finishedGame(rules: string, seed = 1): string {
  const game = Game.random(rules, seed);
  const bots = { 1: new Bot("hunt", 1), 2: new Bot("hunt", 2) };
  while (game.turn) game.fireVolley(game.turn, bots[game.turn].choose(game));
  return game.toString();
}

/** Puts games in storage, by id and the latest last. The page must be open. */
export async function storeGames(page: Page, records: Record<string, string>): Promise<void> {
  await page.evaluate((entries) => {
    for (const [time, [id, record]] of entries.entries())
      localStorage.setItem(`battleship:game:${id}`, JSON.stringify({ id, record, time }));
  }, Object.entries(records));
}

export async function openGame(page: Page, record: string, id = "game"): Promise<void> {
  if (!page.url().startsWith(PAGE)) await page.goto(`${PAGE}#review`);
  await storeGames(page, { [id]: record });
  await page.goto(`${PAGE}#play/${id}`);
  await expect(page.locator(".turn, .placing, .toss")).toBeVisible();
}

/** The records that would outlast the tab. */
export function storedRecords(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("battleship:game:"))
      .map((key) => (JSON.parse(localStorage.getItem(key) ?? "") as { record: string }).record),
  );
}

export function shotsOf(record: string): Cell[] {
  const { history } = Game.parse(record);
  return history.filter((shot) => shot.player === 1).map((shot) => shot.cell);
}

/** Player 1's shots in each stored game. */
export async function storedShots(page: Page): Promise<string[]> {
  return (await storedRecords(page)).map((record) => shotsOf(record).join(" ")).toSorted();
}

export async function clickCells(page: Page, cells: string): Promise<void> {
  for (const name of cells.split(" ")) await cell(page, name).click();
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

/** Takes up all the room that there is, for every tab. */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      // The small pieces share a key, as a new key takes room too.
      const key = size > 64 ? `filler${size}` : "filler";
      try {
        localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

export async function freeStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) localStorage.removeItem(key);
  });
}

/** Stops every tab's timers, until the test runs the clock. Call it before a page is opened. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.UTC(2027, 0));
}
