// The other half of a level: the pours that gave a state seen before.
import { useMemo, useState } from "preact/hooks";
import { type RepeatsLayout, travelAt } from "../../geometry/fan";
import type { LevelsLayout } from "../../geometry/levels";
import { eased } from "../../geometry/plane";
import type { Fan } from "../../solver/types";
import { words } from "../../strings";
import { steady } from "../parts/steady";
import { during, type FanTime, hasEnded } from "./motion";
import type { Placed, PlacedRepeat, RepeatsPicture } from "./picture";
import { Strikes, Twins } from "./Twins";

interface Props {
  layout: LevelsLayout;
  picture: RepeatsPicture & { shape: RepeatsLayout };
  offset: number;
  /** The cards in view. */
  cards: Placed[];
  time: FanTime;
}

export const Repeats = steady(({ layout, picture, offset, cards, time }: Props) => {
  const { levels, stage } = words();
  const { card, labelSize, line, isNarrow, gutter, width } = layout;
  const { shape, repeats, isLast, undrawn } = picture;
  const [pointed, setPointed] = useState<string>();
  const top = picture.top - offset;

  const drawn = repeats.map(({ trial: { pour, result }, parent, x, y }) => {
    const at = { x, y: y - offset };
    const arrow = { x: x + shape.width / 2 - labelSize * 0.6, y: at.y };
    const twin = cards.find(({ card }) => card.index === result?.index);
    return {
      key: `${parent.card.index} ${pour.state}`,
      pour,
      state: pour.state,
      level: result?.level ?? 0,
      from: { x: parent.x, y: parent.y - offset + card.height },
      at,
      text: { x: x - shape.width / 2 + shape.moveWidth, y: at.y },
      chip: {
        x: x - shape.width / 2 - 2,
        y: at.y - line / 2 + 0.5,
        width: shape.width + 4,
        height: line - 1,
      },
      arrow,
      twin,
      // A twin that has scrolled out of view is somewhere above.
      aim: twin
        ? { x: twin.x + card.width * 0.3, y: twin.y + card.height + 3 }
        : { x: arrow.x, y: 0 },
    };
  });
  const stems = drawn
    .filter(({ at }) => isLast && at.y < top + line)
    .map(
      ({ from, at }) =>
        `M${from.x} ${from.y}C${from.x} ${at.y - line / 2} ${at.x} ${from.y} ${at.x} ${at.y - line / 2}`,
    );
  const marks = { time, layout, repeats: drawn };
  // Their parents are all in one row, so they come down as one block.
  const drop = top - (drawn[0]?.from.y ?? top) + line;
  const appearing = during(time, "strike", (share) => eased(share, 0, 1));

  return (
    <g class="repeats">
      <Twins {...marks} chosen={drawn.find(({ key }) => key === pointed)} />
      <g
        transform={during(
          time,
          "travel",
          (share) => `translate(0 ${(travelAt(share) - 1) * drop})`,
        )}
        visibility={during(time, "travel", (share) =>
          travelAt(share) < 0.5 ? "hidden" : undefined,
        )}
      >
        {drawn.map(({ key, pour, level, at, text, chip }) => (
          <g
            key={key}
            class="repeat-chip"
            data-repeat={pour.state.join()}
            {...{ role: "img", "aria-label": levels.repeatOf(pour, level) }}
            onPointerEnter={() => setPointed(key)}
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
          >
            <rect {...chip} />
            {shape.moveWidth > 0 && (
              <text class="note" x={at.x - shape.width / 2} y={at.y} dy="0.36em">
                {stage.move(pour.from, pour.to)}
              </text>
            )}
            <text {...text} dy="0.36em">
              {pour.state.join()}
            </text>
          </g>
        ))}
      </g>
      {hasEnded(time, "pour") && (
        <g fill-opacity={appearing} stroke-opacity={appearing}>
          <Strikes {...marks} />
          {isLast && <path class="stems" d={stems.join("")} />}
          {shape.hasHeadings &&
            [...new Set(repeats.map(({ parent }) => parent))].map(({ x, card }) => (
              <text
                key={card.index}
                class="note middle heading"
                x={x}
                y={top + line / 2}
                dy="0.3em"
              >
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
      )}
    </g>
  );
});

/** The page's hook promises an element for each repeat, also where there is no room to draw it. */
export function UndrawnRepeats({ fan, drawn = [] }: { fan: Fan; drawn?: PlacedRepeat[] }) {
  const keys = drawn.map(({ parent, trial }) => `${parent.card.index} ${trial.pour.state}`);
  const undrawn = () =>
    fan.repeats
      .filter(([parent, state]) => !keys.includes(`${parent} ${state}`))
      .map(([parent, state]) => <g key={`${parent} ${state}`} data-repeat={state.join()} />);
  return <g>{useMemo(undrawn, [fan, keys.join()])}</g>;
}
