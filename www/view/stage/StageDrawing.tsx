import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../browser/screen";
import type { Box, Point } from "../../geometry/plane";
import { POUR_PHASES, pouringPicture, restingPicture } from "../../geometry/pour";
import { layOutStage, pitchOf, type Stage } from "../../geometry/stage";
import { type Scene, sceneTime } from "../../model/reel";
import { present, setup } from "../../model/store";
import { pointed } from "../../model/watch";
import type { Amounts } from "../../solver";
import { words } from "../../strings";
import { JugLabel, layOutLabels } from "./JugLabel";
import { JugShape } from "./JugShape";
import { Drain, Stream, Tap } from "./Plumbing";

/** The share of a cut by which the old water has faded out. The new water takes as long to fade in. */
const FADED = 0.2;

export interface StageProps {
  box: Box;
  /** What the jugs hold once any animation is over. */
  amounts: Amounts;
  scene?: Scene;
  /** A picture that never moves needs no room above the jugs. */
  isStill?: boolean;
  /** A second stage, which leaves the page's hooks to the first. */
  isCopy?: boolean;
  /** A jug that is in the hand, and how far it has been moved. */
  held?: Point & { name: string };
  /** Draws what can be pressed, over the rest. */
  handles?(stage: Stage): ComponentChild;
}

export function StageDrawing({
  box,
  amounts,
  scene,
  isStill = false,
  isCopy,
  held,
  handles,
}: StageProps) {
  const [puzzle, isLarge, strings] = [setup.value, present.value, words()];
  const hasNoRoom = isStill || prefersStillness.value;
  const [stage, labels] = useMemo(() => {
    const labels = layOutLabels(box, pitchOf(box.width, puzzle), puzzle.capacities, isLarge);
    return [layOutStage(box, puzzle, labels.height, hasNoRoom), labels];
  }, [box, puzzle, isLarge, hasNoRoom, strings]);

  const time = scene ? sceneTime.value : 0;
  const cutFrom = scene?.cutFrom;
  const flow = cutFrom ? undefined : scene?.flow;
  const atRest = cutFrom && time < FADED ? cutFrom : (scene?.flow.before ?? amounts);
  const shown = flow && time >= POUR_PHASES.streamStart ? flow.after : atRest;
  const picture =
    flow && !hasNoRoom ? pouringPicture(stage, flow, time) : restingPicture(stage, shown);
  const opacity = cutFrom && !hasNoRoom ? Math.min(1, 0.1 + Math.abs(time - FADED) / FADED) : 1;
  const markers = isStill ? undefined : pointed.value?.split(",").map(Number);
  const spoken = stage.jugs.map(({ name, capacity }, place) =>
    strings.stage.holds(name, amounts[place] ?? 0, capacity),
  );

  return (
    <svg
      class="stage"
      width={box.width}
      height={box.height}
      role={handles ? "group" : "img"}
      aria-label={spoken.join(", ")}
    >
      <path
        class="shelf"
        d={`M${stage.tap + stage.pitch * (puzzle.tap ? -0.25 : 0.35)} ${stage.ground + 4}H${stage.drain - stage.pitch * (puzzle.drain ? -0.25 : 0.35)}`}
      />
      {puzzle.tap && <Tap stage={stage} x={picture.tap} />}
      {puzzle.drain && <Drain stage={stage} />}
      {picture.jugs.map(({ jug, pose, amount }, place) => (
        <g
          key={jug.name}
          opacity={opacity}
          data-jug={isCopy ? undefined : jug.name}
          data-amount={isCopy ? undefined : amounts[place]}
        >
          <JugShape
            jug={jug}
            pose={
              held?.name === jug.name ? { x: pose.x + held.x, y: pose.y + held.y, tilt: 0 } : pose
            }
            amount={amount}
            marker={markers?.[place]}
          />
          <JugLabel
            jug={jug}
            ground={stage.ground}
            layout={labels}
            before={atRest[place] ?? 0}
            after={(labels.showsChange ? (flow?.after ?? shown) : shown)[place] ?? 0}
          />
        </g>
      ))}
      {picture.stream && <Stream stream={picture.stream} />}
      {handles?.(stage)}
    </svg>
  );
}
