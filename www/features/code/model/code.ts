// The line that the search is at, and the values of its variables.
import type { Cursor } from "../../../core/watch/model/cursor";
import type { Watch } from "../../../core/watch/model/watch";
import { isCutShort } from "../../../solver/types";
import { type Action, listingFor } from "../listings";

function runningAction({ isDone, turn, trial, frame, progress }: Cursor): Action {
  // A search that is cut short never leaves its loop.
  if (isDone.value) return isCutShort(progress.value) ? "loop" : "end";
  if (!turn.value) return frame.value.marked === 1 ? "start" : "loop";
  if (!trial.value) return turn.value.card ? "take" : "drop";
  const { outcome, isQueued, result } = trial.value;
  if (!isQueued && outcome !== "new") return "skip";
  return result?.answer ? "found" : "keep";
}

export function codeOf(watch: Watch) {
  const { context, cursor, isThreeJugs } = watch;
  const chosen = context.link.value.code;
  const listing = listingFor(chosen, cursor.search.value.name, !isThreeJugs);
  return {
    chosen,
    listing,
    running: listing.lineOf(runningAction(cursor)),
    /** The pour that the jugs show. */
    shown: watch.animation.pour.value ?? watch.pour.value,
    taken: cursor.turn.value?.state,
    pour: cursor.trial.value?.pour,
  };
}

/** Absent beside a state that is picked out on the jugs, whose pours they would be taken for. */
export function poursOf({ cursor, focus }: Watch) {
  const { card, trials = [] } = cursor.turn.value ?? {};
  return card && focus.value.kind !== "state" && focus.value.kind !== "hand"
    ? { card, trials, now: cursor.trial.value }
    : undefined;
}
