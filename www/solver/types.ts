// What the solver speaks of. Any layer may import this; only models may call the solver itself.
import type { Problem } from "./generated/three_jugs";

export type * from "./generated/three_jugs";

/** The solver's searches. Each has a name in the catalogues and a listing, or the types fail. */
export const SEARCHES = ["bfs", "bfs-late", "bfs-unmarked", "dfs"] as const;
export type SearchName = (typeof SEARCHES)[number];

export type Checked<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };
