// A step as an animation: a level's cells leave the queue one by one, and last the route is traced.
import type { Clip } from "../../../core/model/animation";
import type { Snapshot } from "./snapshot";

const TURN_MS = 420;
const ROUTE_CELL_MS = 110;
/** A wide level and a long route hurry, so as to take no longer than this. */
const LONGEST_MS = 2200;

export function storyOfStep(before: Snapshot, after: Snapshot): Clip[] {
  // Elsewhere a step is one turn, and a card may join anywhere in the lane.
  const turns = after.strategy === "bfs" ? after.taken - before.taken : 0;
  const clips = Array.from(
    { length: turns },
    (_, turn): Clip => ({
      milliseconds: Math.min(TURN_MS, LONGEST_MS / turns),
      position: { state: [before.taken + turn + 1, 0] },
    }),
  );
  if (after.route.length === 0) return clips;
  const milliseconds = Math.min(LONGEST_MS, ROUTE_CELL_MS * after.route.length);
  return [...clips, { milliseconds, position: "end" }];
}
