// How state cards are sized and placed in the levels view.
import { type Box, clamp } from "./plane";

/** The three-jug question has at most this many states in a level, and all should fit. */
const USUAL_LEVEL = 4;
const DIGIT = 0.58;
const SMALLEST_FONT = 12;
const CARD_GAP = 6;
const FOOT = 7;
/** A card is large enough for a finger. */
const LEAST_SIDE = 44;

export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface CardShape {
  width: number;
  height: number;
  fontSize: number;
  /** One for each jug: side by side or, for long numbers, one above another. */
  cells: Cell[];
}

export interface LevelsLayout {
  card: CardShape;
  /** The column of level names, which are bare numbers where room is short. */
  gutter: number;
  isNarrow: boolean;
  labelSize: number;
  rowHeight: number;
  /** The room above the first row, which is enough for the name of a pour. */
  top: number;
  /** How many cards fit in a row. */
  fit: number;
  width: number;
}

function cardShape(
  digits: number[],
  fontSize: number,
  isStacked: boolean,
  labelSize: number,
): CardShape {
  const pad = 4;
  // One long number gives some of its margin to its short neighbours, to even out the spacing.
  const longest = Math.max(...digits);
  const isLopsided = !isStacked && digits.indexOf(longest) === digits.lastIndexOf(longest);
  const margin = (count: number): number =>
    Math.min(fontSize / 2, 12) * (isLopsided ? (count === longest ? 0.4 : 1.3) : 1);
  const textWidths = digits.map((count) => count * DIGIT * fontSize + margin(count));
  const natural = isStacked
    ? Math.max(...textWidths)
    : textWidths.reduce((sum, width) => sum + width);
  // The pour's name stands above the card, and must not reach the next one.
  const inner = Math.max(natural, LEAST_SIDE, labelSize * 3.4);
  const height = Math.max(
    fontSize * 1.2 + (isStacked ? 4 : 9),
    isStacked ? 18 : LEAST_SIDE - 2 * pad,
  );
  let x = pad;
  const cells = textWidths.map((textWidth, place) => {
    if (isStacked) return { x: pad, y: pad + place * height, width: inner, height };
    const cell = { x, y: pad, width: (textWidth * inner) / natural, height };
    x += cell.width;
    return cell;
  });
  return {
    width: inner + 2 * pad,
    height: height * (isStacked ? digits.length : 1) + 2 * pad,
    fontSize,
    cells,
  };
}

export function layOutLevels(
  box: Box,
  capacities: readonly number[],
  lastLevel: number,
): LevelsLayout {
  const { width, fontSize, isLarge } = box;
  const digits = capacities.map((capacity) => String(capacity).length);
  const labelSize = isLarge ? fontSize : fontSize * 0.88;
  const isNarrow = width < fontSize * 34;
  const gutter = labelSize * (String(lastLevel + 1).length * DIGIT + (isNarrow ? 0.9 : 4.4));
  const fitOf = (card: CardShape): number => Math.floor((width - gutter) / (card.width + CARD_GAP));

  const sizes = isLarge ? [1.6] : [1.3, 1.15, 1, 0.88];
  const shapes = (isStacked: boolean, scales: number[]): CardShape[] =>
    scales.map((scale) =>
      cardShape(digits, Math.max(SMALLEST_FONT, fontSize * scale), isStacked, labelSize),
    );
  // Even cells look best, where there is room for them.
  const even = cardShape(
    digits.map(() => Math.max(...digits)),
    fontSize * (sizes[0] ?? 1),
    false,
    labelSize,
  );
  const inline = [even, ...shapes(false, sizes)];
  const stacked = shapes(true, isLarge ? sizes : [1, 0.88, 0.75]);
  // Many jugs stack into towers, and their levels are summarised anyway.
  const wanted = capacities.length > 3 ? 2 : USUAL_LEVEL;
  const candidates = [...inline, ...stacked];
  const card =
    inline.find((shape) => fitOf(shape) >= USUAL_LEVEL) ??
    [...inline.slice(-1), ...stacked].find((shape) => fitOf(shape) >= wanted) ??
    candidates.reduce((best, shape) => (shape.width < best.width ? shape : best));

  const top = labelSize + 10;
  // Five levels are squeezed to fit, since that is the whole of the first puzzle.
  const leastCurve = lastLevel < 5 && inline.includes(card) ? 13 : 22;
  const rowHeight = Math.floor(
    clamp(
      (box.height - top - card.height - FOOT) / 4,
      card.height + labelSize + leastCurve,
      card.height + labelSize * 4,
    ),
  );
  return {
    card,
    gutter,
    isNarrow,
    labelSize,
    rowHeight,
    top,
    fit: Math.max(2, fitOf(card)),
    width,
  };
}

/** The middle of one of a row's `count` places. Rows are in the order of their parents, so edges never cross. */
export function placeX(
  { card, gutter, width }: LevelsLayout,
  place: number,
  count: number,
): number {
  const pitch = Math.min((width - gutter - 2) / count, (card.width + CARD_GAP) * 2.2);
  return (gutter + width - 2) / 2 + (place - (count - 1) / 2) * pitch;
}

export function heightOfRows({ top, rowHeight, card }: LevelsLayout, count: number): number {
  return top + (count - 1) * rowHeight + card.height + FOOT;
}
