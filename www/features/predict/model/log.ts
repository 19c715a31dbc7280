// Predict's log, and the migration of progress that was saved in formats 1 and 2.
import { questionKey } from "../../../core/model/link";
import { ActionLog } from "../../../core/model/log";
import { count, counts, flag, type Store } from "../../../core/model/store";
import type { Question } from "../../../solver/types";

/** As `PredictAction::read` takes them. */
export type PredictAction =
  `guess ${string}` | `${"look" | "begin"} ${number}` | "help" | "take-back" | "finish" | "go-on";

const OLD_FIELDS = {
  level: (stored: unknown): number => Math.max(1, count(stored)),
  hinted: count,
  latest: count,
  unaided: count,
  afterHint: count,
  given: count,
  wrong: count,
  entered: counts,
  isEnded: flag,
};

/** Those formats kept counts and no guesses, so one action stands for all the work so far. */
function oldLog(store: Store, name: string, question: Question): () => string[] {
  const { saved, blank } = store.record(name, questionKey(question.text), OLD_FIELDS);
  return () => {
    if (JSON.stringify(saved.value) === JSON.stringify(blank)) return [];
    const { level, hinted, latest, unaided, afterHint, given, wrong, entered } = saved.value;
    const numbers = [level, hinted, latest, unaided, afterHint, given, wrong, ...entered];
    const resume = `resume ${numbers.join(" ")}`;
    return saved.value.isEnded ? [resume, "finish"] : [resume];
  };
}

export function predictLog(store: Store, question: Question): ActionLog<PredictAction> {
  const actions = oldLog(store, "predict", question);
  const previous = oldLog(store, "predict-undone", question);
  const migrated = () => ({ actions: actions(), previous: previous() });
  return new ActionLog(store, "predict", questionKey(question.text), migrated);
}
