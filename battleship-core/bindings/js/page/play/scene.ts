import type { SessionEvent } from "battleship-core";

/** What the play screen shows for some of a game's stages. */
export interface Scene {
  readonly element: HTMLElement;
  /** Where the keyboard starts. With `null` it starts on the heading, where Enter does nothing. */
  readonly keyHome: HTMLElement | null;
  /** Shows a change in the game, unless that calls for another scene. Tells whether it did. */
  update(events: SessionEvent[]): boolean;
}
