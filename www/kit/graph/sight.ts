// A small graph's search at one moment, as the solver gives it.
import type { SmallGraph } from "../../solver";
import type { CardStatus, Snapshot, Strategy } from "../../solver/types";

/** In the order of the solver's outcomes. */
export const STRATEGIES = [
  "bfs",
  "dfs",
  "cheapest",
  "astar",
  "greedy",
] as const satisfies Strategy[];
/** In the order of the solver's `Status`. */
const STATUSES = ["unseen", "waiting", "current", "done"] as const satisfies CardStatus[];

export const strategyOf = (name: string): Strategy =>
  STRATEGIES.find((one) => one === name) ?? "bfs";
/** If not, a distance is a number of steps. */
export const countsCost = (strategy: Strategy): boolean => strategy !== "bfs" && strategy !== "dfs";

export function sightOf(snapshot: Snapshot, strategy: Strategy) {
  const { vertices, dists, estimates, ...rest } = snapshot;
  const numberAt = (place: number): number | undefined => {
    const number = vertices[place] ?? -1;
    return number < 0 ? undefined : number;
  };
  const statusOf = (vertex: number): CardStatus => STATUSES[vertices[3 * vertex] ?? 0] ?? "unseen";
  const last = rest.order.at(-1);
  return {
    ...rest,
    strategy,
    vertexCount: vertices.length / 3,
    /** The vertex that is having its turn. */
    current: last !== undefined && statusOf(last) === "current" ? last : undefined,
    /** A vertex that is unseen has "". Only the searches that estimate have estimates. */
    dists: dists.split(" "),
    estimates: estimates.split(" "),
    statusOf,
    parentOf: (vertex: number) => numberAt(3 * vertex + 1),
    /** The number of the edge from that parent. */
    edgeTo: (vertex: number) => numberAt(3 * vertex + 2),
  };
}

export type Sight = ReturnType<typeof sightOf>;

/** What a priority queue sorts a vertex by, as in 5+7 for A*. */
export function priorityOf({ strategy, dists, estimates }: Sight, vertex: number): string {
  const dist = dists[vertex] || "∞";
  if (strategy === "greedy") return estimates[vertex] ?? "";
  return strategy === "astar" ? `${dist}+${estimates[vertex]}` : dist;
}

/** Lends a graph of the solver's, which is made for each use and freed after it. */
export type Lender = <T>(use: (graph: SmallGraph) => T) => T;

export const lending =
  (make: () => SmallGraph): Lender =>
  (use) => {
    const graph = make();
    try {
      return use(graph);
    } finally {
      graph.free();
    }
  };
