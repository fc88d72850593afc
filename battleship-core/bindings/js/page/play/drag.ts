/** How far a pointer moves, in pixels, before a press is a drag and not a tap. */
const SLACK = 8;

export interface Drag {
  begin(): void;
  move(x: number, y: number): void;
  end(isDropped: boolean): void;
}

/** Follows a press inside `area` for which `dragOf` gives a drag. */
export function onDrag(
  area: HTMLElement,
  dragOf: (press: PointerEvent) => Drag | null,
  left: AbortSignal,
): void {
  area.addEventListener("pointerdown", (press) => {
    const drag = press.isPrimary && press.button === 0 ? dragOf(press) : null;
    if (!drag) return;
    const pressed = new AbortController();
    const { signal } = pressed;
    let isDragging = false;

    const move = ({ pointerId, clientX, clientY }: PointerEvent) => {
      if (pointerId !== press.pointerId) return;
      if (!isDragging && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK) {
        isDragging = true;
        drag.begin();
      }
      if (isDragging) drag.move(clientX, clientY);
    };
    const release = ({ type, pointerId }: PointerEvent) => {
      if (pointerId !== press.pointerId) return;
      if (!isDragging) return pressed.abort();
      isDragging = false;
      drag.end(type === "pointerup");
      // The click that ends a drag is not a tap.
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      setTimeout(() => pressed.abort());
    };
    left.addEventListener("abort", () => pressed.abort(), { signal });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
}
