import { useLayoutEffect, useState } from "preact/hooks";
import { focusLanding } from "../../core/browser/input";
import { hasGoal } from "../../core/model/link";
import type { Store } from "../../core/model/store";
import { words } from "../../core/strings";
import { wordCase } from "../../core/strings/notation";
import { FlightLayer } from "../../core/view/flight/FlightLayer";
import { LanePanel } from "../../core/view/lane/LanePanel";
import { StateLane } from "../../core/view/lane/StateLane";
import { Button, type ButtonProps } from "../../core/view/parts/Button";
import { classes } from "../../core/view/parts/classes";
import { pointAt } from "../../core/view/parts/events";
import { ForgetButton } from "../../core/view/parts/ForgetButton";
import { Sentence } from "../../core/view/parts/Rich";
import { StagePanel } from "../../core/view/stage/StagePanel";
import { Levels } from "../../core/view/tree/Levels";
import type { Question } from "../../solver/types";
import type { HandSearch, Reply } from "./model/hand-search";
import { treeOf } from "./model/tree";
import { queueWords } from "./strings";
import "./queue.css";

interface Props {
  search: HandSearch;
}

function Jugs({ search }: Props) {
  const { ask } = search.standing.value;
  return (
    <StagePanel
      question={search.context.question}
      animation={search.animation}
      state={search.state.value}
      pour={ask.kind === "keep" ? ask.pour : undefined}
      caption=""
    />
  );
}

function Queue({ search }: Props) {
  const { ask } = search.standing.value;
  const frontier = search.frontier.value;
  return (
    <LanePanel kind={frontier.kind} count={frontier.count}>
      {(box) => (
        <StateLane
          box={box}
          capacities={search.context.question.capacities}
          frontier={frontier}
          animation={search.animation}
          choose={ask.kind === "take" ? (place) => search.takeWaiting(place) : undefined}
          hasHooks
        />
      )}
    </LanePanel>
  );
}

function Prompt({ search }: Props) {
  const text = queueWords();
  const { ask, score, answered } = search.standing.value;
  const pointed = search.pointed.value;
  if (ask.kind === "done")
    return (
      <Sentence data-score={score} data-out-of={answered} text={text.score(score, answered)} />
    );
  if (ask.kind === "keep")
    return <Sentence data-offered={ask.pour.state.join()} text={text.keep(ask.pour)} />;
  if (pointed === undefined) return <Sentence text={text.take} />;
  const offer = pointed === "stop" ? text.pointedStop : text.pointedCard(search.stateAt(pointed));
  return <Sentence text={offer} />;
}

function Feedback({ search }: Props) {
  const text = queueWords();
  const { reply } = search.standing.value;
  if (!reply) {
    const rule = hasGoal(search.context.question.text) ? text.openingWithGoal : text.opening;
    return <Sentence class="feedback muted" text={rule} />;
  }
  const stateAt = (index: number) => search.stateAt(index);
  const verdict = reply.slip ? wordCase(text.slips, "kind", reply.slip, stateAt) : text.right;
  const reason = wordCase(text.decisions, "kind", reply.decision, stateAt);
  return (
    <Sentence class={classes("feedback", { refusal: reply.slip })} text={`${verdict} ${reason}`} />
  );
}

/** Each button keeps its place whatever is asked, and Stop looks the same at every turn. */
function Controls({ search, store }: Props & { store: Store }) {
  const text = queueWords();
  const { ask, answered } = search.standing.value;
  const canUndo = search.log.canUndoStartOver.value;
  // A mouse's double click must not cost a mark, but two quick taps are meant as two answers.
  const [isByTouch, setByTouch] = useState(false);
  function replying(
    reply: Reply,
    isAsked: boolean,
  ): ButtonProps & Record<`data-${string}`, unknown> {
    return {
      label: text.replies[reply],
      isIdle: !isAsked,
      "data-repeats": isByTouch || undefined,
      "data-reply": isAsked ? reply : undefined,
      onPress: () => search.reply(reply),
    };
  }
  return (
    <nav class="controls" aria-label={words().controls.title}>
      <div
        class="buttons replies"
        onPointerDown={({ pointerType }) => setByTouch(pointerType === "touch")}
      >
        <Button icon="left" {...replying("discard", ask.kind === "keep")} />
        <Button
          class="trailing"
          icon="right"
          data-landing={ask.kind === "keep" || undefined}
          {...replying("queue", ask.kind === "keep")}
        />
        <Button
          class={classes({ pointed: search.pointed.value === "stop" })}
          {...replying("stop", ask.kind === "take")}
        />
        <Button
          class="quiet"
          label={canUndo ? text.undoAgain : text.again}
          isIdle={answered === 0 && !canUndo}
          onPress={() => (canUndo ? search.log.undoStartOver() : search.startOver())}
        />
      </div>
      <ForgetButton store={store} />
    </nav>
  );
}

export function QueueScreen({ search, store }: Props & { store: Store }) {
  const text = queueWords();
  const { ask, answered } = search.standing.value;
  // A card that has been chosen would stay marked, and be taken for the one that a slip points out.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[data-state]")) focusLanding();
    pointAt(undefined);
  }, [answered]);
  return (
    <>
      <div class="panels with-queue hand-search">
        <Jugs search={search} />
        <Queue search={search} />
        <section class="panel explorer" aria-label={words().levels.title}>
          <Levels tree={treeOf(search)} />
        </section>
        <FlightLayer animation={search.animation} capacities={search.context.question.capacities} />
        <section class="panel values" aria-label={text.title} data-ask={ask.kind}>
          <div class="exchange" aria-live="polite" aria-atomic="true">
            <Feedback search={search} />
            <Prompt search={search} />
          </div>
          {ask.kind === "done" && (
            <Button
              class="primary"
              label={text.similar}
              data-landing
              onPress={() => search.askSimilar()}
            />
          )}
        </section>
      </div>
      <Controls search={search} store={store} />
    </>
  );
}

export function TooLarge({ question, mostStates }: { question: Question; mostStates: number }) {
  const text = queueWords();
  return (
    <div class="panels hand-search">
      <StagePanel question={question} state={question.start} caption="" />
      <section class="panel explorer" aria-label={text.title}>
        <Sentence class="notice" text={text.tooLarge(mostStates)} />
      </section>
    </div>
  );
}
