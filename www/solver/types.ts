// What the solver speaks of. Any layer may import this; only models may call the solver itself.
import type { Problem, Status } from "./generated/three_jugs";

export type * from "./generated/three_jugs";

/** The solver's searches. Each has a name in the catalogues and a listing, or the types fail. */
export const SEARCHES = ["bfs", "bfs-late", "bfs-unmarked", "dfs"] as const;
export type SearchName = (typeof SEARCHES)[number];

export type Checked<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** Whether a search was stopped by the state limit, or for want of memory. */
export const isCutShort = ({ status }: { status: Status }): boolean =>
  status === "limit" || status === "noMemory";
