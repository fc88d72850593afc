// The things that a careless person does.
import type { Page } from "@playwright/test";
import { Game } from "battleship-core";

import { button, cell, expect, PAGE } from "../fixtures.js";
import { fillStorage, finishedGame, freeStorage, TWO_PEOPLE } from "../games.js";
import { sightOf } from "./sight.js";
import type { Visit } from "./visit.js";

/** Longer than the page takes an input for the echo of the last. */
const THOUGHT_MS = 600;
/** After this many steps the person turns to the next section. */
const STAY = 17;

/** Small, so that games end. */
const RULES = ["volley", "salvo", "classic", "skirmish", "standard"].map(
  (preset) => `${preset} board=4x4 fleet=3,2`,
);
/** Tab is left out: Tab and Enter is how a person takes over on purpose. */
const KEYS = "Enter Enter Enter Space ArrowRight ArrowDown Escape Delete f h m r u n p".split(" ");
const TARGETS = [
  ".enemy .cell.water, .placing .cell, .solver .cell, .steps .cell",
  ".enemy .cell.water, main .button.primary",
  "main .button.primary",
  "main :is(button:not(.cell), a, summary, .choice)",
];

type Step = (visit: Visit) => Promise<void>;

/** Scrolls to one of the controls that match, and gives its middle and what is there. */
function aim([selector, share]: [string, number]) {
  const dialog = document.querySelector("dialog");
  const all = dialog ? dialog.querySelectorAll("button") : document.querySelectorAll(selector);
  const usable = [...all].filter(
    (it) => it.checkVisibility() && !it.matches(":disabled, select, :has([type=file])"),
  );
  const target = usable[Math.floor(share * usable.length)];
  if (!target) return null;
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const found = document.elementFromPoint(point.x, point.y)?.closest("button, a") ?? target;
  const isInGame = found.closest(".battle, .placing") !== null;
  return { ...point, name: found.ariaLabel ?? found.textContent, isInGame };
}

async function tapOn(visit: Visit, selector: string, times: number): Promise<void> {
  const { page } = visit.tab;
  const target = await page.evaluate(aim, [selector, visit.random()] as [string, number]);
  // Within a game, not even a slow second tap may uncover a fleet.
  const gap = visit.pick(target?.isInGame ? [60, 300, 900] : [60, 300]);
  if (!target) return;
  visit.note(times > 1 ? `taps ${target.name} twice, ${gap} ms apart` : `taps ${target.name}`);
  visit.tab.holder = /^I am (.*)/.exec(target.name)?.[1] ?? visit.tab.holder;
  await page.touchscreen.tap(target.x, target.y);
  if (times === 1) return;
  await page.clock.runFor(gap);
  await page.touchscreen.tap(target.x, target.y);
}

const tap: Step = (visit) => tapOn(visit, visit.pick(TARGETS), 1);
const doubleTap: Step = (visit) => tapOn(visit, visit.pick(TARGETS), 2);
const tapHeader: Step = (visit) => tapOn(visit, "header :is(a, button)", 1);

const pressKey: Step = async (visit) => {
  const { keyboard, clock } = visit.tab.page;
  const key = visit.pick(KEYS);
  const way = visit.pick(["presses", "presses twice", "holds"]);
  visit.note(`${way} ${key}`);
  await keyboard.down(key);
  if (way !== "presses") {
    if (way === "presses twice") await keyboard.up(key);
    await clock.runFor(visit.pick([60, 700]));
    await keyboard.down(key);
  }
  await keyboard.up(key);
};

/** As in a salvo, by someone who is not counting. */
const keepFiring: Step = async (visit) => {
  const { keyboard, clock } = visit.tab.page;
  visit.note("presses an arrow and Enter, three times");
  for (let shot = 0; shot < 3; shot++) {
    await keyboard.press(visit.pick(["ArrowRight", "ArrowDown"]));
    await keyboard.press("Enter");
    await clock.runFor(THOUGHT_MS);
  }
};

const chooseOption: Step = async (visit) => {
  const list = visit.tab.page.locator("main select:visible").first();
  const share = visit.random();
  if (await visit.tab.page.locator("dialog").count()) return;
  // The crowded boards take seconds to count.
  const labels = await list.locator("option").allTextContents();
  const quick = labels.filter((label) => !/russian|pigeon|other/i.test(label));
  const label = quick[Math.floor(share * quick.length)];
  if (!label) return;
  visit.note(`chooses ${label}`);
  await list.selectOption({ label });
};

async function marksOf(page: Page): Promise<string[]> {
  return (await sightOf(page)).boards.flatMap((board) => board.marked).toSorted();
}

const reload: Step = async (visit) => {
  const { page } = visit.tab;
  const before = await sightOf(page);
  const marks = await marksOf(page);
  visit.note("reloads");
  visit.tab.holder = null;
  await page.reload();
  const isKept = (before.isBattle && !before.saysDeleted) || before.hash.startsWith("#solve");
  if (isKept) await expect.poll(() => marksOf(page), "a reload loses nothing").toEqual(marks);
};

const goBack: Step = async (visit) => {
  const { page } = visit.tab;
  visit.note("goes back");
  visit.tab.holder = null;
  await page.goBack();
  if (!page.url().startsWith(PAGE)) await page.goForward();
};

const switchTab: Step = async (visit) => {
  const { page } = visit.tab;
  const other = visit.tabs.find((tab) => tab !== visit.tab);
  visit.note("turns to the other tab");
  visit.tab = other ?? { page: await page.context().newPage(), holder: null, record: null };
  if (!other) {
    visit.tabs.push(visit.tab);
    await visit.seedPage(visit.tab.page);
  } else if (visit.random() < 0.4 || other.page.url() === page.url()) return;
  visit.note("opens the same address");
  visit.tab.holder = null;
  await visit.tab.page.goto(page.url());
};

const changeRoom: Step = async (visit) => {
  visit.isFull = !visit.isFull;
  visit.note(visit.isFull ? "fills the storage" : "frees the storage");
  if (visit.isFull) return fillStorage(visit.tab.page);
  await freeStorage(visit.tab.page);
  for (const { page } of visit.tabs) {
    const warns = async () => {
      await page.clock.runFor(2000);
      return (await sightOf(page)).saysUnsaved;
    };
    await expect.poll(warns, "the warning goes once there is room").toBe(false);
  }
};

/** The cell that `name` stands for in the coordinates on show. */
async function cellCalled(page: Page, name: string): Promise<string> {
  const found = page.locator(`.cell[aria-label^="${name},"]`).first();
  return (await found.getAttribute("data-cell")) ?? "";
}

const takeAdvice: Step = async (visit) => {
  const { page } = visit.tab;
  if (!page.url().includes("#solve") || (await page.locator("dialog").count())) return tap(visit);
  // Esc lets go of a cell that was picked in place of the advised one.
  await page.keyboard.press("Escape");
  const verdict = page.getByRole("status");
  await expect(verdict).not.toContainText(/Counting|Refining/);
  const name = /(?:Fire at|Still to mark:) (\p{L}\d+)/u.exec(await verdict.innerText())?.[1];
  if (!name) return tap(visit);
  const advised = await cellCalled(page, name);
  const before = await marksOf(page);
  const way = visit.pick(["by key", "by a tap", "by a double tap"]);
  visit.note(`marks the advised ${name} a miss ${way}`);
  if (way === "by key") await page.keyboard.press("m");
  else await tapOn(visit, ".marker button:first-child", way === "by a tap" ? 1 : 2);
  const claim = "the cell advised is the cell that gets marked";
  await expect.poll(() => marksOf(page), claim).toEqual([...before, advised].toSorted());
};

const takeHint: Step = async (visit) => {
  const { page } = visit.tab;
  const hint = page.locator('[data-stage="aiming"] [aria-pressed="false"]:text("Hint"):visible');
  if (!(await hint.count()) || (await page.locator("dialog").count())) return takeAdvice(visit);
  await page.keyboard.press("h");
  const words = page.locator(".turn p");
  await expect(words).not.toContainText("Working out");
  const name = /\p{L}\d+/u.exec(await words.innerText())?.[0] ?? "";
  const advised = cell(page, await cellCalled(page, name));
  visit.note(`is given the hint ${name}`);
  await expect(advised, "the cell advised is the cell that is shown").toHaveClass(/best/);
  await tapOn(visit, ".enemy .best", 1);
};

/** A link needs no room in storage. */
async function openLink(visit: Visit, record: string): Promise<void> {
  visit.tab.holder = null;
  await visit.tab.page.goto(`${PAGE}#review?record=${encodeURIComponent(record)}`);
}

const startGame: Step = async (visit) => {
  const rules = visit.pick(RULES);
  const seed = Math.floor(visit.random() * 1e6);
  const game = visit.random() < 0.3 ? new Game(rules, seed) : Game.random(rules, seed);
  const notes = visit.pick([TWO_PEOPLE, TWO_PEOPLE, `note opponent hunt\nnote seed ${seed}`]);
  visit.note(`opens a game of ${rules}, with ${notes.split("\n")[0]}`);
  await openLink(visit, `${game}${notes}\n`);
  await button(visit.tab.page, "Continue").dispatchEvent("click");
  await expect(visit.tab.page.locator(".turn, .placing, .toss")).toBeVisible();
};

const startSolving: Step = async (visit) => {
  const rules = visit.pick(["classic board=6x6 fleet=3,2", "volley board=6x6 fleet=3,2,2"]);
  visit.note(`solves ${rules}`);
  await visit.tab.page.goto(`${PAGE}#solve?${new URLSearchParams({ rules })}`);
};

const startReview: Step = async (visit) => {
  const rules = visit.pick(RULES);
  visit.note(`reviews a game of ${rules}`);
  await openLink(visit, finishedGame(rules, Math.floor(visit.random() * 1e6)));
};

const goHome: Step = async (visit) => {
  visit.note("goes to the first screen");
  await visit.tab.page.goto(`${PAGE}#`);
};

const STARTS = [startGame, startSolving, startGame, startReview, startGame, goHome];

const WEIGHTS: [Step, number][] = [
  [tap, 10],
  [doubleTap, 8],
  [pressKey, 6],
  [keepFiring, 3],
  [takeHint, 4],
  [changeRoom, 2],
  [switchTab, 2],
  [reload, 1],
  [goBack, 1],
  [chooseOption, 1],
  [tapHeader, 1],
];
const STEPS = WEIGHTS.flatMap(([step, weight]) => Array.from({ length: weight }, () => step));

export async function takeStep(visit: Visit, number: number): Promise<void> {
  await visit.tab.page.clock.runFor(visit.pick([THOUGHT_MS, THOUGHT_MS, 3000]));
  const start = number % STAY === 0 ? STARTS[(number / STAY) % STARTS.length] : undefined;
  await (start ?? visit.pick(STEPS))(visit);
}
