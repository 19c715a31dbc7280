// The other half of a level: the pours that gave a state seen before.
import { useMemo, useState } from "preact/hooks";
import { FAN_PHASES, type RepeatsLayout, stateWidth, travelAt } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { eased, mix, type Point } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import type { Fan } from "../../solver/types";
import { words } from "../../strings";
import { fanTimeOf } from "./Branch";
import type { Placed, PlacedRepeat, RepeatsPicture } from "./picture";

/** With no more repeats than this, their lines stay once the fan is over. More would be a tangle. */
const MOST_LINES_KEPT = 4;

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  picture: RepeatsPicture & { shape: RepeatsLayout };
  offset: number;
  /** The cards in view. */
  cards: Placed[];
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

export function Repeats({ tree, layout, picture, offset, cards }: Props) {
  const { levels, stage } = words();
  const { card, labelSize, line, isNarrow, gutter, width } = layout;
  const { shape, repeats = [], isLast, undrawn = 0 } = picture;
  const [pointed, setPointed] = useState<string>();
  const time = fanTimeOf(tree, true);
  const { landed, struck, pointed: reached } = FAN_PHASES;
  const [travel, strike, run] = [
    travelAt(time),
    eased(time, landed, struck),
    eased(time, struck, reached),
  ];
  const fade = repeats.length <= MOST_LINES_KEPT ? 1 : 1 - eased(time, mix(reached, 1, 0.5), 1);
  const top = (picture.top ?? 0) - offset;

  const drawn = repeats.map(({ trial: { pour, result }, parent, ...place }) => {
    const [key, from] = [
      `${tree.fan?.level} ${parent.card.index} ${pour.state}`,
      { x: parent.x, y: parent.y - offset + card.height },
    ];
    const at = {
      x: mix(from.x, place.x, travel),
      y: mix(from.y - card.height / 2, place.y - offset, travel),
    };
    const arrow = { x: at.x + shape.width / 2 - labelSize * 0.6, y: at.y };
    const twin = cards.find(({ card }) => card.index === result?.index);
    // A twin that has scrolled out of view is somewhere above.
    const aim = twin
      ? { x: twin.x + card.width * 0.3, y: twin.y + card.height + 3 }
      : { x: arrow.x, y: 0 };
    return { key, pour, level: result?.level ?? 0, from, at, arrow, twin, aim };
  });
  const chosen = drawn.filter(({ key }) => key === pointed);
  const [lit, litOpacity] =
    chosen.length > 0 ? [chosen, 1] : [run > 0 && fade > 0 ? drawn : [], fade];
  const twins = new Set(lit.flatMap(({ twin }) => (twin && run === 1 ? [twin] : [])));

  return (
    <g class="repeats">
      <g class="twins" opacity={litOpacity < 1 ? litOpacity : undefined}>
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
      {isLast && travel > 0.5 && (
        <path
          class="stems"
          d={drawn
            .filter(({ at }) => at.y < top + line)
            .map(
              ({ from, at }) =>
                `M${from.x} ${from.y}C${from.x} ${at.y - line / 2} ${at.x} ${from.y} ${at.x} ${at.y - line / 2}`,
            )
            .join("")}
        />
      )}
      {drawn.map(({ key, pour, level, at, arrow, aim }) => {
        const left = -shape.width / 2 + shape.moveWidth;
        const angle = (Math.atan2(aim.y - arrow.y, aim.x - arrow.x) * 180) / Math.PI;
        return (
          <g
            key={key}
            class={key === pointed ? "repeat-chip chosen" : "repeat-chip"}
            transform={`translate(${at.x} ${at.y})`}
            opacity={travel < 1 ? eased(travel, 0.1, 0.6) : undefined}
            data-repeat={pour.state.join()}
            {...{ role: "img", "aria-label": levels.repeatOf(pour, level) }}
            onPointerEnter={() => setPointed(key)}
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
          >
            <rect
              x={-shape.width / 2 - 2}
              y={-line / 2 + 0.5}
              width={shape.width + 4}
              height={line - 1}
              opacity={travel < 1 ? 0 : undefined}
              rx={5}
            />
            {shape.moveWidth > 0 && (
              <text class="note" x={-shape.width / 2} dy="0.36em">
                {stage.move(pour.from, pour.to)}
              </text>
            )}
            <text x={left} dy="0.36em">
              {pour.state.join()}
            </text>
            {strike > 0 && (
              <path
                class="strike"
                d={`M${left} 0.5h${stateWidth(pour.state.join(), labelSize) * strike}`}
              />
            )}
            {run > 0 && (
              <path
                class="arrow"
                d="M-4.5 0h9M1 -3.5 4.5 0 1 3.5"
                transform={`translate(${arrow.x - at.x} 0) rotate(${angle}) scale(${labelSize / 13})`}
              />
            )}
          </g>
        );
      })}
      <g opacity={strike < 1 ? strike : undefined}>
        {shape.hasHeadings &&
          [...new Set(repeats.map(({ parent }) => parent))].map(({ x, card }) => (
            <text key={card.index} class="note middle heading" x={x} y={top + line / 2} dy="0.3em">
              {levels.from(card.state)}
            </text>
          ))}
        {!isNarrow &&
          !isLast &&
          levels.seenBefore.slice(0, Math.floor((picture.bottom - offset - top) / line)).length >
            1 &&
          levels.seenBefore.map((word, place) => (
            <text key={word} class="note" x={9} y={top + (place + 0.5) * line} dy="0.3em">
              {word}
            </text>
          ))}
        {(isLast || undrawn > 0) && (
          <text
            class="middle strong"
            x={(gutter + width) / 2}
            y={picture.bottom - offset - line / 2 - 5}
            dy="0.36em"
          >
            {undrawn > 0 ? levels.moreRepeats(undrawn, repeats.length > 0) : levels.nothingNew}
          </text>
        )}
      </g>
    </g>
  );
}

/** The page's hook promises an element for each repeat, also where there is no room to draw it. */
export function UndrawnRepeats({
  fan,
  drawn = [],
}: {
  fan: Fan;
  drawn: PlacedRepeat[] | undefined;
}) {
  const keys = drawn.map(({ parent, trial }) => `${parent.card.index} ${trial.pour.state}`);
  return useMemo(
    () => (
      <g>
        {fan.repeats
          .filter(([parent, state]) => !keys.includes(`${parent} ${state}`))
          .map(([parent, state]) => (
            <g key={`${parent} ${state}`} data-repeat={state.join()} />
          ))}
      </g>
    ),
    [fan, keys.join()],
  );
}
