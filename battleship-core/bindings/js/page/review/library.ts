// Choosing a game to review: one played here, or a record from a file.
import { parseRecord } from "battleship-core";

import { h } from "../dom.js";
import { gameList } from "../game-list.js";
import { addGame, listGames } from "../storage/games.js";
import { sentence } from "../words.js";

const LARGEST_FILE = 2 ** 20;

/** Unlike `File.text`, a `FileReader` also reads UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

export function libraryScreen(left: AbortSignal): HTMLElement {
  const input = h("input", { type: "file", class: "unseen" });
  const problem = h("p", { class: "problem", role: "alert" });
  const games = listGames();

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    problem.textContent = "";
    try {
      if (file.size > LARGEST_FILE) throw new Error("it is larger than the limit of 1 MiB");
      const record = await textOf(file);
      parseRecord(record);
      if (left.aborted) return;
      location.hash = `review/${games.find((game) => game.record === record)?.id ?? addGame(record)}`;
    } catch (error) {
      problem.textContent = `${file.name} can't be opened. ${sentence(error)}`;
      input.value = "";
    }
  }

  input.addEventListener("change", () => void open(input.files?.[0]));
  const drop = (event: DragEvent) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal: left });
  addEventListener("drop", drop, { signal: left });

  return h(
    "div",
    { class: "stack library" },
    h(
      "section",
      { class: "card narrow" },
      h("h1", {}, "Review a game"),
      h("p", {}, "See the odds behind every shot, and how much was skill and how much was luck."),
      h("label", { class: "button primary large" }, "Open a record", input),
      h(
        "p",
        { class: "aside" },
        "Or drop one here: a download from this page, or a file from the battleship command.",
      ),
      problem,
    ),
    gameList(
      "Finished games",
      "review",
      games.filter((game) => game.isOver),
    ),
  );
}
