// Chooses the scene for a game's stage.
import { adoptCoordinates } from "../coordinates.js";
import { closeDialog } from "../dialog.js";
import { h } from "../dom.js";
import { focusKeyHome, screenChanged, setKeyHome } from "../input.js";
import { notesOf } from "../record.js";
import { watch } from "../storage/store.js";
import { Battle } from "./battle.js";
import { handOverCard, tossCard } from "./cards.js";
import { Match } from "./match.js";
import { Placing } from "./placing.js";
import type { Scene } from "./scene.js";

export function playScreen(id: string, left: AbortSignal): HTMLElement {
  const match = new Match(id);
  adoptCoordinates(notesOf(match.record).coordinates);
  let shown = new AbortController();
  let scene = sceneNow();
  const screen = h("div", {}, scene.element);

  function sceneNow(): Scene {
    const { stage, phase } = match.state;
    if (stage === "placing") return new Placing(match, shown.signal);
    if (stage === "toss") return tossCard(match, next);
    if (phase === "placement") return handOverCard(match);
    return new Battle(match, shown.signal);
  }

  function next(): void {
    shown.abort();
    shown = new AbortController();
    closeDialog();
    scene = sceneNow();
    screen.replaceChildren(scene.element);
    scrollTo(0, 0);
    focusKeyHome();
    screenChanged();
  }

  match.onChange = (event) => {
    if (!scene.update(event)) next();
  };
  left.addEventListener("abort", () => shown.abort());
  watch(() => match.follow(), left);
  setKeyHome(() => scene.keyHome, left);
  return screen;
}
