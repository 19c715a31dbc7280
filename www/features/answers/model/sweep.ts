// The answer for each capacity of one jug, and what choosing a part of it does.
import { batch } from "@preact/signals";
import type { Watch } from "../../../core/watch/model/watch";
import { sweepRows, sweepWindow } from "../../../solver";
import type { AnswerRows, SweepWindow, Varied } from "../../../solver/types";
import { JUGS } from "./link-keys";

export interface Sweep extends AnswerRows {
  varied: Varied;
  /** The puzzles of the rows, as in `8 9 C`. */
  name: string;
  window: SweepWindow;
}

export const variedJug = ({ context }: Watch): number => JUGS.indexOf(context.link.value.vary);
export const openRow = (watch: Watch): number => watch.question.capacities[variedJug(watch)] ?? 0;

/**
 * `last` is what was drawn before: a drag keeps its window, and
 * while only the varied jug changes it is the result too, so that its rows are not drawn again.
 */
export function sweepOf(watch: Watch, last?: Sweep): Sweep {
  const { link, resizer } = watch.context;
  const varied = link.value.vary;
  const capacities = watch.question.capacities.map(String);
  const name = capacities.with(variedJug(watch), varied).join(" ");
  const isHeldStill = resizer.isUnderWay.value && last?.varied === varied;
  const window = sweepWindow(capacities.join(), varied, isHeldStill ? last.window : undefined);
  if (last?.name === name && JSON.stringify(last.window) === JSON.stringify(window)) return last;
  return { varied, name, window, ...sweepRows(capacities.join(), varied, window) };
}

export function chooseRow(watch: Watch, capacity: number): void {
  const { resizer } = watch.context;
  batch(() => {
    resizer.resize(variedJug(watch), capacity);
    resizer.finish();
  });
}
