// The names that this browser keeps results for.
import { h } from "../dom.js";
import { deleteButton, listCard, unsavedMark } from "../game-list.js";
import { deleteProfile, isProfileSaved, loadProfile, profileNames } from "../storage/profiles.js";
import { capitalized } from "../words.js";

function item(name: string, onDelete: (name: string) => void): HTMLElement {
  const shown = capitalized(name);
  const played = Object.entries(loadProfile(shown).results)
    .filter(([, { wins, losses }]) => wins + losses > 0)
    .map(([level, { wins, losses }]) => `${capitalized(level)} ${wins}–${losses}`);
  const remove = () => {
    onDelete(name);
    deleteProfile(name);
  };
  const question = `Delete ${shown}'s results, and all that Expert remembers of them? Saved games stay.`;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("strong", {}, shown),
      h("small", {}, played.join(" · ") || "No results", unsavedMark(isProfileSaved(name))),
    ),
    deleteButton(`the results of ${shown}`, question, remove),
  );
}

export function resultsList(onDelete: (name: string) => void): HTMLElement | null {
  const items = profileNames().map((name) => item(name, onDelete));
  return listCard("Results", "Each name's wins and losses.", items);
}
