// Choosing a game to review: one played here, or a record from a file.
import { go } from "../address.js";
import { fillIfChanged, h } from "../dom.js";
import { gameItem, listCard } from "../game-list.js";
import { LARGEST_RECORD, replayOf } from "../record.js";
import { keepGame, listGames, MOST_FINISHED } from "../storage/games.js";
import { watch } from "../storage/store.js";
import { sentence } from "../words.js";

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
  const list = h("div");

  function drawList(): void {
    const finished = listGames().filter((game) => game.isOver);
    const about = `The latest ${MOST_FINISHED} are kept. Download or share a game to keep it longer.`;
    const items = finished.map((game) => gameItem(game, "review"));
    fillIfChanged(list, listCard("Finished games", about, items));
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    problem.textContent = "";
    try {
      if (file.size > LARGEST_RECORD) throw new Error("it is larger than the limit of 1 MiB");
      const record = await textOf(file);
      replayOf(record);
      if (left.aborted) return;
      go(`#review/${keepGame(record)}`);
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
  watch(drawList, left);
  drawList();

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
    list,
  );
}
