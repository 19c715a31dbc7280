import type { Store } from "../../../core/model/store";
import { words } from "../../../core/strings";
import { SpeedMenu, StepControls } from "../../../core/view/controls/StepControls";
import { Button } from "../../../core/view/parts/Button";
import type { Beside, Check } from "../model/check";
import { checkWords } from "../strings";
import { walkWords } from "../strings/walk";
import { MistakePanel } from "./MistakePanel";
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
function layoutOf(check: Check, beside: Beside): string {
  switch (beside.kind) {
    case "report":
      return `own ${beside.replay?.isInView.value ? "replaying" : ""} ${check.walk.value ? "walking" : ""}`;
    case "watchedMistake":
      return "watching";
    case "mistakeList": {
      const needsHeight = !check.isPasting.value || check.output.diagnosis.value?.value;
      return needsHeight ? "judged" : "";
    }
  }
}

function PanelsBeside({ check, beside }: { check: Check; beside: Beside }) {
  if (beside.kind !== "report" && check.task !== "amounts") return <TaskPanel task={check.task} />;
  if (beside.kind !== "report") return <MistakePanel mistakes={check.mistakes} />;
  const { replay } = beside;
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
  const beside = check.beside.value;
  const InputPanel = check.isPasting.value ? PastePanel : ProgramPanel;
  return (
    <>
      <div class={`panels checking ${layoutOf(check, beside)}`}>
        <InputPanel check={check} store={store} />
        <PanelsBeside check={check} beside={beside} />
      </div>
      {beside.kind === "report" && <Controls check={check} />}
    </>
  );
}
