import { travelAt } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { mix, type Point } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import { words } from "../../strings";
import { Flying, flightOf } from "./Flying";
import type { Placed } from "./picture";
import { StateCard } from "./StateCard";

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  child: Placed;
  /** Absent where the parent is not drawn; the edge is then a stub. */
  parent: Placed | undefined;
}

function Edge({ tree, layout, child, parent, origin }: Props & { origin: Point }) {
  const { card, row } = child;
  const { card: shape, rowHeight } = layout;
  const travel = travelAt(flightOf(tree, card.index));
  const [x, y] = [mix(origin.x, child.x, travel), mix(origin.y, child.y, travel)];
  const [start, knee] = [origin.y + shape.height, y - (rowHeight - shape.height) * 0.25];
  let path = `M${x} ${y - layout.labelSize}V${y}`;
  // The name goes on the side that the edge does not come from.
  let isNameLeft = parent !== undefined && child.x < parent.x - 1;
  if (parent?.row.level === row.level - 1) {
    path = `M${parent.x} ${start}C${parent.x} ${knee} ${x} ${mix(start, y, 0.1)} ${x} ${y}`;
  } else if (parent) {
    // Depth-first search has come back up: the edge goes round the states between.
    const side = x + shape.width / 2;
    path = `M${side} ${parent.y + shape.height / 2}C${side + 70} ${parent.y + shape.height} ${side + 70} ${y - 18} ${x} ${y}`;
    isNameLeft = true;
  }
  if (!card.pour || (parent && y <= start) || child.y <= 0) return null;
  return (
    <g class={row.onRoute === card.index ? "edge on-route" : "edge"}>
      <path d={path} />
      {travel === 1 && (
        <text class={isNameLeft ? "last" : undefined} x={x + (isNameLeft ? -5 : 5)} y={y - 6}>
          {words().stage.move(card.pour.from, card.pour.to)}
        </text>
      )}
    </g>
  );
}

/** A card and the edge that leads to it. A new one slides out of its parent. */
export function Branch(props: Props) {
  const { tree, layout, child, parent } = props;
  const origin = parent ?? { x: child.x, y: child.y - layout.rowHeight / 2 };
  return (
    <>
      <Edge {...props} origin={origin} />
      <Flying flight={() => flightOf(tree, child.card.index)} from={origin} to={child}>
        <StateCard tree={tree} card={child.card} shape={layout.card} x={child.x} y={child.y} />
      </Flying>
    </>
  );
}
