// Uses the page at random, as careless people would, and checks it after every step.
// It taps, double-taps, holds keys, reloads, goes Back, opens a second tab and fills the storage.
// No hidden fleet may be on show, what is shown must be saved unless a warning stands, and the cell
// advised must be the cell that gets marked. A failure prints the steps that led to it.
// For a longer run: WANDER_SEEDS="1 2 3 4" WANDER_STEPS=500 npm run test:page -- wander
import { PAGE, PHONE, test } from "./fixtures.js";
import { stopClock } from "./games.js";
import { checkTab } from "./wander/checks.js";
import { takeStep } from "./wander/steps.js";
import { Visit } from "./wander/visit.js";

const SEEDS = (process.env.WANDER_SEEDS ?? "1 2").trim().split(/\s+/).map(Number);
const STEPS = Number(process.env.WANDER_STEPS ?? 100);
if (![...SEEDS, STEPS].every((number) => Number.isInteger(number) && number > 0))
  throw new Error("WANDER_SEEDS and WANDER_STEPS take whole numbers from 1");

test.use(PHONE);

for (const seed of SEEDS) {
  test(`${STEPS} steps at random, from seed ${seed}`, async ({ page }) => {
    test.setTimeout(STEPS * 5000);
    const visit = new Visit(seed, page);
    await stopClock(page);
    await visit.seedPage(page);
    await page.goto(PAGE);
    try {
      for (let step = 0; step < STEPS; step++) {
        await takeStep(visit, step);
        for (const tab of visit.tabs) await checkTab(tab);
      }
    } catch (error) {
      console.error(`Seed ${seed} had come this way:\n${visit.log.join("\n")}`);
      throw error;
    }
  });
}
