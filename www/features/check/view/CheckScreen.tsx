import type { Store } from "../../../core/model/store";
import { words } from "../../../core/strings";
import { SpeedMenu, StepControls } from "../../../core/view/controls/StepControls";
import { Button } from "../../../core/view/parts/Button";
import type { Check } from "../model/check";
import { checkWords } from "../strings";
import { walkWords } from "../strings/walk";
import { PastePanel } from "./PastePanel";
import { ProgramPanel } from "./ProgramPanel";
import { ReplayPanels } from "./ReplayPanels";
import { ReportPanel } from "./ReportPanel";
import { TaskPanel } from "./TaskPanel";
import { VariablesPanel } from "./VariablesPanel";
import "./check.css";
import "./own.css";

function ThreeJugsOnly({ check }: { check: Check }) {
  const { check: text } = checkWords();
  return (
    <div class="panels checking">
      <section class="panel check whole" aria-label={text.title}>
        <p class="notice">
          {text.threeJugsOnly} <Button label={text.toSample} onPress={() => check.trySample()} />
        </p>
      </section>
    </div>
  );
}

/** The classes by which check.css and own.css share out the screen. */
function layoutOf(check: Check): string {
  if (check.hasReport.value) {
    const isReplaying = check.replay.value?.isInView.value;
    return `own ${isReplaying ? "replaying" : ""} ${check.walk.value ? "walking" : ""}`;
  }
  const needsHeight = !check.isPasting.value || check.output.diagnosis.value?.value;
  return needsHeight ? "judged" : "";
}

function ReportPanels({ check }: { check: Check }) {
  const replay = check.replay.value;
  const walk = check.walk.value;
  return (
    <>
      <ReportPanel check={check} />
      {walk && <VariablesPanel walk={walk} source={check.program.source.value} />}
      {replay && <ReplayPanels replay={replay} animation={(walk ?? replay).stepper.animation} />}
    </>
  );
}

/** The steps are the lines of a recorded run, if one is open, and otherwise the search's states. */
function Controls({ check }: { check: Check }) {
  const { controls } = words();
  const stepper = check.stepper();
  if (!stepper) return null;
  const { stop, last } = stepper.scrubber.value;
  const isWalking = check.walk.value !== undefined;
  return (
    <StepControls
      steps={stepper}
      nextLabel={isWalking ? walkWords().nextLine : controls.next.state}
      readout={(isWalking ? controls.step : checkWords().search.place)(stop + 1, last + 1)}
    >
      <SpeedMenu context={check.context} />
    </StepControls>
  );
}

export function CheckScreen({ check, store }: { check: Check; store: Store }) {
  if (!check.isAmounts) return <ThreeJugsOnly check={check} />;
  const hasReport = check.hasReport.value;
  const InputPanel = check.isPasting.value ? PastePanel : ProgramPanel;
  return (
    <>
      <div class={`panels checking ${layoutOf(check)}`}>
        <InputPanel check={check} store={store} />
        {hasReport ? <ReportPanels check={check} /> : <TaskPanel check={check} />}
      </div>
      {hasReport && <Controls check={check} />}
    </>
  );
}
