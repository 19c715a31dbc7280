import { besideEdge, layOutMap } from "../../geometry/map";
import { type Box, clamp, type Point, pointList, textWidth } from "../../geometry/plane";
import { explanation, finds, focus, frame, progress, shownSearch, trial } from "../../model/cursor";
import { firstUnlit } from "../../model/reel";
import { reveal, setup } from "../../model/store";
import { jugAmounts, pointed, selectState } from "../../model/watch";
import type { Amounts, Card } from "../../solver";
import { words } from "../../strings";
import { linked } from "../parts/events";
import { Legend, type LegendEntry, legendHeight } from "../parts/Legend";
import { noteSize } from "../parts/Measured";
import { currentState } from "../watch/searchLevels";
import { recentCards } from "./recentCards";

/** Of a long route only the end is traced, unless it is being explained. More would be a blot. */
const TRACED_POURS = 10;

function routeTo(card: Card, cards: Card[]): Amounts[] {
  const route: Amounts[] = [card.amounts];
  const first = cards[0]?.index ?? 0;
  for (
    let at: Card | undefined = card;
    at?.flow && route.length <= TRACED_POURS;
    at = cards[(at.parent ?? -1) - first]
  ) {
    route.push(at.flow.before);
  }
  return route;
}

function diamond({ x, y }: Point, size: number): string {
  return `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
}

export function MapDrawing({ box }: { box: Box }) {
  const { map } = words();
  const { capacities } = setup.value;
  const { marked, foundCount } = frame.value;
  const fontSize = noteSize(box);
  const cards = recentCards.value.filter(({ index }) => index < firstUnlit.value);
  const why = explanation.value;
  const island = why?.kind === "island" ? why.states : [];

  const margin = fontSize * 2.6;
  const roughSpacing = layOutMap(box.width, box.height - fontSize * 3, margin, capacities).spacing;
  const radius = clamp(roughSpacing * 0.42, 2.6, fontSize * 0.98);
  const hasNumbers =
    radius >= fontSize * 0.72 && progress.value.lastLevel < 100 && shownSearch.value !== "dfs";
  const legend: LegendEntry[] = [
    [hasNumbers ? map.stateWithLevel : map.state, <circle key="state" class="node" r={6} />],
    [map.answer, <circle key="answer" class="node answer" r={6} />],
    [map.pour, <path key="pour" class="pours" d="M-9 0h18" />],
    [map.route, <path key="route" class="trace" d="M-8 0h16" />],
  ];
  if (island.length > 0)
    legend.push([map.island, <path key="island" class="island" d={diamond({ x: 0, y: 0 }, 7)} />]);
  if (recentCards.value.length < marked) legend.push([map.latest(recentCards.value.length), null]);
  const height = box.height - legendHeight(legend, box.width, fontSize);
  const { place, edges, grid } = layOutMap(box.width, height, margin, capacities);

  const line = (from: Amounts, to: Amounts): string => `M${pointList([place(from), place(to)])}`;
  const route =
    why?.kind === "route"
      ? [why.flows[0]?.before ?? why.amounts, ...why.flows.map((flow) => flow.after)]
      : routeTo(focus.value, recentCards.value);
  const water = capacities[2] ?? 0;
  const olderAnswers = finds.value.filter(
    ({ index }) => reveal.value && index < (recentCards.value[0]?.index ?? 0),
  );
  const current = currentState();
  const isDense = cards.length > 60;
  return (
    <svg
      class="map"
      width={box.width}
      height={box.height}
      font-size={fontSize}
      role="img"
      aria-label={map.description(marked, reveal.value ? foundCount : 0, jugAmounts.value)}
    >
      <polygon class="land" points={pointList(edges.map((edge) => edge.from))} />
      {edges.map((edge) => {
        const { x, y, angle, length } = besideEdge(edge, radius + fontSize * 0.95);
        const name = map.edges[edge.name];
        return (
          <g key={edge.name}>
            {edge.name === "emptyA" && (
              <path class="shore" d={`M${pointList([edge.from, edge.to])}`} />
            )}
            {(edge.name === "emptyA" || length > textWidth(name, fontSize) * 0.75) && (
              <text
                class={edge.name === "emptyA" ? "middle strong" : "middle note"}
                dy="0.35em"
                transform={`translate(${x} ${y}) rotate(${angle})`}
              >
                {name}
              </text>
            )}
          </g>
        );
      })}
      <path
        class="grid"
        d={grid.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`).join("")}
      />
      <path
        class={isDense ? "pours dense" : "pours"}
        d={cards.map(({ flow }) => (flow ? line(flow.before, flow.after) : "")).join("")}
      />
      {island.length === 0 && (
        <polyline
          class={route.length > 40 ? "trace dense" : "trace"}
          points={pointList(route.map(place))}
        />
      )}
      {trial.value?.outcome === "seen" && (
        <path class="echo" d={line(trial.value.flow.before, trial.value.flow.after)} />
      )}
      {why?.kind === "island" && (
        <path
          class={island.length > 40 ? "island-pours dense" : "island-pours"}
          d={why.pours.map(([from, to]) => line(island[from] ?? [], island[to] ?? [])).join("")}
        />
      )}
      <path
        class="older-answers"
        d={olderAnswers
          .map(({ amount }) => `M${pointList([place([0, water - amount])])}h.01`)
          .join("")}
      />
      {cards.map(({ index, amounts, level, isAnswer }) => {
        const { x, y } = place(amounts);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the levels view has every state as a button
          <g
            key={index}
            class="spot"
            transform={`translate(${x} ${y})`}
            {...linked(amounts)}
            onClick={() => selectState(amounts)}
          >
            <title>{amounts.join(", ")}</title>
            <circle
              class={`node${isAnswer && reveal.value ? " answer" : ""}${radius < 5 ? " dense" : ""}`}
              r={radius}
            />
            {hasNumbers && <text dy="0.36em">{level}</text>}
          </g>
        );
      })}
      {island.map((amounts, at) => (
        <path
          key={amounts.join()}
          class={at === 0 ? "island wanted" : "island"}
          d={diamond(place(amounts), at === 0 ? Math.max(radius, 8) : radius)}
          {...linked(amounts)}
        >
          <title>{amounts.join(", ")}</title>
        </path>
      ))}
      <Rings place={place} radius={radius} current={island.length > 0 ? undefined : current} />
      <Legend entries={legend} top={height} width={box.width} fontSize={fontSize} />
    </svg>
  );
}

/** Rings, which show at any scale, round the state on the jugs and the one pointed at. */
function Rings({
  place,
  radius,
  current,
}: {
  place(amounts: Amounts): Point;
  radius: number;
  current: string | undefined;
}) {
  const ring = (key: string | undefined, name: string) => {
    const centre = key && place(key.split(",").map(Number));
    return (
      centre && <circle class={name} cx={centre.x} cy={centre.y} r={Math.max(radius + 1, 7)} />
    );
  };
  return (
    <>
      {ring(current, "ring")}
      {ring(pointed.value, "ring pointed")}
    </>
  );
}
