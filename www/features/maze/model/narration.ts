// What the maze says of its search, and of one cell.
import { words } from "../../../core/strings";
import { tuple } from "../../../core/strings/notation";
import { mazeWords } from "../strings";
import type { Maze } from "./maze";
import { placeOf, type Snapshot } from "./snapshot";

const nameOf = (cell: number, snapshot: Snapshot): string => tuple(placeOf(cell, snapshot));

function endingOf(maze: Maze, { strategy, taken }: Snapshot): string {
  const { story } = mazeWords();
  const outcomes = maze.outcomes.value;
  const route = outcomes?.[strategy].route;
  if (!route) return story.noRoute(taken);
  const least = { steps: outcomes.bfs.route?.steps ?? 0, cost: outcomes.cheapest.route?.cost ?? 0 };
  return story.route[strategy](route, least);
}

export function captionOf(maze: Maze, snapshot: Snapshot): string {
  const { story } = mazeWords();
  const { current, strategy, added, level, waiting } = snapshot;
  if (snapshot.isDone) return endingOf(maze, snapshot);
  if (current)
    return `${story.take[strategy](nameOf(current.cell, snapshot), current)} ${story.added(added)}`;
  return level === 0 ? story.start : story.level(level, waiting);
}

export function readoutOf(maze: Maze): string {
  const { controls } = words();
  const { isDone, stop, level } = maze.resting.value;
  const { last } = maze.scrubber.value;
  if (isDone) return controls.done;
  return maze.step.value === "level"
    ? controls.level(level, last && last - 1)
    : controls.step(stop, last);
}

/** Of the cell that is pointed at, if one is. In a large maze its numbers are too small to draw. */
export function pointedText(maze: Maze): string | undefined {
  const number = maze.pointed.value;
  if (number === undefined) return undefined;
  const snapshot = maze.resting.value;
  const cell = snapshot.cells[number];
  if (!cell) return undefined;
  const { tiles } = mazeWords();
  const parent = cell.parent === undefined ? undefined : nameOf(cell.parent, snapshot);
  return mazeWords().cell(nameOf(number, snapshot), tiles[cell.letter], cell.dist, parent);
}
