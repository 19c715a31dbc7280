// How a pour looks at each instant. The amounts before and after are the solver's.
import type { Pour, State } from "../../solver/types";
import { area, between, clamp, eased, mix, type Point } from "./plane";
import { DRAIN_HEIGHT, type Jug, type Stage } from "./stage";

/** Shares of a pour's time. The way back mirrors the way there. */
const LIFTED = 0.17;
const TRAVEL_START = 0.1;
const STREAM_START = 0.32;
export const STREAM_END = 0.7;
/** On a low stage a jug passes across its neighbours, which fade to this meanwhile. */
const FADED = 0.45;
/** The pixels that a pouring jug's wall keeps from the rim below it. */
const RIM_GAP = 4;
/** A lip reaches at most this share of the way across an opening. */
const MOST_REACH = 0.3;
/** In radians. The tangent of a right angle has no value. */
const NEARLY_FLAT = 1.5;

/** Where a jug is: the middle of its base, and its tilt in radians, clockwise. */
export interface Pose extends Point {
  tilt: number;
}

export interface JugNow {
  /** The stage's own jug, at the picture's scale. */
  jug: Jug;
  pose: Pose;
  amount: number;
  opacity?: number;
}

export interface Stream {
  from: Point;
  to: Point;
  width: number;
}

export interface Picture {
  jugs: JugNow[];
  scale: number;
  tap: number;
  stream?: Stream;
}

/** What a pour goes into: a jug or the drain. */
type Opening = Pick<Jug, "centre" | "width" | "wall">;

export function restingPicture(stage: Stage, amounts: State, drawBack: number): Picture {
  const scale = mix(1, stage.pouringScale, drawBack);
  const jugs = stage.jugs.map((jug, place) => ({
    jug: { ...jug, width: jug.width * scale, depth: jug.depth * scale, wall: jug.wall * scale },
    pose: { x: jug.centre, y: stage.ground, tilt: 0 },
    amount: amounts[place] ?? 0,
  }));
  return { jugs, scale, tap: stage.tap };
}

/** The jugs that a source passes or lies over, on its way to an opening. */
function jugsInTheWay(stage: Stage, picture: Picture, source: Jug, opening: Opening): JugNow[] {
  const side = Math.sign(opening.centre - source.centre);
  const tail = opening.centre - side * (opening.width / 2 + Math.hypot(source.width, source.wall));
  const ends = [opening.centre, tail, source.centre];
  const isBelow = ({ centre, width }: Jug): boolean =>
    centre + width / 2 + stage.clearance > Math.min(...ends) &&
    centre - width / 2 - stage.clearance < Math.max(...ends);
  return picture.jugs.filter(({ jug }) => jug !== source && isBelow(jug));
}

function heightToClear(stage: Stage, inTheWay: JugNow[], opening: Opening): number {
  return Math.max(opening.wall, ...inTheWay.map(({ jug }) => jug.wall)) + stage.clearance;
}

/** Where the stage is too low for the source to rise clear of other jugs, those fade as it passes. */
function fadeBystanders(
  stage: Stage,
  picture: Picture,
  source: Jug,
  opening: Opening,
  outward: number,
): void {
  const inTheWay = jugsInTheWay(stage, picture, source, opening);
  const needed = heightToClear(stage, inTheWay, opening) + Math.hypot(source.width, source.wall);
  if (needed <= stage.ceiling) return;
  for (const other of inTheWay.filter(({ jug }) => jug.centre !== opening.centre))
    other.opacity = mix(1, FADED, eased(outward, 0, LIFTED));
}

/**
 * Moves the source towards the opening, and gives the place of its lip. It rises clear of the other
 * jugs where the stage is high enough, and always has its lip above the opening.
 */
function carry(
  stage: Stage,
  picture: Picture,
  source: JugNow,
  opening: Opening,
  outward: number,
): Point {
  const { jug } = source;
  const side = Math.sign(opening.centre - jug.centre);
  const travel = eased(outward, TRAVEL_START, STREAM_START);
  // The tilt lags behind the travel, so that the jug tips mostly once it is over the opening.
  const tilt = travel ** 1.5 * spillingTilt(jug, source.amount);
  const floor = heightToClear(stage, jugsInTheWay(stage, picture, jug, opening), opening);

  const hanging = jug.wall * Math.cos(tilt);
  const highest = stage.ceiling - jug.width * Math.sin(tilt);
  const lifted = Math.max(hanging, Math.min(floor + hanging, highest));
  const lipHeight = mix(hanging, lifted, eased(outward, 0, LIFTED));

  // The lip reaches over the opening only as far as leaves the jug's wall clear of the rim.
  const leeway = (lipHeight - opening.wall) * Math.tan(Math.min(tilt, NEARLY_FLAT)) - RIM_GAP;
  const reach = clamp(leeway, -RIM_GAP, opening.width * MOST_REACH);
  const overOpening = opening.centre - side * (opening.width / 2 - reach);
  const lip = {
    x: mix(jug.centre + (side * jug.width) / 2, overOpening, travel),
    y: stage.ground - lipHeight,
  };
  const fromBase = placed({ x: 0, y: 0, tilt: side * tilt }, (side * jug.width) / 2, -jug.wall);
  source.pose = { x: lip.x - fromBase.x, y: lip.y - fromBase.y, tilt: side * tilt };

  // On the way, the base of an outer jug would swing off the stage.
  const xs = corners(jug, source.pose).map(({ x }) => x);
  source.pose.x +=
    Math.max(0, 2 - Math.min(...xs)) - Math.max(0, Math.max(...xs) + 2 - stage.width);
  return lip;
}

/** The stage at `time`, from 0 to 1, of a pour. */
export function pouringPicture(stage: Stage, pour: Pour, time: number, drawBack = 1): Picture {
  const share = eased(time, STREAM_START, STREAM_END);
  const amounts = pour.before.map((before, place) =>
    mix(before, pour.state[place] ?? before, share),
  );
  const picture = restingPicture(stage, amounts, drawBack);
  const source = picture.jugs.find(({ jug }) => jug.name === pour.from);
  const target = picture.jugs.find(({ jug }) => jug.name === pour.to);
  const opening = target?.jug ?? {
    centre: stage.drain,
    width: stage.pitch * 0.3,
    wall: DRAIN_HEIGHT,
  };
  const outward = time < STREAM_END ? time : (STREAM_START * (1 - time)) / (1 - STREAM_END);

  if (source) fadeBystanders(stage, picture, source.jug, opening, outward);
  else picture.tap = mix(stage.tap, opening.centre, eased(outward, 0, STREAM_START));
  const spout = source
    ? carry(stage, picture, source, opening, outward)
    : { x: opening.centre, y: stage.tapHeight };
  if (share > 0 && share < 1) {
    const surface = target
      ? (target.jug.depth * target.amount) / target.jug.capacity
      : DRAIN_HEIGHT / 2;
    const narrowest = Math.min(source?.jug.width ?? opening.width, opening.width);
    const strength = Math.min(1, 0.25 + 6 * Math.min(share, 1 - share));
    picture.stream = {
      from: spout,
      to: { x: opening.centre, y: stage.ground - Math.max(surface, 2) },
      width: clamp(narrowest * 0.08, 2.5, 8) * strength,
    };
  }
  return picture;
}

/** The tilt at which this much water just reaches the lip. */
function spillingTilt({ width, wall, depth, capacity }: Jug, amount: number): number {
  const water = (width * depth * amount) / capacity;
  const coversBase = 2 * water >= width * wall;
  return coversBase
    ? Math.atan2(2 * (width * wall - water), width ** 2)
    : Math.atan2(wall ** 2, 2 * water);
}

/** Where a point of a jug is, given from the middle of its base. */
export function placed({ x, y, tilt }: Pose, across: number, down: number): Point {
  const cos = Math.cos(tilt);
  const sin = Math.sin(tilt);
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

export function corners({ width, wall }: Jug, pose: Pose): Point[] {
  const half = width / 2;
  return [
    placed(pose, -half, -wall),
    placed(pose, half, -wall),
    placed(pose, half, 0),
    placed(pose, -half, 0),
  ];
}

/** The water in a jug, as the jug has it: of the right area, and level once the jug is tilted. */
export function waterIn(jug: Jug, tilt: number, amount: number) {
  const outline = corners(jug, { x: 0, y: 0, tilt: 0 });
  const heights = corners(jug, { x: 0, y: 0, tilt }).map(({ y }) => y);
  function below(level: number): { body: Point[]; surface: Point[] } {
    const body: Point[] = [];
    const surface: Point[] = [];
    for (const [at, from] of amount > 0 ? outline.entries() : []) {
      const to = outline[(at + 1) % 4] ?? from;
      const near = heights[at] ?? 0;
      const far = heights[(at + 1) % 4] ?? 0;
      if (near >= level) body.push(from);
      if (near >= level === far >= level) continue;
      const crossing = between(from, to, (level - near) / (far - near));
      body.push(crossing);
      surface.push(crossing);
    }
    return { body, surface };
  }

  const depth = (jug.depth * amount) / jug.capacity;
  if (tilt === 0) return below(-depth);
  let high = Math.min(...heights);
  let low = Math.max(...heights);
  for (let round = 0; round < 20; round++) {
    const middle = (high + low) / 2;
    if (area(below(middle).body) > jug.width * depth) high = middle;
    else low = middle;
  }
  return below(high);
}
