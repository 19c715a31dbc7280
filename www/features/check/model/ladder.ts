// The visitor's place among the four tasks, and those that they have passed.
import type { Link, LinkChange } from "../../../core/model/link";
import { type Store, text, texts } from "../../../core/model/store";
import { TASKS } from "./task";

export const ladderRecord = (store: Store) =>
  store.record("ladder", "all", { task: text, passed: texts });

/** The task that the header leads to. A link that names none opens `amounts`, whoever follows it. */
export function placeOnLadder(store: Store, link: Link): LinkChange {
  if (link.task !== "amounts" || link.states) return {};
  const kept = ladderRecord(store).saved.peek().task;
  const hasWork = ["check", "program", "passed"].some((name) => store.scopes(name).length > 0);
  return { task: TASKS.find((task) => task === kept) ?? (hasWork ? "amounts" : TASKS[0]) };
}
