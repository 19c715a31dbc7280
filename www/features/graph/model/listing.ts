// The search as a whole Python program, with the open maze or graph in it. It prints the order taken.
import type { Sight } from "../../../kit/graph/sight";
import type { Strategy } from "../../../solver/types";
import astar from "../listings/astar.py?raw";
import bfs from "../listings/bfs.py?raw";
import cheapest from "../listings/cheapest.py?raw";
import dfs from "../listings/dfs.py?raw";
import greedy from "../listings/greedy.py?raw";
import type { Grid, Network, Shape } from "./shapes";

const SEARCHES: Record<Strategy, string> = { bfs, dfs, cheapest, astar, greedy };

function mazeLines({ letters, rows, columns, names, cells }: Grid, isEstimated: boolean): string[] {
  const placeOf = (letter: "s" | "g") => names[cells.indexOf(letters.indexOf(letter))];
  const rowText = (_: unknown, row: number): string =>
    `    "${letters.slice(row * columns, (row + 1) * columns).join("")}",`;
  const estimate = [
    "",
    "",
    "def manhattan(cell):",
    "    return abs(cell[0] - G[0]) + abs(cell[1] - G[1])",
  ];
  return [
    "MAZE = [  # o is open, x a wall, m mud",
    ...Array.from({ length: rows }, rowText),
    "]",
    `S, G = ${placeOf("s")}, ${placeOf("g")}`,
    "",
    "",
    "def beside(cell):",
    "    r, c = cell",
    "    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]",
    `    inside = [(r, c) for r, c in around if 0 <= r < ${rows} and 0 <= c < ${columns}]`,
    '    return [((r, c), 5 if MAZE[r][c] == "m" else 1) for r, c in inside if MAZE[r][c] != "x"]',
    ...(isEstimated ? estimate : []),
    "",
    "",
    `search(S, {G}, beside${isEstimated ? ", manhattan" : ""})`,
  ];
}

function graphLines(
  { ids, edges, start, goals }: Network,
  estimates: string[] | undefined,
): string[] {
  // A float's sums are not exact, and could break a tie the other way.
  const number = (text = "1"): string => (text.includes(".") ? `Decimal("${text}")` : text);
  const name = (vertex: number): string => `"${ids[vertex]}"`;
  function edgesFrom(vertex: number): string[] {
    return edges.flatMap(([from, to, cost, isOneWay]) => {
      const leaves = from === vertex || (to === vertex && !isOneWay);
      return leaves ? [`(${name(from === vertex ? to : from)}, ${number(cost)})`] : [];
    });
  }
  const lines = [
    "EDGES = {",
    ...ids.map((_, vertex) => `    ${name(vertex)}: [${edgesFrom(vertex).join(", ")}],`),
    "}",
    ...(estimates
      ? [`H = {${estimates.map((text, vertex) => `${name(vertex)}: ${number(text)}`).join(", ")}}`]
      : []),
    `search(${name(start)}, [${goals.map(name).join(", ")}], EDGES.get${estimates ? ", H.get" : ""})`,
  ];
  return lines.some((line) => line.includes('Decimal("'))
    ? ["from decimal import Decimal", "", ...lines]
    : lines;
}

/** The lines of the search itself, and then those that give it this maze or graph. */
export function listingOf(
  shape: Shape,
  { strategy, estimates }: Sight,
): [search: string[], data: string[]] {
  const isEstimated = strategy === "astar" || strategy === "greedy";
  const data =
    shape.kind === "maze"
      ? mazeLines(shape, isEstimated)
      : graphLines(shape, isEstimated ? estimates : undefined);
  return [SEARCHES[strategy].trimEnd().split("\n"), data];
}

/** What the line that the search is at has in it. */
export function runningLine({ current, order, tries }: Sight, isDone: boolean): RegExp {
  if (isDone) return /return parent/;
  if (tries.some(({ outcome }) => outcome === "cheaper")) return /< dist\[t\]/;
  if (current !== undefined) return /pop\w*\(/;
  return order.length === 0 ? /frontier = / : /while frontier/;
}
