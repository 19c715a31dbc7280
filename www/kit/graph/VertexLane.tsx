// The frontier as the core's lane. A card names its vertex, and gives the number that it is sorted by.
import { SMALLEST_FONT } from "../../core/geometry/card";
import { type Box, clamp } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import type { Animation } from "../../core/model/animation";
import { cardRoomOf, Lane, type LaneEntry, type LaneKind } from "../../core/view/lane/Lane";
import { LanePanel } from "../../core/view/lane/LanePanel";
import { classes, levelClass } from "../../core/view/parts/classes";
import type { Board } from "./board";
import { countsCost, priorityOf, type Sight } from "./sight";

/** No screen has room for more cards. */
const FRONT_DRAWN = 24;

interface Props {
  board: Board;
  sight: Sight;
  /** While a step plays, the moment that it leads to. */
  ahead?: Sight;
  animation?: Animation;
  /** If so, a priority queue's cards are in the order that they joined it. */
  isByAge?: boolean;
  onChoose?(vertex: number): void;
  onPoint?(vertex: number | undefined): void;
}

function kindOf({ sight: { strategy }, isByAge }: Props): LaneKind {
  if (countsCost(strategy)) return isByAge ? "byAge" : "priorityQueue";
  return strategy === "bfs" ? "queue" : "stack";
}

function Cards(props: Props & { box: Box }) {
  const { board, sight, ahead = sight, box, animation, onChoose, onPoint } = props;
  const { waiting, strategy } = sight;
  const height = cardRoomOf(box) - 4;
  const fontSize = clamp(height * 0.6, SMALLEST_FONT, box.fontSize);
  const numberOf = (vertex: number): string =>
    countsCost(strategy) ? ` ${priorityOf(sight, vertex)}` : "";
  const front = [...waiting.subarray(0, FRONT_DRAWN)];
  const last = waiting.at(-1);
  const texts = [...front, last ?? 0].map((vertex) => board.names[vertex] + numberOf(vertex));
  const width = Math.max(
    height,
    ...texts.map((text) => textWidth(text, fontSize) + fontSize * 0.7),
  );
  function entryOf(vertex: number): LaneEntry {
    const level = strategy === "bfs" ? Number(sight.dists[vertex]) : undefined;
    const card = (
      // biome-ignore lint/a11y/noStaticElementInteractions: the drawing has the same vertex as a button
      <g
        class={classes("card waiting", level === undefined ? undefined : levelClass(level))}
        font-size={fontSize}
        cursor={onChoose && "pointer"}
        onClick={() => onChoose?.(vertex)}
        onPointerEnter={() => onPoint?.(vertex)}
        onPointerLeave={() => onPoint?.(undefined)}
      >
        <rect class="face" width={width} height={height} rx={height / 5} />
        <text x={width / 2} y={height / 2} dy="0.34em">
          <tspan class={countsCost(strategy) ? "note" : undefined}>{board.names[vertex]}</tspan>
          {numberOf(vertex)}
        </text>
      </g>
    );
    return { id: board.ids[vertex] ?? "", level, card };
  }
  return (
    <Lane
      box={box}
      kind={kindOf(props)}
      count={waiting.length}
      front={front.map(entryOf)}
      back={last === undefined ? undefined : entryOf(last)}
      cardSize={{ width, height }}
      animation={animation}
      hasHooks={ahead === sight}
    />
  );
}

export function VertexLane(props: Props) {
  const { board, sight, ahead = sight } = props;
  const ids = [...ahead.waiting.subarray(0, FRONT_DRAWN)].map((vertex) => board.ids[vertex] ?? "");
  return (
    <LanePanel
      kind={kindOf(props)}
      count={ahead.waiting.length}
      ahead={ahead === sight ? undefined : ids}
    >
      {(box) => <Cards {...props} box={box} />}
    </LanePanel>
  );
}
