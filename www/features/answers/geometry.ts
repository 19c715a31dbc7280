// Where the rows and the amounts are. Capacities grow upwards, as a rim does.
import { type Box, clamp, noteSize, roundStep } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import type { SweepWindow } from "../../solver/types";
import type { Sweep } from "./model/sweep";

/** The least height, in pixels, of a row that is tapped. */
export const FINGER = 24;
/** In lines of text, the room above the rows and that below them. */
const ABOVE = 0.8;
const BELOW = 1.7;

/** Labels shrink to this, if that gives every row its own. */
const LEAST_LABEL = 12;
/** A cell is at most this many times as large as its text, so that a tiny puzzle is not all slabs. */
const LARGEST_CELL = { width: 4, height: 2.4 };

/** The round numbers in a range, at least `least` apart. */
function roundNumbers(first: number, last: number, least: number): number[] {
  const step = roundStep(least);
  const start = Math.ceil(first / step) * step;
  const count = Math.floor((last - start) / step) + 1;
  return Array.from({ length: count }, (_, place) => start + place * step);
}

export function layOutRows(box: Box, window: SweepWindow) {
  const { firstRow, lastRow, firstAmount, lastAmount } = window;
  const rowCount = lastRow - firstRow + 1;
  const columnCount = lastAmount - firstAmount + 1;
  const note = noteSize(box);
  // The label of the open row may be taller than the row.
  const top = note * ABOVE;
  const rowHeight = clamp(
    (box.height - top - note * BELOW) / rowCount,
    0,
    note * LARGEST_CELL.height,
  );
  const fontSize = box.isLarge || rowHeight < LEAST_LABEL ? note : Math.min(note, rowHeight);
  const left = textWidth(`C = ${lastRow}`, fontSize) + fontSize;
  const amountWidth = textWidth(String(lastAmount), fontSize);
  const room = box.width - left - amountWidth / 2;
  const columnWidth = clamp(room / columnCount, 0, note * LARGEST_CELL.width);
  return {
    window,
    fontSize,
    rowHeight,
    columnWidth,
    left,
    top,
    right: left + columnCount * columnWidth,
    bottom: top + rowCount * rowHeight,
    /** Whether each amount has room for its number. */
    hasNumbers: rowHeight >= fontSize && columnWidth >= amountWidth + 4,
    labelledRows: roundNumbers(firstRow, lastRow, fontSize / rowHeight),
    labelledAmounts: roundNumbers(
      firstAmount,
      lastAmount,
      (amountWidth + fontSize * 0.8) / columnWidth,
    ),
    /** The left of an amount's column, and the top of a capacity's row. */
    xOf: (amount: number): number => left + (amount - firstAmount) * columnWidth,
    yOf: (capacity: number): number => top + (lastRow - capacity) * rowHeight,
    amountAt(x: number): number | undefined {
      const column = Math.floor((x - left) / columnWidth);
      return column >= 0 && column < columnCount ? firstAmount + column : undefined;
    },
  };
}

/** The rows round one, as many as leave each room for a finger. */
export function rowsAround(sweep: Sweep, row: number, box: Box): Sweep {
  const { window, rows } = sweep;
  const room = box.height - noteSize(box) * (ABOVE + BELOW);
  const count = clamp(Math.floor(room / FINGER), 1, rows.length);
  const skipped = clamp(row - window.firstRow - Math.floor(count / 2), 0, rows.length - count);
  const firstRow = window.firstRow + skipped;
  return {
    ...sweep,
    window: { ...window, firstRow, lastRow: firstRow + count - 1 },
    rows: rows.slice(skipped, skipped + count),
  };
}

export type RowsLayout = ReturnType<typeof layOutRows>;

/** The ends of each run of neighbours in a list of amounts. */
export function runsIn(list: string): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const amount of amountsIn(list)) {
    const run = runs.at(-1);
    if (run?.[1] === amount - 1) run[1] = amount;
    else runs.push([amount, amount]);
  }
  return runs;
}

export const amountsIn = (list: string): number[] => (list ? list.split(" ").map(Number) : []);
