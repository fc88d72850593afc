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

/** As `fill`, but if that would look the same, the old elements stay, and with them the focus. */
export function fillIfChanged(parent: Element, ...children: Child[]): void {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML !== parent.innerHTML) fill(parent, ...fresh.childNodes);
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

export function startLink(): HTMLElement {
  return h("a", { class: "button", href: "#" }, "Go to the start");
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

/** A text that stays the same is not read out again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Shows a message over the foot of the screen, until that is left or the message is dismissed. */
export function notify(text: string, { canDismiss = true } = {}): void {
  element("#notice button").hidden = !canDismiss;
  setText(element("#notice p"), text);
  element("#notice").hidden = text === "";
}

/** The store's warning, which stands until the store takes it back. */
export function warn(text: string): void {
  setText(element("#unsaved"), text);
}

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  const log = element("#announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > 8) log.firstElementChild?.remove();
}
