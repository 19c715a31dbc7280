// Where a card on its way is at each instant. Its two ends are places in other drawings.
import { between, eased, mix } from "../../geometry/plane";
import type { Anchor, Flight } from "../../model/animation";

/** A card's middle, from the top left corner of the frame that it flies in, and its height. */
export interface Spot {
  x: number;
  y: number;
  height: number;
  opacity: number;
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
  const spotOf = ({ x, y, width, height }: DOMRect) => ({
    x: x + width / 2 - origin.x,
    y: y + height / 2 - origin.y,
    height,
  });
  const start = spotOf(from);
  const end = spotOf(to);
  if (flight.repeat) {
    // A dot is too small to match.
    end.height = Math.max(end.height, start.height * 0.7);
    end.x += to.width / 2 + end.height * (SIGN_ROOM + aspect / 2);
    end.x = Math.min(end.x, origin.width - end.height * (SIGN_ROOM + aspect / 2));
  }
  return (share: number): Spot => {
    if (flight.repeat === "refused") {
      const fall = eased(share, STANDING, 1);
      return { ...end, y: end.y + fall * end.height, opacity: 1 - fall };
    }
    const travel = eased(share, 0, flight.repeat === "hurried" ? 0.55 : 0.92);
    return {
      ...between(start, end, travel),
      height: mix(start.height, end.height, travel),
      opacity: 1,
    };
  };
}
