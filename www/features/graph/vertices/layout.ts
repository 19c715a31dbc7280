// Where the vertices of a graph stand, and how large they are.
import { SMALLEST_FONT } from "../../../core/geometry/card";
import { type Box, clamp, mix, type Point } from "../../../core/geometry/plane";
import { textWidth } from "../../../core/geometry/text";
import type { Network } from "../model/shapes";
import { inRows, type Rows, type Size } from "./rows";

/** With more vertices than this, a ring is crowded, and they stand in a grid. */
const MOST_IN_RING = 16;
/** In ems: a vertex's height, and the room round each of its two texts. */
const HEIGHT = 1.8;
const PADDING = 0.7;
const SMALLEST_TEXT = 8;
/** Vertices that are this many times their room still do not touch. */
const MOST_SWOLLEN = 1.33;
/** A place is given in hundredths of the drawing. */
const WHOLE = 100;

export interface Layout {
  places: Point[];
  size: Size;
  fontSize: number;
  /** The text of the edges and the levels. */
  labelSize: number;
  /** The part of a vertex's width that its name has. Its number has the rest. */
  nameWidth: number;
  /** Absent unless the vertices stand in their levels. */
  rows?: Rows;
}

/** In the order of their names, which tells nothing of the search. Each is a place in hundredths. */
function byName({ ids }: Network, { width, height }: Size): { places: Point[]; room: Size } {
  const sorted = ids.toSorted((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const count = ids.length;
  const columns = Math.ceil(Math.sqrt((count * width) / height / 1.6));
  const rows = Math.ceil(count / columns);
  function placeOf(rank: number): Point {
    const angle = (2 * Math.PI * rank) / count;
    if (count <= MOST_IN_RING)
      return { x: 50 - 50 * Math.cos(angle), y: 50 - 50 * Math.sin(angle) };
    const row = Math.floor(rank / columns);
    return {
      x: (WHOLE * (rank % columns)) / Math.max(1, columns - 1),
      y: (WHOLE * row) / Math.max(1, rows - 1),
    };
  }
  const shares =
    count <= MOST_IN_RING ? [2 + count / 3, 4 + count / 2] : [columns * 1.35, rows * 1.9];
  return {
    places: ids.map((id) => placeOf(sorted.indexOf(id))),
    room: { width: width / (shares[0] ?? 1), height: height / (shares[1] ?? 1) },
  };
}

/** The part of the box that the middles of the vertices may be in. There is room for a mark beside and above each. */
function fieldOf(box: Size, { width, height }: Size) {
  const left = width / 2 + height * 0.6;
  const top = height * 1.3;
  return {
    left,
    top,
    right: Math.max(left + 1, box.width - left),
    bottom: Math.max(top + 1, box.height - height * 0.8),
  };
}

/** The place, in hundredths, of a point in the box. */
export function placeAt({ x, y }: Point, box: Size, size: Size): [number, number] {
  const { left, top, right, bottom } = fieldOf(box, size);
  const share = (at: number, from: number, to: number): number =>
    Math.round(clamp((at - from) / (to - from), 0, 1) * WHOLE);
  return [share(x, left, right), share(y, top, bottom)];
}

/** `number` is as long as the longest that a vertex may show. */
export function layOut(network: Network, box: Box, number: string, hidesLevels: boolean): Layout {
  const nameEms = Math.max(HEIGHT, ...network.ids.map((id) => textWidth(id, 1) + PADDING));
  const ems = nameEms + (number ? textWidth(number, 1) + PADDING : 0);
  // Vertices that cannot be reached stand under the last level.
  const beyond = Math.max(...network.levels.map((level) => level ?? 0)) + 1;
  const levels = network.levels.map((level) => level ?? beyond);
  const isPlaced = network.places.some(Boolean);
  const name = { width: box.fontSize * 1.6, height: box.fontSize * 1.2 };
  const rows = isPlaced || hidesLevels ? undefined : inRows(levels, box, ems / HEIGHT, name);
  const named = byName(network, box);
  const { room } = rows ?? named;
  const fitted = Math.min(room.width / ems, room.height / HEIGHT);
  // A vertex takes some of the edges' room sooner than have text that is too small to read.
  const least = Math.min(box.isLarge ? box.fontSize : SMALLEST_FONT, fitted * MOST_SWOLLEN);
  const fontSize = clamp(Math.max(fitted, least), SMALLEST_TEXT, box.fontSize * 1.35);
  const size = { width: ems * fontSize, height: HEIGHT * fontSize };

  const { left, top, right, bottom } = fieldOf(box, size);
  const places = named.places.map((usual, vertex) => {
    const [x = usual.x, y = usual.y] = network.places[vertex] ?? [];
    return { x: mix(left, right, x / WHOLE), y: mix(top, bottom, y / WHOLE) };
  });
  const reached = rows && { ...rows, bands: rows.bands.slice(0, beyond) };
  return {
    places: rows?.places ?? places,
    size,
    fontSize,
    labelSize: Math.max(fontSize * 0.92, least),
    nameWidth: nameEms * fontSize,
    rows: reached,
  };
}
