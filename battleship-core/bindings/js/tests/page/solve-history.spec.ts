import type { Page } from "@playwright/test";

import { button, expect, PAGE, test } from "./fixtures.js";
import { expectQuery, game, layoutsOf, mark, open, status } from "./solver.js";

test.use({ isUnhurried: true });

const MARKED = "rules=classic&shots=E5.miss+A1.hit";

async function goTo(page: Page, section: string): Promise<void> {
  await page.getByRole("link", { name: section, exact: true }).click();
  await expect(page.locator("nav [aria-current]")).toHaveText(section);
}

test("Undo brings back what Clear or another game took, after a reload too", async ({ page }) => {
  await open(page, MARKED);
  for (const wipe of [
    () => button(page, "Clear").click(),
    () => game(page).selectOption("hasbro"),
  ]) {
    await wipe();
    await expect(page.getByText("Undo brings the marks back.")).toBeVisible();
    await page.reload();
    await button(page, "Undo").click();
    await expectQuery(page, MARKED);
    await expect(game(page)).toHaveValue("classic");
  }
});

test("Use with the rules unchanged keeps the marks", async ({ page }) => {
  await open(page, MARKED);
  await game(page).selectOption("custom");
  await button(page, "Use").click();
  await mark(page, "J9", "Miss");
  await expectQuery(page, `${MARKED}+J9.miss`);
});

test("after a reload, Undo takes back the last change, and Redo restores it", async ({ page }) => {
  await open(page, MARKED);
  await mark(page, "E5", "Hit");
  await page.reload();
  await button(page, "Undo").click();
  await expectQuery(page, MARKED);
  await button(page, "Undo").click();
  await expectQuery(page, "rules=classic&shots=E5.miss");
  await page.reload();
  await button(page, "Redo").click();
  await button(page, "Redo").click();
  await expectQuery(page, "rules=classic&shots=E5.hit+A1.hit");
});

test("Back to an earlier visit goes on from the newest position", async ({ page }) => {
  await open(page, MARKED);
  await goTo(page, "Play");
  await goTo(page, "Solve");
  await mark(page, "J9", "Miss");
  await page.goBack();
  await page.goBack();
  await mark(page, "H2", "Miss");
  await expectQuery(page, `${MARKED}+J9.miss+H2.miss`);
});

test("a link loses nothing: Undo and Back both lead to what it replaced", async ({ page }) => {
  await open(page, MARKED);
  await open(page, "rules=sploosh&shots=B2.miss");
  await expect(game(page)).toHaveValue("sploosh");
  await button(page, "Undo").click();
  await expectQuery(page, MARKED);
  await button(page, "Redo").click();
  await page.goBack();
  await expect(game(page)).toHaveValue("classic");
  await page.goForward();
  await expectQuery(page, "rules=sploosh&shots=B2.miss");
});

test("a second tab follows the same game, and a third keeps its own", async ({ page, context }) => {
  await open(page, MARKED);
  const second = await context.newPage();
  await second.goto(`${PAGE}#solve`);
  const third = await context.newPage();
  await open(third, "rules=sploosh");
  await mark(second, "J9", "Miss");
  await expectQuery(page, `${MARKED}+J9.miss`);
  await mark(third, "A1", "Miss");
  await page.reload();
  await expect(status(page)).toContainText(layoutsOf("E5 miss\nA1 hit\nJ9 miss"));
  await expectQuery(third, "rules=sploosh&shots=A1.miss");
});

test("the odds and the marks keep up while the address can't be changed", async ({ page }) => {
  await open(page, "rules=classic");
  await mark(page, "E5", "Miss");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await mark(page, "A1", "Hit");
  await expect(status(page)).toContainText(layoutsOf("E5 miss\nA1 hit"));
  await expectQuery(page, "rules=classic&shots=E5.miss");
  await page.reload();
  await expectQuery(page, MARKED);
});

test("with storage blocked it warns, and Undo still outlasts a reload", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, MARKED);
  await button(page, "Clear").click();
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await page.reload();
  await button(page, "Undo").click();
  await expectQuery(page, MARKED);
});

test("the position that 0.1.1 stored opens, and damaged work is passed over", async ({ page }) => {
  await page.goto(PAGE);
  await page.evaluate((position) => {
    localStorage.setItem("battleship:position", position);
    localStorage.setItem("battleship:solve:1", '{"steps":[],"at":3,"order":1}');
    localStorage.setItem("battleship:solve:2", "[");
  }, MARKED);
  await goTo(page, "Solve");
  await expect(status(page)).toContainText(layoutsOf("E5 miss\nA1 hit"));
});

test("a bad address is named, and changes nothing", async ({ page }) => {
  await open(page, MARKED);
  for (const [query, cause] of [
    ["rules=clasic", "classic"],
    ["shots=A1", "not a shot"],
    ["shots=Z9.hit", "off the board"],
    ["called=A1", "more cells"],
    ["rules=volley&called=A1+A1", "called twice"],
    ["rules=volley&afloat=6", "from 1 to 5"],
  ] as const) {
    await open(page, query);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectQuery(page, MARKED);
  }
});
