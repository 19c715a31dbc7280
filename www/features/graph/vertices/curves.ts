// The course of an edge between two vertices, wherever they stand.
import { between, type Point } from "../../../core/geometry/plane";
import type { Size } from "./rows";

export interface Curve {
  start: Point;
  bend: Point;
  end: Point;
}

/** How far an edge may bow to its right, in vertices' heights. The first that is clear is taken. */
const BOWS = [0, 0.9, 1.7, -1.7, 2.6, -2.6, 3.6, -3.6, 5, -5];
const SAMPLES = Array.from({ length: 15 }, (_, sample) => (sample + 1) / 16);
/** In pixels: what an edge keeps clear of a vertex. */
const CLEARANCE = 3;
/** How far along its edge a label may stand, the best first. */
const LABEL_SHARES = [0.5, 0.38, 0.62, 0.26, 0.74];
/** Among more edges than this, no place is clear. */
const MOST_AVOIDED = 60;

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

/** An edge from a vertex to itself, above its right corner. */
function loopOf({ x, y }: Point, { width, height }: Size): Curve {
  const start = { x: x + width / 2 - height * 0.7, y: y - height / 2 };
  const end = { x: x + width / 2 - height * 0.1, y: y - height / 2 - 1 };
  const bend = { x: end.x, y: y - height * 2 };
  return { start, bend, end };
}

/** `earlier` is how many of the nearest courses are left to other edges between the same vertices. */
export function curveOf(
  from: Point,
  to: Point,
  earlier: number,
  all: Point[],
  size: Size,
  box: Size,
): Curve {
  if (from === to) return loopOf(from, size);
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
  for (const bend of BOWS.slice(Math.min(earlier, BOWS.length - 1)).map(bendFor)) {
    const blocked = SAMPLES.filter((share) => isBlocked(pointOn(from, bend, to, share))).length;
    if (blocked < best.blocked) best = { bend, blocked };
    if (blocked === 0) break;
  }
  const { bend } = best;
  return { start: rimOf(from, bend, size), bend, end: rimOf(to, bend, size) };
}

/**
 * Where each edge's label goes: as near its middle as is clear of the others, for at a crossing it
 * could be either's. It also keeps out from under the `covers`, which are given by their middles.
 */
export function labelPlaces(curves: Curve[], { height }: Size, covers: (Point & Size)[]): Point[] {
  const isCovered = ({ x, y }: Point): boolean =>
    covers.some(
      (cover) =>
        Math.abs(x - cover.x) < cover.width / 2 + height * 0.3 &&
        Math.abs(y - cover.y) < cover.height / 2 + height * 0.2,
    );
  const along = ({ start, bend, end }: Curve, shares: number[]): Point[] =>
    shares.map((share) => pointOn(start, bend, end, share));
  const courses = curves.length <= MOST_AVOIDED ? curves.map((curve) => along(curve, SAMPLES)) : [];
  return curves.map((curve, own) => {
    const others = courses.filter((_, other) => other !== own).flat();
    const clearance = ({ x, y }: Point): number =>
      isCovered({ x, y })
        ? -1
        : Math.min(height / 2, ...others.map((at) => Math.hypot(at.x - x, at.y - y)));
    return along(curve, LABEL_SHARES).reduce((best, at) =>
      clearance(at) > clearance(best) ? at : best,
    );
  });
}
