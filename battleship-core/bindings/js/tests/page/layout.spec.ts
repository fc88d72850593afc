// The board and its buttons fit a small screen, and stay still.
import type { Locator, Page } from "@playwright/test";
import { Game } from "battleship-core";

import { button, cell, expect, PAGE, PHONE, test } from "./fixtures.js";
import { clickCells, fillStorage, FLEETS, openGame, recordOf, storedShots } from "./games.js";

test.use({ ...PHONE, isUnhurried: true });

const ANN = "Wilhelmina Montgomery-X";
const BOB = "W".repeat(23);
const PEOPLE = `note opponent person\nnote name1 ${ANN}\nnote name2 ${BOB}`;

const SCREENS = {
  "320 px": { width: 320, height: 568, text: "100%" },
  "a phone on its side": { width: 667, height: 375, text: "100%" },
  "large text": { width: 390, height: 750, text: "150%" },
  "a desktop": { width: 1200, height: 800, text: "100%" },
};

type Box = Record<"left" | "right" | "top" | "bottom" | "width", number>;

/** To the nearest pixel. */
async function boxOf(target: Locator): Promise<Box> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  expect(width).toBeGreaterThan(0);
  return {
    left: Math.round(x),
    right: Math.round(x + width),
    top: Math.round(y),
    bottom: Math.round(y + height),
    width: Math.round(width),
  };
}

async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}

async function expectInView(page: Page, ...targets: Locator[]): Promise<void> {
  for (const target of targets) await expect(target).toBeInViewport({ ratio: 0.99 });
  await expectNoSidewaysScroll(page);
}

/** The places of all that can be tapped. */
function controls(page: Page): Promise<DOMRect[]> {
  return page
    .locator("main :is(.button, .berth, .sea):visible")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
}

async function expectClearOf(target: Locator, others: DOMRect[]): Promise<void> {
  const { left, right, top, bottom } = await boxOf(target);
  const overlaps = (it: DOMRect) =>
    it.left < right && left < it.right && it.top < bottom && top < it.bottom;
  expect(others.filter(overlaps)).toEqual([]);
}

for (const [name, { text, ...viewport }] of Object.entries(SCREENS)) {
  test(`${name}: all fits and stays still, and a late tap can't take over`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(PAGE);
    await page.addStyleTag({ content: `html { font-size: ${text} }` });
    await expectNoSidewaysScroll(page);

    await openGame(page, `${new Game("volley", 1)}${PEOPLE}`, "placing");
    await button(page, `I am ${ANN}`).tap();
    const ready = await boxOf(button(page, "Ready"));
    await button(page, "Random").tap();
    expect(await boxOf(button(page, "Ready"))).toEqual(ready);
    await expectInView(page, page.locator(".sea"), button(page, "Ready"));
    const placing = await controls(page);
    await button(page, "Ready").tap();
    await expectClearOf(button(page, `I am ${BOB}`), placing);

    await openGame(page, recordOf("volley", FLEETS, PEOPLE));
    const board = page.locator(".enemy .sea");
    const still = await boxOf(board);
    await expectClearOf(button(page, `I am ${ANN}`), placing);
    await button(page, `I am ${ANN}`).tap();
    const fire = await boxOf(button(page, /^Fire/));
    await fillStorage(page);
    await clickCells(page, "B1 B2 B3 B4 B5 B6");
    await expectInView(page, board, button(page, /^Fire/), button(page, "Hint"));
    expect([await boxOf(board), await boxOf(button(page, /^Fire/))]).toEqual([still, fire]);
    const aiming = await controls(page);
    await button(page, /^Fire/).tap();
    await expect(page.getByRole("alert")).toContainText("Not saved");
    expect(await boxOf(board)).toEqual(still);
    await expectClearOf(button(page, `I am ${BOB}`), aiming);

    await page.goto(`${PAGE}#review/game`);
    await expect(button(page, "Play")).toBeVisible();
    await expectInView(page, page.locator(".sea"));
  });
}

test("on 26x26 a touch zooms in before it fires", async ({ page }) => {
  await openGame(page, recordOf("classic board=26x26 fleet=2 players=1", "fleet 2 A1-A2"));
  const before = await boxOf(page.locator(".enemy .board"));
  await cell(page, "T20").tap();
  expect(await storedShots(page)).toEqual([""]);
  expect((await boxOf(cell(page, "T20"))).width).toBeGreaterThanOrEqual(35);
  expect(await boxOf(page.locator(".enemy .board"))).toEqual(before);
  const labels = [page.getByText("T", { exact: true }), page.getByText("20", { exact: true })];
  await expectInView(page, cell(page, "T20"), ...labels.map((label) => label.first()));
  await cell(page, "T20").tap();
  expect(await storedShots(page)).toEqual(["T20"]);
  await button(page, "Zoom out").tap();
  await expectInView(page, cell(page, "A1"), cell(page, "Z26"));
});
