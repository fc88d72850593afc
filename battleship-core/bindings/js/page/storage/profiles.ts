import { Profile } from "battleship-core";

import { notify } from "../dom.js";
import { sentence } from "../words.js";
import { load, store } from "./store.js";

const keyOf = (name: string) => `profile:${name.trim().normalize().toLowerCase()}`;

export function loadProfile(name: string): Profile {
  const stored = load(keyOf(name));
  try {
    return new Profile(stored);
  } catch (error) {
    // The next game will replace it, and a later version of the page may be what wrote it.
    store(`unread-${keyOf(name)}`, stored ?? "");
    notify(`The results of ${name} can't be read, and start again. ${sentence(error)}`);
    return new Profile();
  }
}

export function saveProfile(name: string, profile: Profile): void {
  store(keyOf(name), profile.toString());
}
