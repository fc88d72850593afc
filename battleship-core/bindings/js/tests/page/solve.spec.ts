import { analyze } from "battleship-core";

import { button, cell, expect, expectAccessible, PAGE, PHONE, test } from "./fixtures.js";

const layoutsOf = (position: string) => `${analyze(position).layouts.toLocaleString("en")} layouts`;

test("marks give exact odds, and the address holds them", async ({ page }) => {
  const verdict = page.getByRole("status");
  await page.goto(`${PAGE}#solve`);
  await expect(verdict).toContainText("30,093,975,536 layouts fit. The odds are exact.");
  await button(page, "Miss").click();
  await cell(page, "A1").click();
  await button(page, "Hit").click();
  await cell(page, "A2").click();
  await button(page, "Sunk").click();
  await button(page, "Destroyer (2)").click();
  await expect(verdict).toContainText(layoutsOf("E5 miss\nA1 hit\nA2 sunk destroyer"));
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, destroyer, sunk");
  expect(page.url()).toContain("#solve?rules=classic&shots=E5.miss+A1.hit+A2.sunk.destroyer");
  await expectAccessible(page);
  await page.reload();
  await button(page, "Undo").click();
  await expect(verdict).toContainText(layoutsOf("E5 miss\nA1 hit"));
});

test("a contradiction is explained, and loses nothing", async ({ page }) => {
  await page.goto(`${PAGE}#solve?shots=A1.hit+A2.miss`);
  await cell(page, "B1").press("m");
  await expect(page.getByRole("status")).toContainText("B1 miss can't be right");
  await expect(page.locator(".odds")).toHaveCount(0);
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, hit");
  await cell(page, "A2").press("Delete");
  await expect(page.getByRole("status")).toContainText("Fire at A2 100%");
});

test("a bad address is named", async ({ page }) => {
  for (const [query, cause] of [
    ["rules=clasic", "classic"],
    ["shots=A1", "not a shot"],
    ["shots=Z9.hit", "off the board"],
  ] as const) {
    await page.goto(`${PAGE}#solve?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("the odds come even where Workers are forbidden", async ({ page }) => {
  await page.addInitScript(() => (URL.createObjectURL = () => "blob:null/forbidden"));
  await page.goto(`${PAGE}#solve?rules=sploosh`);
  await expect(page.getByRole("status")).toContainText("604,584 layouts");
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("long work is dropped for a newer position", async ({ page }) => {
    await page.goto(`${PAGE}#solve?rules=russian`);
    await expect(page.getByRole("status")).toContainText("estimate");
    await page.getByRole("combobox", { name: "Game" }).selectOption("sploosh");
    await expect(page.getByRole("status")).toContainText("604,584 layouts");
    await cell(page, "A1").tap();
    await button(page, "Hit").tap();
    await expect(page.getByRole("status")).toContainText(layoutsOf("rules sploosh\nA1 hit"));
    await expectAccessible(page);
  });
});
