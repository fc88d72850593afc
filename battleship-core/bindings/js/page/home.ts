// The first screen: choosing a game, or going back to one.
import { catalog, describeOpponent, Game, parseRules, Session } from "battleship-core";

import { Board } from "./board/board.js";
import { button, confirmThen, field, fill, h } from "./dom.js";
import { gameList } from "./game-list.js";
import { addGame, listGames } from "./storage/games.js";
import { loadProfile, saveProfile } from "./storage/profiles.js";
import { loadFields, store } from "./storage/store.js";
import { capitalized, count, rulesInWords } from "./words.js";

const PERSON = "person";

function illustration(): HTMLElement {
  const game = new Game(
    "classic board=8x6 fleet=carrier:5,battleship:4,submarine:3,destroyer:2 players=1",
    0,
  );
  game.placeFleet(2, "B2-B6 C8-F8 D2-F2 E4-E5");
  game.start();
  for (const cell of ["A7", "C3", "E4", "E5", "D6", "F6", "B4", "B5", "C1"]) game.fire(1, cell);
  const board = new Board(game.rules.board);
  board.draw({ label: "", chart: game.chart(2, { open: true }), aimed: ["B6"] });
  return h("div", { class: "illustration", inert: true, "aria-hidden": "true" }, board.element);
}

function begin(session: Session): void {
  location.hash = `play/${addGame(session.toString())}`;
}

export function homeScreen(): HTMLElement {
  const earlier = loadFields("choices");
  const nameInput = (placeholder: string, value: unknown) =>
    h("input", {
      placeholder,
      value: typeof value === "string" && value,
      maxlength: 24,
      autocomplete: "off",
    });
  const [first, second] = [
    nameInput("Captain", earlier.first),
    nameInput("Player 2", earlier.second),
  ];
  const preset = h(
    "select",
    {},
    ...catalog.presets.map(({ name }) => new Option(capitalized(name), name)),
  );
  preset.value = catalog.presets.find(({ name }) => name === earlier.preset)?.name ?? "classic";
  const seats = [...catalog.levels.map(({ name }) => name), PERSON];
  const usual = seats.find((seat) => seat === earlier.opponent) ?? "medium";
  const radios = seats.map((value) =>
    h("input", { type: "radio", name: "opponent", value, checked: value === usual }),
  );
  const hints = h("input", { type: "checkbox", checked: earlier.hints !== false });

  const isSolo = () => parseRules(preset.value).players === 1;
  const seat = () => radios.find((radio) => radio.checked)?.value ?? usual;
  const opponent = () => (isSolo() && seat() === PERSON ? "medium" : seat());
  const firstName = () => first.value.trim() || first.placeholder;

  function newSession(): Session {
    const session = new Session(preset.value, {
      opponent: opponent(),
      hints: hints.checked,
      profile: loadProfile(firstName()),
    });
    session.rename(1, firstName());
    if (opponent() === PERSON) session.rename(2, second.value.trim() || second.placeholder);
    return session;
  }

  function playNow(): void {
    const session = newSession();
    if (session.state.stage === "placing") {
      session.play({ type: "fill" });
      session.play({ type: "ready" });
    }
    begin(session);
  }

  function forget(): void {
    saveProfile(firstName(), loadProfile(firstName()).withoutMemory());
    update();
    first.focus();
  }

  const [aboutRules, aboutOpponent] = [h("p", { class: "aside" }), h("p", { class: "aside" })];
  const choices = radios.map((radio) =>
    h(
      "label",
      { class: "choice" },
      radio,
      h("span", {}, radio.value === PERSON ? "A friend" : capitalized(radio.value)),
    ),
  );
  const opponents = h(
    "fieldset",
    {},
    h("legend", {}, "Opponent"),
    h("div", { class: "choices" }, ...choices),
    aboutOpponent,
  );
  const secondField = field("Friend's name", second);
  const placeFirst = button("Place my ships", () => begin(newSession()), { class: "button large" });

  function describeSeat(): void {
    const level = catalog.levels.find(({ name }) => name === opponent())?.name;
    if (!level) return fill(aboutOpponent, "Two people take turns at this device.");
    const { description, peeks } = describeOpponent(level, preset.value);
    const { results, gamesRemembered } = loadProfile(firstName());
    const { wins, losses } = results[level];
    const remembers = level === "expert" && gamesRemembered > 0;
    const ask = () => confirmThen(`Make Expert forget how ${firstName()} plays?`, "Forget", forget);
    fill(
      aboutOpponent,
      `${capitalized(level)} ${description}.`,
      peeks && " It peeks at your fleet.",
      wins + losses > 0 && ` You have won ${wins} and lost ${losses}.`,
      remembers && ` It remembers ${count(gamesRemembered, "game")} of yours. `,
      remembers && button("Make it forget", ask, { class: "link" }),
    );
  }

  function update(): void {
    const isFriend = opponent() === PERSON;
    first.placeholder = isFriend ? "Player 1" : "Captain";
    opponents.hidden = isSolo();
    secondField.hidden = !isFriend;
    placeFirst.hidden = isFriend || isSolo();
    aboutRules.textContent = rulesInWords(parseRules(preset.value));
    describeSeat();
  }

  const unfinished = listGames().filter((game) => !game.isOver);
  const latest = unfinished.find((game) => game.shots > 0);
  const form = h(
    "section",
    { class: "card setup", "aria-label": "New game" },
    h(
      "div",
      { class: "actions" },
      button("Play now", playNow, { class: "button primary large" }),
      placeFirst,
    ),
    latest
      ? h(
          "a",
          { class: "button", href: `#play/${latest.id}` },
          `Continue your battle (${latest.progress})`,
        )
      : null,
    opponents,
    h("div", {}, field("Game", preset), aboutRules),
    h("div", { class: "fields" }, field("Your name", first), secondField),
    h("label", { class: "check" }, hints, "Allow hints"),
  );
  form.addEventListener("input", () => {
    update();
    const names = { first: first.value, second: second.value };
    store(
      "choices",
      JSON.stringify({ ...names, preset: preset.value, opponent: seat(), hints: hints.checked }),
    );
  });
  update();

  const intro = h(
    "div",
    { class: "intro" },
    h("h1", {}, "Find their fleet before they find yours."),
    h(
      "p",
      {},
      "Five opponents, exact odds when you want a hint, and a review that tells your skill from your luck.",
    ),
    illustration(),
  );
  return h(
    "div",
    { class: "home" },
    intro,
    h("div", { class: "stack" }, form, gameList("Unfinished games", "play", unfinished)),
  );
}
