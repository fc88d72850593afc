// What the solver's tests share.
import type { Page } from "@playwright/test";
import { analyze, type Cell } from "battleship-core";

import { button, expect, PAGE } from "./fixtures.js";

export const status = (page: Page) => page.getByRole("status");
export const solver = (page: Page) => page.locator(".solver");
export const game = (page: Page) => page.getByRole("combobox", { name: "Game" });

export function layoutsOf(position: string): string {
  return `${analyze(position).layouts.toLocaleString("en")} layouts`;
}

export async function open(page: Page, query: string): Promise<void> {
  await page.goto(`${PAGE}#solve?${query}`);
}

/** Waits for advice. */
export async function advised(page: Page): Promise<Cell[]> {
  await expect(solver(page)).toHaveAttribute("data-advised", /./);
  const cells = await solver(page).getAttribute("data-advised");
  return cells?.split(" ") ?? [];
}

export async function expectQuery(page: Page, query: string): Promise<void> {
  await expect(page).toHaveURL(`${PAGE}#solve?${query}`);
}

export async function mark(page: Page, name: Cell, result: string): Promise<void> {
  await page.locator(`.solver [data-cell="${name}"]`).click();
  await button(page, result).click();
}
