import { button, h } from "./dom.js";
import { screenChanged } from "./input.js";

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  dialog.close();
  dialog.remove();
  screenChanged();
}

/** Shows `content` over the screen. Esc closes it, and so does leaving the screen. */
export function openDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  closeDialog();
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "question" },
    h("div", { class: "stack" }, h("p", { id: "question" }, title), ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  screenChanged();
  return dialog;
}

/** Asks in a dialog, and acts only on a yes. */
export function confirmThen(question: string, yes: string, act: () => void): HTMLDialogElement {
  const agree = () => {
    closeDialog();
    act();
  };
  const answers = [button("Cancel", closeDialog), button(yes, agree, { class: "button primary" })];
  return openDialog(question, h("div", { class: "actions" }, ...answers));
}
