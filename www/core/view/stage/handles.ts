// Taking a jug, the tap or the drain in hand: by a drag onto another, or by pressing the two in turn.
import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import type { Place, Question } from "../../../solver/types";
import { type Drag, draggable, pointIn } from "../../browser/drag";
import type { Point } from "../../geometry/plane";
import type { Stage } from "../../geometry/stage";
import type { Hand } from "../../model/hand";
import { placeName } from "../../strings/sentences";
import { pressable } from "../parts/events";

/** A pointer that moves less than this has tapped, not dragged. */
const DRAG_PIXELS = 10;
const DOUBLE_CLICK_MS = 400;
const PICKED_LIFT = -8;

/** What is in the hand, how far it has been moved, and what it is over. */
export type Held = Point & { name: Place; over?: Place };

/** The part of the stage that belongs to a place. */
export interface Column {
  name: Place;
  centre: number;
  width: number;
}

export function columnsOf({ tap, jugs, drain, pitch }: Stage, question: Question): Column[] {
  return [
    ...(question.tap ? [{ name: "tap", centre: tap, width: pitch * 0.6 }] : []),
    ...jugs.map(({ name, centre }) => ({ name, centre, width: pitch })),
    ...(question.drain ? [{ name: "drain", centre: drain, width: pitch * 0.6 }] : []),
  ];
}

/** `layer` is any element of the stage's drawing. */
export function useHandles(
  hand: Hand | undefined,
  columns: Column[],
  layer: RefObject<SVGGElement | null>,
) {
  const { dragged, lastTap } = useMemo(
    () => ({ dragged: signal<Held>(), lastTap: { name: "", time: 0 } }),
    [],
  );
  if (!hand) return undefined;
  const picked = hand.picked.value;

  function placeAt(at: Point): Place | undefined {
    const panel = layer.current?.closest(".panel")?.getBoundingClientRect();
    if (!panel || at.y < panel.top || at.y > panel.bottom) return undefined;
    const { x } = pointIn(layer.current?.ownerSVGElement ?? null, at);
    return columns.find(({ centre, width }) => Math.abs(x - centre) <= width / 2)?.name;
  }

  /** A double click picks a jug up, and does not also put it down. */
  const tap = (name: Place): void => {
    const isSecondClick =
      lastTap.name === name && performance.now() - lastTap.time < DOUBLE_CLICK_MS;
    Object.assign(lastTap, { name, time: performance.now() });
    if (!(isSecondClick && hand.picked.peek() === name)) hand.pick(name);
  };

  const grab = (name: Place, press: Point): Drag => ({
    move(to) {
      const x = to.x - press.x;
      const y = to.y - press.y;
      if (!dragged.peek() && Math.hypot(x, y) < DRAG_PIXELS) return;
      hand.onLift();
      const over = placeAt(to);
      dragged.value = { name, x, y: Math.min(y, 0), over: over === name ? undefined : over };
    },
    finish(isDropped) {
      const moved = dragged.peek();
      dragged.value = undefined;
      if (isDropped && !moved) tap(name);
      if (isDropped && moved?.over) hand.pour(name, moved.over);
    },
    cancel: () => (dragged.value = undefined),
  });

  return {
    held:
      dragged.value ?? (picked === undefined ? undefined : { name: picked, x: 0, y: PICKED_LIFT }),
    handlersOf: (name: Place) => ({
      ...pressable(placeName(name), () => hand.pick(name), picked === name),
      // A pointer's tap is the end of a drag. A screen reader sends only a click.
      onClick: ({ detail }: MouseEvent) => detail === 0 && hand.pick(name),
      ...draggable((press) => grab(name, press)),
    }),
  };
}
