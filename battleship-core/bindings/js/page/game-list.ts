import { confirmThen } from "./dialog.js";
import { button, h } from "./dom.js";
import { focusKeyHome } from "./input.js";
import { deleteGame, type Summary } from "./storage/games.js";
import { deleteSeat, type ListedSeat } from "./storage/seats.js";

export function deleteButton(what: string, question: string, remove: () => void): HTMLElement {
  const removeAndFocus = () => {
    remove();
    focusKeyHome();
  };
  const ask = () => confirmThen(question, "Delete", removeAndFocus);
  return button("✕", ask, { class: "button quiet", "aria-label": `Delete ${what}` });
}

/** A titled list, or nothing if it has no items. */
export function listCard(title: string, about: string, items: HTMLElement[]): HTMLElement | null {
  if (items.length === 0) return null;
  return h(
    "section",
    { class: "card" },
    h("h2", {}, title),
    h("p", { class: "aside" }, about),
    h("ul", { class: "entries" }, ...items),
  );
}

export function unsavedMark(isSaved: boolean): HTMLElement | false {
  return !isSaved && h("b", { class: "problem" }, " (not saved)");
}

function entryLink(href: string, game: Summary | ListedSeat): HTMLElement {
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h(
    "a",
    { href },
    h("strong", {}, game.title),
    h("small", {}, `${game.progress} · ${when}`, unsavedMark(game.isSaved)),
  );
}

/** A link to a saved game in `section`, and a way to delete it. */
export function gameItem(game: Summary, section: string): HTMLElement {
  return h(
    "li",
    { class: "game" },
    entryLink(`#${section}/${game.id}`, game),
    deleteButton(game.title, `Delete “${game.title}”?`, () => deleteGame(game.id)),
  );
}

/** Asks whether to forget the seat in an online game, and calls `then` once that is done. */
export function askToGiveUp(id: string, then: () => void): void {
  confirmThen("Forget this game? You can't get your seat back.", "Forget", () => {
    deleteSeat(id);
    then();
  });
}

export function seatItem(seat: ListedSeat): HTMLElement {
  const href = `#join/${seat.id}`;
  const forget = () => askToGiveUp(seat.id, focusKeyHome);
  return h(
    "li",
    { class: "game" },
    entryLink(href, seat),
    h("a", { class: "button", href }, "Continue"),
    button("✕", forget, { class: "button quiet", "aria-label": `Forget ${seat.title}` }),
  );
}
