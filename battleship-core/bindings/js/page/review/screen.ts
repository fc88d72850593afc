import { parseRecord } from "battleship-core";

import { announce, downloadButton, fill, h } from "../dom.js";
import { loadGame, namesIn } from "../storage/games.js";
import { ending, nameOf, other, sentence } from "../words.js";
import { work } from "../work/client.js";
import { Steps } from "./steps.js";

export function reviewScreen(id: string, left: AbortSignal): HTMLElement {
  const text = loadGame(id);
  const record = parseRecord(text);
  const [{ game }, names] = [record, namesIn(record)];
  const progress = h("progress", { "aria-label": "Shots judged" });
  const body = h(
    "div",
    {},
    h("div", { class: "card narrow" }, h("p", {}, "Judging each shot…"), progress),
  );

  async function judge(): Promise<void> {
    const answer = await work("review", text, left, (done, total) => {
      progress.value = done / total;
    });
    if ("refusal" in answer)
      return fill(
        body,
        h("p", { class: "problem", role: "alert" }, sentence(answer.refusal.message)),
      );
    const [first] = answer.value.players;
    fill(
      body,
      first
        ? new Steps(game, names, answer.value, first).element
        : h("p", { class: "card narrow" }, "No shot was fired."),
    );
    announce("The review is ready.");
  }

  const result =
    game.winner && game.ending
      ? `${nameOf(names, game.winner)} won. ${ending(game.ending, nameOf(names, other(game.winner)), game.rules.players === 1)}`
      : "This game is not over.";
  const play = h(
    "a",
    { class: "button", href: `#play/${id}` },
    game.winner ? "Final boards" : "Continue",
  );
  const download = downloadButton(id, () => text);
  void judge();
  return h(
    "div",
    { class: "review" },
    h("div", { class: "banner" }, h("h1", {}, "Review"), h("p", {}, result)),
    body,
    h("div", { class: "footer" }, play, download),
  );
}
