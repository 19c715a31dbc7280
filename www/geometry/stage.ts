// Where the jugs stand. All share one scale: a jug's area is its capacity.
import { type Box, clamp } from "./plane";

export const JUG_NAMES: readonly string[] = ["A", "B", "C", "D", "E", "F"];

/** A jug too small to see at the shared scale is drawn this big. */
const LEAST_SIDE = 11;
export const DRAIN_HEIGHT = 16;

export interface Jug {
  name: string;
  capacity: number;
  centre: number;
  width: number;
  /** The height of the water when it is full, and of the wall, which has a little to spare. */
  depth: number;
  wall: number;
}

export interface Stage {
  jugs: Jug[];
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

export function pitchOf(width: number, { capacities, tap, drain }: Furniture): number {
  return Math.min(width / (capacities.length + 0.6 * (+tap + +drain)), 300);
}

/** Makes the jugs as large as leaves room to lift and tilt any one over the others. */
export function layOutStage(
  box: Box,
  furniture: Furniture,
  labelHeight: number,
  isStill: boolean,
): Stage {
  const { capacities, tap, drain } = furniture;
  const pitch = pitchOf(box.width, furniture);
  const left = (box.width - pitch * (capacities.length + 0.6 * (+drain - +tap))) / 2;
  const ground = box.height - labelHeight;
  const tapHeight = tap ? clamp(ground * 0.14, 22, 40) : 0;
  const room = ground - tapHeight - 5;
  const clearance = clamp(room * 0.035, 5, 14);
  const largest = Math.max(...capacities);

  const jugsOf = (tallest: number): Jug[] => {
    const usualWidth = Math.min(pitch * 0.62, tallest * 0.82);
    return capacities.map((capacity, place) => {
      const area = Math.max((usualWidth * tallest * capacity) / largest, LEAST_SIDE ** 2);
      // A short jug narrows too, so that it stays a jug and does not become a line.
      const width = Math.min(usualWidth, Math.max(LEAST_SIDE, Math.sqrt(area * 2)));
      const depth = area / width;
      const wall = depth + clamp(width * 0.09, 3, 10);
      return {
        name: JUG_NAMES[place] ?? "",
        capacity,
        centre: left + pitch * (place + 0.5),
        width,
        depth,
        wall,
      };
    });
  };
  const fits = (jug: Jug, _: number, jugs: Jug[]): boolean => {
    if (isStill) return jug.wall <= room;
    const others = jugs.filter((other) => other !== jug).map((other) => other.wall);
    const diagonal = Math.hypot(jug.width, jug.wall);
    // Pouring into its neighbour, an outer jug has its own place and half of that one to lie in.
    const fitsAcross = diagonal + jug.width * 0.2 + 3 <= pitch * 1.5;
    return fitsAcross && Math.max(DRAIN_HEIGHT, ...others) + clearance + diagonal <= room;
  };

  let tallest = clamp(room, 12, pitch * 1.35);
  while (tallest > 12 && !jugsOf(tallest).every(fits)) tallest -= 2;
  return {
    jugs: jugsOf(tallest),
    width: box.width,
    ground,
    pitch,
    clearance,
    tap: left - pitch * 0.3,
    drain: left + pitch * (capacities.length + 0.3),
    tapHeight,
  };
}
