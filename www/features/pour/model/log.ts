// Pour's log, and the migration of progress that was saved in formats 1 and 2.
import { questionKey } from "../../../core/model/link";
import { ActionLog } from "../../../core/model/log";
import { count, type Store, texts } from "../../../core/model/store";
import type { Place, Question } from "../../../solver/types";

/** As `PourAction::read` takes them. */
export type PourAction = `${Place}>${Place}` | "undo" | "redo" | "restart" | "redo-all" | "hint";

export function pourLog(store: Store, question: Question): ActionLog<PourAction> {
  const fields = { moves: texts, made: count, left: texts };
  const old = store.record("pour", questionKey(question.text), fields).saved;
  return new ActionLog(store, "pour", questionKey(question.text), () => {
    // `left` has the lines that were backed out of, and the moves past `made` were undone.
    const { moves, made, left } = old.value;
    const abandoned = left.flatMap((line) => [...line.split(" "), "restart"]);
    const undos = moves.slice(made).map(() => "undo");
    return { actions: [...abandoned, ...moves, ...undos], previous: [] };
  });
}
