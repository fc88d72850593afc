import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot, catalog, Profile, Session } from "battleship-core";

function finish(session: Session): void {
  const person = new Bot("medium", 1);
  for (let state = session.state; state.stage !== "over"; state = session.state) {
    if (state.stage === "hand-over") session.play({ type: "take-over" });
    if (state.stage === "placing") session.play({ type: state.nextShip ? "fill" : "ready" });
    if (state.stage === "toss") session.play({ type: "call", coin: "heads" });
    if (state.stage === "aiming")
      session.play({ type: "fire", cells: person.volley(state.view, state.volleySize) });
    if (state.stage === "computer-turn") session.playComputer();
  }
}

test("every preset is played to its end, and its record resumes", () => {
  for (const { name } of catalog.presets) {
    for (const opponent of ["easy", "person"]) {
      const session = new Session(name, { opponent, seed: 3 });
      finish(session);
      assert.notEqual(session.state.winner, null);
      assert.equal(Session.resume(session.toString()).toString(), session.toString());
    }
  }
});

test("a hand-over shows no ship", () => {
  const session = new Session("classic", { opponent: "person", hints: false });
  session.play({ type: "take-over" });
  session.play({ type: "place", ship: "carrier", position: "A1-A5" });
  assert.match(session.checkPlace("destroyer", "A2-B2") ?? "", /carrier/);
  assert.equal(session.checkPlace("destroyer", "B2-C2"), null);
  session.play({ type: "fill" });
  session.play({ type: "ready" });
  assert.deepEqual([session.state.stage, session.state.player], ["hand-over", 2]);
  assert.doesNotMatch(JSON.stringify(session.state), /A1-A5|"ship"[,\]]/);
  assert.throws(() => session.checkPlace("destroyer", "A2-B2"), /nobody is placing/);
  assert.throws(() => session.play({ type: "fill" }), /must take over first/);
  assert.throws(() => session.hint(), /turned off/);
});

test("a profile keeps results and the expert's memory, which can be forgotten", () => {
  const session = new Session("classic", { opponent: "expert", seed: 1 });
  session.play({ type: "fill" });
  session.play({ type: "ready" });
  session.play({ type: "resign" });
  const profile = new Profile(session.addTo(new Profile()).toString());
  assert.deepEqual([profile.results.expert, profile.gamesRemembered], [{ wins: 0, losses: 1 }, 1]);
  assert.equal(
    new Session("classic", { opponent: "expert", profile }).state.opponent?.gamesRemembered,
    1,
  );
  session.rematch(profile.withoutMemory());
  assert.equal(session.state.opponent?.gamesRemembered, 0);
});
