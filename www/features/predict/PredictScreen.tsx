import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../core/strings";
import { type MoveName, moveNameOf, tuple, wordCase } from "../../core/strings/notation";
import { arrivalText } from "../../core/strings/sentences";
import { Button } from "../../core/view/parts/Button";
import { ForgetButton } from "../../core/view/parts/ForgetButton";
import { JobProgress } from "../../core/view/parts/JobProgress";
import { Refusal } from "../../core/view/parts/Refusal";
import { Sentence } from "../../core/view/parts/Rich";
import { StagePanel } from "../../core/view/stage/StagePanel";
import { Levels } from "../../core/view/tree/Levels";
import type { Prediction, Problem } from "../../solver/types";
import { Entry } from "./Entry";
import type { Predicting } from "./model/predict";
import { predictWords } from "./strings";
import "./predict.css";

interface Props {
  predicting: Predicting;
}

const hasScore = ({ phase }: Prediction): boolean =>
  phase.kind === "stopped" || phase.kind === "allAsked";

function promptOf({ phase, tally, outOf }: Prediction, move: MoveName): string {
  const predict = predictWords();
  switch (phase.kind) {
    case "asking":
      return predict.ask(phase.level, phase.entered, phase.count, phase.size, move);
    case "waiting":
      return predict.waiting;
    case "beyond":
      return words().story.beyond;
    case "stopped":
    case "allAsked": {
      const details = predict.details(tally);
      return `${predict.score(tally.unaided, outOf)} ${details}`;
    }
  }
}

/** When the fields go, the focus lands on the score, where one Enter too many does nothing. */
function Prompt({ predicting }: Props) {
  const prediction = predicting.prediction.value;
  const move = moveNameOf(predicting.context.question);
  const scoreHooks = hasScore(prediction) && {
    "data-score": prediction.tally.unaided,
    "data-out-of": prediction.outOf,
    "data-landing": true,
    tabIndex: -1,
  };
  return <Sentence aria-live="polite" text={promptOf(prediction, move)} {...scoreHooks} />;
}

function Message({ predicting }: Props) {
  const { message } = predicting.prediction.value;
  const move = moveNameOf(predicting.context.question);
  const { verdicts, given } = predictWords();
  if (!message) return null;
  if (message.kind === "given") return <Sentence text={given(message.state)} />;
  return (
    <Sentence
      class={message.verdict.kind === "right" ? undefined : "refusal"}
      text={wordCase(verdicts(move), "kind", message.verdict, tuple(message.guess))}
    />
  );
}

function AnswerRow({ predicting }: Props) {
  const predict = predictWords();
  const prediction = predicting.prediction.value;
  const linkedLevel = predicting.linkedLevel.value;
  const { hint, phase } = prediction;
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => setProblem(undefined), [predicting.log.actions.value]);
  return (
    <div class="row answer-row">
      {phase.kind === "asking" && <Entry predicting={predicting} setProblem={setProblem} />}
      {(hasScore(prediction) || phase.kind === "beyond") && (
        <Button class="primary" label={predict.similar} onPress={() => predicting.askSimilar()} />
      )}
      <div class="reply" aria-live="polite">
        {problem ? <Refusal problem={problem} /> : <Message predicting={predicting} />}
        <Sentence text={hint && predict.hint(hint.before, hint)} />
        {linkedLevel !== undefined && !problem && (
          <Button
            class="small"
            label={predict.skipTo(linkedLevel)}
            onPress={() => predicting.act(`begin ${linkedLevel}`)}
          />
        )}
      </div>
    </div>
  );
}

/** Each button keeps its place and its purpose, so that pressing one spot again springs no surprise. */
function Controls({ predicting }: Props) {
  const predict = predictWords();
  const { controls } = words();
  const { log } = predicting;
  const { phase, hint } = predicting.prediction.value;
  const isStopped = phase.kind === "stopped";
  const canUndo = log.canUndoStartOver.value;
  return (
    <nav class="controls" aria-label={controls.title}>
      <div class="buttons even">
        <Button
          label={hint ? predict.answerButton : predict.hintButton}
          isIdle={phase.kind !== "asking"}
          onPress={() => predicting.help()}
        />
        <Button
          label={isStopped ? predict.goOn : predict.finish}
          isIdle={phase.kind === "allAsked" || !log.isBegun.value}
          onPress={() => predicting.act(isStopped ? "go-on" : "finish")}
        />
        <Button
          label={canUndo ? predict.undoAgain : predict.again}
          isIdle={!log.isBegun.value && !canUndo}
          onPress={() => (canUndo ? log.undoStartOver() : predicting.startOver())}
        />
      </div>
      <ForgetButton store={predicting.context.store} />
    </nav>
  );
}

export function PredictScreen({ predicting }: Props) {
  const { question, study } = predicting.context;
  const prediction = predicting.prediction.value;
  return (
    <>
      <div class="panels predicting">
        <StagePanel
          question={question}
          animation={predicting.animation}
          state={prediction.latest.state}
          caption={arrivalText(prediction.latest)}
        />
        <section class="panel explorer" aria-label={words().levels.title}>
          <Levels tree={predicting.tree.value} />
          <JobProgress study={study} />
        </section>
        <section class="panel values predict" aria-label={predictWords().title}>
          <Prompt predicting={predicting} />
          <AnswerRow predicting={predicting} />
        </section>
      </div>
      <Controls predicting={predicting} />
    </>
  );
}
