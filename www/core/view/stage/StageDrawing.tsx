import type { ComponentChild } from "preact";
import type { Pour, Question, State } from "../../../solver/types";
import { prefersStillness } from "../../browser/screen";
import { SMALLEST_FONT } from "../../geometry/card";
import { type Box, noteSize, type Point } from "../../geometry/plane";
import {
  type JugNow,
  type Picture,
  pouringPicture,
  restingPicture,
  STREAM_END,
} from "../../geometry/pour";
import { layOutStage, pitchOf, type Stage } from "../../geometry/stage";
import {
  type Animation,
  type JugAction,
  type Moment,
  pourOf,
  stateAtStart,
} from "../../model/animation";
import { words } from "../../strings";
import { amountText } from "../../strings/notation";
import { Drawing } from "../parts/Drawing";
import { pointedState } from "../parts/events";
import { ArithmeticLine, arithmeticOf, Length } from "./Arithmetic";
import { JugLabel, type LabelLayout, layOutLabels } from "./JugLabel";
import { JugShape } from "./JugShape";
import { Drain, StreamShape, Tap } from "./Plumbing";
import "./stage.css";

export interface StageProps {
  box: Box;
  /** What the jugs hold once any animation is over. */
  state: State;
  /** For the page hook, where `state` has an amount covered. */
  amounts?: State;
  question: Question;
  animation?: Animation;
  /** The pour that gave that state, for its arithmetic. */
  pour?: Pour;
  /** If so, the two lengths of that pour are marked only while it runs, to keep the screen calm. */
  isQuiet?: boolean;
  /** Takes the place of the layout that the box and the question would give. */
  layout?: StageLayout;
  /** What a second search does while the animation plays the first one's pour. */
  instead?: Pour;
  /** A picture for paper or a file, which nothing on the page marks. */
  isStill?: boolean;
  /** A second stage, which leaves the page's hooks to the first. */
  isCopy?: boolean;
  /** A jug that is in the hand, and how far it has been moved. */
  held?: Point & { name: string };
  /** Draws what can be pressed, over the rest. */
  handles?(stage: Stage): ComponentChild;
}

export interface StageLayout {
  stage: Stage;
  labels: LabelLayout;
  /** The size of the arithmetic's text. */
  noteSize: number;
}

export function stageLayoutOf(box: Box, question: Question): StageLayout {
  const labels = layOutLabels(box, pitchOf(box, question), question.capacities);
  const size = Math.max(SMALLEST_FONT, noteSize(box));
  return { stage: layOutStage(box, question, labels.height, size * 1.3), labels, noteSize: size };
}

function momentOf({ animation, instead }: StageProps): Moment | undefined {
  const moment = animation?.moment.value;
  if (!moment || !instead || moment.clip.jugs.kind === "hold") return moment;
  const jugs: JugAction = instead.amount
    ? { ...moment.clip.jugs, pour: instead }
    : { kind: "hold", state: instead.state };
  return { ...moment, clip: { ...moment.clip, jugs } };
}

/** With reduced motion the jugs stay in their places, and only their water changes. */
function pictureAt(stage: Stage, state: State, moment: Moment | undefined): Picture {
  if (!moment) return restingPicture(stage, state, 0);
  const { clip, share, drawBack } = moment;
  if (prefersStillness.value) return restingPicture(stage, stateAtStart(clip), 0);
  if (clip.jugs.kind === "hold") return restingPicture(stage, clip.jugs.state, drawBack);
  const time =
    clip.jugs.kind === "pour" ? share * STREAM_END : STREAM_END + share * (1 - STREAM_END);
  return pouringPicture(stage, clip.jugs.pour, time, drawBack);
}

/** A jug's amount or, where there is room, the change that a pour is making to it. */
function labelText(
  labels: LabelLayout,
  jug: number,
  state: State,
  moment: Moment | undefined,
): string {
  const jugs = moment?.clip.jugs;
  const showsChange = labels.showsChange && jugs && jugs.kind !== "hold";
  const states = showsChange
    ? [jugs.pour.before, jugs.pour.state]
    : [moment ? stateAtStart(moment.clip) : state];
  const amounts = new Set(states.map((amounts) => labels.write(amounts[jug] ?? 0)));
  return [...amounts].join("→");
}

function inHand(now: JugNow, by: Point): JugNow {
  return { ...now, pose: { x: now.pose.x + by.x, y: now.pose.y + by.y, tilt: 0 } };
}

function Jugs(props: StageProps & StageLayout) {
  const { stage, labels, noteSize, state, question, isStill, isCopy, held } = props;
  const moment = momentOf(props);
  const { jugs, scale, tap, stream } = pictureAt(stage, state, moment);
  const markers = isStill ? undefined : pointedState();
  const resting = arithmeticOf(props.pour, question.capacities);
  const running = arithmeticOf(pourOf(moment?.clip), question.capacities);
  const marked = moment || props.isQuiet ? running : resting;
  return (
    <g opacity={prefersStillness.value ? undefined : moment?.opacity}>
      {question.tap && <Tap stage={stage} x={tap} />}
      {stage.jugs.map((jug, place) => {
        const now = jugs[place];
        return (
          now && (
            <g
              key={jug.name}
              {...(!isCopy && {
                "data-jug": jug.name,
                "data-amount": (props.amounts ?? state)[place],
              })}
            >
              <JugShape
                jug={jug}
                now={held?.name === jug.name ? inHand(now, held) : now}
                scale={scale}
                marker={markers?.[place]}
                isCopy={isCopy}
              >
                {marked && <Length jug={jug} sum={marked} fontSize={noteSize} />}
              </JugShape>
              <JugLabel
                jug={jug}
                ground={stage.ground}
                layout={labels}
                text={labelText(labels, place, state, moment)}
              />
            </g>
          )
        );
      })}
      {resting && (
        <ArithmeticLine
          sum={resting}
          width={stage.width}
          top={stage.tapHeight}
          fontSize={noteSize}
          isHidden={moment !== undefined || held !== undefined}
          hasHooks={!isCopy}
        />
      )}
      {stream && <StreamShape stream={stream} />}
    </g>
  );
}

export function StageDrawing(props: StageProps) {
  const { box, state, question, handles } = props;
  const strings = words();
  const layout = props.layout ?? stageLayoutOf(box, question);
  const { stage } = layout;
  const holdings = stage.jugs.map(({ name, capacity }, place) =>
    strings.stage.holds(name, amountText(state[place] ?? 0), capacity),
  );
  const shelfStart = stage.tap + stage.pitch * (question.tap ? -0.25 : 0.35);
  const shelfEnd = stage.drain - stage.pitch * (question.drain ? -0.25 : 0.35);
  return (
    <Drawing class="stage" box={box} label={holdings.join(", ")} role={handles ? "group" : "img"}>
      <path class="shelf" d={`M${shelfStart} ${stage.ground + 3.5}H${shelfEnd}`} />
      {question.drain && <Drain stage={stage} />}
      <Jugs {...props} {...layout} />
      {handles?.(stage)}
    </Drawing>
  );
}
