import { readFileSync } from "node:fs";

import { Game, review } from "battleship-core";

import {
  button,
  cell,
  download,
  expect,
  expectAccessible,
  heading,
  PAGE,
  PHONE,
  test,
  upload,
} from "./fixtures.js";
import { finishedGame, FLEETS, openGame, recordOf, stopClock, storedRecords } from "./games.js";

test.use({ isUnhurried: true });

const RECORDS = "../../../battleship-cli/tests/fixtures/records";
const SHORT = "battleship 1\nrules board=4x1 fleet=sloop:2 players=1\nfleet 2 A1-A2\nA3\nA4\n";

test("the command's record is reviewed as the library does it", async ({ page }) => {
  const record = readFileSync(`${RECORDS}/sploosh.txt`, "utf8");
  const [player] = review(Game.parse(record)).players;
  await upload(page, record);
  await expect(
    button(page, new RegExp(` ${Math.round((player?.accuracy ?? 0) * 100)}% accuracy`)),
  ).toBeVisible();
  await button(page, "Next shot").click();
  await expect(page.getByRole("status")).toContainText(`2. ${player?.shots[1]?.cell}`);
  await expectAccessible(page);
  expect(await download(page)).toBe(record);
});

test("a bad file is named, and one in UTF-16 opens", async ({ page }) => {
  await upload(page, "battleship 1\nnonsense");
  await expect(page.getByText(/game.txt can't be opened. Line 2/)).toBeVisible();
  await upload(page, Buffer.alloc(2 ** 20 + 1));
  await expect(page.getByText("limit of 1 MiB")).toBeVisible();
  await expectAccessible(page);
  await upload(page, Buffer.from(`\ufeff${SHORT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(button(page, /50% accuracy/)).toBeVisible();
});

const linkOf = (record: string) => `${PAGE}#review?record=${encodeURIComponent(record)}`;

test("a volley is shown as its player knew it, and the review keeps its place", async ({
  page,
}) => {
  const shots = "B1 B2 A1 A2 A3 J6 J7 J8 J9 J10 B3 B4 C1 C2 C3".replaceAll(" ", "\n");
  await upload(page, recordOf("volley", FLEETS, shots, "resign 2"));
  await cell(page, "C1").click();
  const verdict = page.getByRole("status");
  await expect(verdict).toContainText(/^8\. C1 miss.*Volley 2, shot 3 of 5\. Its chance was/);
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, carrier, hit");
  await expect(cell(page, "B3")).toHaveAccessibleName(/^B3, \d+%.*in the same volley/);
  await expect(page.locator("svg .divider")).toHaveCount(1);
  await page.getByRole("link", { name: "Final boards" }).click();
  await expect(heading(page)).toHaveText("You win!");
  await page.goBack();
  await expect(verdict).toContainText("8. C1");
  await page.reload();
  await expect(verdict).toContainText("8. C1");
});

test("a game that is not over shows no fleet at any step", async ({ page }) => {
  await upload(page, SHORT);
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("status")).toContainText("2. A4");
  await expect(page.locator(".sea .ship")).toHaveCount(0);
});

test("a review plays itself through, with pause and speed", async ({ page }) => {
  await stopClock(page);
  await page.goto(linkOf(`${SHORT}A1\nA2\n`));
  const verdict = page.getByRole("status");
  await button(page, "Play").click();
  await page.clock.runFor(1200);
  await expect(verdict).toContainText("2. A4");
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await expect(verdict).toContainText("2. A4");
  await page.getByLabel("Speed").selectOption("4×");
  await button(page, "Play").click();
  await page.clock.runFor(900);
  await expect(verdict).toHaveText("After 4 shots");
  await button(page, "Play").click();
  await expect(verdict).toContainText("1. A3");
});

test("a link carries a finished game and its names, and nothing private", async ({ page }) => {
  const names = "note name1 Zoë + Al & 100%25\nnote name2 Bo\nnote seed 7\nnote memory memory 1\n";
  const record = finishedGame("classic board=5x5 fleet=3,2") + names;
  await openGame(page, record);
  await button(page, "Share").click();
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).not.toMatch(/memory|seed/);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(button(page, /^Zoë \+ Al & 100% \d+% accuracy/)).toBeVisible();
  expect(Game.parse(await download(page)).history).toEqual(Game.parse(record).history);
  expect(await storedRecords(page)).toEqual([]);
  await button(page, "Final boards").click();
  await expect(button(page, "Rematch")).toBeVisible();
});

test("a link of version 0.1.2 opens", async ({ page }) => {
  await page.goto(PAGE + readFileSync("tests/page/link-0.1.2.txt", "utf8").trim());
  await expect(button(page, /^Zoë \d+% accuracy/)).toBeVisible();
  expect(Game.parse(await download(page)).winner).toBe(1);
});

test("a link that is cut between two shots says that it may be", async ({ page }) => {
  await page.goto(`${PAGE}#review?record=${encodeURIComponent(SHORT)}`);
  await expect(page.getByText("not over, or was cut short")).toBeVisible();
});

test("a bad or huge link gets a clear message", async ({ page }) => {
  for (const [query, cause] of [
    ["record=", "It has no record"],
    ["record=battleship%2", "cut short"],
    ["record=battleship%201%0Anonsense", "Line 2"],
    [`record=${"x".repeat(2 ** 20 + 1)}`, "limit of 1 MiB"],
  ] as const) {
    await page.goto(`${PAGE}#review?${query}`);
    await expect(page.getByText("The game in this link can't be read")).toContainText(cause);
  }
});

test("an arena's players are named, and an outside bot is no dead end", async ({ page }) => {
  const notes = "note player1 hunt\nnote player2 cmd:python3 bot.py";
  await upload(page, recordOf("classic", FLEETS, notes, "A1", "resign 1"));
  await expect(page.getByText("hunt resigns, and cmd:python3 bot.py wins.")).toBeVisible();
  await page.getByRole("link", { name: "Final boards" }).click();
  await expect(heading(page)).toHaveText("cmd:python3 bot.py wins!");

  await upload(page, recordOf("classic", FLEETS, "note opponent cmd:", "A1"));
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("alert")).toContainText("Medium takes its place");
  await expect(heading(page)).toHaveText("Your turn");
});

test("a deleted game opens from its file again", async ({ page }) => {
  const record = `${SHORT}resign 1\n`;
  await upload(page, record);
  await expect(heading(page)).toHaveText("Review");
  await page.goBack();
  await button(page, /^Delete Custom/).click();
  await button(page, "Delete").click();
  await page
    .getByLabel("Open a record")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
  await expect(button(page, /50% accuracy/)).toBeVisible();
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the worst shot is shown with the odds that its player had", async ({ page }) => {
    await upload(page, `${SHORT}note name1 <b>${"W".repeat(80)}</b>`);
    await button(page, "A4 wasted").tap();
    await expect(cell(page, "A1")).toHaveAccessibleName("A1, 100%, best shot");
    await expect(cell(page, "A4")).toHaveAccessibleName(/no ship can be here, selected/);
    await expect(button(page, /^<b>W+<\/b>/)).toBeVisible();
    await expectAccessible(page);
  });
});
