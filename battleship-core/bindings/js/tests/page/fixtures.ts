import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Cell, cellsOf, Game, type Player } from "battleship-core";

export { expect };

export const PAGE = pathToFileURL("dist/battleship.html").href;
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** The page tells a stray input by this clock, which then leaps a second whenever it is read. */
export function slowTheHand(): void {
  let now = 0;
  performance.now = () => {
    if (!Reflect.get(window, "isInHaste")) now += 1000;
    return now;
  };
}

/** In an unhurried test, all that `act` does comes at one instant, however slow the machine is. */
export async function inHaste(page: Page, act: () => Promise<void>): Promise<void> {
  await page.evaluate(() => Reflect.set(window, "isInHaste", true));
  await act();
  await page.evaluate(() => Reflect.set(window, "isInHaste", false));
}

/** Every test also fails on an uncaught error, or on a request that the page makes. */
export const test = base.extend<{ isUnhurried: boolean }>({
  /** If set, no input comes too soon for the screen, however fast the test is, but `inHaste`. */
  isUnhurried: [false, { option: true }],
  context: async ({ context, isUnhurried }, use) => {
    if (isUnhurried) await context.addInitScript(slowTheHand);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const heading = (page: Page) => page.locator("h1");

/** On the first board, which in a battle is the one to fire at. */
export const cell = (page: Page, name: Cell) => page.locator(`[data-cell="${name}"]`).first();

export async function choose(page: Page, game: string, opponent?: string): Promise<void> {
  await page.goto(PAGE);
  if (opponent) await page.getByRole("radio", { name: opponent }).check();
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
}

export async function download(page: Page): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return readFile(await file.path(), "utf8");
}

export async function upload(page: Page, content: string | Buffer): Promise<void> {
  await page.goto(`${PAGE}#review`);
  await page
    .getByLabel("Open a record")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Plays on from a record, which is how a test fixes the seed. */
export async function resume(page: Page, record: string): Promise<void> {
  await upload(page, record);
  await page.getByRole("link", { name: "Continue" }).click();
}

export function shipCells(record: string, owner: Player): Cell[] {
  return Game.parse(record).layout(owner)?.flatMap(cellsOf) ?? [];
}

export async function centre(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
