// The review of a saved game, or of one that came in a link.
import type { Replay, Review } from "battleship-core";

import { go } from "../address.js";
import { adoptCoordinates } from "../coordinates.js";
import { announce, button, fill, h, notify } from "../dom.js";
import { screenChanged } from "../input.js";
import { notesOf, replayOf } from "../record.js";
import { downloadButton, recordInLink, shareButton } from "../share.js";
import { keepGame, loadGame, storedRecord } from "../storage/games.js";
import { watch } from "../storage/store.js";
import { sentence } from "../words.js";
import { work } from "../work/client.js";
import { Steps } from "./steps.js";

/** Coming back to the latest review costs no work. */
let latest: { record: string; review: Review } | undefined;

function stepsOf(replay: Replay, review: Review, left: AbortSignal): HTMLElement {
  const [first] = review.players;
  if (!first) return h("p", { class: "card narrow" }, "No shot was fired.");
  return new Steps(replay, review, first, left).element;
}

function judged(record: string, replay: Replay, left: AbortSignal): HTMLElement {
  if (latest?.record === record) return stepsOf(replay, latest.review, left);
  const progress = h("progress", { "aria-label": "Shots judged" });
  const waiting = h("div", { class: "card narrow" }, h("p", {}, "Judging each shot…"), progress);

  async function judge(): Promise<void> {
    const answer = await work("review", record, left, (done, total) => {
      progress.value = done / total;
    });
    if ("refusal" in answer) {
      const problem = sentence(answer.refusal.message);
      return fill(waiting, h("p", { class: "problem", role: "alert" }, problem));
    }
    latest = { record, review: answer.value };
    waiting.replaceWith(stepsOf(replay, answer.value, left));
    announce("The review is ready.");
  }

  void judge();
  return waiting;
}

/** A game with no `id` is not stored, until its boards are opened. */
function reviewOf(record: string, id: string | undefined, left: AbortSignal): HTMLElement {
  const replay = replayOf(record);
  const { verdict } = replay.end();
  adoptCoordinates(notesOf(record).coordinates);
  // Only finished games are shared, and a record that is cut between two shots still reads.
  const unfinished = id ? "This game is not over." : "This game is not over, or was cut short.";
  const label = verdict ? "Final boards" : "Continue";
  const open = id
    ? h("a", { class: "button", href: `#play/${id}` }, label)
    : button(label, () => go(`#play/${keepGame(record)}`));
  const download = downloadButton(() => ({
    id: id ?? "shared",
    record: (id && storedRecord(id)) ?? record,
  }));
  return h(
    "div",
    { class: "review" },
    h("div", { class: "banner" }, h("h1", {}, "Review"), h("p", {}, verdict ?? unfinished)),
    judged(record, replay, left),
    h(
      "div",
      { class: "footer" },
      open,
      h("div", { class: "actions" }, verdict !== null && shareButton(() => record), download),
    ),
  );
}

/** It follows the game if another tab plays on. */
export function reviewScreen(id: string, left: AbortSignal): HTMLElement {
  let record = loadGame(id);
  let isStored = true;
  let shown = new AbortController();
  const screen = h("div", {}, reviewOf(record, id, shown.signal));

  function follow(): void {
    const stored = storedRecord(id);
    const isSame = stored === undefined ? !isStored : isStored && stored === record;
    if (isSame) return;
    isStored = stored !== undefined;
    record = stored ?? record;
    notify(isStored ? "" : "Another tab deleted this game. Download it to keep it.", {
      canDismiss: false,
    });
    shown.abort();
    shown = new AbortController();
    fill(screen, reviewOf(record, isStored ? id : undefined, shown.signal));
    screenChanged();
  }

  watch(follow, left);
  left.addEventListener("abort", () => shown.abort());
  return screen;
}

export function linkedReviewScreen(query: string, left: AbortSignal): HTMLElement {
  try {
    return reviewOf(recordInLink(query), undefined, left);
  } catch (error) {
    throw new Error(`the game in this link can't be read. ${sentence(error)}`, { cause: error });
  }
}
