// Taking a game out of this browser, as a file or as a link.
import { Replay } from "battleship-core";

import { linkTo } from "./address.js";
import { coordinates } from "./coordinates.js";
import { closeDialog, confirmThen, openDialog } from "./dialog.js";
import { button, field, h } from "./dom.js";
import { LARGEST_RECORD, notesOf, PERSON, withNote } from "./record.js";

/** The `battleship` command then names the cells as they were named here. */
function withCoordinates(record: string): string {
  const inUse = coordinates();
  if (inUse === (notesOf(record).coordinates ?? "rows")) return record;
  return withNote(record, "coordinates", inUse === "rows" ? undefined : inUse);
}

function hasSecrets(record: string): boolean {
  return notesOf(record).opponent === PERSON && new Replay(record).end().winner === null;
}

/** `game` is asked at the last moment, as another tab may have played on. */
export function downloadButton(game: () => { id: string; record: string }): HTMLButtonElement {
  function download(): void {
    const { id, record } = game();
    const href = URL.createObjectURL(new Blob([withCoordinates(record)], { type: "text/plain" }));
    h("a", { href, download: `battleship-${id}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return button("Download", () => {
    if (!hasSecrets(game().record)) return download();
    const question = "The file shows both fleets, and this game is not over. Download it anyway?";
    confirmThen(question, "Download", download);
  });
}

/** What Expert remembers of other games is private, and a finished game needs no seed. */
function linkOf(record: string): string {
  const shared = withNote(
    withNote(withCoordinates(record), "memory", undefined),
    "seed",
    undefined,
  );
  return linkTo(`#review?record=${encodeURIComponent(shared)}`);
}

/** The record in `record=TEXT`. */
export function recordInLink(query: string): string {
  const text = /(?:^|&)record=([^&]*)/.exec(query)?.[1];
  if (!text) throw new Error("it has no record");
  let record: string;
  try {
    record = decodeURIComponent(text);
  } catch {
    throw new Error("it is damaged, or was cut short");
  }
  if (record.length > LARGEST_RECORD) throw new Error("it is larger than the limit of 1 MiB");
  return record;
}

function offerLink(link: string): void {
  const box = h("input", { readonly: true, value: link });
  box.addEventListener("focus", () => box.select());
  const reach =
    location.protocol === "file:"
      ? "This page is a file, so elsewhere put the part from # on after the address of another copy."
      : "Anyone who has it can watch the game.";
  const about = h(
    "p",
    { class: "aside", "aria-live": "polite" },
    `The link holds the whole game, names included. ${reach}`,
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copier.textContent = "Copied";
    } catch {
      box.focus();
      about.textContent =
        "This browser won't let the page copy it. It is selected for you to copy.";
    }
  }

  // It is refused when the person thinks better of it.
  const send = () => void navigator.share({ url: link }).catch(() => {});
  const canSend = "share" in navigator && location.protocol !== "file:";
  const copier = button("Copy link", () => void copy(), {
    class: "button primary",
    autofocus: true,
  });
  const actions = [button("Close", closeDialog), canSend && button("Send", send), copier];
  openDialog(
    "Share this game",
    field("Link", box),
    about,
    h("div", { class: "actions" }, ...actions),
  );
}

export function shareButton(record: () => string): HTMLButtonElement {
  return button("Share", () => offerLink(linkOf(record())));
}
