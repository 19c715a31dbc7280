import { trial as currentTrial, details, selected } from "../../model/cursor";
import { search, setup } from "../../model/store";
import type { Trial } from "../../solver";
import { words } from "../../strings";
import { tuple } from "../../strings/notation";
import { linked } from "../parts/events";
import { Scroller } from "../parts/Scroller";

function verdict({ outcome, flow, result }: Trial): string {
  const { inside } = words();
  if (outcome === "sourceEmpty") return inside.sourceEmpty(flow.from);
  if (outcome === "targetFull") return inside.targetFull(flow.to);
  if (outcome === "new") return inside.new;
  return result && search.value !== "dfs" ? inside.seenAt(result.level) : inside.seenBefore;
}

/** Every move from the state whose turn it is, and what came of those tried so far. */
export function Trials() {
  const { inside, stage } = words();
  // The list would be taken for that of the state picked out on the jugs.
  const turn = selected.value ? undefined : details.value.turn;
  const title = turn?.card ? inside.poursFrom(turn.amounts) : inside.noTurn;
  return (
    <div class="trials">
      <p class="muted">{title}</p>
      <Scroller class="trial-list" label={title} follow=".now">
        {setup.value.moves.map(([from, to], place) => {
          const trial = turn?.trials[place];
          const result = trial?.flow.amount ? trial.flow.after : undefined;
          const isNow = trial !== undefined && trial === currentTrial.value;
          return (
            <div
              key={from + to}
              class={`trial ${trial?.outcome ?? "untried"}${isNow ? " now" : ""}`}
              {...(result && linked(result))}
            >
              <span>{stage.move(from, to)}</span>
              <span>{result && tuple(result)}</span>
              <span>{trial && verdict(trial)}</span>
            </div>
          );
        })}
      </Scroller>
    </div>
  );
}
