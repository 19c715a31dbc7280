import { computed } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../browser/screen";
import { type Box, eased, type Point } from "../../geometry/plane";
import { POUR_PHASES, pouringPicture, restingPicture } from "../../geometry/pour";
import { type Jug, layOutStage, pitchOf, type Stage } from "../../geometry/stage";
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

/** It is drawn again when its labels change. All that moves is an attribute that follows the reel. */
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

  const time = (): number => (clip && reel ? reel.time.value : 0);
  const cutFrom = clip?.cutFrom;
  const pour = cutFrom ? undefined : clip?.pour;
  const hasTurned = computed(() => time() >= (cutFrom ? FADED : POUR_PHASES.streamStart)).value;
  const atRest = cutFrom && !hasTurned ? cutFrom : (clip?.pour.before ?? state);
  const shown = pour && hasTurned ? pour.state : atRest;
  const picture = computed(() =>
    pour && isMoving && time() > 0
      ? pouringPicture(stage, pour, time())
      : restingPicture(stage, shown, isMoving ? eased(reel?.drawBack.value ?? 0, 0, 1) : 0),
  );
  const opacity = computed(() =>
    cutFrom && isMoving ? Math.min(1, 0.15 + Math.abs(time() - FADED) / FADED) : 1,
  );
  const nowOf = ({ name }: Jug, place: number) =>
    computed(() => {
      const { jugs, scale } = picture.value;
      const { pose: { x, y, tilt } = { x: 0, y: 0, tilt: 0 }, amount = 0 } = jugs[place] ?? {};
      const pose = held?.name === name ? { x: x + held.x, y: y + held.y, tilt: 0 } : { x, y, tilt };
      return { ...pose, scale, amount };
    });
  const markers = isStill ? undefined : pointedState();
  const spoken = stage.jugs.map(({ name, capacity }, place) =>
    strings.stage.holds(name, state[place] ?? 0, capacity),
  );

  return (
    <svg
      class="stage"
      opacity={opacity}
      width={box.width}
      height={box.height}
      role={handles ? "group" : "img"}
      aria-label={spoken.join(", ")}
    >
      <path
        class="shelf"
        d={`M${stage.tap + stage.pitch * (question.tap ? -0.25 : 0.35)} ${stage.ground + 4}H${stage.drain - stage.pitch * (question.drain ? -0.25 : 0.35)}`}
      />
      {question.tap && <Tap stage={stage} picture={picture} />}
      {question.drain && <Drain stage={stage} />}
      {stage.jugs.map((jug, place) => (
        <g
          key={jug.name}
          data-jug={isCopy ? undefined : jug.name}
          data-amount={isCopy ? undefined : state[place]}
        >
          <JugShape jug={jug} now={nowOf(jug, place)} marker={markers?.[place]} isCopy={isCopy} />
          <JugLabel
            jug={jug}
            ground={stage.ground}
            layout={labels}
            before={atRest[place] ?? 0}
            after={(labels.showsChange ? (pour?.state ?? shown) : shown)[place] ?? 0}
          />
        </g>
      ))}
      {pour && <Stream picture={picture} />}
      {handles?.(stage)}
    </svg>
  );
}
