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

/** Plain http has no `navigator.clipboard`, but may copy what is selected. */
async function copyFrom(box: HTMLInputElement): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(box.value);
  box.focus();
  box.setSelectionRange(0, box.value.length);
  if (!document.execCommand("copy")) throw new Error("the browser refused to copy");
}

/** A link with a word `about` it, and the buttons that pass it on, which `others` stand beside. */
function linkParts(link: string, about: string, ...others: HTMLElement[]): HTMLElement[] {
  const box = h("input", { readonly: true, value: link });
  box.addEventListener("focus", () => box.select());
  const aside = h("p", { class: "aside", "aria-live": "polite" }, about);

  async function copy(): Promise<void> {
    try {
      await copyFrom(box);
      copier.textContent = "Copied";
    } catch {
      box.focus();
      aside.textContent =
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
  const actions = [...others, canSend && button("Send", send), copier];
  return [field("Link", box), aside, h("div", { class: "actions" }, ...actions)];
}

function offerLink(title: string, link: string, about: string): void {
  openDialog(title, ...linkParts(link, about, button("Close", closeDialog)));
}

export function shareButton(record: () => string): HTMLButtonElement {
  const reach =
    location.protocol === "file:"
      ? "This page is a file, so elsewhere put the part from # on after the address of another copy."
      : "Anyone who has it can watch the game.";
  const about = `The link holds the whole game, names included. ${reach}`;
  return button("Share", () => offerLink("Share this game", linkOf(record()), about));
}

function aboutInvitation(isSeatFree: boolean): string {
  const use = isSeatFree
    ? "Send it to your friend. The first to join takes the seat, and others can watch."
    : "Anyone who has it can watch, and sees no fleet until the end.";
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  return isLoopback
    ? `${use} With ${location.hostname} in it, it works only on this computer.`
    : use;
}

export function invitationParts(link: string): HTMLElement[] {
  return linkParts(link, aboutInvitation(true));
}

export function offerInvitation(link: string, isSeatFree: boolean): void {
  const title = isSeatFree ? "Invite a friend" : "Let others watch";
  offerLink(title, link, aboutInvitation(isSeatFree));
}
