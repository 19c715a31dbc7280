import { useRef } from "preact/hooks";
import { JUG_NAMES } from "../../geometry/stage";
import { isBeyondSearch, progress } from "../../model/cursor";
import {
  askedLevel,
  askSimilar,
  cardAt,
  endEarly,
  enter,
  help,
  isFinished,
  prediction,
  reply,
  show,
  startOver,
} from "../../model/predict";
import { firstUnlit } from "../../model/reel";
import { key, setup, solver } from "../../model/store";
import { sceneCaption, tellCard } from "../../model/story";
import { words } from "../../strings";
import { tuple, wordCase } from "../../strings/notation";
import { problemText } from "../../strings/sentences";
import { Levels } from "../levels/Levels";
import type { LevelSource } from "../levels/source";
import { Button } from "../parts/Button";
import { onEnter } from "../parts/events";
import { Rich } from "../parts/Rich";
import { StagePanel } from "../stage/StagePanel";
import { SearchProgress } from "../watch/Explorer";

export function predictedLevels(): LevelSource {
  const { level, entered, latest } = prediction.value;
  const asked = askedLevel.value;
  const lastShown = asked ? level : Math.min(level - 1, progress.value.lastLevel);
  return {
    levelCount: lastShown + 1,
    lastLevel: progress.value.lastLevel,
    currentLevel: asked ? level : -1,
    focusLevel: lastShown,
    marked: Number.POSITIVE_INFINITY,
    firstUnlit: firstUnlit.value,
    current: cardAt(latest)?.amounts.join() ?? "",
    showsAnswers: true,
    rows: (first, end, fit) => solver().rows("bfs", first, end, fit, latest),
    cards: (first, end) => solver().cards("bfs", first, end),
    isHidden: (index) => asked !== undefined && index >= asked.first && !entered.includes(index),
    onSelect: (card) => show(card.index),
  };
}

function replyText(): string {
  const { predict } = words();
  const last = reply.value;
  const hinted = cardAt(prediction.value.hinted)?.flow;
  if (last?.kind === "verdict")
    return wordCase(predict.verdicts, "kind", last.verdict, tuple(last.guess));
  if (last?.kind === "given") return predict.given(last.card.amounts);
  return hinted && !last && !isFinished.value ? predict.hint(hinted) : "";
}

function Entry() {
  const { predict } = words();
  const group = useRef<HTMLFieldSetElement>(null);
  const fields = (): HTMLInputElement[] => [...(group.current?.querySelectorAll("input") ?? [])];

  function submit(): void {
    if (enter(fields().map((field) => field.value))) {
      for (const field of fields()) field.value = "";
    }
    fields()[0]?.focus();
  }

  /** A space or a comma goes on to the next jug, so that a state can be typed as it is written. */
  function skipOn(event: KeyboardEvent, jug: number): void {
    const [field, next] = fields().slice(jug);
    if (event.key !== " " && event.key !== ",") return;
    event.preventDefault();
    if (field?.value) next?.focus();
  }

  const { capacities } = setup.value;
  return (
    <fieldset
      class="capacities entry"
      ref={group}
      aria-label={predict.title}
      onKeyDown={onEnter(submit)}
    >
      {JUG_NAMES.slice(0, capacities.length).map((name, jug) => (
        <label key={name}>
          {name}
          <input
            inputMode="numeric"
            autocomplete="off"
            aria-label={predict.amountIn(name)}
            style={{ "--digits": String(capacities[jug]).length }}
            onKeyDown={(event) => skipOn(event, jug)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      ))}
      <Button class="primary" label={predict.enter} onPress={submit} />
    </fieldset>
  );
}

function Question() {
  const { predict } = words();
  const { entered, unaided, afterHint, given, wrong } = prediction.value;
  const asked = askedLevel.value;
  const last = reply.value;
  const isWrong = last?.kind === "verdict" && last.verdict.kind !== "right";
  const result = `${predict.score(unaided, unaided + afterHint + given)} ${predict.details(afterHint, given, wrong)}`;
  const score = isBeyondSearch.value ? words().story.beyond : result;
  return (
    <section class="panel values predict" aria-label={predict.title}>
      <p aria-live="polite">
        <Rich
          text={
            asked
              ? predict.ask(asked.level, entered.length, asked.asked, asked.size)
              : isFinished.value
                ? score
                : predict.waiting
          }
        />
      </p>
      <div class="answer-row">
        {asked && <Entry key={key.value} />}
        <p class={isWrong ? "reply refusal" : "reply"} aria-live="polite">
          <Rich text={replyText()} />
          {last?.kind === "problem" && (
            <span class="refusal" role="alert">
              {problemText(last.problem)}
            </span>
          )}
        </p>
      </div>
    </section>
  );
}

function LatestJugs() {
  const card = cardAt(prediction.value.latest) ?? { amounts: setup.value.start, flow: undefined };
  return <StagePanel amounts={card.amounts} caption={sceneCaption() ?? tellCard(card)} />;
}

export function PredictMode() {
  const { predict, levels, controls } = words();
  return (
    <>
      <LatestJugs />
      <section class="panel explorer" aria-label={levels.title}>
        <Levels source={predictedLevels()} />
        <SearchProgress />
      </section>
      <Question />
      <nav class="controls" aria-label={controls.title}>
        <div class="buttons">
          <Button
            class={isFinished.value ? "primary" : undefined}
            label={
              isFinished.value
                ? predict.similar
                : prediction.value.hinted
                  ? predict.answerButton
                  : predict.hintButton
            }
            onPress={isFinished.value ? askSimilar : help}
          />
          {!isFinished.value && (
            <Button
              label={predict.finish}
              isIdle={prediction.value.level === 1 && prediction.value.entered.length === 0}
              onPress={endEarly}
            />
          )}
          <Button label={predict.again} onPress={startOver} />
        </div>
      </nav>
    </>
  );
}
