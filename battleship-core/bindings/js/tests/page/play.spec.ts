import type { Page } from "@playwright/test";
import { cellAt, Game, locate } from "battleship-core";

import {
  button,
  cell,
  centre,
  choose,
  download,
  expect,
  expectAccessible,
  heading,
  PAGE,
  PHONE,
  resume,
  shipCells,
  test,
} from "./fixtures.js";

test.use({ isUnhurried: true });

/** Presses Tab until the focus is on something of this name. */
async function tabTo(page: Page, name: string): Promise<void> {
  const target = button(page, name);
  while (!(await target.evaluate((it) => it === document.activeElement)))
    await page.keyboard.press("Tab");
}

async function moveCursor(page: Page, from: string, to: string): Promise<void> {
  const [start, end] = [locate(from), locate(to)];
  const press = async (steps: number, forward: string, back: string) => {
    for (let left = Math.abs(steps); left > 0; left--)
      await page.keyboard.press(steps > 0 ? forward : back);
  };
  await press(end.row - start.row, "ArrowDown", "ArrowUp");
  await press(end.column - start.column, "ArrowRight", "ArrowLeft");
}

test("a new visitor fires within two clicks", async ({ page }) => {
  await page.goto(PAGE);
  await expectAccessible(page);
  await button(page, "Play now").click();
  await cell(page, "E5").click();
  await expect(cell(page, "E5")).toHaveAccessibleName(/E5, (miss|hit)/);
  await expect(page.locator(".own .news")).toContainText("Computer:");
});

test("by mouse: dragging, a hint, a win, its review, and an expert who remembers", async ({
  page,
}) => {
  await choose(page, "standard", "Expert");
  await button(page, "Place my ships").click();
  await button(page, /^Carrier/).dragTo(cell(page, "B5"));
  await expect(button(page, /^Carrier/)).toHaveAccessibleName(/B3-B7/);
  await cell(page, "B2").hover();
  await expect(page.locator(".ship.illegal")).toBeVisible();
  await cell(page, "B2").click();
  await expect(page.getByRole("status")).toContainText("carrier");
  await cell(page, "B3").dragTo(cell(page, "D1"));
  await expect(button(page, /^Carrier/)).toHaveAccessibleName(/D1-D5/);
  await expect(button(page, "Ready")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Random").click();
  await button(page, "Ready").click();

  await button(page, "Hint").click();
  await expect(cell(page, "E5")).toHaveAccessibleName("E5, 21%, best shot");
  await expectAccessible(page);
  for (const target of shipCells(await download(page), 2)) await cell(page, target).click();
  await expect(heading(page)).toHaveText("You win!");
  await expect(page.locator(".enemy .points")).toHaveText("You: 83 points");
  await expect(page.locator(".own .points")).toContainText("Computer: ");
  await expect(page.locator(".odds")).toHaveCount(0);

  await button(page, "Review").click();
  await expect(button(page, /^Captain \d+% accuracy \+[\d.]+ luck$/)).toBeVisible();
  await page.goBack();
  await button(page, "Rematch").click();
  await button(page, "Random").click();
  await button(page, "Ready").click();
  await expect(page.getByText("who remembers 1 game of yours")).toBeVisible();
  await page.goto(PAGE);
  await expect(page.getByText("You have won 1 and lost 0. It remembers 1 game")).toBeVisible();
  await button(page, "Make it forget").click();
  await button(page, "Forget").click();
  await expect(page.getByText("It remembers")).toBeHidden();
});

test("by keys alone: placing, the toss and a win", async ({ page }) => {
  await choose(page, "skirmish", "Beginner");
  await tabTo(page, "Place my ships");
  await page.keyboard.press("Enter");
  await expect(cell(page, "A1")).toBeFocused();
  await page.keyboard.press("r");
  for (const key of ["Enter", "ArrowRight", "Enter", "ArrowRight", "Space", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await tabTo(page, "Ready");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Call the toss");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText(/Heads!|Tails!/);
  await expectAccessible(page);
  await page.keyboard.press("Enter");

  const record = await download(page);
  expect(Game.parse(record).layout(1)).toEqual(["A1-E1", "A2-D2", "A3-C3", "A4-B4"]);
  await cell(page, "A1").focus();
  let cursor = "A1";
  for (const target of shipCells(record, 2)) {
    await moveCursor(page, cursor, target);
    await page.keyboard.press("Enter");
    cursor = target;
  }
  await expect(heading(page)).toHaveText("You win!");
  await expect(page.getByRole("log")).toContainText("destroyer sunk");
  await expect(heading(page)).toBeFocused();
});

test("a shot at proven water is asked about, and so is resigning", async ({ page }) => {
  await resume(
    page,
    "battleship 1\nrules russian board=4x4 fleet=1,1\nfleet 1 A1 D4\nfleet 2 A1 D4",
  );
  await cell(page, "A1").click();
  await cell(page, "A2").click();
  await expect(page.getByRole("dialog")).toContainText("No ship can be at A2");
  await button(page, "Cancel").click();
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(heading(page)).toHaveText("You lose");
  expect(Game.parse(await download(page)).toJSON()).toMatchObject({
    shots: [{ cell: "A1" }],
    conceded: { player: 1 },
  });
});

test("a solo game is lost on points", async ({ page }) => {
  await choose(page, "sploosh");
  await button(page, "Play now").click();
  const ships = shipCells(await download(page), 2);
  const water = Array.from({ length: 64 }, (_, index) => cellAt(index % 8, index >> 3)).filter(
    (it) => !ships.includes(it),
  );
  for (const target of water) {
    if ((await heading(page).textContent()) === "You lose") break;
    await cell(page, target).click();
    if (await page.getByRole("dialog").isVisible()) await button(page, "Fire").click();
  }
  await expect(page.locator(".banner")).toContainText("Captain ran out of points");
});

test.describe("on a phone, in the dark, with motion", () => {
  test.use({ ...PHONE, colorScheme: "dark", reducedMotion: "no-preference" });

  test("by touch: two taps, a drag and volleys", async ({ page, context }) => {
    await choose(page, "volley", "Beginner");
    await expectAccessible(page);
    await button(page, "Place my ships").tap();
    await button(page, /^Destroyer/).tap();
    await cell(page, "C3").tap();
    await cell(page, "C3").tap();
    await cell(page, "C3").tap();
    await expect(button(page, /^Destroyer/)).toHaveAccessibleName(/C3-D3/);
    const touch = await context.newCDPSession(page);
    for (const [type, at] of [
      ["touchStart", "C3"],
      ["touchMove", "E5"],
      ["touchMove", "G7"],
    ] as const) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [await centre(cell(page, at))],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(button(page, /^Destroyer/)).toHaveAccessibleName(/G7-H7/);
    await expectAccessible(page);
    await button(page, "Random").tap();
    await button(page, "Ready").tap();

    const targets = shipCells(await download(page), 2);
    const spare = Array.from({ length: 100 }, (_, index) =>
      cellAt(index % 10, Math.floor(index / 10)),
    ).filter((it) => !targets.includes(it));
    await cell(page, "A1").tap();
    await expect(button(page, "Fire 1/5")).toBeDisabled();
    await expectAccessible(page);
    await cell(page, "A1").tap();
    const fire = button(page, /^Fire/);
    while (targets.length > 0) {
      await expect(heading(page)).toHaveText("Your turn");
      while (await fire.isDisabled())
        await cell(page, targets.shift() ?? spare.shift() ?? "").tap();
      await fire.tap();
      // A spare cell may be proven water.
      const question = page.getByRole("dialog");
      if (await question.isVisible()) await question.getByRole("button", { name: "Fire" }).tap();
    }
    await expect(heading(page)).toHaveText("You win!");
  });

  test("two people never see each other's ships, and their names stay text", async ({ page }) => {
    const name = "<img src=x>WWWWWWWWW";
    await choose(page, "classic", "A friend");
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Allow hints").uncheck();
    await button(page, "Play now").tap();
    for (const player of [name, "Player 2"]) {
      await button(page, `I am ${player}`).tap();
      await button(page, "Random").tap();
      await button(page, "Ready").tap();
    }
    await expect(page.locator(".sea .ship")).toHaveCount(0);
    await expectAccessible(page);
    await button(page, `I am ${name}`).tap();
    await expect(page.locator(".own .cell.ship")).toHaveCount(17);
    await expect(button(page, "Hint")).toBeHidden();
    await cell(page, "A1").tap();
    await expect(heading(page)).toHaveText("Pass to Player 2");
    await expect(page.locator(".sea .ship, img")).toHaveCount(0);
  });
});
