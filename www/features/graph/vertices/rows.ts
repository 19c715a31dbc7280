// Vertices in a row for each level or, where that leaves them more room, in a column for each.
import type { Point } from "../../../core/geometry/plane";

export interface Size {
  width: number;
  height: number;
}

export interface Rows {
  /** The middle of each vertex. */
  places: Point[];
  /** The most room that a vertex can have, and leave some for the edges. */
  room: Size;
  bands: (Point & Size)[];
  isAcross: boolean;
}

/** The shares of a level's band, and of a place in it, that a vertex may fill. */
const OF_BAND = 0.5;
const OF_PLACE = 0.72;
/** Turning the drawing on its side must make the vertices this much larger. */
const WORTH_TURNING = 1.25;

function laidOut(
  levels: number[],
  { width, height }: Size,
  isAcross: boolean,
  gutter: number,
): Rows {
  const counts: number[] = [];
  const placesInLevel = levels.map((level) => {
    counts[level] = (counts[level] ?? 0) + 1;
    return (counts[level] ?? 1) - 1;
  });
  const breadth = (isAcross ? height : width) - gutter;
  const pitch = (isAcross ? width : height) / counts.length;
  const oriented = (along: number, down: number): Point =>
    isAcross ? { x: down, y: along } : { x: along, y: down };
  const sized = (along: number, down: number): Size => {
    const { x, y } = oriented(along, down);
    return { width: x, height: y };
  };
  return {
    isAcross,
    places: levels.map((level, vertex) => {
      const share = ((placesInLevel[vertex] ?? 0) + 0.5) / (counts[level] ?? 1);
      return oriented(gutter + breadth * share, pitch * (level + 0.5));
    }),
    room: sized((breadth / Math.max(...counts.filter(Boolean))) * OF_PLACE, pitch * OF_BAND),
    bands: Array.from(counts, (_, level) => ({
      ...oriented(0, pitch * (level + 0.17)),
      ...sized(breadth + gutter, pitch * 0.66),
    })),
  };
}

/** `aspect` is a vertex's width over its height. `name` is the room for a level's name. */
export function inRows(levels: number[], box: Size, aspect: number, name: Size): Rows {
  const down = laidOut(levels, box, false, name.width);
  const across = laidOut(levels, box, true, name.height);
  const heightIn = ({ room }: Rows): number => Math.min(room.height, room.width / aspect);
  return heightIn(across) > heightIn(down) * WORTH_TURNING ? across : down;
}
