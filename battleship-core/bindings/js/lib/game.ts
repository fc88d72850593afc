import * as core from "./core.js";
import { Handle } from "./handle.js";
import type {
  Cell,
  Chart,
  Coin,
  Ending,
  GameJson,
  Perspective,
  Phase,
  Player,
  Position,
  Report,
  Rules,
  RulesLike,
  Seed,
  Shot,
  Spectator,
  Standing,
  View,
} from "./types.js";
import { read, seedOf, text, write } from "./values.js";

/** The referee. It holds both fleets, so show a player only their view or their perspective. */
export class Game {
  readonly #handle: Handle<core.Game>;

  /** @internal */
  constructor(make: () => core.Game);
  /** A game with no ship placed. The seed decides random fleets and the toss. */
  constructor(rules?: RulesLike, seed?: Seed);
  constructor(source: RulesLike | (() => core.Game) = "standard", seed?: Seed) {
    if (typeof source === "function") {
      this.#handle = new Handle(source);
    } else {
      const rules = write(source);
      const chosen = seedOf(seed);
      this.#handle = new Handle(() => core.Game.empty(rules, chosen));
    }
  }

  /** A game that has started, with both fleets placed at random. */
  static random(rules: RulesLike = "standard", seed?: Seed): Game {
    const json = write(rules);
    const chosen = seedOf(seed);
    return new Game(() => core.Game.random(json, chosen));
  }

  /** Reads a record, such as `toString` and the `battleship` command write. */
  static parse(record: string): Game {
    return new Game(() => core.Game.parse(text(record, "a record")));
  }

  static fromJSON(game: GameJson): Game {
    const json = write(game);
    return new Game(() => core.Game.from_json(json));
  }

  /** A solo game without points, in which player 1 has fired the shots of `view` at `guess`. */
  static fromView(view: View, guess: readonly Position[] | string): Game {
    const json = write(view);
    const layout = write(guess);
    return new Game(() => core.Game.from_view(json, layout));
  }

  /** The game that a player has `seen`, if the opponent's fleet is `guess`. */
  static fromPerspective(seen: Perspective, guess: readonly Position[] | string): Game {
    const json = write(seen);
    const layout = write(guess);
    return new Game(() => core.Game.from_perspective(json, layout));
  }

  /** @internal */
  static coreOf(game: Game): core.Game {
    if (!(game instanceof Game)) throw new TypeError("a Game is needed");
    return game.#handle.get();
  }

  get rules(): Rules {
    return read(this.#handle.get().rules());
  }

  get phase(): Phase {
    return this.#standing().phase;
  }

  /** Who is to fire; `null` outside the battle. */
  get turn(): Player | null {
    return this.#standing().turn;
  }

  /** The most shots left in this turn; `null` if only a miss ends it. */
  get shotsLeft(): number | null {
    return this.#standing().shotsLeft;
  }

  /** How many cells `fireVolley` takes now, which is one under most rules. */
  get volleySize(): number {
    return this.#standing().volleySize;
  }

  /** The points of player 1 and of player 2, where they are kept. */
  get scores(): [number | null, number | null] {
    return this.#standing().scores;
  }

  get winner(): Player | null {
    return this.#standing().winner;
  }

  get ending(): Ending | null {
    return this.#standing().ending;
  }

  /** Both players' shots, in order. */
  get history(): Shot[] {
    return read(this.#handle.get().history());
  }

  /** The cells that the player to fire has not tried. */
  get legalShots(): Cell[] {
    return read(this.#handle.get().legal_shots());
  }

  /** What `player` has been told of their own shots. */
  view(player: Player): View {
    return read(this.#handle.get().view(write(player)));
  }

  /** All that `player` may know. */
  perspective(player: Player): Perspective {
    return read(this.#handle.get().perspective(write(player)));
  }

  /** All that both players know. */
  spectator(): Spectator {
    return read(this.#handle.get().spectator());
  }

  /** Where `owner`'s ships lie, in fleet order, once all are placed. */
  layout(owner: Player): Position[] | null {
    return read(this.#handle.get().layout(write(owner)));
  }

  /** `owner`'s board as the opponent knows it, or if `open`, with the fleet. */
  chart(owner: Player, { open = false }: { open?: boolean } = {}): Chart {
    return read(this.#handle.get().chart(write(owner), open));
  }

  /** Places or moves the ship of this name. */
  place(player: Player, ship: string, position: Position): void {
    const who = write(player);
    const name = text(ship, "a ship's name");
    const where = write(position);
    this.#handle.change((it) => it.place(who, name, where));
  }

  remove(player: Player, ship: string): void {
    const who = write(player);
    const name = text(ship, "a ship's name");
    this.#handle.change((it) => it.remove(who, name));
  }

  /** Places every ship, matched by length: an array, or text such as `A1-A5 C2-F2`. */
  placeFleet(player: Player, layout: readonly Position[] | string): void {
    const who = write(player);
    const where = write(layout);
    this.#handle.change((it) => it.place_fleet(who, where));
  }

  /** Places the ships that are not yet on the board. */
  placeRandomly(player: Player): void {
    const who = write(player);
    this.#handle.change((it) => it.place_randomly(who));
  }

  /** Starts the battle. If player 1 gives a `call` and the rules have a toss, tells how the coin fell. */
  start(call?: Coin): Coin | null {
    const json = write(call);
    return read(this.#handle.change((it) => it.start(json)));
  }

  /** Lands one shot, under any rules. */
  fire(player: Player, cell: Cell): Report {
    const who = write(player);
    const where = write(cell);
    return read(this.#handle.change((it) => it.fire(who, where)));
  }

  /** Lands `volleySize` shots in order, or fewer if one ends the game. */
  fireVolley(player: Player, cells: readonly Cell[]): Report[] {
    const who = write(player);
    const where = write(cells);
    return read(this.#handle.change((it) => it.fire_volley(who, where)));
  }

  /** Takes back the last shot, and any ending with it. */
  undo(): Shot | null {
    return read(this.#handle.change((it) => it.undo()));
  }

  resign(player: Player): void {
    const who = write(player);
    this.#handle.change((it) => it.resign(who));
  }

  /** Ends the game against `player`, for a timeout or a foul. */
  forfeit(player: Player): void {
    const who = write(player);
    this.#handle.change((it) => it.forfeit(who));
  }

  /** Withdraws a resignation or a forfeit, and tells which it was. Any other game stays as it is. */
  reopen(): Ending | null {
    return read(this.#handle.change((it) => it.reopen()));
  }

  clone(): Game {
    return Game.parse(this.toString());
  }

  /** The record. */
  toString(): string {
    return this.#handle.get().record();
  }

  toJSON(): GameJson {
    return read(this.#handle.get().json());
  }

  #standing(): Standing {
    return read(this.#handle.get().standing());
  }
}

export interface GameRecord {
  game: Game;
  /** What a saved session called player 1 and player 2. Show them as text, never as markup. */
  names: [string | null, string | null];
  notes: Record<string, string>;
}

/** Reads a record with the notes that `Game.parse` drops. */
export function parseRecord(record: string): GameRecord {
  return { game: Game.parse(record), ...read<Omit<GameRecord, "game">>(core.record_notes(record)) };
}
