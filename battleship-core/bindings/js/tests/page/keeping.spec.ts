import { readFile } from "node:fs/promises";

import { Game } from "battleship-core";

import { button, cell, download, expect, heading, PAGE, test } from "./fixtures.js";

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

test("a game that two tabs play apart is kept twice", async ({ page, context }) => {
  await context.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await page.goto(PAGE);
  await button(page, "Play now").click();
  await expect(heading(page)).toHaveText("Your turn");
  const second = await context.newPage();
  await second.goto(page.url());
  await cell(second, "J10").click();
  await page.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("\\\\nJ10 "));
  await cell(page, "A1").click();
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  expect(Game.parse(await download(page)).history[0]?.cell).toBe("A1");
  await second.reload();
  expect(Game.parse(await download(second)).history[0]?.cell).toBe("J10");
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  },
};

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`${kind} storage doesn't stop play, even across a reload`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(PAGE);
    await button(page, "Play now").click();
    await cell(page, "A1").click();
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await page.reload();
    await expect(cell(page, "A1")).toHaveAccessibleName(FIRED);
  });
}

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
