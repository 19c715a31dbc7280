// Where a card on its way is at each instant. Its two ends are places in other drawings.
import { between, eased, mix } from "../../geometry/plane";
import type { Anchor, Flight } from "../../model/animation";

/** A card's middle, from the top left corner of the frame that it flies in, and its height. */
export interface Spot {
  x: number;
  y: number;
  height: number;
  opacity: number;
  /** A repeat stands on the right of its original, or with -1 on the left. */
  side: 1 | -1;
}

/** In cards' heights: the room for the sign between a repeat and its original. */
export const SIGN_ROOM = 1;
/** The share of its clip for which a refused card stands still, before it falls away. */
const STANDING = 0.75;

function boxOf(frame: Element, anchor: Anchor): DOMRect | undefined {
  const element = frame.querySelector(`[data-anchor="${anchor}"]`);
  const box = (element?.querySelector(".face") ?? element)?.getBoundingClientRect();
  // A panel that is put away has no size.
  return box?.height ? box : undefined;
}

/** Gives nothing if the screen does not show the card's destination. `aspect` is its width over its height. */
export function courseOf(frame: Element, flight: Flight, aspect: number) {
  const jugs = boxOf(frame, "jugs");
  const from = boxOf(frame, flight.from) ?? jugs;
  const to = boxOf(frame, flight.to) ?? (flight.to === "tried" ? jugs : undefined);
  if (!from || !to) return undefined;
  const origin = frame.getBoundingClientRect();
  const spotOf = ({ x, y, width, height }: DOMRect): Spot => ({
    x: x + width / 2 - origin.x,
    y: y + height / 2 - origin.y,
    height,
    opacity: 1,
    side: 1,
  });
  /** With its two signs, a repeat covers nothing of its original and stays in the frame. */
  function beside(original: DOMRect, wanted: number): Spot {
    const breadth = aspect + 2 * SIGN_ROOM;
    const left = original.left - origin.left;
    const right = origin.right - original.right;
    const side = right >= Math.min(left, wanted * breadth) ? 1 : -1;
    const height = Math.min(wanted, Math.max(left, right) / breadth);
    const spot = spotOf(original);
    const away = (original.width + height * breadth) / 2;
    return { ...spot, x: spot.x + side * away, height, side };
  }
  const start = spotOf(from);
  // A dot is too small to match.
  const wanted = Math.max(to.height, start.height * 0.7);
  const end = flight.repeat ? beside(to, wanted) : spotOf(to);
  return (share: number): Spot => {
    if (flight.repeat === "refused") {
      const fall = eased(share, STANDING, 1);
      return { ...end, y: end.y + fall * end.height, opacity: 1 - fall };
    }
    const travel = eased(share, 0, flight.repeat === "hurried" ? 0.55 : 0.92);
    return {
      ...end,
      ...between(start, end, travel),
      height: mix(start.height, end.height, travel),
    };
  };
}
