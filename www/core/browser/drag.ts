// The one drag, for whatever is moved or drawn with a mouse or a finger.
import type { Point } from "../geometry/plane";

/** What a drag does. Its points are in the window's pixels. */
export interface Drag {
  move(to: Point): void;
  /** `isDropped` is false if the release was never seen, so that it is not known where it happened. */
  finish(isDropped: boolean): void;
  /** Esc, a second finger or the browser has called the drag off. */
  cancel(): void;
}

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

function follow(pointerId: number, drag: Drag): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function end(how: "dropped" | "lost" | "cancelled"): void {
    listening.abort();
    if (how === "cancelled") drag.cancel();
    else drag.finish(how === "dropped");
  }
  function onMove(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    // After a context menu neither `pointerup` nor `pointercancel` may come.
    if (event.buttons === 0) end("lost");
    else drag.move({ x: event.clientX, y: event.clientY });
  }
  function onKey(event: KeyboardEvent): void {
    if (MODIFIERS.includes(event.key)) return;
    if (event.key === "Escape") event.preventDefault();
    end(event.key === "Escape" ? "cancelled" : "lost");
  }
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", (up) => up.pointerId === pointerId && end("dropped"), options);
  addEventListener("pointercancel", () => end("cancelled"), options);
  addEventListener("pointerdown", (down) => end(down.isPrimary ? "lost" : "cancelled"), options);
  addEventListener("keydown", onKey, options);
  addEventListener("blur", () => end("lost"), { signal: listening.signal });
}

/**
 * For a control whose arrow keys change something. A press of the mouse gives it no focus and takes
 * the focus from any field, so that a clicker's arrows go on stepping.
 */
export function leaveKeysToPage(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement || focused instanceof SVGElement) focused.blur();
}

/** Handlers that begin a drag, with the main button or the first finger. `begin` may decline. */
export function draggable(begin: (at: Point) => Drag | undefined) {
  return {
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY }: PointerEvent): void {
      const drag = button === 0 && isPrimary ? begin({ x: clientX, y: clientY }) : undefined;
      if (drag) follow(pointerId, drag);
    },
    onMouseDown: leaveKeysToPage,
  };
}

/** A point of the window, from an element's top left corner. */
export function pointIn(element: Element | null, { x, y }: Point): Point {
  const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
  return { x: x - left, y: y - top };
}
