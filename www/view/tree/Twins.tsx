// What marks a repeat once it has landed: a line through it, an arrow, and a curve to its twin.
import { stateWidth } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { between, eased, mix, type Point } from "../../geometry/plane";
import type { State } from "../../solver/types";
import { during, type FanTime, hasReached } from "./motion";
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
  time: FanTime;
  layout: LevelsLayout;
  repeats: Landed[];
}

/** The first `share` of a curve that leaves a repeat upwards, and meets its twin from below. */
function curveTo(from: Point, to: Point, share: number): string {
  const bend = {
    x: mix(from.x, to.x, 0.15) + (Math.abs(to.x - from.x) < 40 ? 46 : 0),
    y: mix(from.y, to.y, 0.6),
  };
  const control = between(from, bend, share);
  const tip = between(control, between(bend, to, share), share);
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}`;
}

function arrowOf({ arrow, aim }: Landed, size: number): string {
  const angle = Math.atan2(aim.y - arrow.y, aim.x - arrow.x);
  const at = (turn: number, length: number): string =>
    `${arrow.x + Math.cos(angle + turn) * length} ${arrow.y + Math.sin(angle + turn) * length}`;
  const [half, barb] = [size * 0.35, size * 0.28];
  return `M${at(0, -half)}L${at(0, half)}M${at(1.3, barb)}L${at(0, half)}L${at(-1.3, barb)}`;
}

export function Strikes({ time, layout: { labelSize }, repeats }: Props) {
  const strike = ({ state, text }: Landed, share: number): string =>
    `M${text.x} ${text.y + 0.5}h${stateWidth(state.join(), labelSize) * eased(share, 0, 1)}`;
  return (
    <g class="marks">
      <path
        class="strike"
        d={during(time, "strike", (share) => repeats.map((one) => strike(one, share)).join(""))}
      />
      {hasReached(time, "strike") && (
        <path class="arrow" d={repeats.map((one) => arrowOf(one, labelSize)).join("")} />
      )}
    </g>
  );
}

/** A repeat that is `chosen` has the only curve. */
export function Twins({ time, layout: { card }, repeats, chosen }: Props & { chosen?: Landed }) {
  const areKept = chosen !== undefined || repeats.length <= MOST_CURVES_KEPT;
  if (!hasReached(time, "strike") || (!areKept && hasReached(time, "fade"))) return null;
  const [lit, haveMet] = [chosen ? [chosen] : repeats, hasReached(time, "point")];
  const twins = new Set(lit.flatMap(({ twin }) => (twin && haveMet ? [twin] : [])));
  const curves = (share: number): string =>
    lit.map(({ arrow, aim }) => curveTo(arrow, aim, eased(share, 0, 1))).join("");
  return (
    <g
      class="twins"
      stroke-opacity={during(time, "fade", (fade) => (areKept ? 0.8 : 0.8 * (1 - fade)))}
    >
      <path d={during(time, "point", curves)} />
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
