// The real `battleship` command on loopback, and the browsers that visit it.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";

import { test as base, type BrowserContext, type Page } from "@playwright/test";
import type { Cell } from "battleship-core";

import { button, cell, expect, slowTheHand } from "./fixtures.js";

const PROGRAM = resolve(process.env.BATTLESHIP ?? "../../../target/debug/battleship");
export const PAGE_FLAGS = ["--page", resolve("dist/battleship.html")];

/** The browser takes it for 127.0.0.1, but gives it no secure context, as on a home network. */
const PLAIN_HOST = "club.test";

/** A run of the command, through pipes. */
export class Terminal {
  #output = "";
  readonly #child: ChildProcessWithoutNullStreams;

  constructor(folder: string, args: string[]) {
    if (!existsSync(PROGRAM))
      throw new Error(`there is no ${PROGRAM}: build it, or name another in BATTLESHIP`);
    mkdirSync(folder, { recursive: true });
    this.#child = spawn(PROGRAM, args, { env: { ...process.env, BATTLESHIP_DATA_DIR: folder } });
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => (this.#output += text));
  }

  type(...lines: string[]): void {
    this.#child.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Waits until it has printed a match, and gives that. */
  async prints(pattern: RegExp): Promise<string> {
    await expect.poll(() => this.#output, { intervals: [20] }).toMatch(pattern);
    return pattern.exec(this.#output)?.[0] ?? "";
  }

  async kill(): Promise<void> {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }
}

type Run = (folder: string, ...args: string[]) => Terminal;

export class Club {
  #port = "0";
  #server: Terminal | undefined;
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  get address(): string {
    return `http://${PLAIN_HOST}:${this.#port}/`;
  }

  /** Started again, it has the same port, and the same games unless the `folder` differs. */
  async start(folder = "club"): Promise<void> {
    this.#server = this.#run(folder, "serve", "--listen", `127.0.0.1:${this.#port}`, ...PAGE_FLAGS);
    this.#port = await this.#server.prints(/(?<=listening on http:\/\/127\.0\.0\.1:)\d+(?=\s)/);
  }

  async kill(): Promise<void> {
    await this.#server?.kill();
  }
}

/** For all but the browser, which alone knows the club's name. */
export function onLoopback(address: string): string {
  return address.replace(PLAIN_HOST, "127.0.0.1");
}

interface Fixtures {
  /** Runs the command with the data folder of that name, until the test ends. */
  run: Run;
  club: Club;
  /** A tab in a browser of its own. An uncaught error there fails the test. */
  visitor: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  run: async ({}, use, info) => {
    const terminals: Terminal[] = [];
    await use((folder, ...args) => {
      const terminal = new Terminal(info.outputPath(folder), args);
      terminals.push(terminal);
      return terminal;
    });
    for (const terminal of terminals) await terminal.kill();
  },
  club: async ({ run }, use) => {
    const club = new Club(run);
    await club.start();
    await use(club);
  },
  visitor: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      await context.addInitScript(slowTheHand);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Two ships of two cells, so that four shots win. */
export const SMALL = "board=4x4 fleet=2,2";

export const bar = (page: Page) => page.locator(".bar");

interface Choices {
  name?: string;
  opponent?: string;
  rules?: string;
  clock?: string;
}

/** Fills in the first screen for a game on the server. */
export async function chooseOnline(page: Page, club: Club, choices: Choices = {}): Promise<void> {
  const { name = "Ada", opponent = "A friend", rules = SMALL, clock = "No limit" } = choices;
  await page.goto(club.address);
  await page.getByRole("radio", { name: opponent }).check();
  await page.getByLabel("Play online").check();
  await page.getByLabel("Other rules").fill(rules);
  await page.getByLabel("Time for a move").selectOption(clock);
  await page.getByLabel("Your name").fill(name);
}

export function invitation(page: Page): Promise<string> {
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function join(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

/** Puts the ships of `SMALL` at A1-A2 and C1-C2. */
export async function placeSmallFleet(page: Page): Promise<void> {
  await cell(page, "A1").click();
  await cell(page, "C1").click();
  await button(page, "Ready").click();
}

export async function fire(page: Page, ...cells: Cell[]): Promise<void> {
  await expect(page.locator(".battle")).toHaveAttribute("data-stage", "aiming");
  for (const name of cells) await cell(page, name).click();
  if (cells.length > 1) await button(page, /^Fire/).click();
}
