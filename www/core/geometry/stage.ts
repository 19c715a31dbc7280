// Where the jugs stand. All share one scale: a jug's area is its capacity.
import { type Box, clamp } from "./plane";

export const JUG_NAMES: readonly string[] = ["A", "B", "C", "D", "E", "F"];

/** A jug too small to see at the shared scale is drawn this big. */
const LEAST_SIDE = 11;
/** While they pour, the jugs keep at least this share of their size. */
const LEAST_SCALE = 0.78;
/** The width of the largest jug, as a share of its height. */
const SLENDERNESS = 0.4;
/** A lifted jug stays this far under the top of the stage, so that its outline is not cut. */
const HEADROOM = 3;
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
  /** At rest they fill the stage. To leave room for a pour, they draw back to this share of that. */
  jugs: Jug[];
  pouringScale: number;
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
  /** The height above the ground that a lifted jug may reach. */
  ceiling: number;
}

interface Furniture {
  capacities: readonly number[];
  tap: boolean;
  drain: boolean;
}

export function pitchOf({ width, fontSize }: Box, { capacities, tap, drain }: Furniture): number {
  return Math.min(width / (capacities.length + 0.6 * (+tap + +drain)), fontSize * 19);
}

/** The jugs, with the largest of them this tall. */
function sizedJugs(
  capacities: readonly number[],
  tallest: number,
  left: number,
  pitch: number,
): Jug[] {
  const largest = Math.max(...capacities);
  const usualWidth = Math.min(pitch * 0.64, tallest * SLENDERNESS);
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
}

/** The scale at which each jug can lie on its side with its lip above any other's rim. */
function scaleForPouring(jugs: Jug[], height: number, pitch: number): number {
  const limits = jugs.flatMap((source) => {
    const diagonal = Math.hypot(source.width, source.wall);
    const others = jugs.filter((other) => other !== source);
    return [
      // Pouring into its neighbour, an outer jug has its own place and half of that one to lie in.
      (pitch * 1.5 - 3) / (diagonal + Math.max(...others.map(({ width }) => width)) / 2),
      height / diagonal,
      ...others.map((target) => height / (target.wall + source.width)),
    ];
  });
  return Math.min(1, ...limits);
}

/** `noteHeight` is kept free above the resting jugs, for a line of text. */
export function layOutStage(
  box: Box,
  furniture: Furniture,
  labelHeight: number,
  noteHeight = 0,
): Stage {
  const { capacities, tap, drain } = furniture;
  const pitch = pitchOf(box, furniture);
  const left = (box.width - pitch * (capacities.length + 0.6 * (Number(drain) - Number(tap)))) / 2;
  const ground = box.height - labelHeight;
  const tapHeight = tap ? clamp(ground * 0.14, 18, 40) : 0;
  const ceiling = ground - Math.max(tapHeight / 2, HEADROOM);
  const clearance = clamp(ground * 0.03, 3, 12);

  // The jugs are as tall as they can be at rest, and still pour at nearly that size.
  const sized = (tallest: number): Jug[] => sizedJugs(capacities, tallest, left, pitch);
  const scaleOf = (jugs: Jug[]): number => scaleForPouring(jugs, ceiling - clearance, pitch);
  let tallest = clamp((ground - tapHeight - noteHeight) * 0.94 - 2, LEAST_SIDE, pitch * 2.3);
  while (tallest > LEAST_SIDE && scaleOf(sized(tallest)) < LEAST_SCALE) tallest *= 0.99;
  const jugs = sized(tallest);
  return {
    jugs,
    pouringScale: Math.max(LEAST_SCALE, scaleOf(jugs)),
    width: box.width,
    ground,
    pitch,
    clearance,
    tap: left - pitch * 0.3,
    drain: left + pitch * (capacities.length + 0.3),
    tapHeight,
    ceiling,
  };
}

/**
 * The stage with other capacities at the same scale, so that a rim stays under the pointer that drags
 * it. Only a jug that would leave the stage makes them all smaller.
 */
export function stretchedStage(stage: Stage, capacities: readonly number[]): Stage {
  const depthOf = (jug: Jug, place: number): number =>
    (jug.depth * (capacities[place] ?? 1)) / jug.capacity;
  const shrink = Math.min(
    1,
    ...stage.jugs.map((jug, place) => (stage.ceiling - jug.wall + jug.depth) / depthOf(jug, place)),
  );
  const jugs = stage.jugs.map((jug, place) => {
    const depth = Math.max(LEAST_SIDE / 2, depthOf(jug, place) * shrink);
    return { ...jug, capacity: capacities[place] ?? 1, depth, wall: depth + jug.wall - jug.depth };
  });
  return { ...stage, jugs };
}
