import { button, confirmThen, h } from "./dom.js";
import { deleteGame, type Summary } from "./storage/games.js";

/** Links to saved games in `section`, or nothing if there are none. */
export function gameList(title: string, section: string, games: Summary[]): HTMLElement | null {
  const heading = h("h2", { tabindex: -1 }, title);
  const items = games.map((game) => {
    const when = new Date(game.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const remove = () => {
      deleteGame(game.id);
      item.remove();
      heading.focus();
    };
    const ask = () => confirmThen(`Delete “${game.title}”?`, "Delete", remove);
    const item = h(
      "li",
      {},
      h(
        "a",
        { href: `#${section}/${game.id}` },
        h("strong", {}, game.title),
        h("small", {}, `${game.progress} · ${when}`),
      ),
      button("✕", ask, { class: "button quiet", "aria-label": `Delete ${game.title}` }),
    );
    return item;
  });
  return items.length > 0
    ? h("section", { class: "card" }, heading, h("ul", { class: "games" }, ...items))
    : null;
}
