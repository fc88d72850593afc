// The page in Firefox and WebKit. `.ci/platforms browsers` installs them and runs this.
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import { analyze, cellsOf, Game } from "battleship-core";

import { Browser, type Driver } from "./webdriver.js";

const PAGE = pathToFileURL("dist/battleship.html").href;
/** Longer than the page takes a click for the second of a double click. */
const THOUGHT_MS = 600;

const DRIVERS: Record<string, Driver> = {
  Firefox: {
    command: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

async function press(browser: Browser, label: string): Promise<void> {
  await sleep(THOUGHT_MS);
  await browser.click(`//button[.="${label}"]`);
}

function expectText(browser: Browser, selector: string, text: string): Promise<void> {
  return expect.poll(async () => (await browser.text(selector)) ?? "").toContain(text);
}

async function winGame(browser: Browser): Promise<void> {
  await browser.open(PAGE);
  await press(browser, "Play now");
  await expectText(browser, "h1", "Your turn");
  const record = await browser.run<string>(
    "return JSON.parse(localStorage['battleship:game:' + location.hash.slice(6)]).record",
  );
  const targets = Game.parse(record).layout(2)?.flatMap(cellsOf) ?? [];
  await press(browser, "Hint");
  await expectText(browser, ".turn p", "is likeliest, at 21%");
  for (const [index, target] of targets.entries()) {
    await browser.click(`//*[@data-cell="${target}"]`);
    if (index !== 7) continue;
    await browser.reload();
    await expectText(browser, ".enemy .news", `You: ${target}`);
  }
  await expectText(browser, "h1", "You win!");
  await press(browser, "Review");
  await expectText(browser, ".verdict", `1. ${targets[0]} hit`);
}

async function solvePosition(browser: Browser): Promise<void> {
  const expectLayouts = (position: string) => {
    const layouts = analyze(position).layouts.toLocaleString("en");
    return expectText(browser, "[role=status]", `${layouts} layouts`);
  };
  await browser.open(`${PAGE}#solve?rules=classic&shots=A1.hit`);
  await expectLayouts("A1 hit");
  await sleep(THOUGHT_MS);
  await browser.click('//*[@data-cell="A2"]');
  await press(browser, "Miss");
  await expectLayouts("A1 hit\nA2 miss");
  await browser.reload();
  await expectLayouts("A1 hit\nA2 miss");
  await expectText(browser, "[role=status]", "Fire at B1 100%");
}

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`${name} plays a game, solves a position and reloads both`, async () => {
    const browser = await Browser.start(driver);
    try {
      await winGame(browser);
      await solvePosition(browser);
    } finally {
      await browser.quit();
    }
  });
}
