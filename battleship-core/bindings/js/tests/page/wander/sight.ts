// What a tab shows and what its browser holds, read at one instant.
import type { Page } from "@playwright/test";

export interface BoardSight {
  isOwn: boolean;
  /** The cells that have been fired at. */
  marked: string[];
  /** The cells that show a ship afloat, and how many hulls are drawn afloat. */
  afloat: string[];
  hulls: number;
}

export interface Sight {
  hash: string;
  boards: BoardSight[];
  /** Whether it waits for one of two people to say who they are. */
  isHandOver: boolean;
  isBattle: boolean;
  saysUnsaved: boolean;
  saysDeleted: boolean;
  /** The ids of the games that are listed as kept. */
  listed: string[];
  /** By key, without the page's prefix. */
  stored: Record<string, string>;
  unsaved: Record<string, string>;
}

function look(): Sight {
  const prefix = "battleship:";
  const alert = document.querySelector<HTMLElement>(".messages");
  const boards = [...document.querySelectorAll<HTMLElement>(".board:not(.illustration *)")];
  const stash = JSON.parse(sessionStorage.getItem(`${prefix}unsaved`) ?? "[]") as [
    string,
    { text: string },
  ][];
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".game a:not(:has(.problem))")];
  return {
    hash: location.hash,
    boards: boards.map((board) => {
      const cells = (selector: string) =>
        [...board.querySelectorAll<HTMLElement>(selector)].map((it) => it.dataset.cell ?? "");
      return {
        isOwn: board.closest(".own, .placing") !== null,
        marked: cells(".cell:is(.miss, .hit, .damaged, .sunk)").toSorted(),
        afloat: cells(".cell:is(.ship, .damaged)"),
        hulls: board.querySelectorAll("g.ship:not(.wreck, .legal, .illegal)").length,
      };
    }),
    isHandOver: document.querySelector("h1")?.textContent.startsWith("Pass to") ?? false,
    isBattle: document.querySelector(".battle") !== null,
    saysUnsaved: alert?.innerText.includes("Not saved") ?? false,
    saysDeleted: alert?.innerText.includes("deleted this game") ?? false,
    listed: links.map((link) => link.hash.replace(/.*\//, "")),
    stored: Object.fromEntries(
      keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]),
    ),
    unsaved: Object.fromEntries(stash.map(([key, { text }]) => [key, text])),
  };
}

export function sightOf(page: Page): Promise<Sight> {
  return page.evaluate(look);
}

/** The record in `texts` of the game that the address names. */
export function recordIn(texts: Record<string, string>, hash: string): string | undefined {
  const text = texts[`game:${/^#(?:play|review)\/(.*)/.exec(hash)?.[1]}`];
  return text && (JSON.parse(text) as { record: string }).record;
}
