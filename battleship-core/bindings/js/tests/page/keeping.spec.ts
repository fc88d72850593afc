import { readFile } from "node:fs/promises";

import { button, cell, choose, download, expect, heading, PAGE, test } from "./fixtures.js";
import {
  fillStorage,
  FLEETS,
  freeStorage,
  openGame,
  recordOf,
  resign,
  storedRecords,
  storedShots,
  storeGames,
} from "./games.js";

test.use({ isUnhurried: true });

const FIRED = /miss|hit/;

test("a reload, the Back button and a second tab lose no game", async ({ page, context }) => {
  await page.goto(PAGE);
  await button(page, "Play now").click();
  await cell(page, "A1").click();
  await page.reload();
  await expect(heading(page)).toHaveText("Your turn");
  await page.goBack();
  await page.getByRole("link", { name: /Classic: Captain v medium/ }).click();
  await expect(cell(page, "A1")).toHaveAccessibleName(FIRED);

  const second = await context.newPage();
  await second.goto(page.url());
  await cell(second, "J10").click();
  await expect(cell(page, "J10")).toHaveAccessibleName(FIRED);
  await second.goto(PAGE);
  await button(second, "Play now").click();
  await cell(second, "B2").click();
  await second.goto(PAGE);
  await expect(second.locator(".game")).toHaveCount(2);
});

test("with storage full, a warning stands just until all is saved", async ({ page }) => {
  const warning = page.getByRole("alert").getByText("Not saved");
  await page.goto(PAGE);
  await fillStorage(page);
  await button(page, "Play now").click();
  await cell(page, "A1").click();
  await resign(page);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.getByText("You have won 0 and lost 1. (not saved)")).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await page.reload();
  await expect(page.locator(".game")).toContainText("(not saved)");
  await expect(warning).toBeVisible();
  await freeStorage(page);
  await expect(warning).toBeHidden();
  await expect(page.locator(".game")).not.toContainText("(not saved)");
  expect(await storedShots(page)).toEqual(["A1"]);
});

test("with all storage blocked, a game outlasts leaving it and a reload", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto(PAGE);
  await button(page, "Play now").click();
  await cell(page, "A1").click();
  await page.goBack();
  await expect(page.getByRole("link", { name: /Continue/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await page.getByRole("link", { name: /Continue/ }).click();
  await expect(cell(page, "A1")).toHaveAccessibleName(FIRED);
  await page.reload();
  await expect(cell(page, "A1")).toHaveAccessibleName(FIRED);
});

test("the latest 20 finished games are kept, and every unfinished one", async ({ page }) => {
  const numbered = (kind: string, record: string) =>
    Array.from({ length: 20 }, (_, index) => [`${kind}${index}`, record]);
  const untouched = recordOf("classic", FLEETS);
  const games = [...numbered("over", `${untouched}resign 1\n`), ...numbered("new", untouched)];
  await page.goto(PAGE);
  await storeGames(page, Object.fromEntries(games) as Record<string, string>);
  await button(page, "Play now").click();
  expect(await storedRecords(page)).toHaveLength(41);
  await resign(page);
  await page.goto(`${PAGE}#review`);
  await expect(page.getByText("The latest 20 are kept")).toBeVisible();
  await expect(page.locator(".game")).toHaveCount(20);
  await expect(page.locator('[href="#review/over0"]')).toHaveCount(0);
  expect(await storedRecords(page)).toHaveLength(40);
});

test("a solo game enters no memory", async ({ page }) => {
  await openGame(
    page,
    recordOf("classic fleet=1 players=1", "fleet 2 A1\nnote opponent learner\nnote level expert"),
  );
  await cell(page, "A1").click();
  await expect(heading(page)).toHaveText("You win!");
  await choose(page, "sploosh", "Expert");
  await button(page, "Play now").click();
  expect(await download(page)).not.toContain("expert");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("profile");
});

test("a stored name over the limit still has its results, until it is deleted", async ({
  page,
}) => {
  const name = "Wilhelmina Montgomery-XY";
  await page.goto(PAGE);
  await page.evaluate((key) => {
    localStorage.setItem(key, "battleship profile 1\nmedium won 2 lost 5\n");
  }, `battleship:profile:${name.toLowerCase()}`);
  await page.getByLabel("Your name").pressSequentially(name);
  await page.reload();
  await expect(page.getByText("You have won 2 and lost 5.")).toBeVisible();
  await button(page, /^Delete the results of Wilhelmina/).click();
  await button(page, "Delete").click();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/wilhelmina/i);
});

test("damaged storage and unknown addresses get a message", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("battleship:choices", "{");
    localStorage.setItem("battleship:profile:captain", "nonsense");
    localStorage.setItem("battleship:game:bad", '{"record":"battleship 9","time":1}');
  });
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toContainText("results of Captain can't be read");
  const unread = await page.evaluate(() => localStorage["battleship:unread-profile:captain"]);
  expect(unread).toBe("nonsense");
  await page.getByRole("link", { name: /A damaged game/ }).click();
  await expect(heading(page)).toHaveText("That can't be opened");
  await page.goto(`${PAGE}#play/none`);
  await expect(page.getByText("This browser has no such game")).toBeVisible();
  await page.goto(`${PAGE}#nonsense`);
  await expect(page.getByText("not one of this page's")).toBeVisible();
});

test("what version 0.1.1 stored is still there", async ({ page }) => {
  const stored = JSON.parse(await readFile("tests/page/stored-0.1.1.json", "utf8")) as object;
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto(PAGE);
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await expect(page.getByText("You have won 0 and lost 1. It remembers 1 game")).toBeVisible();
  await page.getByRole("link", { name: /Ada v expert/ }).click();
  await expect(cell(page, "B3")).toHaveAccessibleName(/miss/);
});

test("what version 0.1.2 stored is still there", async ({ page }) => {
  const stored = JSON.parse(await readFile("tests/page/stored-0.1.2.json", "utf8")) as object;
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto(PAGE);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByText("You have won 0 and lost 1. It remembers 1 game")).toBeVisible();
  await expect(page.getByRole("link", { name: /Classic: Ada v Bo/ })).toBeVisible();
  await page.getByRole("link", { name: /Skirmish: Ada v expert/ }).click();
  await expect(heading(page)).toHaveText("Call the toss");
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: /Classic: Ada v expert/ }).click();
  await expect(page.getByRole("status")).toContainText("1. G2");
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(cell(page, "B7")).toHaveAccessibleName(/^G2, miss/);
});
