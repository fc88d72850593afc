// People's names. The limit is the terminal's, so that a saved game looks the same there.

export const WIDEST_NAME = 20;
/** Accents take no columns, so width alone would let a name be any length. */
const MOST_CHARACTERS = 3 * WIDEST_NAME;

const NO_COLUMN = /[\p{Mn}\p{Me}\p{Cf}]/u;
const TWO_COLUMNS =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

function columnsOf(character: string): number {
  if (NO_COLUMN.test(character)) return 0;
  return TWO_COLUMNS.test(character) ? 2 : 1;
}

/** As much of `name` as fits. */
export function cutToFit(name: string): string {
  let kept = "";
  let width = 0;
  for (const character of Array.from(name).slice(0, MOST_CHARACTERS)) {
    width += columnsOf(character);
    if (width > WIDEST_NAME) break;
    kept += character;
  }
  return kept;
}

/** What all the spellings of one name have in common. */
export function folded(name: string): string {
  return name.trim().normalize().toLowerCase();
}

/** What to call the second player, so that they are not taken for the first. */
export function apart(first: string, second: string): string {
  if (folded(first) !== folded(second)) return second;
  const number = second.endsWith(" 2") ? " 3" : " 2";
  // The number is counted first, so that it is the name that gets cut.
  return cutToFit(number + second).slice(number.length) + number;
}
