// The map: states on a triangular grid, with a along the base and b up the left side.

import { type Box, clamp, type Point } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import type { State } from "../../solver/types";

const RISE = Math.sqrt(3) / 2;
/** A map more lopsided than this is stretched. Lines stay straight. */
const MOST_LOPSIDED = 3;

export type EdgeName = "emptyB" | "fullA" | "emptyC" | "fullB" | "emptyA";

export interface Edge {
  name: EdgeName;
  from: Point;
  to: Point;
}

export interface MapLayout {
  place(amounts: State): Point;
  /** The rim, anticlockwise from the start. Edges of no length are left out. */
  edges: Edge[];
  /** The distance between neighbouring grid points. */
  spacing: number;
  grid: Point[];
}

export function layOutMap(
  width: number,
  height: number,
  margin: number,
  capacities: State,
): MapLayout {
  const [capacityA = 1, capacityB = 1, water = 1] = capacities;
  const mostA = Math.min(capacityA, water);
  const mostB = Math.min(capacityB, water);
  const rim: [EdgeName, number, number][] = [
    ["emptyB", 0, 0],
    ["fullA", mostA, 0],
    ["emptyC", mostA, Math.min(mostB, water - mostA)],
    ["fullB", Math.min(mostA, water - mostB), mostB],
    ["emptyA", 0, mostB],
  ];
  const stretchA = Math.max(1, mostB / mostA / MOST_LOPSIDED);
  const stretchB = Math.max(1, mostA / mostB / MOST_LOPSIDED);
  const across = (a: number, b: number): number => a * stretchA + (b * stretchB) / 2;
  const spanX = Math.max(...rim.map(([, a, b]) => across(a, b)));
  const spanY = mostB * stretchB * RISE;
  const fitted = Math.min((width - 2 * margin) / spanX, (height - 1.2 * margin) / spanY);
  const spacing = clamp(fitted, Number.MIN_VALUE, 220);
  const left = (width - spanX * spacing) / 2;
  const bottom = (height + spanY * spacing) / 2;
  const place = ([a = 0, b = 0]: State): Point => ({
    x: left + across(a, b) * spacing,
    y: bottom - b * stretchB * RISE * spacing,
  });

  const edges = rim.flatMap(([name, ...from], corner) => {
    const [, ...to] = rim[corner + 1] ?? ["emptyB", 0, 0];
    return from.join() === to.join() ? [] : [{ name, from: place(from), to: place(to) }];
  });
  const grid: Point[] = [];
  for (let a = 0; spacing >= 9 && a <= mostA; a++) {
    for (let b = 0; b <= Math.min(mostB, water - a); b++) grid.push(place([a, b]));
  }
  return { place, edges, spacing, grid };
}

/** A point outside the middle of an edge, and the upright angle, in degrees, of text along it. */
export function besideEdge(
  { from, to }: Edge,
  distance: number,
): Point & { angle: number; length: number } {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy);
  return {
    x: (from.x + to.x) / 2 - (dy / length) * distance,
    y: (from.y + to.y) / 2 + (dx / length) * distance,
    angle: (Math.atan(dy / dx) * 180) / Math.PI,
    length,
  };
}

/** Where to write the amounts of these states, outside the rim. One that would touch an earlier one is left out. */
export function labelsFor(
  { place, edges }: MapLayout,
  states: State[],
  gap: number,
  box: Box,
): (Point & { state: State })[] {
  const labels: (Point & { state: State; width: number })[] = [];
  for (const state of states) {
    const at = place(state);
    // At a corner the two edges push it out together.
    const push = { x: 0, y: 0 };
    for (const { from, to } of edges) {
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const out = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
      if (Math.abs((at.x - from.x) * out.x + (at.y - from.y) * out.y) < 0.5) {
        push.x = push.x + out.x;
        push.y = push.y + out.y;
      }
    }
    const width = textWidth(state.join(), box.fontSize);
    const size = Math.hypot(push.x, push.y) || 1;
    const x = at.x + (push.x / size) * (gap + width / 2);
    const y = at.y + (push.y / size) * (gap + box.fontSize * 0.6);
    const isInside =
      x >= width / 2 &&
      x <= box.width - width / 2 &&
      y >= box.fontSize / 2 &&
      y <= box.height - box.fontSize / 2;
    const touches = (other: (typeof labels)[number]): boolean =>
      Math.abs(other.x - x) < (other.width + width + box.fontSize) / 2 &&
      Math.abs(other.y - y) < box.fontSize;
    if (isInside && !labels.some(touches)) labels.push({ state, x, y, width });
  }
  return labels;
}
