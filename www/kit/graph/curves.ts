// The course of an edge between two vertices, wherever they stand.
import { between, type Point } from "../../core/geometry/plane";
import type { Size } from "./rows";

export interface Curve {
  start: Point;
  bend: Point;
  end: Point;
  /** Where its label goes. */
  middle: Point;
}

/** How far an edge may bow to its right, in vertices' heights. The first that is clear is taken. */
const BOWS = [0, 0.9, 1.7, -1.7, 2.6, -2.6, 3.6, -3.6, 5, -5];
const SAMPLES = Array.from({ length: 15 }, (_, sample) => (sample + 1) / 16);
/** In pixels: what an edge keeps clear of a vertex. */
const CLEARANCE = 3;

const pointOn = (from: Point, bend: Point, to: Point, share: number): Point =>
  between(between(from, bend, share), between(bend, to, share), share);

const isOn = (vertex: Point, { x, y }: Point, { width, height }: Size): boolean =>
  Math.abs(x - vertex.x) < width / 2 + CLEARANCE && Math.abs(y - vertex.y) < height / 2 + CLEARANCE;

/** Where the line from a vertex's middle towards a point leaves it. A square vertex is round. */
function rimOf(vertex: Point, towards: Point, { width, height }: Size): Point {
  const across = Math.abs(towards.x - vertex.x) / (width / 2 + 2);
  const down = Math.abs(towards.y - vertex.y) / (height / 2 + 2);
  const reach = width === height ? Math.hypot(across, down) : Math.max(across, down);
  return between(vertex, towards, 1 / Math.max(1, reach));
}

/** An edge that `mustBow` leaves the straight line to the edge that goes the other way. */
export function curveOf(
  from: Point,
  to: Point,
  mustBow: boolean,
  all: Point[],
  size: Size,
  box: Size,
): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const centre = between(from, to, 0.5);
  const bendFor = (bow: number): Point => ({
    x: centre.x - ((to.y - from.y) / length) * bow * size.height,
    y: centre.y + ((to.x - from.x) / length) * bow * size.height,
  });
  const others = all.filter((vertex) => vertex !== from && vertex !== to);
  const isBlocked = (at: Point): boolean =>
    at.x < 0 ||
    at.y < 0 ||
    at.x > box.width ||
    at.y > box.height ||
    others.some((vertex) => isOn(vertex, at, size));

  let best = { bend: centre, blocked: Number.POSITIVE_INFINITY };
  for (const bend of BOWS.slice(mustBow ? 1 : 0).map(bendFor)) {
    const blocked = SAMPLES.filter((share) => isBlocked(pointOn(from, bend, to, share))).length;
    if (blocked < best.blocked) best = { bend, blocked };
    if (blocked === 0) break;
  }
  const { bend } = best;
  const start = rimOf(from, bend, size);
  const end = rimOf(to, bend, size);
  return { start, bend, end, middle: pointOn(start, bend, end, 0.5) };
}
