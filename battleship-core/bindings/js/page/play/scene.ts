/** What the play screen shows for some of a game's stages. */
export interface Scene {
  element: HTMLElement;
  /** Where the keyboard starts. */
  start: HTMLElement | null;
}

export const CURSOR = '[role="gridcell"][tabindex="0"]';
