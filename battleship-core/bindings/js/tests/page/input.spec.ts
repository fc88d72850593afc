// Input that was meant for one screen never acts on the next.
import type { Locator, Page } from "@playwright/test";
import { Game } from "battleship-core";

import {
  button,
  cell,
  centre,
  choose,
  expect,
  heading,
  inHaste,
  PAGE,
  PHONE,
  test,
} from "./fixtures.js";
import { clickCells, FLEETS, openGame, recordOf, storedShots, TWO_PEOPLE } from "./games.js";

test.use({ ...PHONE, isUnhurried: true });

const afloat = (page: Page) => page.locator(".sea .ship:not(.wreck)");

/** The second tap lands on `next`, which is moved under the finger, so that no layout saves it. */
async function doubleTap(page: Page, first: Locator, next: Locator): Promise<void> {
  await first.scrollIntoViewIfNeeded();
  const { x, y } = await centre(first);
  await inHaste(page, async () => {
    await page.touchscreen.tap(x, y);
    await next.evaluate(
      (it, css) => it.setAttribute("style", css),
      `
      position: fixed; z-index: 9; left: ${x - 20}px; top: ${y - 20}px; width: 40px; height: 40px`,
    );
    await page.touchscreen.tap(x + 3, y - 3);
  });
}

async function hold(page: Page, key: string): Promise<void> {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a double tap on Fire or Ready passes no hand-over", async ({ page }) => {
  await openGame(page, recordOf("volley", FLEETS, TWO_PEOPLE));
  await button(page, "I am Ann").tap();
  await clickCells(page, "A1 A2 A3 A4 A5");
  await doubleTap(page, button(page, "Fire 5/5"), button(page, "I am Bob"));
  await expect(heading(page)).toHaveText("Pass to Bob");
  await expect(afloat(page)).toHaveCount(0);

  await openGame(page, `${new Game("classic", 1)}${TWO_PEOPLE}`, "placing");
  await button(page, "I am Ann").tap();
  await button(page, "Random").tap();
  await doubleTap(page, button(page, "Ready"), button(page, "I am Bob"));
  await expect(heading(page)).toHaveText("Pass to Bob");
  await button(page, "I am Bob").tap();
  await button(page, "Random").tap();
  await button(page, "Ready").press("Enter");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Pass to Ann");
});

test("no Enter passes a hand-over, however late or long, until Tab asks for it", async ({
  page,
}) => {
  await openGame(page, recordOf("salvo", FLEETS, TWO_PEOPLE));
  await button(page, "I am Ann").tap();
  for (let shot = 1; shot <= 7; shot++) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
  }
  await hold(page, "Enter");
  await hold(page, "Space");
  await expect(heading(page)).toHaveText("Pass to Bob");
  await expect(afloat(page)).toHaveCount(0);

  await page.keyboard.press("Tab");
  await hold(page, "Enter");
  await expect(heading(page)).toHaveText("Bob's turn");
  await expect(page.locator(".enemy .latest")).toHaveCount(0);
});

test("the second of two taps or Enters fires no shot and drops no ship", async ({ page }) => {
  await page.goto(PAGE);
  await doubleTap(page, button(page, "Play now"), cell(page, "E5").and(page.locator(".enemy *")));
  expect(await storedShots(page)).toEqual([""]);

  await choose(page, "skirmish");
  await button(page, "Play now").tap();
  await inHaste(page, async () => {
    await button(page, "Heads").press("Enter");
    await page.keyboard.press("Enter");
  });
  await doubleTap(page, button(page, "To battle"), cell(page, "E5"));
  expect(await storedShots(page)).toEqual(["", ""]);

  await openGame(page, `${new Game("classic", 1)}${TWO_PEOPLE}`);
  await doubleTap(page, button(page, "I am Ann"), cell(page, "E5"));
  await expect(button(page, /^Carrier/)).toHaveAccessibleName(/not placed/);
  await page.reload();
  await inHaste(page, async () => {
    await button(page, "I am Ann").press("Space");
    await page.keyboard.press("Space");
  });
  await expect(button(page, /^Carrier/)).toHaveAccessibleName(/not placed/);
});

test("a double tap on the winning Fire starts no rematch", async ({ page }) => {
  await openGame(page, recordOf("volley board=3x3 fleet=1", "fleet 1 A1\nfleet 2 B2"));
  await cell(page, "B2").tap();
  await doubleTap(page, button(page, "Fire 1/1"), button(page, "Rematch"));
  await expect(heading(page)).toHaveText("You win!");
  expect(await storedShots(page)).toEqual(["B2"]);
});

test("keys work after a reload or a tap on the margin, and on a Russian layout", async ({
  page,
  context,
}) => {
  await page.goto(PAGE);
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Your turn");
  await page.reload();
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "B1")).toBeFocused();
  await page.mouse.click(2, 200);
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, "B2")).toBeFocused();
  await page.mouse.click(2, 200);
  const keyboard = await context.newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "р", code: "KeyH" });
  await expect(cell(page, "E5")).toHaveAccessibleName(/best shot/);
  await page.keyboard.press("Enter");
  expect(await storedShots(page)).toEqual(["B2"]);
});
