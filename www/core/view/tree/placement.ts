// Where everything in a tree of levels stands, worked out before anything is drawn.
import { type CardShape, dotShape } from "../../geometry/card";
import {
  bottomOfRow,
  FOOT,
  type LevelsLayout,
  layOutLevels,
  placeX,
  topOfRow,
  USUAL_ROW,
} from "../../geometry/levels";
import { type Box, clamp, mix, type Point } from "../../geometry/plane";
import { textWidth } from "../../geometry/text";
import { type Blank, isBlank, type Tree, type TreeCard, type TreeRow } from "../../model/tree";
import { words } from "../../strings";
import { grouped } from "../../strings/notation";

/** `x` and `y` are the middle of the card's top edge. */
export interface Placed<Shown = TreeCard> extends Point {
  card: Shown;
  shape: CardShape;
}

/** `longest` has the longest text of each jug, where that may be longer than its capacity. */
export function layoutOf(
  tree: Tree,
  box: Box,
  longest = tree.question.capacities.map(String),
): LevelsLayout {
  const { levels, stage } = words();
  const moveNames = tree.question.moves.map(([from, to]) => stage.move(from, to));
  return layOutLevels(box, {
    longest,
    widestRow: tree.widestRow ?? USUAL_ROW,
    wantedRows: tree.wantedRows ?? 0,
    rowNames: [levels[tree.rowNames](tree.lastRow)],
    shortRowName: String(tree.lastRow),
    moveName: moveNames.reduce((one, other) => (other.length > one.length ? other : one)),
  });
}

/** Where a row that is too full for the usual cards begins and ends. Its count stands at its right. */
export function spanOf({ gutter, width, labelSize }: LevelsLayout, { size }: TreeRow) {
  return { left: gutter, right: width - textWidth(grouped(size), labelSize) - 16 };
}

const isRepeat = (card: TreeCard | Blank): boolean => !isBlank(card) && card.isRepeat;

/** Among dots, a card that the screen is about keeps its numbers. */
const standsOut = (card: TreeCard | Blank): boolean =>
  !isBlank(card) &&
  (card.look === "current" || card.look === "wrong" || !!card.isPicked || !!card.isOnRoute);

/**
 * As a row fills, its cards get smaller, and then become dots. `offset` is taken off
 * here, since far down a long search a browser would not draw exactly.
 */
export function placeRow(
  layout: LevelsLayout,
  row: TreeRow,
  offset: number,
): Placed<TreeCard | Blank>[] {
  const y = topOfRow(layout, row.level) - offset;
  const shape = layout.card;
  if (row.size <= layout.fit)
    return row.cards.map((card, place) => ({ card, shape, x: placeX(layout, place, row.size), y }));
  const { left, right } = spanOf(layout, row);
  const pitch = (right - left) / row.size;
  const smaller = layout.cardWithin(pitch);
  // Only a search leaves cards out of a row, and only there do their indices run along it.
  const isWhole = row.cards.length === row.size;
  return row.cards.map((card, given) => {
    const place = isWhole ? given : card.index - row.first;
    const x = mix(left, right, (place + 0.5) / row.size);
    if (smaller) return { card, shape: smaller, x, y: y + (shape.height - smaller.height) / 2 };
    if (standsOut(card))
      return { card, shape, x: clamp(x, left + shape.width / 2, right - shape.width / 2), y };
    // Among repeats, a state that is new must still be seen.
    const least = row.isMostlyRepeats && !isRepeat(card) ? 9 : 2;
    const size = clamp(pitch * 0.75, least, shape.height * 0.75);
    return { card, shape: dotShape(size), x, y: y + (shape.height - size) / 2 };
  });
}

/** The height of all the rows, with their dead ends or a remark under them. */
export function heightOf(tree: Tree, layout: LevelsLayout): number {
  const lastLine = tree.hasRemark ? layout.labelSize * 1.35 + 8 : layout.deadEndHeight;
  return bottomOfRow(layout, tree.rowCount - 1) + lastLine + FOOT;
}

/** `offset` is how far down the box begins, to show the tree's focus, and `reach` how far it can. */
export function scrollOf(tree: Tree, layout: LevelsLayout, boxHeight: number) {
  const { rowHeight } = layout;
  // The tree scrolls by whole rows, so that none is cut through at the top.
  const offsetFor = (bottom: number): number =>
    Math.max(0, Math.ceil((bottom - boxHeight - 0.5) / rowHeight)) * rowHeight;
  const reach = offsetFor(heightOf(tree, layout));
  const isAtNewest = tree.focusRow >= tree.rowCount - 2;
  const wanted = isAtNewest ? reach : offsetFor(bottomOfRow(layout, tree.focusRow + 1) + FOOT);
  return { offset: Math.min(wanted, tree.focusRow * rowHeight), reach };
}
