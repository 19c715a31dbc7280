// The question that the student is asked, the reply to their last answer, and the buttons to answer with.
import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusLanding } from "../../core/browser/input";
import { words } from "../../core/strings";
import { wordCase } from "../../core/strings/notation";
import { Button, type ButtonProps } from "../../core/view/parts/Button";
import { classes } from "../../core/view/parts/classes";
import { pointAt } from "../../core/view/parts/events";
import { ForgetButton } from "../../core/view/parts/ForgetButton";
import { Sentence } from "../../core/view/parts/Rich";
import type { HandSearch, Reply } from "./model/hand-search";
import { queueWords } from "./strings";
import "./queue.css";

interface Props {
  search: HandSearch;
}

interface ExchangeProps extends Props {
  /** Stands until the first answer. */
  opening: string;
  /** Asks whether to keep the result that is offered, which has this value in the page hook. */
  offer: { id: string; text: string } | undefined;
  /** Shown once the search is over. */
  children?: ComponentChild;
}

function Prompt({ search, offer }: ExchangeProps) {
  const text = queueWords();
  const { isDone, score, answered } = search.standing.value;
  const pointed = search.pointed.value;
  if (isDone)
    return (
      <Sentence data-score={score} data-out-of={answered} text={text.score(score, answered)} />
    );
  if (offer) return <Sentence data-offered={offer.id} text={offer.text} />;
  if (pointed === undefined) return <Sentence text={text.take} />;
  return (
    <Sentence
      text={
        pointed === "stop" ? text.pointedStop : text.pointedCard(search.problem.nameOf(pointed))
      }
    />
  );
}

function Feedback({ search, opening }: ExchangeProps) {
  const text = queueWords();
  const { decision, slip } = search.standing.value;
  if (!decision) return <Sentence class="feedback muted" text={opening} />;
  const verdict = slip ? wordCase(text.slips, "kind", slip, search.problem) : text.right;
  const reason = wordCase(text.decisions, "kind", decision, search.problem);
  return <Sentence class={classes("feedback", { refusal: slip })} text={`${verdict} ${reason}`} />;
}

export function Exchange(props: ExchangeProps) {
  const { search, children } = props;
  // A card that has been chosen would stay marked, and be taken for the one that a slip points out.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[data-state], [data-vertex], [data-cell]")) focusLanding();
    pointAt(undefined);
  }, [search.standing.value.answered]);
  return (
    <section class="panel values" aria-label={queueWords().title} data-ask={search.ask.value}>
      <div class="exchange" aria-live="polite" aria-atomic="true">
        <Feedback {...props} />
        <Prompt {...props} />
      </div>
      {search.ask.value === "done" && children}
    </section>
  );
}

/** Each button keeps its place whatever is asked, and Stop looks the same at every turn. */
export function Replies({ search }: Props) {
  const text = queueWords();
  const { answered } = search.standing.value;
  const ask = search.ask.value;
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
        <Button icon="left" {...replying("discard", ask === "keep")} />
        <Button
          class="trailing"
          icon="right"
          data-landing={ask === "keep" || undefined}
          {...replying("queue", ask === "keep")}
        />
        <Button
          class={classes({ pointed: search.pointed.value === "stop" })}
          {...replying("stop", ask === "take")}
        />
        <Button
          class="quiet"
          label={canUndo ? text.undoAgain : text.again}
          isIdle={answered === 0 && !canUndo}
          onPress={() => (canUndo ? search.log.undoStartOver() : search.startOver())}
        />
      </div>
      <ForgetButton store={search.context.store} />
    </nav>
  );
}
