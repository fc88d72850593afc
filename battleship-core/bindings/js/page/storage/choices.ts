// What was last chosen or typed for a new game.
import { loadFields, store } from "./store.js";

const CHOICES = "choices";

export function loadChoices(): Record<string, unknown> {
  return loadFields(CHOICES);
}

export function keepChoices(changes: Record<string, string | boolean>): void {
  store(CHOICES, JSON.stringify({ ...loadChoices(), ...changes }));
}
