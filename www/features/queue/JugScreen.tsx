// Be the queue, on the jugs.
import { hasGoal } from "../../core/model/link";
import { words } from "../../core/strings";
import { FlightLayer } from "../../core/view/flight/FlightLayer";
import { LanePanel } from "../../core/view/lane/LanePanel";
import { StateLane } from "../../core/view/lane/StateLane";
import { Button } from "../../core/view/parts/Button";
import { StagePanel } from "../../core/view/stage/StagePanel";
import { Levels } from "../../core/view/tree/Levels";
import { Exchange, Replies } from "./Exchange";
import type { HandSearch } from "./model/hand-search";
import { askSimilar, jugFrontier, jugState, jugTree } from "./model/jugs";
import { jugPour } from "./model/problem";
import { queueWords } from "./strings";

export function JugScreen({ search }: { search: HandSearch }) {
  const text = queueWords();
  const { context, animation } = search;
  const { question } = context;
  const { offered } = search.standing.value;
  const pour = offered && jugPour(context, offered);
  const frontier = jugFrontier(search);
  const takeWaiting = (place: number): void => search.take(search.sight.peek().waiting[place] ?? 0);
  return (
    <>
      <div class="panels with-queue hand-search">
        <StagePanel
          question={question}
          animation={animation}
          state={jugState(search)}
          pour={pour}
          caption=""
        />
        <LanePanel kind={frontier.kind} count={frontier.count}>
          {(box) => (
            <StateLane
              box={box}
              capacities={question.capacities}
              frontier={frontier}
              animation={animation}
              choose={search.ask.value === "take" ? takeWaiting : undefined}
              hasHooks
            />
          )}
        </LanePanel>
        <section class="panel explorer" aria-label={words().levels.title}>
          <Levels tree={jugTree(search)} />
        </section>
        <FlightLayer animation={animation} capacities={question.capacities} />
        <Exchange
          search={search}
          opening={hasGoal(question.text) ? text.openingWithGoal : text.opening}
          offer={pour && { id: pour.state.join(), text: text.keep(pour) }}
        >
          <Button
            class="primary"
            label={text.similar}
            data-landing
            onPress={() => askSimilar(context)}
          />
        </Exchange>
      </div>
      <Replies search={search} />
    </>
  );
}
