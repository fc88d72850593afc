/** The text of `rules` after what was `typed`, which changes them unless it begins with a preset. */
export function changedText(rules: string, typed: string): string {
  const hasPreset = !/^\w+\s*=/.test(typed) && typed !== "";
  return hasPreset ? typed : `${rules} ${typed}`.trim();
}
