import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Pour, Question, State } from "../../../solver/types";
import { SMALLEST_FONT } from "../../geometry/card";
import { type Box, noteSize, type Point } from "../../geometry/plane";
import { type JugNow, restingPicture } from "../../geometry/pour";
import { layOutStage, pitchOf, type Stage } from "../../geometry/stage";
import { type Animation, type JugAction, stateOf } from "../../model/animation";
import type { Hand } from "../../model/hand";
import { words } from "../../strings";
import { amountText } from "../../strings/notation";
import { classes } from "../parts/classes";
import { Drawing } from "../parts/Drawing";
import { pointedState } from "../parts/events";
import { ArithmeticLine, arithmeticOf } from "./Arithmetic";
import { type Column, columnsOf, type Held, useHandles } from "./handles";
import { JugLabel, type LabelLayout, layOutLabels } from "./JugLabel";
import { JugShape } from "./JugShape";
import { Drain, StreamShape, Tap } from "./Plumbing";
import { pictureOf } from "./picture";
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
  /** If so, the arithmetic is only in the page hooks, and the jugs have its room. */
  isQuiet?: boolean;
  /** Takes the place of the layout that the box and the question would give. */
  layout?: StageLayout;
  /** A picture for paper or a file, which nothing on the page marks. */
  isStill?: boolean;
  /** A second stage, which leaves the page's hooks to the first. */
  isCopy?: boolean;
  /** With one, the jugs can be poured by hand. */
  hand?: Hand;
}

export interface StageLayout {
  stage: Stage;
  labels: LabelLayout;
  /** The size of the arithmetic's text. */
  noteSize: number;
}

export function stageLayoutOf(box: Box, question: Question, isQuiet = false): StageLayout {
  const labels = layOutLabels(box, pitchOf(box, question), question.capacities);
  const size = Math.max(SMALLEST_FONT, noteSize(box));
  const stage = layOutStage(box, question, labels.height, isQuiet ? 0 : size * 1.3);
  return { stage, labels, noteSize: size };
}

/** A jug's amount or, where there is room, the change that a pour is making to it. */
function labelText(labels: LabelLayout, jug: number, state: State, action?: JugAction): string {
  const isChanging = labels.showsChange && action?.kind === "pour";
  const states = isChanging
    ? [action.pour.before, action.pour.state]
    : [action ? stateOf(action) : state];
  const amounts = new Set(states.map((amounts) => labels.write(amounts[jug] ?? 0)));
  return [...amounts].join("→");
}

function inHand(now: JugNow, by: Point): JugNow {
  return { ...now, pose: { x: now.pose.x + by.x, y: now.pose.y + by.y, tilt: 0 } };
}

interface JugsProps extends StageProps {
  stage: Stage;
  action: JugAction | undefined;
  columns: Column[];
  held: Held | undefined;
  /** Wraps a place's drawing in what can be pressed. */
  handleOf(column: Column, drawing: ComponentChild): ComponentChild;
}

/** The only part of the stage that is drawn again in the frames of a pour. */
function Jugs(props: JugsProps) {
  const { stage, state, action, animation, isStill, isCopy, held } = props;
  const picture =
    action && animation ? pictureOf(stage, action, animation) : restingPicture(stage, state, 0);
  const markers = isStill ? undefined : pointedState();
  function drawingOf({ name }: Column): ComponentChild {
    if (name === "tap") return <Tap stage={stage} x={picture.tap} />;
    const place = stage.jugs.findIndex((jug) => jug.name === name);
    const jug = stage.jugs[place];
    const now = picture.jugs[place];
    if (!jug || !now) return <Drain stage={stage} />;
    const hooks = { "data-jug": name, "data-amount": (props.amounts ?? state)[place] };
    return (
      <g {...(!isCopy && hooks)}>
        <JugShape
          jug={jug}
          now={held?.name === name ? inHand(now, held) : now}
          scale={picture.scale}
          marker={markers?.[place]}
          isCopy={isCopy}
        />
      </g>
    );
  }
  return (
    <>
      {props.columns.map((column) => props.handleOf(column, drawingOf(column)))}
      {picture.stream && <StreamShape stream={picture.stream} />}
    </>
  );
}

/** Says that the jugs are going back to the state being tried, and are not pouring. */
function GoingBack({ stage: { width, ground } }: { stage: Stage }) {
  return (
    <g
      class="going-back"
      transform={`translate(${width / 2} ${ground * 0.6}) scale(${ground / 90})`}
    >
      <circle r={13} />
      <path d="M-6.5 -2.5A7 7 0 1 1 -5.5 4.3M-7.5 -7.5v5.3h5.3" />
    </g>
  );
}

export function StageDrawing(props: StageProps) {
  const { box, state, question, hand, isQuiet, isCopy } = props;
  const { stage, labels, noteSize } = props.layout ?? stageLayoutOf(box, question, isQuiet);
  const layer = useRef<SVGGElement>(null);
  const columns = columnsOf(stage, question);
  const handles = useHandles(hand, columns, layer);
  const held = handles?.held;
  const action = props.animation?.jugs.value;
  const isUnpoured = action?.kind === "rewind" || action?.kind === "become";
  const isGoingBack =
    action?.kind === "rewind" || (action?.kind === "become" && action.isGoingBack);
  const sum = arithmeticOf(props.pour, question.capacities);
  const sumHooks = sum &&
    !isCopy && { "data-has": sum.has, "data-room": sum.room, "data-moved": sum.moved };
  const holdings = stage.jugs.map(({ name, capacity }, place) =>
    words().stage.holds(name, amountText(state[place] ?? 0), capacity),
  );
  const shelfStart = stage.tap + stage.pitch * (question.tap ? -0.25 : 0.35);
  const shelfEnd = stage.drain - stage.pitch * (question.drain ? -0.25 : 0.35);
  const handlers = new Map(columns.map(({ name }) => [name, handles?.handlersOf(name)]));

  function handleOf({ name, centre, width }: Column, drawing: ComponentChild): ComponentChild {
    if (!hand) return <g key={name}>{drawing}</g>;
    return (
      <g
        key={name}
        class={classes({ target: held?.over === name })}
        data-place={name}
        {...handlers.get(name)}
      >
        <rect
          class="handle"
          x={centre - width / 2 + 1.5}
          y={1}
          width={width - 3}
          height={box.height - 2}
          rx={12}
        />
        {drawing}
      </g>
    );
  }
  return (
    <Drawing
      class={classes("stage", { handled: hand })}
      box={box}
      label={holdings.join(", ")}
      role={hand ? "group" : "img"}
    >
      <path class="shelf" d={`M${shelfStart} ${stage.ground + 3.5}H${shelfEnd}`} />
      <rect
        data-anchor="jugs"
        x={stage.width / 2}
        y={stage.ground * 0.62}
        width={1}
        height={stage.ground * 0.2}
      />
      <g ref={layer} class={classes({ unpoured: isUnpoured })} data-repeats>
        <Jugs {...props} {...{ stage, action, columns, held, handleOf }} />
      </g>
      {stage.jugs.map((jug, place) => (
        <JugLabel
          key={jug.name}
          jug={jug}
          ground={stage.ground}
          layout={labels}
          text={labelText(labels, place, state, action)}
        />
      ))}
      {isGoingBack && <GoingBack stage={stage} />}
      <g {...sumHooks}>
        {/* A lifted jug needs the line's place. */}
        {sum && !isQuiet && !action && !held && (
          <ArithmeticLine sum={sum} width={stage.width} top={stage.tapHeight} fontSize={noteSize} />
        )}
      </g>
    </Drawing>
  );
}
