import assert from "node:assert/strict";
import { test } from "node:test";

import {
  catalog,
  changeRules,
  type Coordinates,
  firstVolleySize,
  labelsOf,
  nameCell,
  parseRules,
  readCell,
  renameCells,
  rulesInWords,
  rulesText,
} from "battleship-core";

test("a cell is named and read in each of the coordinates", () => {
  const names = catalog.coordinates.map(({ name }) => nameCell("B7", name));
  assert.deepEqual(names, ["B7", "G2", "Ж2"]);
  assert.equal(readCell(" g2", "columns"), "B7");
  assert.equal(readCell("ж2", "russian"), "B7");
  assert.deepEqual(labelsOf("B7", "russian"), { row: "2", column: "Ж" });
  assert.equal(renameCells("B7-B8 is taken", "columns"), "G2-H2 is taken");
});

test("a letter of the other alphabet, or unknown coordinates, are refused", () => {
  assert.throws(() => readCell("B7", "russian"), /B7/);
  assert.throws(() => nameCell("B7", "colums" as Coordinates), /columns/);
});

test("rules are changed, written and explained", () => {
  const small = changeRules("classic", "board=8x8");
  assert.deepEqual(small, parseRules("classic board=8x8"));
  assert.deepEqual(changeRules(small, "hasbro"), parseRules("hasbro"));
  assert.deepEqual(parseRules(rulesText(small)), small);
  assert.equal(rulesInWords(small)[0], "Sink the enemy's fleet: 5 ships on an 8x8 board.");
  assert.deepEqual([firstVolleySize("classic"), firstVolleySize("volley")], [1, 5]);
});
