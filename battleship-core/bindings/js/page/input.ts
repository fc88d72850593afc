// The one place that decides whether a tap or a key was meant for the screen on show. A stray one is
// stopped before any screen hears of it.

/** For this long after a screen changes, the input that changed it can't be given again. */
const ECHO_MS = 500;
/** How far apart, in pixels, the two taps of a double tap may land. */
const ECHO_REACH = 32;

/** Keys that only move the focus or the view, and so may be held or repeated. */
const MOVING = /^(Arrow|Page|Home$|End$|Tab$)/;

type Input = { key: string } | { x: number; y: number };

let latest: Input | undefined;
let echo: { input: Input; until: number } | undefined;
/** The press whose click is still to come. */
let press: { isStray: boolean; isInScreen: boolean } | undefined;
let isSpaceStray = false;
let keyHome: () => HTMLElement | null = () => null;

/**
 * Call this when the same tap or key would now do something else: on a new screen, scene or
 * question, or when a button comes to stand for another cell.
 */
export function screenChanged(): void {
  echo = latest && { input: latest, until: performance.now() + ECHO_MS };
  if (press?.isInScreen) press.isStray = true;
}

function isSame(one: Input, other: Input): boolean {
  if ("key" in one) return "key" in other && one.key === other.key;
  return "x" in other && Math.hypot(one.x - other.x, one.y - other.y) <= ECHO_REACH;
}

function admit(input: Input): boolean {
  if (echo && performance.now() < echo.until && isSame(echo.input, input)) return false;
  echo = undefined;
  latest = input;
  return true;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isTyping(event: KeyboardEvent): boolean {
  return isIn(event, "select, input:not([type=checkbox], [type=radio], [type=range], [type=file])");
}

function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

function onPress(event: PointerEvent): void {
  const isStray = !admit({ x: event.clientX, y: event.clientY });
  press = { isStray, isInScreen: isIn(event, "main") };
  if (isStray) stop(event);
}

function onClick(event: MouseEvent): void {
  // A click that a key makes has no count, and was judged as that key.
  if (press?.isStray && event.detail > 0) stop(event);
  press = undefined;
}

/** Keys still reach the board when the focus is nowhere, and arrows do from any button. */
function bringHome(event: KeyboardEvent): void {
  const home = keyHome();
  if (home?.role !== "gridcell" || isIn(event, "[role=grid], input, select, dialog")) return;
  const isArrow = event.key.startsWith("Arrow");
  const isLost = !isIn(event, "a, button, summary");
  if (isArrow || (isLost && event.key === "Enter")) home.focus();
  if (!isArrow) return;
  stop(event);
  home.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true }));
}

function onKey(event: KeyboardEvent): void {
  if (hasModifier(event)) return;
  const isHarmless = MOVING.test(event.key) || (isTyping(event) && event.key !== "Enter");
  if (isHarmless) {
    echo = undefined;
    latest = undefined;
  }
  const isStray = !isHarmless && (event.repeat || !admit({ key: event.key }));
  if (event.key === " " && !event.repeat) isSpaceStray = isStray;
  if (isStray) stop(event);
  else bringHome(event);
}

export function startInput(): void {
  const first = { capture: true };
  addEventListener("pointerdown", onPress, first);
  addEventListener("mousedown", (event) => press?.isStray && stop(event), first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKey, first);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => event.key === " " && isSpaceStray && stop(event), first);
}

/** Names the element that the keyboard starts on, and goes back to, until `left` fires. */
export function setKeyHome(home: () => HTMLElement | null, left: AbortSignal): void {
  keyHome = home;
  left.addEventListener("abort", () => {
    if (keyHome === home) keyHome = () => null;
  });
}

/** Puts the focus where the keyboard starts, or else on the screen's heading. */
export function focusKeyHome(): void {
  const home = keyHome() ?? document.querySelector("h1");
  if (!home) return;
  if (home.tabIndex < 0) home.tabIndex = -1;
  home.focus({ preventScroll: true });
}

/** Under a layout without Latin letters, a key counts as the letter in its place on a US keyboard. */
function nameOfKey({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key);
  return (isLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}

/** Keys such as `h` or `escape`. Until `left` fires they work anywhere but in a field or a dialog. */
export function shortcuts(actions: Record<string, () => void>, left: AbortSignal): void {
  const act = (event: KeyboardEvent) => {
    const action = actions[nameOfKey(event)];
    const isElsewhere = isTyping(event) || document.querySelector("dialog[open]") !== null;
    if (!action || isElsewhere || hasModifier(event) || event.defaultPrevented) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", act, { signal: left });
}
