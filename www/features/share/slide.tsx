// The jugs, the queue and the tree as one picture, for a frame of the GIF or a page of the deck.
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textWidth } from "../../core/geometry/text";
import { words } from "../../core/strings";
import { plain, shortened } from "../../core/strings/notation";
import { aimText } from "../../core/strings/sentences";
import { courseOf } from "../../core/view/flight/course";
import { FlyingCard, flyingShape, turnSigns } from "../../core/view/flight/FlightLayer";
import { StateLane } from "../../core/view/lane/StateLane";
import { StageDrawing } from "../../core/view/stage/StageDrawing";
import { LevelsDrawing } from "../../core/view/tree/LevelsDrawing";
import { layoutOf, scrollOf } from "../../core/view/tree/placement";
import { answerOf } from "../../core/watch/model/answer";
import { headlineOf, titleOf, whyOf } from "../../core/watch/model/narration";
import { treeOf } from "../../core/watch/model/tree";
import type { Watch } from "../../core/watch/model/watch";
import { shownTurn, Trying } from "../../core/watch/view/Trying";
import { untouchable } from "./pictures";

const WIDTH = 960;
const HEIGHT = 540;
const STAGE = { width: 380, height: 330, fontSize: 16 };
const HEADING = { width: 380, height: 30, fontSize: 16 };
const LANE = { width: 364, height: 62, fontSize: 16 };
const TREE = { width: 560, height: 450, fontSize: 16 };
const TREE_LEFT = WIDTH - TREE.width;
const LANE_TOP = 392;
const LISTED_CHARS = 30;
/** With plain spaces, "1 2" looks like "12" from the back of a room. */
const AMOUNT_SPACING = 0.25;

interface LineProps {
  text: string;
  x: number;
  y: number;
  /** The text is made smaller than `size` if it would be wider than `width`. */
  width: number;
  size: number;
  /** In ems. */
  wordSpacing?: number;
  class: string;
}

function Line({ text, width, size, wordSpacing = 0, ...place }: LineProps) {
  const line = plain(text);
  const spaces = line.split(" ").length - 1;
  const ems = textWidth(line, 1) + spaces * wordSpacing;
  return (
    <text {...place} font-size={Math.min(size, width / ems)} word-spacing={`${wordSpacing}em`}>
      {line}
    </text>
  );
}

function foundText(watch: Watch): string {
  const { answer, soFar } = words().values;
  const found = answerOf(watch, watch.drawn.peek());
  if (found.kind !== "amounts") return "";
  return `${found.isComplete ? answer : soFar} ${shortened(found.list, LISTED_CHARS)}`;
}

/** The question, the jugs, the queue and what has been found. */
function jugsColumn(watch: Watch): ComponentChild {
  const { question, animation } = watch;
  const { width } = STAGE;
  const state = watch.state.peek();
  const turn = shownTurn(watch);
  const frontier = watch.drawn.peek().frontier.peek();
  return (
    <>
      {turn ? (
        <Trying watch={watch} turn={turn} box={HEADING} />
      ) : (
        <Line class="strong" text={aimText(question)} x={0} y={20} width={width} size={19} />
      )}
      <g transform="translate(0 44)">
        <StageDrawing
          box={STAGE}
          question={question}
          state={state}
          animation={animation}
          isQuiet
          isCopy
        />
      </g>
      <rect class="band" y={LANE_TOP - 6} width={width} height={LANE.height + 12} rx={10} />
      <g transform={`translate(8 ${LANE_TOP})`}>
        <StateLane
          box={LANE}
          capacities={question.capacities}
          frontier={frontier}
          animation={animation}
        />
      </g>
      <Line
        class="middle strong"
        text={foundText(watch)}
        x={width / 2}
        y={492}
        width={width}
        size={20}
        wordSpacing={AMOUNT_SPACING}
      />
    </>
  );
}

/** The tree, under the name of the search and what the tree is, or else what its route explains. */
function treeColumn(watch: Watch): ComponentChild {
  const { width, height } = TREE;
  const tree = untouchable(treeOf(watch));
  const layout = layoutOf(tree, TREE);
  const { offset } = scrollOf(tree, layout, height);
  const headline = (watch.route.peek() && whyOf(watch)) ?? headlineOf(watch.drawn.peek());
  return (
    <g transform={`translate(${TREE_LEFT} 0)`}>
      <Line class="strong" text={titleOf(watch.cursor)} x={0} y={20} width={width} size={19} />
      <Line class="note" text={headline} x={0} y={44} width={width} size={16} />
      <g transform="translate(0 56)">
        <LevelsDrawing tree={tree} layout={layout} box={TREE} offset={offset} />
      </g>
    </g>
  );
}

/** A slide is one drawing, so its card is placed once, as soon as the rest can be measured. */
function SlideFlight({ watch: { animation, question } }: { watch: Watch }) {
  const flight = animation.flight.peek();
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const { width, height } = flyingShape(question.capacities);
    const frame = group.current?.ownerSVGElement;
    const spot =
      flight && frame && courseOf(frame, flight, width / height)?.(animation.share.peek());
    if (!spot) return;
    turnSigns(group.current, spot);
    group.current?.setAttribute(
      "transform",
      `translate(${spot.x} ${spot.y}) scale(${spot.height / height})`,
    );
    group.current?.setAttribute("opacity", String(spot.opacity));
  });
  return (
    <g ref={group} opacity={0}>
      {flight && <FlyingCard flight={flight} capacities={question.capacities} />}
    </g>
  );
}

export function slideOf(watch: Watch): ComponentChild {
  return (
    <svg
      class="slide"
      width={WIDTH}
      height={HEIGHT}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={plain(titleOf(watch.cursor))}
    >
      {jugsColumn(watch)}
      {treeColumn(watch)}
      <SlideFlight watch={watch} />
      <Line
        class="middle"
        text={watch.caption.peek()}
        x={WIDTH / 2}
        y={HEIGHT - 8}
        width={WIDTH}
        size={19}
      />
    </svg>
  );
}
