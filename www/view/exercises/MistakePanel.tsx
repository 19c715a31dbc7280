import { useLayoutEffect, useRef } from "preact/hooks";
import {
  goToMistakeStep,
  mistakeRun,
  mistakeStep,
  tryInput,
  watchedMistake,
  watchMistake,
} from "../../model/check";
import { scene } from "../../model/reel";
import { type MistakeRun, mistakeNames, type ProgramStep } from "../../solver";
import { words } from "../../strings";
import { Button } from "../parts/Button";
import { Measured } from "../parts/Measured";
import { Rich } from "../parts/Rich";
import { Scroller } from "../parts/Scroller";
import { StageDrawing } from "../stage/StageDrawing";
import { Input, MistakeRow } from "./Findings";

function tell({ flow, amounts, isQueued, recorded }: ProgramStep): string {
  const { check, story } = words();
  if (flow?.amount === 0) return check.skips(flow);
  const record = recorded === undefined ? check.recordsNothing : check.records(recorded);
  if (!flow) return `${check.begins(amounts)} ${record}`;
  return `${story.pour(flow)} ${isQueued ? `${check.queued} ${record}` : check.notQueued}`;
}

function Side({ title, step, isCopy }: { title: string; step: ProgramStep; isCopy?: boolean }) {
  const { flow, amounts } = step;
  return (
    <div class="side">
      <h3>{title}</h3>
      <Measured>
        {(box) => (
          <StageDrawing
            box={box}
            amounts={amounts}
            isCopy={isCopy}
            scene={scene.value && flow?.amount ? { flow } : undefined}
          />
        )}
      </Measured>
      <p>
        <Rich text={tell(step)} />
      </p>
    </div>
  );
}

function SideBySide({ run }: { run: MistakeRun }) {
  const { check, controls } = words();
  const last = run.steps.length - 1;
  const place = Math.min(mistakeStep.value, last);
  const [right, wrong] = run.steps[place] ?? [];
  const ending = run.doesPart ? check.part : check.neverPart;
  const { exposedBy, name } = run;
  return (
    <>
      <div class={place === last && run.doesPart ? "sides parted" : "sides"} aria-live="polite">
        {right && <Side title={check.rightSearch} step={right} />}
        {wrong && <Side title={check.wrongSearch} step={wrong} isCopy />}
      </div>
      <p class="row" aria-live="polite">
        <span>
          <Rich text={`${controls.step(place, last)}. ${place === last ? ending : check.alike}`} />
        </span>
        {place === last && !run.doesPart && exposedBy && (
          <Input capacities={exposedBy} onOpen={() => tryInput(exposedBy, name)} />
        )}
      </p>
      <div class="buttons">
        <Button
          class="terse"
          label={controls.back}
          icon="back"
          isIdle={place === 0}
          onPress={() => goToMistakeStep(place - 1)}
        />
        <Button
          class="primary trailing"
          label={check.nextStep}
          icon="next"
          isIdle={place === last}
          onPress={() => goToMistakeStep(place + 1)}
        />
        <Button
          class="terse trailing"
          label={check.toParting}
          icon="end"
          isIdle={place === last}
          onPress={() => goToMistakeStep(last)}
        />
      </div>
    </>
  );
}

/** The typical mistakes, or one of them running beside the right search. */
export function MistakePanel() {
  const { check } = words();
  const name = watchedMistake.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(name);
  // The button that was pressed is gone, and on a phone this panel is further down.
  useLayoutEffect(() => {
    if (shown.current !== name) heading.current?.focus();
    shown.current = name;
  }, [name]);
  return (
    <section class="panel mistakes" aria-label={check.watchTitle}>
      <div class="bar">
        <h2 ref={heading} tabIndex={-1}>
          {name ? check.mistakes[name][0] : check.watchTitle}
        </h2>
        {name && (
          <Button class="quiet" label={check.all} icon="left" onPress={() => watchMistake("")} />
        )}
      </div>
      <p class="muted">{name ? check.mistakes[name][1] : check.intro}</p>
      {name &&
        (mistakeRun.value ? (
          <SideBySide run={mistakeRun.value} />
        ) : (
          <p class="notice">{check.tooLarge}</p>
        ))}
      {!name && (
        <Scroller class="findings" label={check.all}>
          <ul>
            {mistakeNames().map((each) => (
              <MistakeRow key={each} name={each} />
            ))}
          </ul>
        </Scroller>
      )}
    </section>
  );
}
