import { prefersStillness } from "../../browser/screen";
import { FAN_PHASES, travelAt } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { eased, mix } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import { words } from "../../strings";
import type { Placed } from "./picture";
import { StateCard } from "./StateCard";

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  child: Placed;
  /** Absent where the parent is not drawn; the edge is then a stub. */
  parent: Placed | undefined;
}

/** How far the fan has got, for a part that is in it. Only such parts are drawn again as it moves. */
export function fanTimeOf({ arrival }: Tree, isInFan: boolean): number {
  return arrival && isInFan && !prefersStillness.value ? arrival.time.value : 1;
}

/** A card and the edge that leads to it. A new one slides out of its parent, with its water moving. */
export function Branch({ tree, layout, child, parent }: Props) {
  const { card, row } = child;
  const { card: shape, rowHeight } = layout;
  const time = fanTimeOf(tree, card.index >= (tree.arrival?.first ?? Number.POSITIVE_INFINITY));
  const travel = travelAt(time);
  const origin = parent ?? { x: child.x, y: child.y - rowHeight / 2 };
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
  return (
    <>
      {card.pour && (!parent || y > start) && child.y > 0 && (
        <g class={row.onRoute === card.index ? "edge on-route" : "edge"}>
          <path d={path} />
          <text
            class={isNameLeft ? "last" : undefined}
            x={x + (isNameLeft ? -5 : 5)}
            y={y - 6}
            opacity={eased(travel, 0.8, 1)}
          >
            {words().stage.move(card.pour.from, card.pour.to)}
          </text>
        </g>
      )}
      <StateCard
        tree={tree}
        card={card}
        shape={shape}
        x={x}
        y={y}
        poured={eased(time, FAN_PHASES.landed * 0.4, FAN_PHASES.landed)}
        opacity={eased(travel, 0, 0.35)}
      />
    </>
  );
}
