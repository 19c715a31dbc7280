import { type Explanation, settledBy } from "../../../solver/types";
import { words } from "../../strings";
import { reasonText } from "../../strings/sentences";
import { IconButton } from "../../view/parts/Button";
import { Sentence } from "../../view/parts/Rich";
import { Route } from "../../view/parts/Route";
import type { Goal } from "../model/answer";
import type { Watch } from "../model/watch";

function Outcome({ watch, label, outcome }: { watch: Watch; label: string; outcome: Explanation }) {
  const { values } = words();
  const reason = reasonText(outcome, watch.question);
  if (settledBy(outcome) === "impossible")
    return <Sentence class="line outcome" text={`${values.unreachable} ${reason}`} />;
  if (outcome.kind !== "route") {
    const isSearching = outcome.kind === "unknown" && watch.work.job.value !== undefined;
    return (
      <p class="line outcome muted">
        {isSearching ? values.notKnown(label) : `${label}: ${reason}`}
      </p>
    );
  }
  return (
    <div class="line outcome">
      <p class="result">
        {label}: <b class="final">{values.cost(outcome.length, outcome.poured)}</b>
      </p>
      <Route route={outcome} label={label} animation={watch.animation} />
      <IconButton
        label={`${values.replay}: ${label}`}
        icon="play"
        onPress={() => watch.replay(outcome)}
      />
    </div>
  );
}

/** The best ways to the goal, or why there is none. */
export function GoalOutcomes({ watch, goal }: { watch: Watch; goal: Goal }) {
  const { values } = words();
  if (!goal.shortest) return <p class="line outcome muted">{values.notMet}</p>;
  return (
    <>
      <Outcome watch={watch} label={values.shortest} outcome={goal.shortest} />
      {goal.cheapest && <Outcome watch={watch} label={values.cheapest} outcome={goal.cheapest} />}
    </>
  );
}
