// The answer by the shortcut's walk, beside the search's own.
import type { Watch } from "../../../core/watch/model/watch";
import { firstAmounts, withAnswer } from "../../../solver";

const DRAWN_STEPS = 240;
const LISTED_AMOUNTS = 36;

/** Absent while the answer is held back. */
export function walkOf({ question, revealed }: Watch) {
  const study = revealed.value;
  if (!study) return undefined;
  const { capacities } = question;
  const bfs = study.search("bfs");
  const { status, stateCount } = bfs.progress.value;
  const bySearch = {
    list: bfs.smallestFound(stateCount),
    count: bfs.frame("level", "end").foundCount,
  };
  const list = firstAmounts(capacities, String(LISTED_AMOUNTS)).join(" ");
  return withAnswer(capacities, (answer) => ({
    walk: answer.walk(DRAWN_STEPS),
    byWalk: { list, count: answer.count() },
    bySearch: status === "exhausted" ? bySearch : undefined,
  }));
}
