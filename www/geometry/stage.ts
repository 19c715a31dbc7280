// Where the jugs stand. All share one scale: a jug's area is its capacity.
import { type Box, clamp, mix, roundStep } from "./plane";

export const JUG_NAMES: readonly string[] = ["A", "B", "C", "D", "E", "F"];

/** A jug too small to see at the shared scale is drawn this big. */
const LEAST_SIDE = 11;
const LEAST_GRADUATION = 7;
/** Where lifting one jug over another would leave them smaller than this, a jug only tips. */
const LEAST_LIFTED = 72;
export const DRAIN_HEIGHT = 16;

export interface Jug {
  name: string;
  capacity: number;
  centre: number;
  width: number;
  /** The height of the water when it is full, and of the wall, which has a little to spare. */
  depth: number;
  wall: number;
  /** The amount between two of its marks. */
  graduation: number;
}

export interface Stage {
  /** The jugs fill the stage at 0, and at 1 have drawn back to leave room for a pour. */
  jugsAt(drawBack: number): Jug[];
  /** Whether a jug tips where it stands, and its water arcs across. */
  isLow: boolean;
  width: number;
  ground: number;
  /** The width of each jug's place. */
  pitch: number;
  /** The room that a moving jug keeps from the others. */
  clearance: number;
  /** Where the tap rests, and where the drain is. */
  tap: number;
  drain: number;
  tapHeight: number;
}

interface Furniture {
  capacities: readonly number[];
  tap: boolean;
  drain: boolean;
}

export function pitchOf({ width, fontSize }: Box, { capacities, tap, drain }: Furniture): number {
  return Math.min(width / (capacities.length + 0.6 * (+tap + +drain)), fontSize * 19);
}

export function layOutStage(box: Box, furniture: Furniture, labelHeight: number): Stage {
  const { capacities, tap, drain } = furniture;
  const pitch = pitchOf(box, furniture);
  const left = (box.width - pitch * (capacities.length + 0.6 * (+drain - +tap))) / 2;
  const ground = box.height - labelHeight;
  const tapHeight = tap ? clamp(ground * 0.14, 18, 40) : 0;
  const room = ground - tapHeight - clamp(ground * 0.04, 4, 14);
  const clearance = clamp(room * 0.03, 4, 12);
  const largest = Math.max(...capacities);

  function jugsOf(tallest: number, graduated = tallest): Jug[] {
    const usualWidth = Math.min(pitch * 0.64, tallest * 0.74);
    return capacities.map((capacity, place) => {
      const area = Math.max((usualWidth * tallest * capacity) / largest, LEAST_SIDE ** 2);
      // A short jug narrows too, so that it stays a jug and does not become a line.
      const width = Math.min(usualWidth, Math.max(LEAST_SIDE, Math.sqrt(area * 2)));
      const depth = area / width;
      const graduation = roundStep((LEAST_GRADUATION * capacity * tallest) / (depth * graduated));
      const [name = "", centre] = [JUG_NAMES[place], left + pitch * (place + 0.5)];
      return {
        name,
        capacity,
        centre,
        width,
        depth,
        wall: depth + clamp(width * 0.09, 3, 10),
        graduation,
      };
    });
  }

  /** The depth of the tallest jug, as great as lets every jug fit. */
  function tallestThat(
    fits: (jug: Jug, diagonal: number, highestOther: number) => boolean,
  ): number {
    const isFitting = (jug: Jug, _: number, jugs: Jug[]): boolean => {
      const others = jugs.filter((other) => other !== jug).map((other) => other.wall);
      return fits(jug, Math.hypot(jug.width, jug.wall), Math.max(DRAIN_HEIGHT, ...others));
    };
    let tallest = clamp(room, 12, pitch * 2.3);
    const isTooTall = (depth: number): boolean => depth > 12 && !jugsOf(depth).every(isFitting);
    // By long strides first, since this runs before the first frame.
    while (isTooTall(tallest - 24)) tallest -= 24;
    while (isTooTall(tallest)) tallest -= 2;
    return tallest;
  }

  const resting = tallestThat(({ wall }) => wall <= room);
  // Pouring into its neighbour, an outer jug has its own place and half of that one to lie in.
  const lifted = tallestThat(
    ({ width }, diagonal, other) =>
      diagonal + width * 0.2 + 3 <= pitch * 1.5 && other + clearance + diagonal <= room,
  );
  const tipped = tallestThat((_, diagonal) => diagonal + 6 <= Math.min(pitch, room * 0.92));
  const isLow = lifted < Math.min(LEAST_LIFTED, tipped);
  const pouring = isLow ? tipped : lifted;
  return {
    jugsAt: (drawBack) => jugsOf(mix(resting, pouring, drawBack), pouring),
    isLow,
    width: box.width,
    ground,
    pitch,
    clearance,
    tap: left - pitch * 0.3,
    drain: left + pitch * (capacities.length + 0.3),
    tapHeight,
  };
}
