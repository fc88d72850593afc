// Building elements. Text only ever becomes text nodes, so a name can't become markup.

type Child = Node | string | null | false;
type Attributes = Record<string, string | number | boolean>;

function filled<E extends Element>(made: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = h("button", { type: "button", class: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** An element that the page always has. */
export function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Shows a warning above the screen, until that is left. */
export function notify(text: string): void {
  const notice = element("#notice");
  if (notice.textContent !== text) notice.textContent = text;
}

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  const log = element("#announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > 8) log.firstElementChild?.remove();
}

/** Asks in a dialog, and acts only on a yes. */
export function confirmThen(question: string, yes: string, act: () => void): void {
  const dialog = h("dialog", { class: "card", "aria-labelledby": "question" });
  const agree = () => {
    dialog.close();
    act();
  };
  const cancel = button("Cancel", () => dialog.close());
  dialog.append(
    h("p", { id: "question" }, question),
    h("div", { class: "actions" }, cancel, button(yes, agree, { class: "button primary" })),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** Letter keys that work while the focus is inside `area`. */
export function shortcuts(area: HTMLElement, actions: Record<string, () => void>): void {
  area.addEventListener("keydown", (event) => {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    const action = actions[event.key.toLowerCase()];
    if (!action || isModified) return;
    event.preventDefault();
    action();
  });
}

export function downloadButton(id: string, record: () => string): HTMLButtonElement {
  return button("Download", () => {
    const href = URL.createObjectURL(new Blob([record()], { type: "text/plain" }));
    h("a", { href, download: `battleship-${id}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
