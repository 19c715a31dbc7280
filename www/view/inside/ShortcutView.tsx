import { useComputed } from "@preact/signals";
import { type Box, clamp, type Point, pointList } from "../../geometry/plane";
import { reveal, setup, solver } from "../../model/store";
import { type CircleWalk, withShortcut } from "../../solver";
import { words } from "../../strings";
import { Legend, type LegendEntry, legendHeight } from "../parts/Legend";
import { Measured, noteSize } from "../parts/Measured";
import { Rich } from "../parts/Rich";
import { Scroller } from "../parts/Scroller";
import { shortened } from "../values/SearchValues";

const LISTED_CHARS = 36;
/** A larger circle has no room for numbers. */
const MOST_TAGGED = 24;

/** The walk round the circle, and its answer beside the search's own. */
export function ShortcutView() {
  const { shortcut, values } = words();
  const walk = useComputed(() => solver().walk()).value;
  if (!walk) return null;
  const { capacities } = setup.value;
  const { status, stateCount } = solver().progress("bfs");
  const listed = (list: string, count: number): string =>
    `**${shortened(list, LISTED_CHARS)}** (${values.count(count)})`;
  const byWalk = withShortcut(capacities, (answer) =>
    listed(answer.first(String(LISTED_CHARS)).join(" "), answer.count()),
  );
  const bySearch =
    status === "exhausted"
      ? listed(
          solver().smallestFound("bfs", stateCount),
          solver().frame("bfs", "level", {}).foundCount,
        )
      : shortcut.noSearch;
  const isPartial = walk.points > walk.byX.length + walk.byY.length + 1;
  return (
    <div class="shortcut">
      <Measured>{(box) => <Circle box={box} walk={walk} />}</Measured>
      <Scroller class="shortcut-text" label={words().levels.views.shortcut}>
        {reveal.value && (
          <dl>
            <dt>{shortcut.byWalk}</dt>
            <dd>
              <Rich text={byWalk} />
            </dd>
            <dt>{shortcut.bySearch}</dt>
            <dd>
              <Rich text={bySearch} />
            </dd>
          </dl>
        )}
        <p class="muted">
          <Rich
            text={`${shortcut.rule(walk.x, walk.y, walk.top)} ${shortcut.reading(capacities[2] ?? 0, walk.y, walk.top)} ${isPartial ? shortcut.partial(walk.points) : ""}`}
          />
        </p>
      </Scroller>
    </div>
  );
}

function Circle({ box, walk }: { box: Box; walk: CircleWalk }) {
  const { shortcut } = words();
  const { x, y, top, byX, byY } = walk;
  const marks = reveal.value ? walk.marks : [];
  const circle = x + y;
  const fontSize = noteSize(box);
  const legend: LegendEntry[] = [
    [shortcut.legend.visited, <circle key="visited" class="node" r={6} />],
    [shortcut.legend.answer, <circle key="answer" class="node answer" r={6} />],
    [shortcut.legend.blocked, <path key="blocked" class="blocked" d="M-6 0h12" />],
  ];
  if (marks.some(([, , isMirror]) => isMirror))
    legend.push([
      shortcut.legend.mirror,
      <rect key="mirror" class="node" x={-5} y={-5} width={10} height={10} />,
    ]);
  const height = box.height - legendHeight(legend, box.width, fontSize);
  const radius = Math.max(
    10,
    Math.min(box.width, height) / 2 - fontSize * (circle < MOST_TAGGED ? 2.7 : 0.6),
  );
  const at = (point: number, distance = radius): Point => {
    const angle = (2 * Math.PI * point) / circle;
    return {
      x: box.width / 2 + distance * Math.sin(angle),
      y: height / 2 - distance * Math.cos(angle),
    };
  };
  const dot = clamp(((2 * Math.PI * radius) / circle) * 0.46, 2.5, fontSize * 0.95);
  const hasNumbers =
    circle < MOST_TAGGED && (setup.value.capacities[2] ?? 0) < 100 && dot >= fontSize * 0.62;
  const visited = [...new Set([0, ...byX, ...byY])].filter((point) => point <= top);
  const points = [...new Set([...visited, ...marks.map(([point]) => point)])];
  const gapEnds = [at(top + 0.5), at(circle - 0.5)].map((end) => pointList([end]));
  return (
    <svg
      class="map"
      width={box.width}
      height={box.height}
      font-size={fontSize}
      role="img"
      aria-label={shortcut.description(walk.points, circle)}
    >
      <circle class="land" cx={box.width / 2} cy={height / 2} r={radius} />
      {top + 1 < circle && (
        <path class="blocked" d={`M${gapEnds[0]}A${radius} ${radius} 0 0 1 ${gapEnds[1]}`} />
      )}
      {[byX, byY].map((steps, way) => (
        <polyline
          key={way}
          class={visited.length > 40 ? "pours dense" : "pours"}
          points={pointList([0, ...steps].map((point) => at(point)))}
        />
      ))}
      {points.map((point) => {
        const mark = marks.find(([marked]) => marked === point);
        const name = `node${mark && !hasNumbers ? " answer" : ""}${dot < 5 ? " dense" : ""}`;
        return (
          <g key={point} class="spot" transform={`translate(${pointList([at(point)])})`}>
            <title>{mark ? `s = ${point}, C = ${mark[1]}` : `s = ${point}`}</title>
            {mark?.[2] ? (
              <rect
                class={name}
                x={-dot * 0.9}
                y={-dot * 0.9}
                width={dot * 1.8}
                height={dot * 1.8}
              />
            ) : (
              <circle class={name} r={dot} />
            )}
            {hasNumbers && <text dy="0.36em">{point}</text>}
          </g>
        );
      })}
      {hasNumbers &&
        marks.map(([point, amount]) => (
          <g
            key={point}
            class="tag"
            transform={`translate(${pointList([at(point, radius + dot + fontSize * 0.85)])})`}
          >
            <circle class="node answer" r={fontSize * 0.8} />
            <text class="middle strong" dy="0.36em">
              {amount}
            </text>
          </g>
        ))}
      <Legend entries={legend} top={height} width={box.width} fontSize={fontSize} />
    </svg>
  );
}
