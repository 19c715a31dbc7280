// A maze or a graph as data, with all that its board needs but the drawing.
import { questionKey } from "../../../core/model/link";
import { tuple } from "../../../core/strings/notation";
import type { Board } from "../../../kit/graph/board";
import { lending } from "../../../kit/graph/sight";
import { graphLimits, SmallGraph } from "../../../solver";
import type { Outline, Question } from "../../../solver/types";
import { graphWords } from "../strings";
import { type Letter, lettersOf } from "./strokes";

type Searchable = Omit<Board, "draw">;

export interface Grid extends Searchable {
  kind: "maze";
  rows: number;
  columns: number;
  letters: Letter[];
  /** The cell of each vertex. Walls are no vertices. */
  cells: number[];
}

export interface Network extends Searchable, Omit<Outline, "names"> {
  kind: "graph";
  /** Whether its vertices are the states of the jugs. */
  isOfJugs: boolean;
}

export type Shape = Grid | Network;

export function gridOf(maze: string): Grid {
  const letters = lettersOf(maze);
  const columns = `${maze}-`.indexOf("-");
  const cells = [...letters.keys()].filter((cell) => letters[cell] !== "x");
  const ids = cells.map((cell) => `${Math.floor(cell / columns)},${cell % columns}`);
  return {
    kind: "maze",
    key: `maze=${maze}`,
    withGraph: lending(() => SmallGraph.ofMaze(maze)),
    ids,
    names: ids.map((id) => `(${id.replace(",", ", ")})`),
    hasGoal: true,
    aim: () => graphWords().aim("S", ["G"]),
    rules: () => graphWords().maze.rules,
    rows: letters.length / columns,
    columns,
    letters,
    cells,
  };
}

/** With no `plain` form it is the graph of the jugs. Gives a sentence if that is too large to draw. */
export function networkOf(plain: string | undefined, { text }: Question): Network | string {
  const isOfJugs = plain === undefined;
  const withGraph = lending(() => (isOfJugs ? SmallGraph.ofJugs(text) : SmallGraph.ofText(plain)));
  const outline = withGraph((graph) => graph.outline());
  const [vertices = 0, edges = 0] = graphLimits();
  if (!outline) return graphWords().graph.jugsTooLarge(vertices, edges);
  const ids = outline.names;
  const names = isOfJugs ? ids.map((id) => tuple(id.split(","))) : ids;
  const nameOf = (vertex: number): string => names[vertex] ?? "";
  const lines = outline.edges.map(
    ([from, to, cost, isOneWay]) =>
      `${nameOf(from)}${isOneWay ? "→" : "–"}${nameOf(to)}${cost ? `\u00a0${cost}` : ""}`,
  );
  return {
    ...outline,
    kind: "graph",
    isOfJugs,
    key: isOfJugs ? questionKey(text) : `graph=${plain.replace(/;place:[^;]*/g, "")}`,
    withGraph,
    ids,
    names,
    hasGoal: outline.goals.length > 0,
    aim: () => graphWords().aim(nameOf(outline.start), [...new Set(outline.goals)].map(nameOf)),
    rules: () => (isOfJugs ? graphWords().graph.jugRules : graphWords().graph.rules),
    edgeList: lines.join("; "),
  };
}
