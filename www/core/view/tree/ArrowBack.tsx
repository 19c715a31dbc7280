import { between, type Point } from "../../geometry/plane";
import { classes } from "../parts/classes";
import type { Placed } from "./placement";

interface Props {
  from: Placed;
  to: Placed;
  isFaint: boolean;
}

/** The gap between the arrow's tip and its card, and how far the arrow bows out. */
const GAP = 5;
const BOW = 34;

/** The start, the bend and the tip of the arrow. It keeps off the cards between, where it can. */
function courseOf({ from, to }: Props): [Point, Point, Point] {
  const { width, height } = to.shape;
  const rowsApart = from.card.level - to.card.level;
  if (rowsApart === 0) {
    const start = { x: from.x, y: from.y + height };
    const tip = { x: to.x, y: to.y + height + GAP };
    return [start, { x: (from.x + to.x) / 2, y: start.y + BOW * 0.7 }, tip];
  }
  if (Math.abs(rowsApart) > 1 && Math.abs(to.x - from.x) < width / 2) {
    const start = { x: from.x + width / 2, y: from.y + height / 2 };
    const tip = { x: to.x + width / 2 + GAP, y: to.y + height / 2 };
    return [start, { x: Math.max(start.x, tip.x) + BOW * 1.6, y: (start.y + tip.y) / 2 }, tip];
  }
  // The middles of the cards' edges are taken by the tree's own lines.
  const aside = width * 0.38;
  const start = { x: from.x + aside, y: rowsApart > 0 ? from.y : from.y + height };
  const tip = { x: to.x + aside, y: rowsApart > 0 ? to.y + height + GAP : to.y - GAP };
  return [start, between(start, tip, 0.5), tip];
}

/** A pour that led to a state that was in the tree already. */
export function ArrowBack(props: Props) {
  const [start, bend, tip] = courseOf(props);
  const angle = (Math.atan2(tip.y - bend.y, tip.x - bend.x) * 180) / Math.PI;
  return (
    <g class={classes("arrow-back", { faint: props.isFaint })}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`} />
      <path
        class="head"
        d="M2 0l-10 -5v10z"
        transform={`translate(${tip.x} ${tip.y}) rotate(${angle})`}
      />
    </g>
  );
}
