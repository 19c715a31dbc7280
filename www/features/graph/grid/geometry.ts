// Where a maze's cells lie in its box.
import { SMALLEST_FONT } from "../../../core/geometry/card";
import { type Box, between, noteSize, type Point } from "../../../core/geometry/plane";
import { textWidth } from "../../../core/geometry/text";

/** In pixels: the smallest cell that holds its number. */
const SMALLEST_NUMBERED = 17;
/** In pixels: the smallest start or goal that holds its letter. */
const SMALLEST_LETTERED = 15;
/** In ems: the largest cell, and the room for the numbers of the rows and the columns. */
const LARGEST_CELL = 5.5;
const AXIS = 1.35;
/** The share of a cell's width that its number may take. */
export const NUMBER_SHARE = 0.86;

interface Sides {
  rows: number;
  columns: number;
}

export interface Cells extends Sides {
  /** The top left corner of the first cell. */
  origin: Point;
  size: number;
  hasAxes: boolean;
}

export const holdsNumbers = (size: number): boolean => size >= SMALLEST_NUMBERED;
export const holdsText = (size: number, text: string): boolean =>
  textWidth(text, SMALLEST_FONT - 1) <= size * NUMBER_SHARE;
export const holdsLetter = (size: number): boolean => size >= SMALLEST_LETTERED;

export function cellsIn({ rows, columns }: Sides, box: Box): Cells {
  const sizeWithin = (margin: number): number =>
    Math.min(
      (box.width - margin) / columns,
      (box.height - margin) / rows,
      LARGEST_CELL * box.fontSize,
    );
  const axis = AXIS * noteSize(box);
  const hasAxes = sizeWithin(axis) >= Math.max(axis, SMALLEST_NUMBERED + 3);
  const margin = hasAxes ? axis : 0;
  // Quarters of a pixel keep the numbers in the cells' paths short.
  const size = Math.floor(4 * sizeWithin(margin)) / 4;
  const x = (box.width + margin - size * columns) / 2;
  const y = (box.height + margin - size * rows) / 2;
  return { rows, columns, origin: { x, y }, size, hasAxes };
}

export function cellAt(
  { x, y }: Point,
  { origin, size, rows, columns }: Cells,
): number | undefined {
  const row = Math.floor((y - origin.y) / size);
  const column = Math.floor((x - origin.x) / size);
  const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
  return isInside ? row * columns + column : undefined;
}

/** The cells under a straight line, since a quick pointer reports only a few of its places. */
export function cellsAlong(from: Point, to: Point, board: Cells): number[] {
  const samples = 1 + Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / board.size);
  const cells = Array.from({ length: samples }, (_, sample) => {
    const share = (sample + 1) / samples;
    return cellAt(between(from, to, share), board) ?? [];
  });
  return [...new Set(cells.flat())];
}
