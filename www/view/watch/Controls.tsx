import { frame, isBeyondSearch, isDone, progress } from "../../model/cursor";
import { STEPS } from "../../model/link";
import { SPEEDS, speed } from "../../model/reel";
import { inside, present, search, step } from "../../model/store";
import {
  adjust,
  back,
  goToEnd,
  goToStart,
  isPlaying,
  next,
  prefersCode,
  scrubTo,
  showsCode,
  togglePlay,
} from "../../model/watch";
import { words } from "../../strings";
import { Button } from "../parts/Button";
import { Menu } from "../parts/Choice";
import { openDialog } from "../parts/Dialog";
import { Rich } from "../parts/Rich";

export function Controls() {
  const { controls } = words();
  const { stop, stopCount, newest, position } = frame.value;
  const { lastLevel } = progress.value;
  if (isBeyondSearch.value) return null;
  const isAtStart = position.level === 0;
  const place = (search.value === "dfs" ? controls.step : controls.level)(newest.level, lastLevel);
  const readout = isDone.value ? controls.done : place;
  return (
    <nav class="controls" aria-label={controls.title}>
      <div class="buttons">
        <Button
          class="terse minor"
          label={controls.start}
          icon="start"
          isIdle={isAtStart}
          onPress={goToStart}
        />
        <Button class="terse" label={controls.back} icon="back" isIdle={isAtStart} onPress={back} />
        <Button
          class="primary trailing"
          label={
            controls.next[search.value === "dfs" && step.value === "level" ? "state" : step.value]
          }
          icon="next"
          isIdle={isDone.value}
          onPress={next}
        />
        <Button
          class="terse minor play"
          label={isPlaying.value ? controls.pause : controls.play}
          icon={isPlaying.value ? "pause" : "play"}
          onPress={togglePlay}
        />
        <Button
          class="terse minor trailing"
          label={controls.end}
          icon="end"
          isIdle={isDone.value}
          onPress={goToEnd}
        />
      </div>
      <input
        type="range"
        class="minor"
        aria-label={controls.scrubber}
        aria-valuetext={readout.replaceAll("**", "")}
        max={stopCount - 1}
        value={stop}
        style={{ "--done": stop / Math.max(1, stopCount - 1) }}
        onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
      />
      <p class="readout" style={{ minWidth: `${7.5 + 2.3 * String(lastLevel).length}ch` }}>
        <Rich text={readout} />
      </p>
      <div class="settings">
        {present.value && inside.value && (
          <Button
            label={showsCode.value ? words().inside.showViews : words().inside.showCode}
            onPress={() => (prefersCode.value = !showsCode.value)}
          />
        )}
        {(inside.value || step.value !== "level") && (
          <Menu
            label={controls.stepSize}
            choices={STEPS}
            chosen={step.value}
            name={(size) => controls.steps[size]}
            onChoose={(step) => adjust({ step })}
          />
        )}
        <div class="settings minor">
          <Menu
            label={controls.speed}
            choices={SPEEDS}
            chosen={speed.value}
            name={(factor: number) => `${factor}×`}
            onChoose={(factor) => (speed.value = factor)}
          />
          <button
            type="button"
            class="quiet keys"
            aria-label={controls.keys}
            onClick={() => (openDialog.value = "keys")}
          >
            ?
          </button>
        </div>
      </div>
    </nav>
  );
}
