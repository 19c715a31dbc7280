// What the solver speaks of. Any layer may import this; only models may call the solver itself.
import type { Explanation, Position, Problem, State, Status } from "./generated/three_jugs";

export type * from "./generated/three_jugs";

/** The solver's searches. Each has a name in the catalogues and a listing, or the types fail. */
export const SEARCHES = ["bfs", "bfs-late", "bfs-unmarked", "dfs"] as const;
export type SearchName = (typeof SEARCHES)[number];

export type Checked<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** Whether a search was stopped by the state limit, or for want of memory. */
export const isCutShort = ({ status }: { status: Status }): boolean =>
  status === "limit" || status === "noMemory";

/** What each kind of explanation settles. A new kind fails the type check until it is listed. */
const SETTLED: Record<Explanation["kind"], "reachable" | "impossible" | "unknown"> = {
  route: "reachable",
  reachable: "reachable",
  unknown: "unknown",
  noMemory: "unknown",
  overCapacity: "impossible",
  restTooLarge: "impossible",
  divisor: "impossible",
  island: "impossible",
  tooLittleWater: "impossible",
  tooMuchWater: "impossible",
  noJugEmptyOrFull: "impossible",
  exhausted: "impossible",
};

export const settledBy = ({ kind }: Explanation) => SETTLED[kind];

export function sameState(one: State | undefined, other: State | undefined): boolean {
  if (one === undefined || one.length !== other?.length) return false;
  return one.every((amount, jug) => amount === other[jug]);
}

export const samePosition = (one: Position, other: Position | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
