import { questionKey } from "../../../core/model/link";
import { count, flag, type Store, text, texts } from "../../../core/model/store";
import type { QuestionText, Task } from "../../../solver/types";

const FIELDS = {
  output: text,
  isSubmitted: flag,
  states: text,
  areStatesOld: flag,
  suspects: texts,
  mistake: text,
  step: count,
};

/** Each task has records of its own. Those that name no task are for `amounts`. */
export const scopeOf = (scope: string, task: Task): string =>
  task === "amounts" ? scope : `${scope}&task=${task}`;

/** What Check keeps for one puzzle. */
export const checkRecord = (store: Store, question: QuestionText, task: Task) =>
  store.record("check", scopeOf(questionKey(question), task), FIELDS);
