import { computed } from "@preact/signals";
import { frame, progress, shownSearch } from "../../model/cursor";
import { solver } from "../../model/store";
import type { Card } from "../../solver";

/** With capacities up to 200 no search has more states than this, and all are drawn. */
const ALL_UP_TO = 1000;
const LATEST = 48;

/** The marked states that the map and the table draw. */
export const recentCards = computed<Card[]>(() => {
  const { marked } = frame.value;
  const first = progress.value.stateCount <= ALL_UP_TO ? 0 : Math.max(0, marked - LATEST);
  return solver().cards(shownSearch.value, first, marked);
});
