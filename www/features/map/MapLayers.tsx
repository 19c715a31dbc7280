// The layers of the map, from its ground to its labels.
import { type Box, clamp, type Point, pointList } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import { classes, levelClass } from "../../core/view/parts/classes";
import { linked } from "../../core/view/parts/events";
import { nodeClass } from "../../kit/node";
import type { Card, State } from "../../solver/types";
import { besideEdge, labelsFor, type MapLayout } from "./geometry";
import type { MapStates } from "./model/states";
import { mapWords } from "./strings";

/** With more states than this, only the one that matters has its amounts written beside it. */
const MOST_NAMED = 40;
/** Past these counts of states, lines are drawn thin. */
const MOST_WITH_THICK_POURS = 60;
const MOST_WITH_THICK_ROUTE = 40;
/** A smaller state is drawn without an outline. */
const LEAST_OUTLINED_RADIUS = 5;

export interface LayerProps {
  layout: MapLayout;
  states: MapStates;
  /** The room above the legend, with the size of the map's text. */
  box: Box;
  /** The size of a state that is an answer. */
  radius: number;
}

export function diamond(size: number, { x, y }: Point = { x: 0, y: 0 }): string {
  return `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
}

/** A path through these states. */
const pathOf = ({ place }: MapLayout, ...states: State[]): string =>
  `M${pointList(states.map(place))}`;

export function Ground({ layout: { edges, grid } }: LayerProps) {
  const emptyA = edges.find(({ name }) => name === "emptyA");
  const dots = grid.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`);
  return (
    <>
      <polygon class="ground" points={pointList(edges.map((edge) => edge.from))} />
      {emptyA && <path class="answer-edge" d={`M${pointList([emptyA.from, emptyA.to])}`} />}
      <path class="grid" d={dots.join("")} />
    </>
  );
}

/** The pours that gave the states, the route to one of them, and a pour that gave a repeat. */
export function Pours({ layout, states: { cards, route, repeat, island } }: LayerProps) {
  const byColour = new Map<string, string>();
  for (const { pour, depth } of cards) {
    const colour = levelClass(depth);
    if (pour)
      byColour.set(colour, (byColour.get(colour) ?? "") + pathOf(layout, pour.before, pour.state));
  }
  const dense = cards.length > MOST_WITH_THICK_POURS;
  return (
    <>
      {[...byColour].map(([colour, path]) => (
        <path key={colour} class={classes("pours", colour, { dense })} d={path} />
      ))}
      {!island && (
        <polyline
          class={classes("trace", { dense: route.length > MOST_WITH_THICK_ROUTE })}
          points={pointList(route.map(layout.place))}
        />
      )}
      {repeat && <path class="repeat-pour" d={pathOf(layout, repeat.before, repeat.state)} />}
    </>
  );
}

interface ReachedProps extends LayerProps {
  hasNumbers: boolean;
  select(card: Card): void;
}

function Spot({ card, layout, radius, hasNumbers, select }: ReachedProps & { card: Card }) {
  const { state, answer } = card;
  const { x, y } = layout.place(state);
  const dense = radius < LEAST_OUTLINED_RADIUS;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the levels view has every state as a button
    <g
      class={classes("spot", levelClass(card.depth))}
      data-anchor={`card ${card.index}`}
      transform={`translate(${x} ${y})`}
      {...linked(state)}
      onClick={() => select(card)}
    >
      <title>{state.join(", ")}</title>
      <circle class={nodeClass({ answer, dense })} r={answer || dense ? radius : radius * 0.62} />
      {hasNumbers && answer && <text dy="0.36em">{state[2]}</text>}
    </g>
  );
}

export function ReachedStates(props: ReachedProps) {
  const { cards, olderAnswers } = props.states;
  const dots = olderAnswers.map(({ state }) => `${pathOf(props.layout, state)}h.01`);
  return (
    <>
      <path class="older-answers" d={dots.join("")} />
      {cards.map((card) => (
        <Spot key={card.index} card={card} {...props} />
      ))}
    </>
  );
}

/** States that only lead to each other. The first is the one that was asked about. */
export function Island({ layout, states: { island }, radius }: LayerProps) {
  if (!island) return null;
  const { states, pours } = island;
  const paths = pours.map(([from, to]) => pathOf(layout, states[from] ?? [], states[to] ?? []));
  return (
    <>
      <path
        class={classes("island-pours", { dense: states.length > MOST_WITH_THICK_ROUTE })}
        d={paths.join("")}
      />
      {states.map((state, at) => (
        <path
          key={state.join()}
          class={classes("island", { wanted: at === 0 })}
          d={diamond(at === 0 ? Math.max(radius, 8) : radius * 0.8, layout.place(state))}
          {...linked(state)}
        >
          <title>{state.join(", ")}</title>
        </path>
      ))}
    </>
  );
}

export function IslandName({ layout, states: { island }, box }: LayerProps) {
  if (!island) return null;
  const points = island.states.map(layout.place);
  const mean = (axis: "x" | "y"): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const x = clamp(mean("x"), box.fontSize * 2, box.width - box.fontSize * 2);
  return (
    <text class="middle strong cannot haloed" x={x} y={mean("y")} dy="0.35em">
      {mapWords().map.island}
    </text>
  );
}

/** Names each edge that is long enough. A small map names only its longest. */
export function EdgeNames({
  layout,
  box: { fontSize },
  radius,
  isSmall,
}: LayerProps & { isSmall: boolean }) {
  const leastLength = isSmall ? fontSize * 12 : 0;
  const names = layout.edges.map((edge) => {
    const { x, y, angle, length } = besideEdge(edge, -radius - fontSize * 0.8);
    const name = mapWords().map.edges[edge.name];
    if (length <= Math.max(textWidth(name, fontSize) + 2 * radius, leastLength)) return null;
    return (
      <text
        key={name}
        class={classes("middle haloed", edge.name === "emptyA" ? "strong" : "note")}
        dy="0.35em"
        transform={`translate(${x} ${y}) rotate(${angle})`}
      >
        {name}
      </text>
    );
  });
  return <>{names}</>;
}

export function StateNames({ layout, states, box, radius }: LayerProps) {
  const { cards, current } = states;
  const island = states.island?.states ?? [];
  const named =
    cards.length + island.length <= MOST_NAMED
      ? [...island, current, ...cards.map(({ state }) => state)]
      : [island[0] ?? current];
  return (
    <>
      {labelsFor(layout, named, radius + 3, box).map(({ state, x, y }) => (
        <text
          key={state.join()}
          class={island.includes(state) ? "middle strong cannot" : "middle note"}
          x={x}
          y={y}
          dy="0.35em"
        >
          {state.join()}
        </text>
      ))}
    </>
  );
}

/** A ring round a state, large enough to show at any scale. */
export function Ring({
  layout,
  radius,
  state,
  isPointed,
}: LayerProps & { state: State; isPointed?: boolean }) {
  const { x, y } = layout.place(state);
  return (
    <circle
      class={classes("ring", { pointed: isPointed })}
      cx={x}
      cy={y}
      r={Math.max(radius + 1, 7)}
    />
  );
}
