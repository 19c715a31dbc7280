// What the search has found of the answer.
import { checked, firstAmounts, readAmounts, withAnswer } from "../../../solver";
import type { Checked, Explanation, WorthAsking } from "../../../solver/types";
import type { Study } from "../../model/study";
import type { Mark } from "../../model/tree";
import { words } from "../../strings";
import type { Cursor } from "./cursor";
import type { Watch } from "./watch";

/** A longer answer is a job for the command line. */
export const MOST_COPIED = 2_000_000;
/** A longer number would not fit its sentence. */
const MOST_DIGITS = 80;

interface Found {
  /** The smallest amounts found so far, as a judge wants them, and how many there are in all. */
  list: string;
  count: number;
}

export interface Amounts extends Found {
  kind: "amounts";
  /** Whether what has not been found never will be. */
  isComplete: boolean;
}

/** Each route is absent until the search has come that far. */
export interface Goal {
  kind: "goal";
  shortest?: Explanation;
  cheapest?: Explanation;
}

export type Answer = { kind: "held" } | Amounts | Goal;

/** The smallest amounts of the whole answer, by the shortcut. */
export const firstOfAnswer = ({ question }: Watch, most: number): string =>
  firstAmounts(question.capacities, String(most)).join(" ");

/** An amount of the answer and one that is missing from it, to invite questions about. */
export const worthAsking = ({ question }: Watch): WorthAsking =>
  withAnswer(question.capacities, (answer) => answer.worthAsking());

function foundAt(watch: Watch, { search, frame }: Cursor): Found {
  if (watch.isBeyond.value) return watch.hooks.found.value;
  return { list: search.value.smallestFound(frame.value.marked), count: frame.value.foundCount };
}

function goalAt({ context }: Watch, study: Study, { progress, frame, isDone }: Cursor): Goal {
  const { goal } = progress.value;
  const isMet = goal !== undefined && goal.index < frame.value.marked;
  // A reason that needs no search is given at once. What the search finds waits for the search.
  if (!isMet && !isDone.value && !study.isRuledOut()) return { kind: "goal" };
  const shortest = study.shortest();
  const wantsCheapest = context.link.value.minimize === "poured" && shortest.kind === "route";
  return { kind: "goal", shortest, cheapest: wantsCheapest ? study.cheapest() : undefined };
}

export function answerOf(watch: Watch, cursor: Cursor): Answer {
  const study = watch.revealed.value;
  if (!study) return { kind: "held" };
  if (!watch.isThreeJugs) return goalAt(watch, study, cursor);
  const isExhausted = cursor.isDone.value && cursor.progress.value.status === "exhausted";
  const isComplete = watch.isBeyond.value || isExhausted;
  return { kind: "amounts", ...foundAt(watch, cursor), isComplete };
}

/** The C values to light up, and how many have been found in each slot of a ruler. */
export function marksOf(cursor: Cursor) {
  const { search, isDone } = cursor;
  const marked = cursor.marked.value;
  const { values } = words();
  const noteOf = search.value.facts.frontier === "queue" ? values.at : values.after;
  const found = search.value.finds.value.filter(({ index }) => index < marked);
  const marks: Mark[] = found.map(({ amount, state, index, pours }) => {
    const isFresh = !isDone.value && index === marked - 1;
    return { amount, state, note: noteOf(pours), isFresh };
  });
  return { marks, foundPerSlot: search.value.foundPerSlot(marked) };
}

/** Reads a C value that the user asks about. */
export function readAskedAmount(text: string): Checked<string> {
  const read = checked(() => readAmounts(text, 1).join());
  if ((read.value?.length ?? 0) <= MOST_DIGITS) return read;
  return { problem: { code: "tooLarge", text: `${text.slice(0, MOST_DIGITS)}…` } };
}
