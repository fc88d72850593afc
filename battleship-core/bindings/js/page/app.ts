// Shows the screen that the address names.
import { adoptCoordinates } from "./coordinates.js";
import { closeDialog } from "./dialog.js";
import { element, h, notify } from "./dom.js";
import { homeScreen } from "./home/screen.js";
import { focusKeyHome, screenChanged, startInput } from "./input.js";
import { idIn } from "./online/invitation.js";
import { OnlineScreen } from "./online/screen.js";
import { startScreen } from "./online/start.js";
import { playScreen } from "./play/screen.js";
import { libraryScreen } from "./review/library.js";
import { linkedReviewScreen, reviewScreen } from "./review/screen.js";
import { startSettings } from "./settings.js";
import { solveScreen } from "./solve/screen.js";
import { startStore } from "./storage/store.js";
import { capitalized, sentence } from "./words.js";

const ONLINE = ["join", "watch", "start"];

/** `left` fires when the screen is left, to stop its timers, listeners and work. */
function screenAt(section: string, rest: string, left: AbortSignal): HTMLElement {
  if (section === "play") return rest ? playScreen(rest, left) : homeScreen(left);
  if (section === "review" && location.hash.startsWith("#review?"))
    return linkedReviewScreen(rest, left);
  if (section === "review") return rest ? reviewScreen(rest, left) : libraryScreen(left);
  if (section === "join" || section === "watch")
    return new OnlineScreen(idIn(rest), section === "watch", left).element;
  if (section === "start") return startScreen(left);
  if (section === "solve") return solveScreen(rest, left);
  throw new Error("this address is not one of this page's");
}

function failure(error: unknown): HTMLElement {
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, "That can't be opened"),
    h("p", { role: "alert" }, sentence(error)),
    h("a", { class: "button primary", href: "#" }, "Go to the start"),
  );
}

export function startApp(): void {
  let visit = new AbortController();

  function show(): void {
    visit.abort();
    visit = new AbortController();
    closeDialog();
    adoptCoordinates();
    const [, named, rest = ""] = /^#?([^/?]*)[/?]?(.*)$/.exec(location.hash) ?? [];
    const section = named || "play";
    let screen: HTMLElement;
    try {
      screen = screenAt(section, rest, visit.signal);
    } catch (error) {
      visit.abort();
      screen = failure(error);
    }
    element("#screen").replaceChildren(screen);
    document.title = "Battleship";
    const tab = ONLINE.includes(section) ? "play" : section;
    for (const link of document.querySelectorAll<HTMLElement>("nav a")) {
      link.ariaCurrent = link.dataset.section === tab ? "page" : null;
      if (link.ariaCurrent && named) document.title = `${capitalized(tab)} · Battleship`;
    }
    focusKeyHome();
    screenChanged();
  }

  startInput();
  addEventListener("hashchange", () => notify(""));
  startStore();
  startSettings(show);
  element("#notice button").addEventListener("click", () => notify(""));
  addEventListener("hashchange", () => {
    show();
    scrollTo(0, 0);
  });
  show();
}
