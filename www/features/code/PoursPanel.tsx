import { words } from "../../core/strings";
import { tuple } from "../../core/strings/notation";
import { classes } from "../../core/view/parts/classes";
import { linked } from "../../core/view/parts/events";
import { Scroller } from "../../core/view/parts/Scroller";
import type { Watch } from "../../core/watch/model/watch";
import type { Trial } from "../../solver/types";
import { poursOf } from "./model/code";
import { codeWords } from "./strings";

function verdict({ outcome, pour, result }: Trial, hasLevels: boolean): string {
  const text = codeWords();
  if (outcome === "sourceEmpty") return text.sourceEmpty(pour.from);
  if (outcome === "targetFull") return text.targetFull(pour.to);
  if (outcome !== "seen") return text[outcome];
  return result && hasLevels ? text.seenAt(result.level) : text.seenBefore;
}

/** Every move from the state whose turn it is, and what came of those tried so far. */
export function PoursPanel({ watch }: { watch: Watch }) {
  const text = codeWords();
  const { stage } = words();
  const turn = poursOf(watch);
  const title = turn ? text.poursFrom(turn.card.state) : text.noTurn;
  return (
    <div class={classes("trials", { "no-turn": !turn })}>
      <p class="muted">{title}</p>
      <Scroller class="trial-list" label={title} follow=".now">
        {watch.question.moves.map(([from, to], place) => {
          const trial = turn?.trials[place];
          const result = trial?.pour.amount ? trial.pour.state : undefined;
          const isNow = trial !== undefined && trial === turn?.now;
          return (
            <div
              key={from + to}
              class={`trial ${trial?.outcome ?? "untried"}${isNow ? " now" : ""}`}
              {...(result && linked(result))}
            >
              <span>{stage.move(from, to)}</span>
              <span>{result && tuple(result)}</span>
              <span>
                {trial && verdict(trial, watch.cursor.search.value.facts.frontier === "queue")}
              </span>
            </div>
          );
        })}
      </Scroller>
    </div>
  );
}
