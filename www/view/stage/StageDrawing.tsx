import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../browser/screen";
import { type Box, eased, type Point } from "../../geometry/plane";
import { POUR_PHASES, pouringPicture, restingPicture } from "../../geometry/pour";
import { layOutStage, pitchOf, type Stage } from "../../geometry/stage";
import type { Clip, Reel } from "../../model/reel";
import type { Question, State } from "../../solver/types";
import { words } from "../../strings";
import { pointedState } from "../parts/events";
import { JugLabel, layOutLabels } from "./JugLabel";
import { JugShape } from "./JugShape";
import { Drain, Stream, Tap } from "./Plumbing";
import "./stage.css";

/** The share of a cut by which the old water has faded out. The new water takes as long to fade in. */
const FADED = 0.45;

export interface StageProps {
  box: Box;
  /** What the jugs hold once any animation is over. */
  state: State;
  question: Question;
  /** What is being animated, and the reel that times it. */
  clip?: Clip;
  reel?: Reel;
  /** A picture for paper or a file, which nothing on the page moves or marks. */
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
  state,
  question,
  clip,
  reel,
  isStill = false,
  isCopy,
  held,
  handles,
}: StageProps) {
  const strings = words();
  const isMoving = !isStill && !prefersStillness.value;
  const [stage, labels] = useMemo(() => {
    const labels = layOutLabels(box, pitchOf(box, question), question.capacities);
    return [layOutStage(box, question, labels.height), labels];
  }, [box, question, strings]);

  const time = clip && reel ? reel.time.value : 0;
  const cutFrom = clip?.cutFrom;
  const pour = cutFrom ? undefined : clip?.pour;
  const atRest = cutFrom && time < FADED ? cutFrom : (clip?.pour.before ?? state);
  const shown = pour && time >= POUR_PHASES.streamStart ? pour.state : atRest;
  const drawBack = isMoving ? eased(reel?.drawBack.value ?? 0, 0, 1) : 0;
  const picture =
    pour && isMoving && time > 0
      ? pouringPicture(stage, pour, time)
      : restingPicture(stage, shown, drawBack);
  const opacity = cutFrom && isMoving ? Math.min(1, 0.15 + Math.abs(time - FADED) / FADED) : 1;
  const markers = isStill ? undefined : pointedState();
  const spoken = picture.jugs.map(({ jug: { name, capacity } }, place) =>
    strings.stage.holds(name, state[place] ?? 0, capacity),
  );

  return (
    <svg
      class="stage"
      style={opacity < 1 ? { opacity } : undefined}
      width={box.width}
      height={box.height}
      role={handles ? "group" : "img"}
      aria-label={spoken.join(", ")}
    >
      <path
        class="shelf"
        d={`M${stage.tap + stage.pitch * (question.tap ? -0.25 : 0.35)} ${stage.ground + 4}H${stage.drain - stage.pitch * (question.drain ? -0.25 : 0.35)}`}
      />
      {question.tap && <Tap stage={stage} x={picture.tap} />}
      {question.drain && <Drain stage={stage} />}
      {picture.jugs.map(({ jug, pose, amount }, place) => (
        <g
          key={jug.name}
          data-jug={isCopy ? undefined : jug.name}
          data-amount={isCopy ? undefined : state[place]}
        >
          <JugShape
            jug={jug}
            pose={
              held?.name === jug.name ? { x: pose.x + held.x, y: pose.y + held.y, tilt: 0 } : pose
            }
            amount={amount}
            marker={markers?.[place]}
            isCopy={isCopy}
          />
          <JugLabel
            jug={jug}
            ground={stage.ground}
            layout={labels}
            before={atRest[place] ?? 0}
            after={(labels.showsChange ? (pour?.state ?? shown) : shown)[place] ?? 0}
          />
        </g>
      ))}
      {picture.stream && <Stream stream={picture.stream} />}
      {handles?.(stage)}
    </svg>
  );
}
