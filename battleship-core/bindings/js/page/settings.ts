// The header's switch for sound, and its choice of coordinates.
import { catalog, type Coordinates, nameCell } from "battleship-core";

import { chooseCoordinates, coordinates } from "./coordinates.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, element, h } from "./dom.js";
import { hasSound, playSound, switchSound } from "./sound.js";
import { watch } from "./storage/store.js";
import { capitalized } from "./words.js";

const EXAMPLE = "B7";

const MEANINGS: Record<Coordinates, string> = {
  rows: "Letters name the rows",
  columns: "Letters name the columns",
  russian: "Russian letters name the columns",
};

function askCoordinates(onChange: () => void): void {
  const choices = catalog.coordinates.map(({ name }) => {
    const choose = () => {
      closeDialog();
      chooseCoordinates(name);
      onChange();
    };
    const label = h(
      "span",
      {},
      h("b", {}, capitalized(name)),
      h("small", {}, ` ${MEANINGS[name]}: ${nameCell(EXAMPLE, name)}`),
    );
    const isInUse = name === coordinates();
    return button(label, choose, {
      class: "button option",
      "aria-pressed": String(isInUse),
      autofocus: isInUse,
    });
  });
  const cancel = h("div", { class: "actions" }, button("Cancel", closeDialog));
  openDialog("How are cells named?", ...choices, cancel);
}

/** `redraw` shows the screen afresh. */
export function startSettings(redraw: () => void): void {
  const sound = element("#sound");
  const showSound = () => {
    sound.ariaPressed = String(hasSound());
  };
  sound.addEventListener("click", () => {
    switchSound(!hasSound());
    showSound();
    playSound("miss");
  });
  watch(showSound, new AbortController().signal);
  showSound();
  element("#coordinates").addEventListener("click", () => askCoordinates(redraw));
}
