import { Game, hint } from "battleship-core";

import { button, cell, expect, expectAccessible, inHaste, PAGE, PHONE, test } from "./fixtures.js";
import { advised, expectQuery, game, layoutsOf, mark, open, solver, status } from "./solver.js";

test.use({ isUnhurried: true });

test("marks give exact odds, and the address holds them", async ({ page }) => {
  await page.goto(`${PAGE}#solve`);
  await expect(status(page)).toContainText("30,093,975,536 layouts fit. The odds are exact.");
  await button(page, "Miss").click();
  await mark(page, "A1", "Hit");
  await mark(page, "A2", "Sunk");
  await button(page, "Destroyer (2)").click();
  await expect(status(page)).toContainText(layoutsOf("E5 miss\nA1 hit\nA2 sunk destroyer"));
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, destroyer, sunk");
  await expectQuery(page, "rules=classic&shots=E5.miss+A1.hit+A2.sunk.destroyer");
  await expectAccessible(page);
});

test("one cell is advised, shown and marked, though finer odds favour another", async ({
  page,
}) => {
  const rules = "russian+board%3D9x9+fleet%3D4%2C4%2C4%2C3%2C3%2C3%2C3%2C3";
  const shots = "A3 A7 G1 G9 I8 H7 I6 I2 B1".split(" ").map((it) => `${it}.miss`);
  await open(page, `rules=${rules}&shots=${shots.join("+")}`);
  const [first = ""] = await advised(page);
  await expect(status(page)).toContainText("layouts fit");
  await expect(status(page)).not.toContainText("Refining");
  await expect(status(page)).toContainText(`Fire at ${first}`);
  await expect(page.locator(".cell.best.aimed")).toHaveAttribute("data-cell", first);
  await expect(page.getByRole("heading", { name: `What was at ${first}?` })).toBeVisible();
  await button(page, "Miss").click();
  await expectQuery(page, `rules=${rules}&shots=${shots.join("+")}+${first}.miss`);
});

test("keys mark the cell asked about, and arrows go on from it", async ({ page }) => {
  await open(page, "rules=classic");
  await cell(page, "E5").click();
  await page.keyboard.press("m");
  await expect(solver(page)).toHaveAttribute("data-asked", "F6");
  await page.keyboard.press("h");
  await expectQuery(page, "rules=classic&shots=E5.miss+F6.hit");
  const [next = ""] = await advised(page);
  await expect(cell(page, next)).toBeFocused();
  await page.keyboard.press("Home");
  await expect(solver(page)).toHaveAttribute("data-asked", `${next.charAt(0)}1`);
  await page.keyboard.press("Escape");
  await expect(solver(page)).toHaveAttribute("data-asked", next);
});

test("a corrected sinking keeps its place", async ({ page }) => {
  await open(page, "shots=A1.hit+A2.hit+A3.sunk.cruiser+A4.hit");
  await mark(page, "A3", "Sunk");
  await button(page, "Submarine (3)").click();
  await expect(status(page)).toContainText("13,769,206 layouts");
  await expectQuery(page, "rules=classic&shots=A1.hit+A2.hit+A3.sunk.submarine+A4.hit");
});

test("a sinking that was marked too soon can be put last", async ({ page }) => {
  await open(page, "shots=A2.sunk.destroyer");
  await expect(status(page)).toContainText("If the ship has hits still to mark");
  await mark(page, "A1", "Hit");
  await button(page, "It sank after the other marks").click();
  await expect(status(page)).toContainText(layoutsOf("A1 hit\nA2 sunk destroyer"));
});

test("a double tap marks one cell, and says which", async ({ page }) => {
  await open(page, "rules=classic");
  await advised(page);
  await inHaste(page, async () => {
    await button(page, "Miss").click();
    await expect(solver(page)).toHaveAttribute("data-asked", "F6");
    await button(page, "Miss").click();
  });
  await expect(page.getByText("Marked E5 miss.")).toBeVisible();
  await expectQuery(page, "rules=classic&shots=E5.miss");
});

test("a contradiction is explained, and loses nothing", async ({ page }) => {
  await open(page, "shots=A1.hit+A2.miss");
  await cell(page, "B1").press("m");
  await expect(status(page)).toContainText("B1 miss can't be right");
  await expect(page.locator(".odds")).toHaveCount(0);
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, hit");
  await cell(page, "A2").press("Delete");
  await expect(status(page)).toContainText("Fire at A2 100%");
});

test("ships that would touch are named as the cause", async ({ page }) => {
  await open(page, "rules=russian&shots=A1.hit+B2.hit");
  await expect(status(page)).toContainText("The ships at A1 and B2 would touch");
  await open(page, "rules=russian&shots=A1.hit+A2.miss+B1.miss");
  await expect(status(page)).toContainText("B1 miss can't be right");
  await expect(status(page)).not.toContainText("touch");
});

test("GamePigeon's games never ask which ship sank", async ({ page }) => {
  await open(page, "rules=classic");
  const titles = await game(page)
    .getByRole("option", { name: /GamePigeon/ })
    .allTextContents();
  expect(titles).toHaveLength(3);
  for (const label of titles) {
    await game(page).selectOption({ label });
    await mark(page, "A1", "Sunk");
    await expect(page).toHaveURL(/reveal%3Dsinking.*&shots=A1\.sunk$/);
  }
});

test("typed keys change the rules in use, and bad ones change nothing", async ({ page }) => {
  await open(page, "rules=classic");
  await game(page).selectOption("custom");
  await page.getByRole("textbox").fill("board=2x2");
  await button(page, "Use").click();
  await expect(page.locator(".picker .problem")).toContainText("2x2");
  await page.getByRole("textbox").fill("board=8x8");
  await button(page, "Use").click();
  await expectQuery(page, "rules=classic+board%3D8x8");
  await expect(status(page)).toContainText(layoutsOf("rules classic board=8x8"));
  await expect(game(page)).toHaveValue("classic board=8x8");
});

test("after a game is chosen with the mouse, keys mark the board", async ({ page }) => {
  await open(page, "rules=classic");
  await game(page).dispatchEvent("pointerdown");
  await game(page).focus();
  await game(page).selectOption("sploosh");
  const [name = ""] = await advised(page);
  await page.keyboard.press("h");
  await expectQuery(page, `rules=sploosh&shots=${name}.hit`);
});

test("no sinking is offered where none is told", async ({ page }) => {
  await open(page, "rules=classic+reveal%3Dnone");
  await advised(page);
  await page.keyboard.press("s");
  await expect(button(page, "Sunk")).toBeHidden();
  await expect(page.getByText("S sunk")).toHaveCount(0);
  await page.keyboard.press("h");
  await expectQuery(page, "rules=classic+reveal%3Dnone&shots=E5.hit");
});

test("a volley is advised whole, and stays until each result is marked", async ({ page }) => {
  await open(page, "rules=volley");
  const volley = await advised(page);
  expect(volley).toEqual(hint("rules volley", 5).cells);
  await expect(status(page)).toContainText(`Fire at ${volley.join(", ")}`);
  await expect(page.locator(".cell.best")).toHaveCount(5);
  await page.getByLabel("Your ships afloat").selectOption("5");
  for (const [index, name] of volley.entries()) {
    expect(await advised(page)).toEqual(volley.slice(index));
    await expect(solver(page)).toHaveAttribute("data-asked", name);
    await button(page, "Miss").click();
    if (index === 1) await page.reload();
  }
  await page.getByLabel("Your ships afloat").selectOption("3");
  const misses = volley.map((name) => `${name} miss`).join("\n");
  expect(await advised(page)).toEqual(hint(`rules volley\n${misses}`, 3).cells);
  await expectAccessible(page);
});

test("following the advice sinks a whole fleet, by single shots or volleys", async ({ page }) => {
  for (const rules of ["russian reveal=sinking", "volley reveal=sinking"]) {
    const small = `${rules} board=5x5 fleet=3,2 score=off players=1`;
    const referee = Game.random(small, 3);
    await open(page, new URLSearchParams({ rules: small }).toString());
    await expect(game(page)).toHaveValue(small);
    while (referee.turn) {
      const [name = ""] = await advised(page);
      await page.keyboard.press(referee.fire(1, name).result.charAt(0));
    }
    await expect(status(page)).toContainText("The whole fleet is found");
    await expect(solver(page)).toHaveAttribute("data-asked", "");
  }
});

test("a shot fired elsewhere is one of its volley, whose rest can be skipped", async ({ page }) => {
  await open(page, "rules=volley&shots=A1.miss&called=B2+C3+D4");
  await mark(page, "J9", "Miss");
  await expect(status(page)).toContainText("To mark: B2, C3");
  await mark(page, "J9", "Erase");
  await expect(status(page)).toContainText("To mark: J9, B2, C3");
  await button(page, "Skip to a new volley").click();
  expect(await advised(page)).toHaveLength(5);
});

test("cells are named in the chosen coordinates, and the address keeps to rows", async ({
  page,
}) => {
  await open(page, "shots=A2.hit+A1.miss+B2.miss");
  await button(page, "Coordinates").click();
  await button(page, /^Russian/).click();
  await expect(status(page)).toContainText("Fire at В1");
  await expect(page.getByRole("heading", { name: "What was at В1?" })).toBeVisible();
  await button(page, "Miss").click();
  await expect(status(page)).toContainText("В1 miss can't be right");
  await expect(status(page)).not.toContainText("A3");
  await expectQuery(page, "rules=classic&shots=A2.hit+A1.miss+B2.miss+A3.miss");
});

test("the odds come even where Workers are forbidden", async ({ page }) => {
  await page.addInitScript(() => (URL.createObjectURL = () => "blob:null/forbidden"));
  await open(page, "rules=sploosh");
  await expect(status(page)).toContainText("604,584 layouts");
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("long work is dropped for a newer position", async ({ page }) => {
    await open(page, "rules=russian");
    await expect(status(page)).toContainText("estimate");
    await game(page).selectOption("sploosh");
    await expect(status(page)).toContainText("604,584 layouts");
    await cell(page, "A1").tap();
    await button(page, "Hit").tap();
    await expect(status(page)).toContainText(layoutsOf("rules sploosh\nA1 hit"));
    await expectAccessible(page);
  });

  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ] as const) {
    test(`at ${width}x${height} the buttons and every ship are in view`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, "rules=hasbro");
      await advised(page);
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      await expect(button(page, "Hit")).toBeInViewport({ ratio: 1 });
      await button(page, "Hit").tap();
      const ships = page.getByRole("dialog").getByRole("button", { name: /\(\d\)/ });
      await expect(ships).toHaveCount(5);
      for (const ship of await ships.all()) await expect(ship).toBeInViewport({ ratio: 1 });
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expectQuery(page, "rules=hasbro");
    });
  }

  test("Undo stays under the finger, whatever is said of the position", async ({ page }) => {
    await open(page, "rules=volley&shots=A1.miss+A2.sunk.cruiser&called=B2+C3");
    await expect(status(page)).toContainText("can't be right");
    const before = await button(page, "Undo").boundingBox();
    await page.keyboard.press("u");
    await expect(status(page)).toContainText("layouts fit");
    expect(await button(page, "Undo").boundingBox()).toEqual(before);
  });

  test("the largest game settles, zooms, and has a real exponent", async ({ page }) => {
    const fleet = Array.from({ length: 32 }, (_, index) => 2 + (index % 4)).join(",");
    await open(page, `rules=classic+board%3D26x26+fleet%3D${fleet}`);
    const [name = ""] = await advised(page);
    await expect(status(page)).toContainText(/About \d(\.\d)? × 10[⁰¹²³⁴-⁹]{2,} layouts/);
    await expect(status(page)).not.toContainText("Refining");
    await button(page, "Zoom in").tap();
    await expect(cell(page, name)).toBeInViewport();
    expect((await cell(page, name).boundingBox())?.width).toBeGreaterThan(30);
  });
});
