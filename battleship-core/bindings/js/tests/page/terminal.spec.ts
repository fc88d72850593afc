import type { Page } from "@playwright/test";

import {
  chooseOnline,
  fire,
  invitation,
  join,
  onLoopback,
  PAGE_FLAGS,
  placeSmallFleet,
  SMALL,
  type Terminal,
  test,
} from "./club.js";
import { button, expect, heading } from "./fixtures.js";

const SHIPS = ["A1", "A2", "C1", "C2"];
const PLACING = ["A1-A2", "C1-C2", "start"];

async function typeShot(terminal: Terminal, page: Page, name: string): Promise<void> {
  await expect(page.locator(".turn")).toContainText("Waiting for Tess to fire.");
  terminal.type(name);
  await expect(page.locator(".own .news")).toContainText(`Tess: ${name}`);
}

test("a browser joins a terminal's game, and loses", async ({ run, visitor }) => {
  const flags = ["--listen", "127.0.0.1:0", "--name", "Tess", "--rules", `classic ${SMALL}`];
  const terminal = run("host", "host", ...flags, ...PAGE_FLAGS);
  const link = await terminal.prints(/http:\S+#join\/\w{32}/);
  const page = await visitor();
  await join(page, link, "Bo");
  terminal.type(...PLACING);
  await placeSmallFleet(page);
  for (const name of SHIPS) {
    await typeShot(terminal, page, name);
    if (name !== SHIPS.at(-1)) await fire(page, name);
  }
  await expect(heading(page)).toHaveText("You lose");
  await terminal.prints(/Tess wins|You win/i);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(page.getByLabel("Play online")).toBeHidden();
});

test("a terminal joins a browser's game, and loses", async ({ club, run, visitor }) => {
  const page = await visitor();
  await chooseOnline(page, club);
  await button(page, "Place my ships").click();
  const terminal = run("guest", "join", onLoopback(await invitation(page)), "--name", "Tess");
  terminal.type(...PLACING);
  await placeSmallFleet(page);
  for (const name of SHIPS) {
    await fire(page, name);
    if (name !== SHIPS.at(-1)) await typeShot(terminal, page, name);
  }
  await expect(heading(page)).toHaveText("You win!");
  await terminal.prints(/Ada wins|You lose/i);
});
