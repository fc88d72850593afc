import { button, h } from "../dom.js";

/** How long a shot is on show at the usual speed. */
const SHOT_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4];

interface Reel {
  isAtEnd(): boolean;
  rewind(): void;
  advance(): void;
}

/** Plays a review through by itself. */
export class Playback {
  readonly #button = button("Play", () => this.toggle(), { class: "button primary play" });
  readonly #speed = h(
    "select",
    { class: "button", "aria-label": "Speed" },
    ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), speed === 1, speed === 1)),
  );
  readonly controls = [this.#button, this.#speed];
  readonly #reel: Reel;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(reel: Reel, left: AbortSignal) {
    this.#reel = reel;
    this.#speed.addEventListener("change", () => this.isPlaying && this.#wait());
    left.addEventListener("abort", () => this.pause());
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  toggle(): void {
    if (this.isPlaying) return this.pause();
    if (this.#reel.isAtEnd()) this.#reel.rewind();
    this.#button.textContent = "Pause";
    this.#wait();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#button.textContent = "Play";
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#advance(), SHOT_MS / Number(this.#speed.value));
  }

  #advance(): void {
    this.#reel.advance();
    if (this.#reel.isAtEnd()) this.pause();
    else this.#wait();
  }
}
