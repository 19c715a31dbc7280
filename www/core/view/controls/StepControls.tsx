// Back, Next, Play and the scrubber, for any mode that steps through a search.
import type { ComponentChildren } from "preact";
import { isRoomy } from "../../browser/screen";
import type { Command } from "../../mode";
import { SPEEDS } from "../../model/animation";
import type { ModeContext } from "../../model/context";
import type { Steps } from "../../model/steps";
import { words } from "../../strings";
import { plain } from "../../strings/notation";
import { Button, StepButton } from "../parts/Button";
import { Menu } from "../parts/Choice";
import { closeDialog } from "../parts/Dialog";
import { Sentence } from "../parts/Rich";
import "./controls.css";

export function commandsOf(steps: Steps): Record<Command, () => void> {
  return {
    next: () => steps.next(),
    back: () => steps.back(),
    start: () => steps.goToStart(),
    end: () => steps.goToEnd(),
    play: () => steps.togglePlay(),
  };
}

interface Props {
  steps: Steps;
  nextLabel: string;
  /** Says where the scrubber is. */
  readout: string;
  /** Settings. Where the screen has no room, the mode shows them in the header's menu. */
  children: ComponentChildren;
}

export function StepControls({ steps, nextLabel, readout, children }: Props) {
  const { controls } = words();
  const { next, back, start, end, play } = commandsOf(steps);
  const { stop, last } = steps.scrubber.value;
  const isAtStart = steps.isAtStart.value;
  const isAtEnd = !steps.canGoOn.value;
  const hasRoom = isRoomy.value;
  const playIcon = steps.autoplay.isMoving.value ? "pause" : "play";
  return (
    <nav
      class="controls stepping"
      data-paused={steps.animation.isPaused.value || undefined}
      aria-label={controls.title}
    >
      <div class="buttons">
        {hasRoom && <StepButton to="start" class="icon-only" isIdle={isAtStart} onPress={start} />}
        <StepButton to="back" isIdle={isAtStart} onPress={back} />
        <StepButton to="next" label={nextLabel} data-landing isIdle={isAtEnd} onPress={next} />
        <Button class="terse play" label={controls[playIcon]} icon={playIcon} onPress={play} />
        <StepButton to="end" class="icon-only" isIdle={isAtEnd} onPress={end} />
      </div>
      <div class="scrubber">
        {last !== undefined && (
          <input
            type="range"
            aria-label={controls.scrubber}
            aria-valuetext={plain(readout)}
            max={last}
            value={stop}
            style={{ "--done": stop / Math.max(1, last) }}
            onInput={(event) => steps.scrubTo(event.currentTarget.valueAsNumber)}
          />
        )}
        <Sentence
          class="readout"
          style={{ "--digits": String(last ?? stop).length }}
          text={readout}
        />
      </div>
      {hasRoom && <div class="line">{children}</div>}
    </nav>
  );
}

export function SpeedMenu({ context }: { context: Pick<ModeContext, "speed" | "setSpeed"> }) {
  return (
    <Menu
      label={words().controls.speed}
      choices={SPEEDS}
      chosen={context.speed.value}
      name={(factor: number) => `${factor}×`}
      onChoose={context.setSpeed}
    />
  );
}

/** Start, for the header's menu, where it goes when the controls have no room. */
export function StartInMenu({ steps }: { steps: Steps }) {
  function start(): void {
    closeDialog();
    steps.goToStart();
  }
  return <StepButton to="start" class="" isIdle={steps.isAtStart.value} onPress={start} />;
}
