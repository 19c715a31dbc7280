// How a tree's rows of cards are sized and placed.
import {
  type CardShape,
  cardShape,
  fontForHeight,
  fontForWidth,
  SMALLEST_FONT,
  stackedShape,
} from "./card";
import { type Box, clamp } from "./plane";
import { textWidth } from "./text";

/** The three-jug question has at most this many states in a level. */
export const USUAL_ROW = 4;
/** The first puzzle has this many levels, and all should be in view at once. */
const USUAL_DEPTH = 5;
/** Where that many do not fit, a level and its parents must. */
const LEAST_DEPTH = 2;
const MOST_COLUMNS = 18;
const CARD_GAP = 6;
/** In ems: the largest text of a card, and the text that the back row needs. */
const LARGEST_FONT = 1.5;
const BACK_ROW_FONT = 1.6;
/** In pixels: the least from one dot to the next, and between rows whose pours are not named. */
const LEAST_DOT_PITCH = 3;
const TIGHT_GAP = 11;
export const FOOT = 3;

export interface LevelsLayout {
  card: CardShape;
  /** The smaller card for a row that is too full for that one, if its numbers can still be read. */
  cardWithin(width: number): CardShape | undefined;
  width: number;
  /** The column of row names, which are bare numbers where the drawing is narrow. */
  gutter: number;
  isNarrow: boolean;
  labelSize: number;
  rowHeight: number;
  /** The room above the first row, for the jugs' letters or the name of a pour. */
  top: number;
  /** Whether there is room between the rows for the names of the pours. */
  namesPours: boolean;
  /** The room under the last row, for its dead ends. */
  deadEndHeight: number;
  /** How many cards fit in a row, and how many dots. A row with more than that is a solid band. */
  fit: number;
  dotFit: number;
}

export interface LevelsNeeds {
  /** The longest text of each jug. */
  longest: string[];
  widestRow: number;
  wantedRows: number;
  /** The texts that the gutter may have to hold: in full, and where the drawing is narrow. */
  rowNames: string[];
  shortRowName: string;
  /** The longest name of a move. It stands above half of a card. */
  moveName: string;
}

/** The card for rows that are this wide. */
function cardFor(
  { longest, widestRow }: LevelsNeeds,
  width: number,
  fonts: { least: number; usual: number; most: number },
) {
  const placeWidth = (columns: number): number => width / columns - CARD_GAP;
  const wanted = clamp(widestRow, USUAL_ROW, MOST_COLUMNS);
  const fontFor = (columns: number): number => fontForWidth(longest, placeWidth(columns));
  // Text is made smaller than usual only to fit the usual row, and not a wider one.
  const fitted = Math.max(fontFor(wanted), Math.min(fontFor(USUAL_ROW), fonts.usual));
  const fontSize = clamp(fitted, fonts.least, fonts.most);
  if (fontFor(USUAL_ROW) >= fontSize) return cardShape(longest, fontSize, placeWidth(wanted));
  // The back row keeps its text, and a row that then does not fit is drawn as dots.
  if (fonts.least > fonts.usual && fontFor(2) >= fonts.least)
    return cardShape(longest, fonts.least, 0);
  if (fontFor(USUAL_ROW) >= SMALLEST_FONT) return cardShape(longest, fontFor(USUAL_ROW), 0);
  // The rows of many jugs become dots in any case, and a stack of their amounts would be very tall.
  if (longest.length > 3 && fontFor(2) >= SMALLEST_FONT)
    return cardShape(longest, SMALLEST_FONT, 0);
  return stackedShape(longest, SMALLEST_FONT);
}

export function layOutLevels(box: Box, needs: LevelsNeeds): LevelsLayout {
  const { width, height, fontSize, isLarge } = box;
  const isNarrow = width < fontSize * (isLarge ? 38 : 33);
  const noteSize = Math.max(SMALLEST_FONT, fontSize * (isNarrow ? 0.76 : 0.85));
  const labelSize = isLarge ? fontSize : noteSize;
  const names = isNarrow ? [needs.shortRowName] : needs.rowNames;
  const gutter = Math.max(...names.map((name) => textWidth(name, labelSize))) + (isNarrow ? 7 : 12);
  const namedGap = labelSize + 6;
  const deadEndHeight = labelSize * (isNarrow ? 0.85 : 1.2);
  const leastFont = isLarge ? fontSize * BACK_ROW_FONT : Math.max(SMALLEST_FONT, labelSize);

  // The pours' names and the jugs' letters give way, if the first puzzle is then all in view.
  const fontFor = (rows: number, gap: number, top: number): number =>
    fontForHeight((height - top - deadEndHeight - FOOT - gap * (rows - 1)) / rows);
  const namedFont = (rows: number): number => fontFor(rows, namedGap, namedGap);
  const tightFont = fontFor(USUAL_DEPTH, TIGHT_GAP, FOOT + 2);
  const isTight = namedFont(USUAL_DEPTH) < leastFont && tightFont >= leastFont;
  const top = isTight ? FOOT + 2 : namedGap;
  const wanted = Math.max(USUAL_DEPTH, needs.wantedRows);
  const rows = namedFont(wanted) >= leastFont ? wanted : USUAL_DEPTH;
  const wholeFont = isTight ? leastFont : namedFont(rows);
  const mostFont =
    wholeFont >= leastFont
      ? Math.min(wholeFont, fontSize * LARGEST_FONT)
      : Math.min(namedFont(LEAST_DEPTH + 1), fontSize);
  const card = cardFor(needs, width - gutter, {
    least: leastFont,
    usual: fontSize,
    most: mostFont,
  });

  // What is spare once those rows are in view goes to the edges.
  const spareGap = (height - top - deadEndHeight - FOOT - rows * card.height) / (rows - 1);
  const gap = clamp(spareGap, isTight ? TIGHT_GAP : namedGap, labelSize * 4);
  const fit = Math.max(1, Math.floor((width - gutter + 0.5) / (card.width + CARD_GAP)));
  // The names of two pours may face each other between two cards.
  const namesWidth = textWidth(needs.moveName, labelSize) * 1.9 + 10;
  return {
    card,
    cardWithin(room) {
      const fitted = fontForWidth(needs.longest, room - CARD_GAP / 2);
      return fitted >= leastFont ? cardShape(needs.longest, fitted, 0) : undefined;
    },
    width,
    gutter,
    isNarrow,
    labelSize,
    rowHeight: card.height + gap,
    top,
    namesPours:
      !isTight &&
      namesWidth <= (width - gutter) / Math.min(fit, Math.max(USUAL_ROW, needs.widestRow)),
    deadEndHeight,
    fit,
    dotFit: Math.floor((width - gutter) / LEAST_DOT_PITCH),
  };
}

/** The distance between the middles of a row's `count` places. */
export function pitchOfRow({ card, gutter, width }: LevelsLayout, count: number): number {
  return Math.min((width - gutter) / count, (card.width + CARD_GAP) * 2.6);
}

/** The middle of one of those places. Rows are in the order of their parents, so edges never cross. */
export function placeX(layout: LevelsLayout, place: number, count: number): number {
  const middle = (layout.gutter + layout.width) / 2;
  return middle + (place - (count - 1) / 2) * pitchOfRow(layout, count);
}

export const topOfRow = ({ top, rowHeight }: LevelsLayout, row: number): number =>
  top + row * rowHeight;

export const bottomOfRow = (layout: LevelsLayout, row: number): number =>
  topOfRow(layout, row) + layout.card.height;
