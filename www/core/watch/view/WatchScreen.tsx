import { SEARCHES } from "../../../solver/types";
import { isRoomy, isShort, isVeryShort, layout } from "../../browser/screen";
import { featurePanes } from "../../feature";
import { STEPS } from "../../model/link";
import { words } from "../../strings";
import { SpeedMenu, StartInMenu, StepControls } from "../../view/controls/StepControls";
import { FlightLayer } from "../../view/flight/FlightLayer";
import { LanePanel } from "../../view/lane/LanePanel";
import { StateLane } from "../../view/lane/StateLane";
import { Announcer } from "../../view/parts/Announcer";
import { Button } from "../../view/parts/Button";
import { Menu } from "../../view/parts/Choice";
import { classes } from "../../view/parts/classes";
import { Measured } from "../../view/parts/Measured";
import { KeysButton } from "../../view/shell/KeysDialog";
import { Aim, StagePanel } from "../../view/stage/StagePanel";
import { announcementOf, nextLabelOf, readoutOf } from "../model/narration";
import type { Watch } from "../model/watch";
import { AnswerPanel } from "./AnswerPanel";
import { Explorer, hasOpenedView, SearchMenu } from "./Explorer";
import { shownTurn, Trying } from "./Trying";
import { Why } from "./Why";
import "./watch.css";

interface Props {
  watch: Watch;
}

/** The question or, in its place, what the jugs are busy with. It keeps one height, so that they stay put. */
function Heading({ watch }: Props) {
  const { hand } = words();
  const turn = shownTurn(watch);
  const isByHand = watch.focus.value.kind === "hand" || watch.hand.picked.value !== undefined;
  return (
    <div class={classes("asking watching", { busy: turn || isByHand })}>
      <Aim question={watch.question} />
      {isByHand ? (
        <div class="bar by-hand">
          <b>{hand.title}</b>
          <Button class="quiet offer" label={hand.leave} onPress={() => watch.deselect()} />
        </div>
      ) : (
        <Measured>{(box) => turn && <Trying watch={watch} turn={turn} box={box} />}</Measured>
      )}
    </div>
  );
}

function WatchedJugs({ watch }: Props) {
  const hasHand = !watch.isCovered.value;
  const isIdle = watch.focus.value.kind === "search" && !watch.hand.picked.value;
  const invites = hasHand && isIdle && watch.isAtStart.value && !watch.isBeyond.value;
  return (
    <StagePanel
      question={watch.question}
      state={watch.state.value}
      amounts={watch.hooks.amounts.value}
      pour={watch.pour.value}
      isQuiet={watch.cursor.step.value === "level"}
      animation={watch.animation}
      hand={hasHand ? watch.hand : undefined}
      resizer={watch.context.resizer}
      showsRims={watch.cursor.isDone.value && isIdle}
      caption={
        invites && !watch.isInside.value
          ? `${watch.caption.value} ${words().hand.invitation}`
          : watch.caption.value
      }
      heading={watch.explanation.value ? <Why watch={watch} /> : <Heading watch={watch} />}
    />
  );
}

function WatchedQueue({ watch }: Props) {
  const resting = watch.cursor.frontier.value;
  const drawn = watch.drawn.value.frontier.value;
  const isAtRest = drawn === resting && !watch.isCovered.value;
  const ahead = isAtRest ? undefined : watch.hooks.queued.value;
  const lane = { capacities: watch.question.capacities, animation: watch.animation };
  return (
    <LanePanel kind={resting.kind} count={resting.count} ahead={ahead}>
      {(box) => <StateLane box={box} frontier={drawn} hasHooks={isAtRest} {...lane} />}
    </LanePanel>
  );
}

/** The back row's text leaves room for one pane: the one that the link names, or else the last. */
function SidePanes({ watch }: Props) {
  const panes = featurePanes();
  const named = panes.filter(({ name }) => name === watch.pane.value);
  const shown = isRoomy.value ? panes : [...panes, ...named].slice(-1);
  return (
    <div class="side-panes">
      {shown.map(({ name, label, Content }) => (
        <section key={name} class="panel pane" aria-label={label()}>
          <Content watch={watch} />
        </section>
      ))}
    </div>
  );
}

function StepSizeMenu({ watch }: Props) {
  const { controls } = words();
  const { step, move } = watch.cursor;
  return (
    <Menu
      label={controls.stepSize}
      choices={STEPS}
      chosen={step.value}
      name={(size) => controls.steps[size === "pour" ? move : size]}
      onChoose={(size) => watch.setStep(size)}
    />
  );
}

function Controls({ watch }: Props) {
  const hasSearchMenu = watch.isInside.value || watch.cursor.search.value.name !== SEARCHES[0];
  const hasStepMenu = watch.isInside.value || watch.cursor.step.value !== "level";
  return (
    <StepControls
      steps={watch}
      nextLabel={nextLabelOf(watch.cursor)}
      readout={readoutOf(watch.cursor)}
    >
      {hasSearchMenu && <SearchMenu watch={watch} />}
      {hasStepMenu && <StepSizeMenu watch={watch} />}
      <SpeedMenu context={watch.context} />
      <KeysButton />
    </StepControls>
  );
}

/** What the controls have no room for, in the header's menu. */
export function WatchSettings({ watch }: Props) {
  return (
    <>
      <StartInMenu steps={watch} />
      <SearchMenu watch={watch} />
      <StepSizeMenu watch={watch} />
      <SpeedMenu context={watch.context} />
    </>
  );
}

export function HoldButton({ watch }: Props) {
  if (watch.isHeld.value) return null;
  return (
    <Button class="quiet" label={words().header.holdAnswer} onPress={() => watch.setHeld(true)} />
  );
}

/** What has been opened gets the room. The queue stays where the steps are about it. */
function roomFor(watch: Watch, hasSidePanes: boolean): string {
  const isInside = watch.isInside.value;
  const hasView = hasOpenedView(watch);
  const isCrowded = hasView
    ? isShort.value || (hasSidePanes && !isRoomy.value)
    : isInside && isVeryShort.value;
  return classes({
    "with-view": hasView || isCrowded,
    "without-jugs": isCrowded,
    "without-queue": isCrowded && !isInside && watch.cursor.step.value === "level",
  });
}

export function WatchScreen({ watch }: Props) {
  const hasSearch = !watch.isBeyond.value;
  const hasSidePanes = watch.isInside.value && layout.value === "wide" && featurePanes().length > 0;
  return (
    <>
      <div
        class={classes(
          "panels",
          { "with-queue": hasSearch, "with-panes": hasSidePanes },
          roomFor(watch, hasSidePanes),
        )}
      >
        <WatchedJugs watch={watch} />
        {hasSearch && <WatchedQueue watch={watch} />}
        <Explorer watch={watch} />
        {hasSidePanes && <SidePanes watch={watch} />}
        <AnswerPanel watch={watch} />
        <FlightLayer animation={watch.animation} capacities={watch.question.capacities} />
      </div>
      {hasSearch && <Controls watch={watch} />}
      <Announcer text={() => announcementOf(watch)} />
    </>
  );
}
