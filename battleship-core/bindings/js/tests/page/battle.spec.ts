// What placing and the battle show and say.
import { Game, hint } from "battleship-core";

import { button, cell, choose, download, expect, heading, PAGE, test } from "./fixtures.js";
import {
  clickCells,
  FLEETS,
  openGame,
  recordOf,
  resign,
  storedRecords,
  TWO_PEOPLE,
} from "./games.js";

test.use({ isUnhurried: true });

const TINY = recordOf("classic board=9x9 fleet=3,2", "fleet 1 A1-A3 C1-C2\nfleet 2 A1-A3 C1-C2");

test("a hull is drawn just where it is proven", async ({ page }) => {
  const fleet = "fleet 2 A1-A5 J1-J4 B4-B6 H1-H3 B2-B3";
  await openGame(page, recordOf("classic players=1", fleet, "A1\nA2\nA3\nA4\nA5\nB2\nB4\nB3"));
  await expect(cell(page, "A3")).toHaveAccessibleName("A3, carrier, sunk");
  await expect(page.locator(".sea .wreck")).toHaveCount(1);
  await clickCells(page, "B5 B6");
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, destroyer, sunk");
  await expect(page.locator(".sea .wreck")).toHaveCount(3);
});

test("each rematch has a new fleet, even from the same game", async ({ page }) => {
  await openGame(page, recordOf("classic", FLEETS, "note seed 1\nnote level hard", "resign 1"));
  for (const visit of [1, 2]) {
    await button(page, "Rematch").click();
    await button(page, "Random").click();
    await button(page, "Ready").click();
    await expect(page.getByText("against Hard")).toBeVisible();
    if (visit === 1) await page.goBack();
  }
  const fleets = (await storedRecords(page)).map((it) => String(Game.parse(it).layout(2)));
  expect(new Set(fleets).size).toBe(3);
});

test("two people are asked before a download shows both fleets", async ({ page }) => {
  await openGame(page, recordOf("classic", FLEETS, TWO_PEOPLE, "A1"));
  for (const address of ["#play/game", "#review/game"]) {
    await page.goto(PAGE + address);
    await button(page, "Download").click();
    await expect(page.getByRole("dialog")).toContainText("shows both fleets");
    const started = page.waitForEvent("download");
    await page.getByRole("dialog").getByRole("button", { name: "Download" }).click();
    expect((await started).suggestedFilename()).toBe("battleship-game.txt");
  }
});

test("Ready is kept, at the toss and while the second person places", async ({ page }) => {
  await choose(page, "skirmish");
  await button(page, "Play now").click();
  await expect(heading(page)).toHaveText("Call the toss");
  await page.reload();
  await expect(heading(page)).toHaveText("Call the toss");
  await openGame(page, `${new Game("classic", 1)}${TWO_PEOPLE}`);
  for (const name of ["I am Ann", "Random", "Ready", "I am Bob"]) await button(page, name).click();
  await page.reload();
  await expect(heading(page)).toHaveText("Pass to Bob");
});

test("a hint under volleys is the library's whole volley", async ({ page }) => {
  const record = recordOf("volley", FLEETS);
  const { cells } = hint(Game.parse(record).view(1), 5);
  await openGame(page, record);
  await button(page, "Hint").click();
  await expect(page.locator(".turn")).toContainText(`Call ${cells.join(", ")}.`);
  await expect(page.locator(".best")).toHaveCount(5);
});

test("your points stand over the board that you fire at, and never go below 0", async ({
  page,
}) => {
  await openGame(page, recordOf("standard score=3/-1/-2", FLEETS, "A1\nA1"));
  await expect(page.locator(".enemy .points")).toHaveText("You: 1 point");
  await expect(page.locator(".own .points")).toHaveText("Computer: 2 points");
  await cell(page, "A2").click();
  await expect(page.locator(".enemy .points")).toHaveText("You: 0 points");
  await expect(page.locator(".turn")).toContainText("Computer wins: Captain ran out of points.");
  await openGame(page, recordOf("solo", "fleet 2 B1-B5 D1-D4 F1-F3 H1-H3 J1-J2", "A1"), "solo");
  await expect(page.locator(".enemy .points")).toHaveText("You: 98 points");
});

test("Rotate turns the ship last touched, and Esc lets go of one", async ({ page }) => {
  await openGame(page, String(new Game("russian", 1)));
  await cell(page, "C3").click();
  await button(page, "Rotate").click();
  await expect(button(page, /^Battleship/)).toHaveAccessibleName(/C3-F3/);
  await cell(page, "A6").hover();
  await page.keyboard.press("r");
  await cell(page, "A6").click();
  await expect(button(page, /^Cruiser 1/)).toHaveAccessibleName(/A6-A8/);
  await cell(page, "B6").click();
  await expect(page.getByRole("status")).toContainText("cruiser 1");

  await button(page, "Random").click();
  await cell(page, "D3").click();
  await expect(page.getByRole("status")).toContainText("Move the battleship");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("status")).toHaveText("Your fleet is ready.");
  await expect(page.locator(".held")).toHaveCount(0);
});

test("two people called Sam are told apart, and a new name is cut at 20 columns", async ({
  page,
}) => {
  await choose(page, "classic", "A friend");
  const name = page.getByLabel("Your name");
  await name.fill("W".repeat(24));
  await expect(name).toHaveValue("W".repeat(20));
  await expect(page.getByText("room for 20 letters")).toBeVisible();
  await name.fill("海".repeat(12));
  await expect(name).toHaveValue("海".repeat(10));
  await name.fill("Sam");
  await page.getByLabel("Friend's name").fill("sam");
  for (const step of ["Play now", "I am Sam", "Random", "Ready"]) await button(page, step).click();
  await expect(heading(page)).toHaveText("Pass to sam 2");
  await openGame(page, recordOf("classic", FLEETS, TWO_PEOPLE.replaceAll(/Ann|Bob/g, "Sam")));
  await expect(page.locator(".side h2")).toHaveText(["Sam 2's fleet", "Sam's fleet"]);
});

test("a long streak and the whole history can be read, with each player's own numbers", async ({
  page,
}) => {
  const shots = "A1\nJ10\nB1\nB2\nB3\nB4\nB5\nD1";
  await openGame(page, recordOf("standard turn=streak", FLEETS, shots));
  await expect(page.locator(".enemy .news")).toHaveText(
    /^You: B1 carrier hit, .* D1 battleship hit$/,
  );
  await clickCells(page, "F1");
  await expect(cell(page, "D1")).toHaveAccessibleName(/D1, battleship, hit/);
  await page.getByText("History").click();
  const lines = page.locator(".history li");
  await expect(lines).toHaveCount(9);
  await expect(lines.first()).toHaveText("You, shot 8: F1 cruiser hit");
  await expect(lines.nth(7)).toHaveText("Computer, shot 1: J10 miss");
  await page.goto(PAGE);
  await expect(page.getByRole("link", { name: "Continue your battle (8 shots)" })).toBeVisible();
});

test("coordinates are remembered, name every cell, and go with the record", async ({ page }) => {
  await openGame(page, TINY);
  await button(page, "Coordinates").click();
  await button(page, /^Russian/).click();
  await page.reload();
  await expect(page.locator(".enemy .columns")).toHaveText("АБВГДЕЖЗИ");
  await cell(page, "B7").click();
  await expect(cell(page, "B7")).toHaveAccessibleName(/^Ж2, miss/);
  await expect(page.locator(".enemy .news")).toHaveText("You: Ж2 miss");
  await resign(page);
  expect(await download(page)).toMatch(/\nB7 miss\n[^]*note coordinates russian\n/);
  await button(page, "Review").click();
  await expect(page.getByRole("status")).toContainText("1. Ж2 miss");
});

test("a record's coordinates are followed until the person chooses", async ({ page }) => {
  await openGame(page, `${TINY}note coordinates columns\n`);
  await cell(page, "B7").click();
  await page.reload();
  await expect(cell(page, "B7")).toHaveAccessibleName(/^G2, miss/);
  await button(page, "Coordinates").click();
  await button(page, /^Rows/).click();
  await expect(cell(page, "B7")).toHaveAccessibleName(/^B7, miss/);
  expect(await download(page)).not.toContain("coordinates");
});

test("a miss, a hit, a sinking and the end each have a sound, until it is switched off", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const glide = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      document.body.dataset.heard += ` ${value}`;
      return glide.call(this, value, time);
    };
  });
  const soundOf = async (name: string) => {
    await page.evaluate(() => (document.body.dataset.heard = ""));
    await cell(page, name).click();
    return page.evaluate(() => document.body.dataset.heard);
  };
  const record = recordOf("classic board=4x4 fleet=2,1 players=1", "fleet 2 A1-A2 C3");
  await openGame(page, record);
  const sounds = [];
  for (const name of ["D4", "A1", "A2", "C3"]) sounds.push(await soundOf(name));
  expect(new Set(["", ...sounds]).size).toBe(5);

  await button(page, "Sound").click();
  await openGame(page, record, "quiet");
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  expect(await soundOf("A1")).toBe("");
});
