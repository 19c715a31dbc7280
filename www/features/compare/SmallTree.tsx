// A whole search as a tidy tree, whose cards shrink to dots where their numbers would not fit.
import {
  type CardShape,
  cardShape,
  dotShape,
  fontForHeight,
  fontForWidth,
  SMALLEST_FONT,
} from "../../core/geometry/card";
import { type Box, clamp, noteSize } from "../../core/geometry/plane";
import { plainCard } from "../../core/model/tree";
import { Drawing } from "../../core/view/parts/Drawing";
import { TreeLayer } from "../../core/view/tree/TreeLayer";
import type { State } from "../../solver/types";
import type { ComparedTree } from "./model/comparison";
import { tidyPlaces } from "./tidy";

/** Round the drawing, for the ring of a card at its edge. */
const MARGIN = 5;

interface TreeProps {
  box: Box;
  tree: ComparedTree;
  capacities: State;
  label: string;
}

/** The shape for a card that has this much room to itself. */
function shapeFor(box: Box, capacities: State, width: number, height: number): CardShape {
  const longest = capacities.map(String);
  const fontSize = Math.min(
    fontForWidth(longest, width - 2),
    fontForHeight(height * 0.8),
    noteSize(box),
  );
  const isLegible = fontSize >= (box.isLarge ? noteSize(box) : SMALLEST_FONT);
  return isLegible
    ? cardShape(longest, fontSize, 0)
    : dotShape(clamp(Math.min(width, height) * 0.6, 3, 16));
}

export function SmallTree({ box, tree, capacities, label }: TreeProps) {
  const { cards, depth, target } = tree;
  const { places, columns } = tidyPlaces(cards.map(({ parent }) => parent));
  const pitch = Math.min((box.width - 2 * MARGIN) / columns, box.fontSize * 6);
  const rowHeight = Math.min((box.height - 2 * MARGIN) / (depth + 1), box.fontSize * 3);
  const shape = shapeFor(box, capacities, pitch, rowHeight);
  const route = new Set<number>();
  for (let card = target; card; card = cards[card.parent ?? -1]) route.add(card.index);
  const placed = cards.map((card) => ({
    // Its rows go by depth, also in a search that has a level for each state.
    card: {
      ...plainCard(card, target?.index),
      level: card.depth,
      isOnRoute: route.has(card.index),
    },
    shape,
    x: box.width / 2 + ((places[card.index] ?? 0) - (columns - 1) / 2) * pitch,
    y: MARGIN + card.depth * rowHeight,
  }));
  return (
    <Drawing class="small-tree" box={box} label={label}>
      <TreeLayer placed={placed} capacities={capacities} rowNames="depth" isCopy />
    </Drawing>
  );
}
