// What must be true of every tab after every step.
import { cellsOf, Game, parseRecord, type Player, Replay } from "battleship-core";

import { expect } from "../fixtures.js";
import { recordIn, type Sight, sightOf } from "./sight.js";
import type { Tab } from "./visit.js";

/** Whose fleet the person at this tab has a right to see. */
function ownerAt({ holder }: Tab, record: string): Player | null {
  const { names, notes } = parseRecord(record);
  if (notes.opponent !== "person") return 1;
  if (holder === null) return null;
  return holder === names[0] ? 1 : 2;
}

function checkFleets(tab: Tab, { hash, boards }: Sight): void {
  const { record } = tab;
  const end = record === null ? null : new Replay(record).end();
  if (end?.winner) return;
  const owner = record !== null && hash.startsWith("#play/") ? ownerAt(tab, record) : null;
  const ships = end?.charts.find((chart) => chart.owner === owner)?.ships ?? [];
  const allowed = ships.flatMap(({ position }) => (position ? cellsOf(position) : []));
  for (const { isOwn, afloat, hulls } of boards) {
    const hidden = afloat.filter((cell) => !isOwn || !allowed.includes(cell));
    expect(hidden, "no hidden fleet is on show").toEqual([]);
    if (!isOwn || owner === null) expect(hulls, "no hidden fleet is on show").toBe(0);
  }
}

function checkSaved(sight: Sight): void {
  const { hash, boards, stored, listed } = sight;
  if (sight.saysUnsaved || sight.saysDeleted) return;
  const claim = "what is shown is saved, or a warning stands";
  const lost = listed.filter((id) => !(`game:${id}` in stored));
  expect(lost, claim).toEqual([]);
  const marked = boards.flatMap((board) => board.marked).toSorted();
  if (hash.startsWith("#solve")) {
    const shots = new URLSearchParams(hash.split("?")[1]).get("shots")?.split(" ") ?? [];
    const cells = shots.map((shot) => shot.replace(/\..*/, ""));
    expect(marked, claim).toEqual(cells.toSorted());
    if (shots.length > 0) expect(Object.values(stored).join(), claim).toContain(shots.join("+"));
  } else if (/^#(play|review)\//.test(hash) && boards.length > 0) {
    const record = recordIn(stored, hash);
    expect(record, claim).toBeDefined();
    const fired = Game.parse(record ?? "").history.map((shot) => shot.cell);
    if (sight.isBattle) expect(marked, claim).toEqual(fired.toSorted());
  }
}

function recordOnShow(tab: Tab, { hash, stored, unsaved, saysDeleted }: Sight): string | null {
  if (hash.startsWith("#review?")) return decodeURIComponent(hash.replace(/.*?=/, ""));
  return recordIn(unsaved, hash) ?? recordIn(stored, hash) ?? (saysDeleted ? tab.record : null);
}

/** It waits for what is on its way from another tab. The clock is stopped, so a fault stays put. */
export async function checkTab(tab: Tab): Promise<void> {
  const check = async () => {
    const sight = await sightOf(tab.page);
    tab.record = recordOnShow(tab, sight);
    if (sight.isHandOver || !sight.hash.startsWith("#play/")) tab.holder = null;
    checkFleets(tab, sight);
    checkSaved(sight);
  };
  await expect(check).toPass({ intervals: [20, 100, 500], timeout: 30_000 });
}
