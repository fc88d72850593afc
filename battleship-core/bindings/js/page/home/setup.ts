// The form that starts a game.
import { catalog, describeOpponent, parseRules, rulesInWords } from "battleship-core";

import { go } from "../address.js";
import { confirmThen } from "../dialog.js";
import { button, field, fill, h } from "../dom.js";
import { unsavedMark } from "../game-list.js";
import { folded } from "../names.js";
import { startOnline } from "../online/start.js";
import { newSession } from "../play/new-session.js";
import { PERSON } from "../record.js";
import { keepChoices, loadChoices } from "../storage/choices.js";
import { keepGame } from "../storage/games.js";
import { isProfileSaved, loadProfile, saveProfile } from "../storage/profiles.js";
import { capitalized, count, sentence } from "../words.js";
import { NameField } from "./name-field.js";
import { OnlineChoices } from "./online-choices.js";

const USUAL_LEVEL = "medium";

/** A game to go on with. */
export interface Offer {
  href: string;
  label: string;
}

function choiceOf(radio: HTMLInputElement): HTMLElement {
  const label = radio.value === PERSON ? "A friend" : capitalized(radio.value);
  return h("label", { class: "choice" }, radio, h("span", {}, label));
}

function problemOnline(rules: string): string {
  try {
    return parseRules(rules).players === 1 ? "An online game is for two players." : "";
  } catch (error) {
    return sentence(error);
  }
}

export class Setup {
  readonly element: HTMLFormElement;
  readonly #online: OnlineChoices;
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
  readonly #placeFirst = button("Place my ships", () => this.#begin({ isQuick: false }), {
    class: "button large",
  });

  constructor() {
    const earlier = loadChoices();
    this.#online = new OnlineChoices(earlier);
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
      this.#online.element,
      h("div", {}, field("Game", this.#preset), this.#aboutRules),
      h("div", { class: "names" }, this.#first.element, this.#second.element),
      h("label", { class: "check" }, this.#hints, "Allow hints"),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#begin({ isQuick: true });
    });
    this.element.addEventListener("input", () => this.#keepChoices());
  }

  update(latest: Offer | undefined): void {
    this.#continue.hidden = !latest;
    if (latest) {
      this.#continue.href = latest.href;
      this.#continue.textContent = latest.label;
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

  get #isOnline(): boolean {
    return this.#online.isChosen && !this.#isSolo;
  }

  get #rules(): string {
    return this.#isOnline ? this.#online.rulesFrom(this.#preset.value) : this.#preset.value;
  }

  /** A quick start places the fleet at random. */
  #begin({ isQuick }: { isQuick: boolean }): void {
    if (!this.#isOnline) this.#beginHere(isQuick);
    else if (this.element.reportValidity()) this.#beginOnline(isQuick);
  }

  #beginOnline(isQuick: boolean): void {
    const game = {
      rules: this.#rules,
      name: this.#first.name,
      hints: this.#hints.checked,
      opponent: this.#opponent === PERSON ? undefined : this.#opponent,
      clock: this.#online.clock,
    };
    startOnline(game, isQuick);
  }

  #beginHere(isQuick: boolean): void {
    const session = newSession({
      rules: this.#preset.value,
      opponent: this.#opponent,
      hints: this.#hints.checked,
      names: [this.#first.name, this.#second.name],
    });
    if (isQuick && session.state.stage === "placing") {
      session.play({ type: "fill" });
      session.play({ type: "ready" });
    }
    go(`#play/${keepGame(session.toString())}`);
  }

  #keepChoices(): void {
    keepChoices({
      first: this.#first.input.value,
      second: this.#second.input.value,
      preset: this.#preset.value,
      opponent: this.#seat,
      hints: this.#hints.checked,
      ...this.#online.choices,
    });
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
    const aboutFriend = this.#isOnline
      ? "You get a link to send to your friend."
      : "Two people take turns at this device.";
    if (!level) return fill(this.#aboutOpponent, aboutFriend);
    const { name } = this.#first;
    const { description, peeks } = describeOpponent(level, this.#preset.value);
    const { results, gamesRemembered } = loadProfile(name);
    const { wins, losses } = results[level];
    const remembers = level === "expert" && !this.#isOnline && gamesRemembered > 0;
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
    const isShared = isFriend && !this.#isOnline;
    const problem = this.#isOnline ? problemOnline(this.#rules) : "";
    this.#first.input.placeholder = isFriend ? "Player 1" : "Captain";
    this.#second.input.placeholder = "Player 2";
    this.#second.element.hidden = !isShared;
    this.#opponents.hidden = this.#isSolo;
    this.#placeFirst.hidden = isShared || this.#isSolo;
    this.#online.draw(!this.#isSolo, problem);
    this.#aboutRules.textContent = problem || rulesInWords(this.#rules).join(" ");
    this.#describeOpponent();
  }
}
