import { useComputed } from "@preact/signals";
import { frame, isDone, progress } from "../../model/cursor";
import { isSearching, minimize, reveal, solver } from "../../model/store";
import { replay } from "../../model/watch";
import { type Explanation, isRuledOut } from "../../solver";
import { words } from "../../strings";
import { aimText, reasonText } from "../../strings/sentences";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Route } from "../parts/Route";
import { RevealButton } from "./RevealButton";

/** The goal, and the best ways to it or why there is none. */
export function GoalPanel() {
  const { values } = words();
  const shortest = useComputed(() => solver().shortest()).value;
  const cheapest = useComputed(() =>
    minimize.value === "poured" ? solver().cheapest() : undefined,
  ).value;
  const isMet = (progress.value.goal?.index ?? Number.POSITIVE_INFINITY) < frame.value.marked;
  // A reason that needs no search is given at once. What the search finds waits for the search.
  const isTold = isMet || isDone.value || isRuledOut(shortest) || cheapest !== undefined;
  return (
    <section class="panel values goal" aria-label={values.title}>
      <div class="bar question">
        <p>
          <Rich text={aimText()} />
        </p>
        <RevealButton />
      </div>
      {reveal.value && isTold ? (
        <>
          <Outcome label={values.shortest} outcome={shortest} />
          {cheapest && shortest.kind === "route" && (
            <Outcome label={values.cheapest} outcome={cheapest} />
          )}
        </>
      ) : (
        <p class="outcome muted">{reveal.value ? values.notMet : values.held}</p>
      )}
    </section>
  );
}

function Outcome({ label, outcome }: { label: string; outcome: Explanation }) {
  const { values, levels } = words();
  if (outcome.kind === "unknown") {
    return (
      <p class="outcome muted">
        {isSearching.value ? levels.searching(progress.value.work) : reasonText(outcome)}
      </p>
    );
  }
  if (outcome.kind !== "route") {
    return (
      <div class="outcome">
        <p>
          <Rich text={`${values.unreachable} ${reasonText(outcome)}`} />
        </p>
      </div>
    );
  }
  return (
    <div class="outcome">
      <p class="result">
        {label}: <b class="final">{values.cost(outcome.length, outcome.poured)}</b>
      </p>
      <Route route={outcome} label={label} />
      <Button
        class="quiet icon-only"
        label={`${values.replay}: ${label}`}
        icon="play"
        onPress={() => replay(outcome)}
      />
    </div>
  );
}
