import type { Page, Route } from "@playwright/test";
import { Game, RoomState } from "battleship-core";

import {
  bar,
  chooseOnline,
  fire,
  invitation,
  join,
  onLoopback,
  placeSmallFleet,
  SMALL,
  test,
} from "./club.js";
import { button, cell, download, expect, expectAccessible, heading } from "./fixtures.js";
import { fillStorage, freeStorage, resign, storedRecords } from "./games.js";

const MARKUP = "<i>Bo</i>";

const shotsFired = (page: Page) => page.locator(".enemy .cell:is(.miss, .hit, .sunk)");
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Lets the request reach the server, and gives the answer that the page has yet to get. */
function forward(route: Route) {
  return route.fetch({ url: onLoopback(route.request().url()) });
}

/** The first request to `path` is acted on, but its answer is lost. Gives each request's key. */
async function loseFirstAnswer(page: Page, path: string): Promise<string[]> {
  const keys: string[] = [];
  await page.route(path, async (route) => {
    keys.push(route.request().headers()["idempotency-key"] ?? "");
    if (keys.length > 1) return route.continue();
    await forward(route);
    await route.abort();
  });
  return keys;
}

/** The next request to `path`, which waits for the test to deal with it. */
function holdNext(page: Page, path: string): Promise<Route> {
  return new Promise((resolve) => void page.route(path, resolve, { times: 1 }));
}

function setHidden(page: Page, isHidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("two browsers play through reloads and a restart, are watched, and play again", async ({
  club,
  visitor,
}) => {
  const [ada, bo, watcher] = [await visitor(), await visitor(), await visitor()];
  await chooseOnline(ada, club);
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, "Place my ships").click();
  const address = await invitation(ada);
  expect(address).toMatch(/\/#join\/[\da-f]{32}$/);
  await button(ada, "Copy link").click();
  await expect(button(ada, "Copied")).toBeVisible();

  await watcher.goto(address);
  await expect(heading(watcher)).toHaveText("Ada invites you to a game");
  await expect(bar(ada)).toContainText("Nobody has joined yet.");
  await join(bo, address, MARKUP);
  await expect(bar(ada)).toContainText(`${MARKUP} is here.`);
  await button(watcher, "Join").click();
  await expect(heading(watcher)).toHaveText("Both seats are taken");
  await link(watcher, "Watch").click();

  await cell(ada, "A1").click();
  await ada.reload();
  await cell(ada, "C1").click();
  await button(ada, "Ready").click();
  await expect(heading(ada)).toHaveText(`Waiting for ${MARKUP} to place their fleet.`);
  await placeSmallFleet(bo);
  await fire(ada, "A1");
  await fire(bo, "D4");
  await expect(watcher.locator(".cell:is(.hit, .miss)")).toHaveCount(2);
  await expect(watcher.locator(".cell.ship")).toHaveCount(0);
  await expect(ada.locator(".enemy .cell.ship")).toHaveCount(0);
  for (const page of [ada, watcher]) await expect(button(page, /Download|Share/)).toHaveCount(0);

  await expect(heading(ada)).toHaveText("Your turn");
  await club.kill();
  await fire(ada, "A2");
  await expect(bar(ada)).toContainText("No connection");
  await expect(ada.locator(".turn")).toContainText("Firing at A2…");
  await club.start();
  await ada.reload();
  await fire(bo, "D3");
  await expect(bar(bo)).toContainText("Ada is here.");
  await fire(ada, "C1");
  await fire(bo, "D2");
  await fire(ada, "C2");
  await expect(heading(ada)).toHaveText("You win!");
  await expect(heading(bo)).toHaveText("You lose");
  await expect(heading(watcher)).toHaveText("Ada wins!");
  expect(Game.parse(await download(bo)).history).toHaveLength(7);

  await button(bo, "Rematch").click();
  await expect(bar(bo)).toContainText("Waiting for Ada to agree.");
  await button(ada, "Accept rematch").click();
  for (const page of [ada, bo]) await expect(heading(page)).toHaveText("Place your fleet");
  await expect(heading(watcher)).toContainText("to place their fleets");
  await bo.goto(address);
  await expect(bo).toHaveURL(ada.url());
  await button(bo, "Call off").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Call off" }).click();
  await expect(heading(ada)).toHaveText("Called off");
  expect(await storedRecords(bo)).toHaveLength(1);
  expect(await storedRecords(watcher)).toHaveLength(0);
});

test("a toss, volleys and a clock work between two browsers", async ({ club, visitor }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  const rules = `${SMALL} first=toss turn=shots:2 volley=yes`;
  await chooseOnline(ada, club, { rules, clock: "5 minutes" });
  await button(ada, "Play now").click();
  await join(bo, await invitation(ada), "Bo");
  await expect(bo.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await placeSmallFleet(bo);
  await expect(heading(bo)).toHaveText("Waiting for Ada to call the toss.");
  await expectAccessible(bo);
  await button(ada, "Heads").click();
  await expect(heading(bo)).toHaveText(/^(Heads|Tails)!$/);
  const isAdaFirst = (await heading(bo).textContent()) === "Heads!";
  const [first, second] = isAdaFirst ? [ada, bo] : [bo, ada];
  await expect(first.locator(".toss")).toContainText("You fire first.");
  await button(first, "To battle").click();
  await fire(first, "B1", "B2");
  await fire(second, "B1", "B2");
  await expect(first.locator(".own .news")).toContainText(/B1 .*, B2 /);
  await resign(second);
  await expect(heading(first)).toHaveText("You win!");
  await button(second, "Review").click();
  await expect(second.locator(".review .banner")).toContainText("resigns");
});

test("lost answers and a second tab do nothing twice, and a result counts once", async ({
  club,
  visitor,
}) => {
  const page = await visitor();
  const starts = await loseFirstAnswer(page, "**/games");
  await chooseOnline(page, club, { opponent: "Easy", rules: "" });
  await button(page, "Play now").dblclick();
  await expect(heading(page)).toHaveText("Your turn");
  expect(starts).toEqual([starts[0], starts[0]]);

  const moves = await loseFirstAnswer(page, "**/moves");
  await cell(page, "E5").dblclick();
  await expect.poll(() => moves).toEqual([expect.any(String), moves[0]]);
  await expect(shotsFired(page)).toHaveCount(1);

  const waiting = new Set<unknown>();
  page.on("request", (request) => request.url().includes("?after=") && waiting.add(request));
  page.on("requestfinished", (request) => waiting.delete(request));
  page.on("requestfailed", (request) => waiting.delete(request));
  await fire(page, "F7");
  await expect(shotsFired(page)).toHaveCount(2);
  await expect.poll(() => waiting.size).toBe(1);
  await setHidden(page, true);
  await expect.poll(() => waiting.size).toBe(0);
  await setHidden(page, false);
  await expect.poll(() => waiting.size).toBe(1);
  await page.goBack();
  await expect(page.locator(".game")).toHaveText(/Classic: Ada v easy.*2 shots/);
  await expect.poll(() => waiting.size).toBe(0);
  await link(page, "Continue").click();

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(shotsFired(tab)).toHaveCount(2);
  await fillStorage(page);
  await resign(tab);
  for (const each of [page, tab]) await expect(heading(each)).toHaveText("You lose");
  await freeStorage(page);
  for (const each of [page, tab]) await expect(each.locator("#unsaved")).toBeEmpty();
  expect(await storedRecords(page)).toHaveLength(1);
  await page.goto(`${club.address}#review`);
  await button(page, /^Delete/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await tab.reload();
  await button(tab, "Rematch").click();
  await expect(heading(tab)).toHaveText("Place your fleet");
  await page.goto(club.address);
  await expect(page.getByText("Easy 0–1")).toBeVisible();
  await expect(page.locator(".game")).toHaveCount(1);
  expect(await storedRecords(page)).toHaveLength(0);
});

test("a late answer doesn't turn the game back, and blocked storage keeps the seat", async ({
  club,
  visitor,
}) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await bo.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => Reflect.get(null as never, name) });
  });
  await chooseOnline(ada, club);
  await button(ada, "Play now").click();
  const joining = holdNext(bo, "**/join");
  await join(bo, await invitation(ada), "Bo");
  await forward(await joining);
  await bo.reload();
  await placeSmallFleet(bo);
  await expect(heading(ada)).toHaveText("Your turn");

  const held = holdNext(ada, "**/moves");
  await fire(ada, "A1");
  const late = await held;
  const response = await forward(late);
  await expect(heading(bo)).toHaveText("Your turn");
  await bo.reload();
  await fire(bo, "B2");
  await expect(ada.locator(".own .news")).toContainText("Bo: B2");
  await late.fulfill({ response });
  await fire(ada, "A2");
  await expect(ada.locator(".enemy .cell.sunk")).toHaveCount(2);
  await expect(bo.locator("#unsaved")).toContainText("Not saved");
});

test("a client of the package sees a browser run out of time", async ({ club, visitor }) => {
  async function post(path: string, body: object, token?: string): Promise<string> {
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${games}${path}`, request)).text();
  }

  const games = `${onLoopback(club.address)}api/1/games`;
  const { id, token } = JSON.parse(await post("", { rules: "classic", name: "Ada", clock: 1 }));
  await post(`/${id}/moves`, { type: "fill" }, token);
  const ready = new RoomState(await post(`/${id}/moves`, { type: "ready" }, token));
  expect(ready).toMatchObject({ player: 1, hasJoined: false, ready: [true, false], record: null });
  const refusal = await post(`/${id}/moves`, { type: "fire", cells: ["A1"] }, token);
  expect(() => new RoomState(refusal)).toThrow(/missing field/);

  const page = await visitor();
  await join(page, `${club.address}#join/${id}`, "ada");
  await expect(page.locator(".turn")).toContainText(/You lose.*ada 2.*ran out/);
  await button(page, "Review").click();
  await expect(page.getByText("No shot was fired.")).toBeVisible();
  const over = new RoomState(await (await fetch(`${games}/${id}`)).text());
  expect(over).toMatchObject({ player: null, seat: { stage: "over", winner: 1 } });
  expect(over.eventsSince(ready)).toEqual([{ type: "conceded", player: 2 }]);
});

test("bad rules, a bad link and a forgotten game are each explained", async ({ club, visitor }) => {
  const page = await visitor();
  const requests: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await chooseOnline(page, club, { rules: "players=1" });
  await expect(page.getByText("An online game is for two players.")).toBeVisible();
  await button(page, "Play now").click();
  await page.goto(`${club.address}#join/0123`);
  await expect(page.locator("#screen")).toContainText("damaged, or was cut short");
  expect(requests).toEqual([]);

  await chooseOnline(page, club);
  await button(page, "Play now").click();
  await expect(heading(page)).toHaveText("Waiting for a friend to join.");
  await club.kill();
  await club.start("another club");
  await expect(page.locator("#screen")).toContainText("The server has no such game.");
  await button(page, "Forget it").click();
  await page.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(page.locator(".game")).toHaveCount(0);
});
