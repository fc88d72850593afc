import { confirmThen } from "./dialog.js";
import { button, h } from "./dom.js";
import { focusKeyHome } from "./input.js";
import { deleteGame, type Summary } from "./storage/games.js";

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

/** A link to a saved game in `section`, and a way to delete it. */
export function gameItem(game: Summary, section: string): HTMLElement {
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    { class: "game" },
    h(
      "a",
      { href: `#${section}/${game.id}` },
      h("strong", {}, game.title),
      h("small", {}, `${game.progress} · ${when}`, unsavedMark(game.isSaved)),
    ),
    deleteButton(game.title, `Delete “${game.title}”?`, () => deleteGame(game.id)),
  );
}
