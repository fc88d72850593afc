// Chooses the scene for a game's stage, and follows the game if another tab plays it.
import { h, notify } from "../dom.js";
import { onSavedElsewhere } from "../storage/games.js";
import { Battle } from "./battle.js";
import { handOverCard, tossCard } from "./cards.js";
import { Match } from "./match.js";
import { Placing } from "./placing.js";
import type { Scene } from "./scene.js";

export function playScreen(id: string, left: AbortSignal): HTMLElement {
  const screen = h("div");
  let match = new Match(id);
  let shown = new AbortController();

  function sceneNow(isFollowing: boolean): Scene {
    const { stage, phase } = match.state;
    if (stage === "placing") return new Placing(match, next, shown.signal);
    if (stage === "toss") return tossCard(match, next);
    if (phase === "placement") return handOverCard(match, next);
    const battle = new Battle(match, shown.signal);
    // The tab that made the move answers it.
    if (!isFollowing) battle.awaitComputer();
    return battle;
  }

  function show(isFollowing = false): Scene {
    shown.abort();
    shown = new AbortController();
    const scene = sceneNow(isFollowing);
    screen.replaceChildren(scene.element);
    return scene;
  }

  function next(): void {
    show().start?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function follow(): void {
    try {
      match = new Match(match.id);
      show(true);
    } catch {
      notify("Another tab deleted this game. Your next move here saves it again.");
    }
  }

  left.addEventListener("abort", () => shown.abort());
  onSavedElsewhere(() => match.id, follow, left);
  show().start?.setAttribute("data-first-focus", "");
  return screen;
}
