// The frontier of a search as a lane of cards: a queue, a stack or a priority queue.

import type { ComponentChild } from "preact";
import type { FrontierKind } from "../../../solver/types";
import { type Box, noteSize } from "../../geometry/plane";
import { textWidth } from "../../geometry/text";
import type { Animation } from "../../model/animation";
import { words } from "../../strings";
import { classes } from "../parts/classes";
import { Drawing } from "../parts/Drawing";
import "./lane.css";

export const LANE_GAP = 8;

export type LaneKind = FrontierKind | "priorityQueue" | "byAge";

export interface LaneEntry {
  /** Its value for the page hook. */
  id: string;
  /** In a queue, a divider stands between one level and the next. */
  level?: number;
  /** Its card, with the top left corner at the origin. */
  card: ComponentChild;
}

export interface LaneProps {
  box: Box;
  kind: LaneKind;
  /** How many wait in all. `front` has the first of them, and `back` the last. */
  count: number;
  front: LaneEntry[];
  back?: LaneEntry;
  cardSize: { width: number; height: number };
  animation?: Animation;
  /** Whether the cards carry the page's hooks. */
  hasHooks?: boolean;
}

/** The height that is left for cards under the lane's title. */
export const cardRoomOf = (box: Box): number => box.height - noteSize(box) * 1.35 - 3;

/** A long lane shows its front, a count, and its back. */
function fitted({ box, count, front, back, cardSize }: LaneProps) {
  const pitch = cardSize.width + LANE_GAP;
  const fitting = (width: number): number => Math.floor((width + LANE_GAP - 4) / pitch);
  if (count <= Math.min(fitting(box.width), front.length)) return { shown: front, skipped: 0 };
  const countWidth = textWidth(words().levels.more(count), noteSize(box)) + LANE_GAP;
  const places = Math.min(front.length, Math.max(1, fitting(box.width - countWidth)));
  const last = places > 1 ? back : undefined;
  const shown = front.slice(0, last ? places - 1 : places);
  return { shown, skipped: count - places, countWidth, last };
}

function Title({ box, kind }: LaneProps) {
  const [name, front, back] = words().lane.titles[kind];
  const size = noteSize(box);
  const hasRoom = textWidth(`${name} ${front} ${back}`, size) + size < box.width;
  return (
    <>
      <text class="strong" x={2} y={size}>
        {name}
        <tspan class="note">{`\u00a0\u00a0${front}`}</tspan>
      </text>
      {hasRoom && (
        <text class="note last" x={box.width - 2} y={size}>
          {back}
        </text>
      )}
    </>
  );
}

export function Lane(props: LaneProps) {
  const { box, kind, count, cardSize, animation, hasHooks } = props;
  const { lane, levels } = words();
  const { shown, skipped, countWidth = 0, last } = fitted(props);
  const top = box.height - (cardRoomOf(box) + cardSize.height) / 2 - 1;
  const middle = top + cardSize.height / 2;
  const xOf = (place: number): number => 2 + place * (cardSize.width + LANE_GAP);
  const entries = last ? [...shown, last] : shown;
  const xOfEntry = (place: number): number =>
    xOf(place) + (place === shown.length ? countWidth : 0);
  const isMoving = animation?.isUnderWay.value;

  function drawEntry(entry: LaneEntry, place: number) {
    const isToCome =
      place === entries.length - 1 && (last || !skipped) && animation?.awaitsBack.value;
    // A card keeps its element as it moves up, so that the browser can slide it.
    const earlier = entries.slice(0, place).filter(({ id }) => id === entry.id).length;
    return (
      <g
        key={`${entry.id} ${earlier}`}
        class={classes("lane-entry", { "to-come": isToCome })}
        transform={`translate(${xOfEntry(place)} ${top})`}
      >
        <g data-queued={hasHooks ? entry.id : undefined}>{entry.card}</g>
        {kind === "queue" &&
          entry !== last &&
          entry.level !== (shown[place - 1] ?? entry).level && (
            <path class="divider" d={`M${-LANE_GAP / 2} -2v${cardSize.height + 4}`} />
          )}
      </g>
    );
  }
  const end = { y: top, width: cardSize.width, height: cardSize.height };

  return (
    <Drawing
      class={classes("lane", { moving: isMoving })}
      box={box}
      label={lane.label[kind](count)}
    >
      <Title {...props} />
      <rect data-anchor="front" x={xOf(0)} {...end} />
      <rect data-anchor="back" x={xOfEntry(Math.max(0, entries.length - 1))} {...end} />
      {entries.map(drawEntry)}
      {skipped > 0 && (
        <text class="note" x={xOf(shown.length)} y={middle} dy="0.35em">
          {levels.more(skipped)}
        </text>
      )}
      {count === 0 && !isMoving && (
        <text class="note middle" x={box.width / 2} y={middle} dy="0.35em">
          {lane.empty}
        </text>
      )}
    </Drawing>
  );
}
