import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../../core/strings";
import { Button, StepButton } from "../../../core/view/parts/Button";
import { Measured } from "../../../core/view/parts/Measured";
import { Rich, Sentence } from "../../../core/view/parts/Rich";
import { Scroller } from "../../../core/view/parts/Scroller";
import { StageDrawing } from "../../../core/view/stage/StageDrawing";
import type { MistakeRun, ProgramStep } from "../../../solver/types";
import type { Mistakes } from "../model/mistakes";
import { checkWords } from "../strings";
import { taskWords } from "../strings/tasks";
import { Input, MistakeRow } from "./Findings";
import { Statement } from "./TaskPanel";

function stepText({ pour, state, isQueued, recorded }: ProgramStep): string {
  const { check: text } = checkWords();
  const { story } = words();
  if (pour?.amount === 0) return text.skips(pour);
  const record = recorded === undefined ? text.recordsNothing : text.records(recorded);
  if (!pour) return `${text.begins(state)} ${record}`;
  return `${story.pour(pour)} ${isQueued ? `${text.queued} ${record}` : text.notQueued}`;
}

function Side({
  mistakes,
  step,
  isWrong,
}: {
  mistakes: Mistakes;
  step: ProgramStep;
  isWrong?: boolean;
}) {
  const { check: text } = checkWords();
  const { question } = mistakes;
  const { animation } = mistakes.stepper;
  const { pour, state } = step;
  const jugs = { question, animation, state, isCopy: isWrong, instead: isWrong ? pour : undefined };
  return (
    <div class="side">
      <h3>{isWrong ? text.wrongSearch : text.rightSearch}</h3>
      <Measured>{(box) => <StageDrawing box={box} {...jugs} />}</Measured>
      <Sentence text={stepText(step)} />
    </div>
  );
}

function SideBySide({ mistakes, run }: { mistakes: Mistakes; run: MistakeRun }) {
  const { check: text } = checkWords();
  const { controls } = words();
  const last = run.steps.length - 1;
  const place = mistakes.step.value;
  const [right, wrong] = run.steps[place] ?? [];
  const ending = run.doesPart ? text.part : text.neverPart;
  const { exposedBy } = run;
  const to = (wanted: number, isIdle: boolean) => ({
    isIdle,
    onPress: () => mistakes.stepper.scrubTo(wanted),
  });
  return (
    <>
      <div class={place === last && run.doesPart ? "sides parted" : "sides"} aria-live="polite">
        {right && <Side mistakes={mistakes} step={right} />}
        {wrong && <Side mistakes={mistakes} step={wrong} isWrong />}
      </div>
      <p class="row" aria-live="polite">
        <span>
          <Rich text={`${controls.step(place, last)}. ${place === last ? ending : text.alike}`} />
        </span>
        {place === last && !run.doesPart && exposedBy && (
          <Input text={exposedBy.join(" ")} onOpen={() => mistakes.watchOn(exposedBy)} />
        )}
      </p>
      <div class="buttons">
        <StepButton to="back" {...to(place - 1, place === 0)} />
        <StepButton to="next" label={text.nextStep} {...to(place + 1, place === last)} />
        <StepButton to="end" label={text.toParting} {...to(last, place === last)} />
      </div>
    </>
  );
}

/** The task `amounts` and its typical mistakes, or one of them running beside the right search. */
export function MistakePanel({ mistakes }: { mistakes: Mistakes }) {
  const { check: text } = checkWords();
  const name = mistakes.watched.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(name);
  // The button that was pressed is gone, and on a phone this panel is further down.
  useLayoutEffect(() => {
    if (shown.current !== name) heading.current?.focus();
    shown.current = name;
  }, [name]);
  return (
    <section class="panel mistakes" aria-label={text.watchTitle}>
      <div class="bar">
        <h2 ref={heading} tabIndex={-1}>
          {name ? text.mistakes[name][0] : taskWords().names.amounts}
        </h2>
        {name && (
          <Button class="quiet" label={text.all} icon="left" onPress={() => mistakes.watch("")} />
        )}
      </div>
      {name && <p class="muted">{text.mistakes[name][1]}</p>}
      {name &&
        (mistakes.run.value ? (
          <SideBySide mistakes={mistakes} run={mistakes.run.value} />
        ) : (
          <p class="notice">{text.tooLarge}</p>
        ))}
      {!name && (
        <Scroller class="findings" label={text.all}>
          <Statement task="amounts" />
          <div class="mistakes-intro">
            <h2>{text.watchTitle}</h2>
            <p class="muted">{text.intro}</p>
          </div>
          <ul>
            {mistakes.all.map((each) => (
              <MistakeRow mistakes={mistakes} key={each} name={each} />
            ))}
          </ul>
        </Scroller>
      )}
    </section>
  );
}
