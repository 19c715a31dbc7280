// The shape of a state's card: a small jug for each amount.
import { clamp, mix } from "./plane";
import { textWidth } from "./text";

export const SMALLEST_FONT = 12;
/** In ems: the room beside a cell's digits, the least width of a roomy cell, and a cell's height. */
const CELL_MARGIN = 0.2;
const ROOMY_CELL = 1.7;
const CELL_HEIGHT = 1.42;
const STACKED_CELL_HEIGHT = 1.35;
/** In pixels: the room round a cell grows with the text, up to this. */
const MOST_PADDING = 4.5;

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
  /** Long numbers stand one above another, each in a bar that fills from the left. */
  isStacked: boolean;
  /** One for each jug. A card that is too small for numbers has none, and is a dot. */
  cells: Cell[];
}

const paddingOf = (fontSize: number): number => clamp(fontSize * 0.18, 2.2, MOST_PADDING);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const tightWidths = (longest: string[], fontSize: number): number[] =>
  longest.map((text) => textWidth(text, fontSize) + CELL_MARGIN * fontSize);

/**
 * `longest` has the longest text of each jug. The cells are as tight as their texts, and grow
 * towards one roomy width as far as `mostWidth` allows.
 */
export function cardShape(longest: string[], fontSize: number, mostWidth: number): CardShape {
  const padding = paddingOf(fontSize);
  const tight = tightWidths(longest, fontSize);
  const roomy = Math.max(...tight, ROOMY_CELL * fontSize);
  const spare = mostWidth - sum(tight) - padding * (tight.length + 1);
  const growth = clamp(spare / Math.max(1, roomy * tight.length - sum(tight)), 0, 1);
  const height = fontSize * CELL_HEIGHT;
  let x = padding;
  const cells = tight.map((least) => {
    const cell = { x, y: padding, width: mix(least, roomy, growth), height };
    x += cell.width + padding;
    return cell;
  });
  return { width: x, height: height + 2 * padding, fontSize, isStacked: false, cells };
}

export function stackedShape(longest: string[], fontSize: number): CardShape {
  const padding = paddingOf(fontSize);
  const width = Math.max(...tightWidths(longest, fontSize));
  const height = fontSize * STACKED_CELL_HEIGHT;
  const cells = longest.map((_, jug) => ({ x: padding, y: padding + jug * height, width, height }));
  const cardHeight = height * cells.length + 2 * padding;
  return { width: width + 2 * padding, height: cardHeight, fontSize, isStacked: true, cells };
}

export function dotShape(size: number): CardShape {
  return { width: size, height: size, fontSize: 0, isStacked: false, cells: [] };
}

/** The largest font at which a card is no wider than this. */
export function fontForWidth(longest: string[], width: number): number {
  const ems = sum(tightWidths(longest, 1));
  const paddings = longest.length + 1;
  return Math.max(width / (ems + 0.185 * paddings), (width - MOST_PADDING * paddings) / ems);
}

/** The largest font at which a card is no taller than this. */
export const fontForHeight = (height: number): number => height / (CELL_HEIGHT + 0.37);
