import type { ComponentChildren } from "preact";
import { prefersStillness } from "../../browser/screen";
import { type FanPhase, travelAt } from "../../geometry/fan";
import { mix, type Point } from "../../geometry/plane";
import type { Tree } from "../../model/tree";

/** How far a phase of the fan has got. A part is drawn again only while the phase that it reads runs. */
export function phaseOf({ arrival }: Pick<Tree, "arrival">, phase: FanPhase): number {
  return arrival && !prefersStillness.value ? arrival.phases[phase].value : 1;
}

/** How far a card has flown. Only the new ones fly. */
export function flightOf(tree: Pick<Tree, "arrival">, index: number): number {
  return tree.arrival && index >= tree.arrival.first ? phaseOf(tree, "flight") : 1;
}

interface Props {
  flight(): number;
  from: Point;
  /** Where its children are drawn. */
  to: Point;
  /** The share of the way for which it is hidden. */
  hiddenFor?: number;
  children: ComponentChildren;
}

export function Flying({ flight, from, to, hiddenFor = 0, children }: Props) {
  const travel = travelAt(flight());
  if (travel < hiddenFor) return <g visibility="hidden">{children}</g>;
  const back = `translate(${mix(from.x - to.x, 0, travel)} ${mix(from.y - to.y, 0, travel)})`;
  return <g transform={travel < 1 ? back : undefined}>{children}</g>;
}
