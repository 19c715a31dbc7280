// What marks a repeat once it has landed: a line through it, an arrow, and a curve to its twin.
import { MOST_TURNS, stateWidth } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { between, eased, mix, type Point } from "../../geometry/plane";
import type { State } from "../../solver/types";
import { during, type FanTime, hasEnded } from "./motion";
import type { Placed } from "./picture";

/** With no more repeats than this, their curves stay once the fan is over. More would be a tangle. */
const MOST_CURVES_KEPT = 4;

/** The share of its turn for which a curve grows. */
const GROWING = 0.4;

type Rectangle = Point & { width: number; height: number };

export interface Landed {
  state: State;
  chip: Rectangle;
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
      {hasEnded(time, "strike") && (
        <path class="arrow" d={repeats.map((one) => arrowOf(one, labelSize)).join("")} />
      )}
    </g>
  );
}

function roundedBox({ x, y, width, height }: Rectangle, radius: number): string {
  const [across, down, arc] = [
    width - 2 * radius,
    height - 2 * radius,
    `a${radius} ${radius} 0 0 1`,
  ];
  return `M${x + radius} ${y}h${across}${arc} ${radius} ${radius}v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}v${-down}${arc} ${radius} ${-radius}`;
}

/** Each twin has a turn, in which all its repeats point at it. A repeat that is `chosen` has the only curve. */
export function Twins({ time, layout: { card }, repeats, chosen }: Props & { chosen?: Landed }) {
  const areKept = repeats.length <= MOST_CURVES_KEPT;
  const states = [...new Set(repeats.map(({ state }) => `${state}`))];
  /** The path of those that point by now, each told how far its turn has got. */
  const pathOf = (draw: (repeat: Landed, turn: number) => string) =>
    during(time, "point", (share) => {
      if (chosen) return draw(chosen, 1);
      const drawOne = (repeat: Landed): string => {
        const turn = share * MOST_TURNS - (states.indexOf(`${repeat.state}`) % MOST_TURNS);
        return turn > 0 && (turn < 1 || areKept) ? draw(repeat, turn) : "";
      };
      return [...new Set(repeats.map(drawOne))].join("");
    });
  const ringOf = ({ x, y }: Point): string =>
    roundedBox(
      { x: x - card.width / 2 - 3, y: y - 3, width: card.width + 6, height: card.height + 6 },
      10,
    );
  return (
    <g class="twins">
      <path
        class="curves"
        d={pathOf(({ arrow, aim }, turn) => curveTo(arrow, aim, eased(turn, 0, GROWING)))}
      />
      <path
        class="pointing"
        d={pathOf((one, turn) => (turn < 1 || one === chosen ? roundedBox(one.chip, 5) : ""))}
      />
      <path class="rings" d={pathOf(({ twin }) => (twin ? ringOf(twin) : ""))} />
    </g>
  );
}
