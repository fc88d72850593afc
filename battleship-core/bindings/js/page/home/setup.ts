// The form that starts a game.
import { catalog, describeOpponent, parseRules, rulesInWords, type Session } from "battleship-core";

import { go } from "../address.js";
import { confirmThen } from "../dialog.js";
import { button, field, fill, h } from "../dom.js";
import { unsavedMark } from "../game-list.js";
import { folded } from "../names.js";
import { newSession } from "../play/new-session.js";
import { PERSON } from "../record.js";
import { keepGame, type Summary } from "../storage/games.js";
import { isProfileSaved, loadProfile, saveProfile } from "../storage/profiles.js";
import { loadFields, store } from "../storage/store.js";
import { capitalized, count } from "../words.js";
import { NameField } from "./name-field.js";

const CHOICES = "choices";
const USUAL_LEVEL = "medium";

function choiceOf(radio: HTMLInputElement): HTMLElement {
  const label = radio.value === PERSON ? "A friend" : capitalized(radio.value);
  return h("label", { class: "choice" }, radio, h("span", {}, label));
}

function begin(session: Session): void {
  go(`#play/${keepGame(session.toString())}`);
}

export class Setup {
  readonly element: HTMLElement;
  readonly #first: NameField;
  readonly #second: NameField;
  readonly #preset = h(
    "select",
    {},
    ...catalog.presets.map(({ name }) => new Option(capitalized(name), name)),
  );
  readonly #radios: HTMLInputElement[];
  readonly #opponents: HTMLElement;
  readonly #hints = h("input", { type: "checkbox" });
  readonly #aboutRules = h("p", { class: "aside" });
  readonly #aboutOpponent = h("p", { class: "aside" });
  readonly #continue = h("a", { class: "button" });
  readonly #placeFirst = button("Place my ships", () => begin(this.#newSession()), {
    class: "button large",
  });

  constructor() {
    const earlier = loadFields(CHOICES);
    this.#first = new NameField("Your name", earlier.first);
    this.#second = new NameField("Friend's name", earlier.second);
    this.#preset.value =
      catalog.presets.find(({ name }) => name === earlier.preset)?.name ?? "classic";
    this.#hints.checked = earlier.hints !== false;
    const seats = [...catalog.levels.map(({ name }) => name), PERSON];
    const usual = seats.find((seat) => seat === earlier.opponent) ?? USUAL_LEVEL;
    this.#radios = seats.map((value) =>
      h("input", { type: "radio", name: "opponent", value, checked: value === usual }),
    );
    this.#opponents = h(
      "fieldset",
      {},
      h("legend", {}, "Opponent"),
      h("div", { class: "choices" }, ...this.#radios.map(choiceOf)),
      this.#aboutOpponent,
    );
    const playNow = h("button", { class: "button primary large" }, "Play now");
    this.element = h(
      "form",
      { class: "card setup", "aria-label": "New game" },
      h("div", { class: "actions" }, playNow, this.#placeFirst),
      this.#continue,
      this.#opponents,
      h("div", {}, field("Game", this.#preset), this.#aboutRules),
      h("div", { class: "names" }, this.#first.element, this.#second.element),
      h("label", { class: "check" }, this.#hints, "Allow hints"),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#playNow();
    });
    this.element.addEventListener("input", () => this.#keepChoices());
  }

  /** `latest` is the battle to offer to go on with. */
  update(latest: Summary | undefined): void {
    this.#continue.hidden = !latest;
    if (latest) {
      this.#continue.href = `#play/${latest.id}`;
      this.#continue.textContent = `Continue your battle (${latest.progress})`;
    }
    this.#draw();
  }

  forgetName(name: string): void {
    for (const { input } of [this.#first, this.#second])
      if (folded(input.value) === name) input.value = "";
    this.#keepChoices();
  }

  get #isSolo(): boolean {
    return parseRules(this.#preset.value).players === 1;
  }

  get #seat(): string {
    return this.#radios.find((radio) => radio.checked)?.value ?? USUAL_LEVEL;
  }

  /** A solo game shows no choice of opponent, and so takes none. */
  get #opponent(): string {
    return this.#isSolo ? USUAL_LEVEL : this.#seat;
  }

  #newSession(): Session {
    return newSession({
      rules: this.#preset.value,
      opponent: this.#opponent,
      hints: this.#hints.checked,
      names: [this.#first.name, this.#second.name],
    });
  }

  #playNow(): void {
    const session = this.#newSession();
    if (session.state.stage === "placing") {
      session.play({ type: "fill" });
      session.play({ type: "ready" });
    }
    begin(session);
  }

  #keepChoices(): void {
    const choices = {
      first: this.#first.input.value,
      second: this.#second.input.value,
      preset: this.#preset.value,
      opponent: this.#seat,
      hints: this.#hints.checked,
    };
    store(CHOICES, JSON.stringify(choices));
    this.#draw();
  }

  #askToForget(): void {
    const { name, input } = this.#first;
    confirmThen(`Make Expert forget how ${name} plays?`, "Forget", () => {
      saveProfile(name, loadProfile(name).withoutMemory());
      this.#draw();
      input.focus();
    });
  }

  #describeOpponent(): void {
    const level = catalog.levels.find(({ name }) => name === this.#opponent)?.name;
    if (!level) return fill(this.#aboutOpponent, "Two people take turns at this device.");
    const { name } = this.#first;
    const { description, peeks } = describeOpponent(level, this.#preset.value);
    const { results, gamesRemembered } = loadProfile(name);
    const { wins, losses } = results[level];
    const remembers = level === "expert" && gamesRemembered > 0;
    fill(
      this.#aboutOpponent,
      `${capitalized(level)} ${description}.`,
      peeks && " It peeks at your fleet.",
      wins + losses > 0 && ` You have won ${wins} and lost ${losses}.`,
      remembers && ` It remembers ${count(gamesRemembered, "game")} of yours. `,
      remembers && button("Make it forget", () => this.#askToForget(), { class: "link" }),
      unsavedMark(isProfileSaved(name)),
    );
  }

  #draw(): void {
    const isFriend = this.#opponent === PERSON;
    this.#first.input.placeholder = isFriend ? "Player 1" : "Captain";
    this.#second.input.placeholder = "Player 2";
    this.#second.element.hidden = !isFriend;
    this.#opponents.hidden = this.#isSolo;
    this.#placeFirst.hidden = isFriend || this.#isSolo;
    this.#aboutRules.textContent = rulesInWords(this.#preset.value).join(" ");
    this.#describeOpponent();
  }
}
