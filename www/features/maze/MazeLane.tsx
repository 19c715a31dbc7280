// The frontier as the core's lane. A card names its cell, and gives the number that it is sorted by.
import { SMALLEST_FONT } from "../../core/geometry/card";
import { type Box, clamp } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import { tuple } from "../../core/strings/notation";
import { cardRoomOf, Lane, type LaneEntry, type LaneKind } from "../../core/view/lane/Lane";
import { LanePanel } from "../../core/view/lane/LanePanel";
import type { MazeEntry, Strategy } from "../../solver/types";
import type { Maze } from "./model/maze";
import { placeOf, type Snapshot } from "./model/snapshot";

const KINDS: Record<Strategy, LaneKind> = {
  bfs: "queue",
  dfs: "stack",
  cheapest: "priorityQueue",
  astar: "priorityQueue",
};

function priorityOf({ dist, estimate }: MazeEntry, strategy: Strategy): string {
  if (strategy === "astar") return ` ${dist}+${estimate}`;
  return strategy === "cheapest" ? ` ${dist}` : "";
}

const idOf = ({ cell }: MazeEntry, snapshot: Snapshot): string => placeOf(cell, snapshot).join();

function Cards({ maze, box }: { maze: Maze; box: Box }) {
  const drawn = maze.drawn.value;
  const { strategy, frontier, waiting, current } = drawn;
  const height = cardRoomOf(box) - 4;
  const fontSize = clamp(height * 0.6, SMALLEST_FONT, box.fontSize);
  const nameOf = ({ cell }: MazeEntry): string => tuple(placeOf(cell, drawn));
  const texts = [...frontier, ...(current ? [current] : [])].map(
    (entry) => nameOf(entry) + priorityOf(entry, strategy),
  );
  const width = Math.max(0, ...texts.map((text) => textWidth(text, fontSize))) + fontSize * 0.6;
  const cardOf = (entry: MazeEntry, look: string) => (
    <g
      class={`card ${look}`}
      font-size={fontSize}
      onPointerEnter={() => (maze.pointed.value = entry.cell)}
      onPointerLeave={() => (maze.pointed.value = undefined)}
    >
      <rect class="face" width={width} height={height} rx={height / 5} />
      <text x={width / 2} y={height / 2} dy="0.34em">
        <tspan class={KINDS[strategy] === "priorityQueue" ? "note" : undefined}>
          {nameOf(entry)}
        </tspan>
        {priorityOf(entry, strategy)}
      </text>
    </g>
  );
  const entries = frontier.map(
    (entry): LaneEntry => ({
      id: idOf(entry, drawn),
      level: entry.dist,
      card: cardOf(entry, "waiting"),
    }),
  );
  return (
    <Lane
      box={box}
      kind={KINDS[strategy]}
      count={waiting}
      front={entries.length < waiting ? entries.slice(0, -1) : entries}
      back={entries.at(-1)}
      cardSize={{ width, height }}
      animation={maze.animation}
      hasHooks={drawn === maze.resting.value}
    />
  );
}

export function MazeLane({ maze }: { maze: Maze }) {
  const resting = maze.resting.value;
  const isAtRest = maze.drawn.value === resting;
  const ahead = isAtRest ? undefined : resting.frontier.map((entry) => idOf(entry, resting));
  return (
    <LanePanel kind={KINDS[resting.strategy]} count={resting.waiting} ahead={ahead}>
      {(box) => <Cards maze={maze} box={box} />}
    </LanePanel>
  );
}
