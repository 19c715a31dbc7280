// What the maze says of its search, and of one cell.
import { words } from "../../../core/strings";
import { mazeWords } from "../strings";
import { nameOf } from "./caption";
import type { Maze } from "./maze";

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
