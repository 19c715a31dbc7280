// What marks a repeat once it has landed: a line through it, an arrow, and a curve to its twin.
import { stateWidth } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { eased, mix, type Point } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import type { State } from "../../solver/types";
import { phaseOf } from "./Flying";
import type { Placed } from "./picture";

/** With no more repeats than this, their curves stay once the fan is over. More would be a tangle. */
const MOST_CURVES_KEPT = 4;

export interface Landed {
  state: State;
  /** Where its amounts begin, where its arrow stands, and what that points at. */
  text: Point;
  arrow: Point;
  aim: Point;
  twin: Placed | undefined;
}

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  repeats: Landed[];
}

/** The first `share` of a curve that leaves a repeat upwards, and meets its twin from below. */
function curveTo(from: Point, to: Point, share: number): string {
  const bend = {
    x: mix(from.x, to.x, 0.15) + (Math.abs(to.x - from.x) < 40 ? 46 : 0),
    y: mix(from.y, to.y, 0.6),
  };
  const towards = (one: Point, other: Point): Point => ({
    x: mix(one.x, other.x, share),
    y: mix(one.y, other.y, share),
  });
  const control = towards(from, bend);
  const tip = towards(control, towards(bend, to));
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}`;
}

function arrowOf({ arrow, aim }: Landed, size: number): string {
  const angle = Math.atan2(aim.y - arrow.y, aim.x - arrow.x);
  const at = (turn: number, length: number): string =>
    `${arrow.x + Math.cos(angle + turn) * length} ${arrow.y + Math.sin(angle + turn) * length}`;
  const [half, barb] = [size * 0.35, size * 0.28];
  return `M${at(0, -half)}L${at(0, half)}M${at(1.3, barb)}L${at(0, half)}L${at(-1.3, barb)}`;
}

export function Strikes({ tree, layout: { labelSize }, repeats }: Props) {
  const share = eased(phaseOf(tree, "strike"), 0, 1);
  const strike = ({ state, text }: Landed): string =>
    `M${text.x} ${text.y + 0.5}h${stateWidth(state.join(), labelSize) * share}`;
  return (
    <g class="marks">
      {share > 0 && <path class="strike" d={repeats.map(strike).join("")} />}
      {share === 1 && (
        <path class="arrow" d={repeats.map((one) => arrowOf(one, labelSize)).join("")} />
      )}
    </g>
  );
}

/** A repeat that is `chosen` has the only curve. */
export function Twins({ tree, layout: { card }, repeats, chosen }: Props & { chosen?: Landed }) {
  const run = eased(phaseOf(tree, "point"), 0, 1);
  const opacity = chosen || repeats.length <= MOST_CURVES_KEPT ? 1 : 1 - phaseOf(tree, "fade");
  if (run === 0 || opacity === 0) return null;
  const lit = chosen ? [chosen] : repeats;
  const twins = new Set(lit.flatMap(({ twin }) => (twin && run === 1 ? [twin] : [])));
  return (
    <g class="twins" stroke-opacity={opacity * 0.8}>
      <path d={lit.map(({ arrow, aim }) => curveTo(arrow, aim, run)).join("")} />
      {[...twins].map(({ x, y, card: { index } }) => (
        <rect
          key={index}
          x={x - card.width / 2 - 3}
          y={y - 3}
          width={card.width + 6}
          height={card.height + 6}
          rx={10}
        />
      ))}
    </g>
  );
}
