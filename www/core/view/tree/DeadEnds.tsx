// The pours that gave a visited state: each is a short edge from its parent, which ends in a cross.
import type { Repeats } from "../../model/tree";
import { words } from "../../strings";
import { linked } from "../parts/events";
import type { Placed } from "./placement";

/** A card has room under its left half for this many. */
const MOST_DRAWN = 4;

interface Props {
  repeats: Repeats;
  placed: Placed[];
  /** How far down an edge reaches. */
  length: number;
}

function DeadEnd({ parent, place, length }: { parent: Placed; place: number; length: number }) {
  const { x, y, shape } = parent;
  const arm = length * 0.24;
  const middle = x - shape.width / 2 + arm * (2 + place * 3);
  const top = y + shape.height;
  const stem = `M${middle} ${top}v${length - arm * 2.6}`;
  const cross = `m${-arm} ${arm * 0.6}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return (
    <>
      <path class="dead-end" d={stem + cross} />
      {/* The lines alone are too thin to point at. */}
      <rect class="reach" x={middle - arm * 1.5} y={top} width={arm * 3} height={length} />
    </>
  );
}

/** The page's hook promises an element for each repeat, also where there is no room to draw it. */
export function DeadEnds({ repeats, placed, length }: Props) {
  const byIndex = new Map(placed.map((one) => [one.card.index, one]));
  const counts = new Map<number, number>();
  const drawn = repeats.all.map(([index, state]) => {
    const place = counts.get(index) ?? 0;
    counts.set(index, place + 1);
    const parent = byIndex.get(index);
    const hasRoom = parent !== undefined && parent.shape.cells.length > 0 && place < MOST_DRAWN;
    const isDrawn = hasRoom && place < repeats.droppedFrom(parent.card);
    return (
      <g key={`${index} ${place}`} data-repeat={state.join()} {...(isDrawn && linked(state))}>
        {isDrawn && <title>{words().levels.repeatOf(state)}</title>}
        {isDrawn && <DeadEnd parent={parent} place={place} length={length} />}
      </g>
    );
  });
  return <g>{drawn}</g>;
}
