// What a pasted state that no pour gives can be compared with.
import { tuple } from "../../../core/strings/notation";
import { Sentence } from "../../../core/view/parts/Rich";
import type { Check } from "../model/check";
import { taskWords } from "../strings/tasks";
import { TaskOffer } from "./TaskPanel";

export function PourResults({ check }: { check: Check }) {
  const text = taskWords();
  const fault = check.replay.value?.review.fault;
  if (fault?.kind !== "impossible") return null;
  const { from, right, own, state } = fault;
  const marked = own.map((one) => (one.join() === state.join() ? `**${tuple(one)}**` : tuple(one)));
  return (
    <>
      {from && (
        <p class="six-pours">
          {text.sixPours(from)}
          {right.map((pour) => (
            <code key={pour.from + pour.to}>{`${pour.from}→${pour.to} ${tuple(pour.state)}`}</code>
          ))}
        </p>
      )}
      <Sentence text={from && text.ownResults(marked.join(", "))} />
      <TaskOffer check={check} task="pours" reason={text.testPours} />
    </>
  );
}
