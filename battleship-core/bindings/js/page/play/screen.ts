// Chooses the scene for a game's stage.
import type { SessionEvent } from "battleship-core";

import { adoptCoordinates } from "../coordinates.js";
import { Frame } from "../frame.js";
import { setKeyHome } from "../input.js";
import { notesOf } from "../record.js";
import { watch } from "../storage/store.js";
import { Battle } from "./battle.js";
import { calledOffCard, handOverCard, tossCard, waitingCard } from "./cards.js";
import { LocalMatch } from "./local-match.js";
import type { Match } from "./match.js";
import { Placing } from "./placing.js";
import type { Scene } from "./scene.js";

export function matchScreen(match: Match, left: AbortSignal): HTMLElement {
  let scene: Scene;

  function sceneAfter(events: SessionEvent[], replaced: AbortSignal): Scene {
    const { stage, phase, isCalledOff } = match.state;
    const coin = events.find((event) => event.type === "tossed")?.coin;
    if (isCalledOff) return calledOffCard(match);
    if (stage === "placing") return new Placing(match, replaced);
    if (stage === "toss" || (coin && stage !== "over"))
      return tossCard(match, coin, () => next([]));
    if (phase !== "placement") return new Battle(match, replaced);
    return stage === "waiting" ? waitingCard(match) : handOverCard(match);
  }

  function stageScene(events: SessionEvent[], replaced: AbortSignal): HTMLElement {
    scene = sceneAfter(events, replaced);
    return scene.element;
  }

  function next(events: SessionEvent[]): void {
    frame.show((replaced) => stageScene(events, replaced));
  }

  const frame = new Frame(left, (replaced) => stageScene([], replaced));
  match.onChange = (events) => {
    if (!scene.update(events)) next(events);
  };
  watch(() => match.follow(), left);
  setKeyHome(() => scene.keyHome, left);
  return frame.element;
}

export function playScreen(id: string, left: AbortSignal): HTMLElement {
  const match = new LocalMatch(id);
  adoptCoordinates(notesOf(match.record).coordinates);
  return matchScreen(match, left);
}
