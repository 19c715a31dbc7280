import { useRef, useState } from "preact/hooks";
import { draggable, pointIn } from "../../core/browser/drag";
import type { Point } from "../../core/geometry/plane";
import type { Stage } from "../../core/geometry/stage";
import { placeName } from "../../core/strings/sentences";
import { pressable } from "../../core/view/parts/events";
import { StagePanel } from "../../core/view/stage/StagePanel";
import { captionOf } from "./model/narration";
import type { Pouring } from "./model/pour";

/** A pointer that moves less than this has tapped, not dragged. */
const DRAG_PIXELS = 10;
const DOUBLE_CLICK_MS = 400;
const PICKED_LIFT = -8;

/** The place being dragged, how far it has gone, and what it is over. */
type Drag = Point & { name: string; over: string | undefined };

/** The jugs, with a column over each and over the tap and the drain, to press or to drag between. */
export function HeldJugs({ pouring }: { pouring: Pouring }) {
  const { question, animation } = pouring;
  const picked = pouring.picked.value;
  const [drag, setDrag] = useState<Drag>();
  const layer = useRef<SVGGElement>(null);
  const lastPick = useRef({ name: "", time: 0 });

  function handles({ tap, jugs, drain, pitch }: Stage) {
    const columns = [
      ...(question.tap ? [{ name: "tap", centre: tap, width: pitch * 0.6 }] : []),
      ...jugs.map(({ name, centre }) => ({ name, centre, width: pitch })),
      ...(question.drain ? [{ name: "drain", centre: drain, width: pitch * 0.6 }] : []),
    ];
    function placeAt(at: Point): string | undefined {
      const panel = layer.current?.closest(".panel")?.getBoundingClientRect();
      if (!panel || at.y < panel.top || at.y > panel.bottom) return undefined;
      const { x } = pointIn(layer.current?.ownerSVGElement ?? null, at);
      return columns.find(({ centre, width }) => Math.abs(x - centre) <= width / 2)?.name;
    }
    /** A double click picks a jug up, and does not also put it down. */
    function choose(name: string): void {
      const last = lastPick.current;
      lastPick.current = { name, time: performance.now() };
      const isSecondClick = last.name === name && performance.now() - last.time < DOUBLE_CLICK_MS;
      if (!(isSecondClick && picked === name)) pouring.pick(name);
    }
    const grab = (name: string) => (press: Point) => {
      let moved: Drag | undefined;
      return {
        move(to: Point): void {
          const [x, y] = [to.x - press.x, to.y - press.y];
          if (!moved && Math.hypot(x, y) < DRAG_PIXELS) return;
          animation.stop();
          const over = placeAt(to);
          moved = { name, x, y: Math.min(y, 0), over: over === name ? undefined : over };
          setDrag(moved);
        },
        finish(isDropped: boolean): void {
          if (isDropped && !moved) choose(name);
          if (isDropped && moved?.over) pouring.pour(name, moved.over);
          setDrag(undefined);
        },
        cancel: () => setDrag(undefined),
      };
    };
    return (
      <g data-repeats ref={layer}>
        {columns.map(({ name, centre, width }) => (
          <rect
            key={name}
            class={drag?.over === name ? "handle target" : "handle"}
            data-place={name}
            x={centre - width / 2 + 1.5}
            y={1}
            width={width - 3}
            height="100%"
            rx={12}
            {...pressable(placeName(name), () => pouring.pick(name), picked === name)}
            // A pointer's tap is the end of a drag. A screen reader sends only a click.
            {...{ onClick: ({ detail }: MouseEvent) => detail === 0 && pouring.pick(name) }}
            {...draggable(grab(name))}
          />
        ))}
      </g>
    );
  }

  return (
    <StagePanel
      question={question}
      animation={animation}
      state={pouring.standing.value.current.state}
      pour={pouring.standing.value.last}
      caption={() => captionOf(pouring)}
      held={drag ?? (picked === undefined ? undefined : { name: picked, x: 0, y: PICKED_LIFT })}
      handles={handles}
    />
  );
}
