import { signal } from "@preact/signals";
import type { Point } from "../../geometry/plane";
import type { Stage } from "../../geometry/stage";
import { pick, picked, pour } from "../../model/pour";
import { stopClips } from "../../model/reel";
import { setup } from "../../model/store";
import { words } from "../../strings";
import { pressable } from "../parts/events";

/** A pointer that moves less than this has tapped, not dragged. */
const DRAG_PIXELS = 10;

/** The place being dragged, how far it has gone, and what it is over. */
export const dragged = signal<Point & { name: string; over: string | undefined }>();

let press: Point | undefined;
let hasDragged = false;

export function placeName(place: string): string {
  return place === "tap" || place === "drain" ? words().stage[place] : place;
}

/** A column over each jug, the tap and the drain, to press or to drag between. */
export function Handles({ stage }: { stage: Stage }) {
  const { tap, drain } = setup.value;
  const columns = [
    ...(tap ? [{ name: "tap", centre: stage.tap, width: stage.pitch * 0.6 }] : []),
    ...stage.jugs.map(({ name, centre }) => ({ name, centre, width: stage.pitch })),
    ...(drain ? [{ name: "drain", centre: stage.drain, width: stage.pitch * 0.6 }] : []),
  ];

  function move(name: string, event: PointerEvent): void {
    if (!press) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!hasDragged && Math.hypot(x, y) < DRAG_PIXELS) return;
    hasDragged = true;
    stopClips();
    const across =
      event.clientX -
      ((event.currentTarget as SVGElement).ownerSVGElement?.getBoundingClientRect().left ?? 0);
    const over = columns.find(({ centre, width }) => Math.abs(across - centre) <= width / 2)?.name;
    dragged.value = { name, x, y: Math.min(y, 0), over: over === name ? undefined : over };
  }

  function release(isDropped: boolean): void {
    const drag = dragged.peek();
    [press, dragged.value] = [undefined, undefined];
    if (isDropped && drag?.over) pour(drag.name, drag.over);
    // The click that follows a drag is no pick.
    setTimeout(() => (hasDragged = false));
  }

  return (
    <g>
      {columns.map(({ name, centre, width }) => (
        <rect
          key={name}
          class={dragged.value?.over === name ? "handle target" : "handle"}
          data-place={name}
          x={centre - width / 2 + 1.5}
          y={1}
          width={width - 3}
          height="100%"
          rx={12}
          {...pressable(placeName(name), () => hasDragged || pick(name), picked.value === name)}
          onPointerDown={(event) => {
            press = { x: event.clientX, y: event.clientY };
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={(event) => move(name, event)}
          onPointerUp={() => release(true)}
          onPointerCancel={() => release(false)}
        />
      ))}
    </g>
  );
}
