import { words } from "../../../core/strings";
import { wordCase } from "../../../core/strings/notation";
import { arrivalText } from "../../../core/strings/sentences";
import { Button, StepButton } from "../../../core/view/parts/Button";
import { Sentence } from "../../../core/view/parts/Rich";
import { StagePanel } from "../../../core/view/stage/StagePanel";
import { Levels } from "../../../core/view/tree/Levels";
import { longestAmounts, ownTree } from "../model/own-tree";
import type { Replay } from "../model/replay";
import { checkWords } from "../strings";
import { clueWords } from "../strings/clues";

function caption(replay: Replay): string {
  const { search } = checkWords();
  const fault = replay.faultNow.value;
  if (!fault) return arrivalText(replay.now.value);
  const flaws = fault.kind === "impossible" ? fault.flaws : [];
  return (
    flaws.map((flaw) => wordCase(search.flaws, "kind", flaw, undefined)).join(" ") ||
    search.captions[fault.kind]
  );
}

function StageHeading({ replay }: { replay: Replay }) {
  const { search } = checkWords();
  const { rightPour, showRight, showOwn } = clueWords();
  const fault = replay.faultNow.value;
  if (!fault || !replay.rightPour) {
    return <h2>{fault?.kind === "missing" ? search.missedPour : search.pour}</h2>;
  }
  const showsRight = replay.showsRightPour.value;
  return (
    <div class="bar">
      <h2>{showsRight ? rightPour : search.pour}</h2>
      <Button
        class="small"
        label={showsRight ? showOwn : showRight}
        onPress={() => replay.comparePours()}
      />
    </div>
  );
}

export function ReplayPanels({ replay }: { replay: Replay }) {
  const { search } = checkWords();
  const { question, animation } = replay;
  const pour = replay.showsRightPour.value ? replay.rightPour : undefined;
  return (
    <>
      <StagePanel
        heading={<StageHeading replay={replay} />}
        question={question}
        animation={animation}
        state={pour?.state ?? replay.now.value.state}
        caption={pour ? arrivalText({ pour, state: pour.state }) : caption(replay)}
      />
      <section class="panel explorer own-tree" aria-label={search.title}>
        <div class="bar">
          <h2>{search.title}</h2>
          <small class="muted">{search.key}</small>
        </div>
        <Levels tree={ownTree(replay)} longest={longestAmounts(replay)} />
      </section>
    </>
  );
}

export function ReplayControls({ replay }: { replay: Replay }) {
  const { search } = checkWords();
  const { controls } = words();
  const step = replay.step.value;
  const last = replay.steps.length - 1;
  const isInView = replay.isInView.value;
  return (
    <div class="controls">
      <div class="buttons" data-repeats>
        <Button
          class="swap"
          label={isInView ? search.toProgram : search.toSearch}
          onPress={() => replay.setInView(!isInView)}
        />
        <StepButton to="start" {...replay.to(0)} />
        <StepButton to="back" {...replay.to(step - 1)} />
        <StepButton to="next" {...replay.to(step + 1)} />
        <StepButton
          to="end"
          label={replay.review.fault ? search.toFault : controls.end}
          {...replay.to(last)}
        />
      </div>
      <Sentence
        class="apart"
        aria-live="polite"
        text={search.place(step + 1, last + 1, replay.now.value.line)}
      />
    </div>
  );
}
