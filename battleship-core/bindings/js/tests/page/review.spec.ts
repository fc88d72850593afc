import { readFileSync } from "node:fs";

import { Game, review } from "battleship-core";

import {
  button,
  cell,
  download,
  expect,
  expectAccessible,
  PHONE,
  test,
  upload,
} from "./fixtures.js";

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
