// The shortcut's walk, drawn round its circle of x + y points.
import { type Box, clamp, noteSize, type Point, pointList } from "../../core/geometry/plane";
import { classes } from "../../core/view/parts/classes";
import { Drawing } from "../../core/view/parts/Drawing";
import { legendOf } from "../../kit/Legend";
import { nodeClass } from "../../kit/node";
import type { Walk } from "../../solver/types";
import { shortcutWords } from "./strings";

/** A circle of this many points has no room for numbers. */
const LEAST_UNNUMBERED = 24;
const MOST_WITH_THICK_STEPS = 40;

interface LayerProps {
  walk: Walk;
  layout: ReturnType<typeof layOutCircle>;
}

const square = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}z`;

const visitedBy = ({ byX, byY, top }: Walk): number[] =>
  [...new Set([0, ...byX, ...byY])].filter((point) => point <= top);

export const hasMirrors = ({ marks }: Walk): boolean => marks.some(([, , isMirror]) => isMirror);

function layOutCircle(box: Box, pointCount: number, water: number) {
  const { width, height, fontSize } = box;
  const isSparse = pointCount < LEAST_UNNUMBERED;
  const centre = { x: width / 2, y: height / 2 };
  const radius = Math.max(10, Math.min(width, height) / 2 - fontSize * (isSparse ? 2.6 : 0.6));
  const dotRadius = clamp(((2 * Math.PI * radius) / pointCount) * 0.5, 2.5, fontSize * 0.95);
  const hasNumbers = isSparse && water < 100 && dotRadius >= fontSize * 0.56;
  function place(point: number, outwards = 0): Point {
    const angle = (2 * Math.PI * point) / pointCount;
    return {
      x: centre.x + (radius + outwards) * Math.sin(angle),
      y: centre.y - (radius + outwards) * Math.cos(angle),
    };
  }
  return { pointCount, centre, radius, dotRadius, fontSize, hasNumbers, place };
}

/** The arc of points that stand for no state. */
function BlockedArc({ walk, layout: { pointCount, radius, place } }: LayerProps) {
  if (walk.top + 1 >= pointCount) return null;
  const from = pointList([place(walk.top + 0.5)]);
  const to = pointList([place(pointCount - 0.5)]);
  return <path class="blocked" d={`M${from}A${radius} ${radius} 0 0 1 ${to}`} />;
}

function Steps({ walk, layout }: LayerProps) {
  const look = classes("pours", { dense: visitedBy(walk).length > MOST_WITH_THICK_STEPS });
  const through = (steps: number[]): string =>
    pointList([0, ...steps].map((point) => layout.place(point)));
  return (
    <>
      <polyline class={look} points={through(walk.byX)} />
      <polyline class={look} points={through(walk.byY)} />
    </>
  );
}

function Spot({ walk, layout, point }: LayerProps & { point: number }) {
  const { dotRadius, hasNumbers, place } = layout;
  const [, amount, isMirror] = walk.marks.find(([marked]) => marked === point) ?? [];
  const isAnswer = amount !== undefined;
  const look = nodeClass({ answer: isAnswer && !hasNumbers, dense: dotRadius < 5 });
  return (
    <g class="spot" transform={`translate(${pointList([place(point)])})`}>
      <title>{isAnswer ? `A + B = ${point}, C = ${amount}` : `A + B = ${point}`}</title>
      {isMirror ? (
        <path class={look} d={square(dotRadius * 0.9)} />
      ) : (
        <circle class={look} r={dotRadius} />
      )}
      {hasNumbers && <text dy="0.36em">{point}</text>}
    </g>
  );
}

/** The C value of each point that gives one, outside the circle. */
function Amounts({ walk, layout: { dotRadius, fontSize, place } }: LayerProps) {
  const outwards = dotRadius + fontSize * 0.85;
  return (
    <>
      {walk.marks.map(([point, amount]) => (
        <g key={point} class="tag" transform={`translate(${pointList([place(point, outwards)])})`}>
          <circle class="node answer" r={fontSize * 0.8} />
          <text class="middle strong" dy="0.36em">
            {amount}
          </text>
        </g>
      ))}
    </>
  );
}

export function Circle({ box, walk, water }: { box: Box; walk: Walk; water: number }) {
  const text = shortcutWords();
  const [legend, height] = legendOf(box, [
    [text.legend.visited, <circle key="visited" class="node" r={6} />],
    [text.legend.answer, <circle key="answer" class="node answer" r={6} />],
    [text.legend.blocked, <path key="blocked" class="blocked" d="M-6 0h12" />],
    [hasMirrors(walk) && text.legend.mirror, <path key="mirror" class="node" d={square(5)} />],
  ]);
  const layout = layOutCircle({ ...box, height, fontSize: noteSize(box) }, walk.x + walk.y, water);
  const layer = { walk, layout };
  const points = new Set([...visitedBy(walk), ...walk.marks.map(([point]) => point)]);
  return (
    <Drawing class="circle-walk" box={box} label={text.description(walk.points, layout.pointCount)}>
      <circle class="ground" cx={layout.centre.x} cy={layout.centre.y} r={layout.radius} />
      <BlockedArc {...layer} />
      <Steps {...layer} />
      {[...points].map((point) => (
        <Spot key={point} point={point} {...layer} />
      ))}
      {layout.hasNumbers && <Amounts {...layer} />}
      {legend}
    </Drawing>
  );
}
