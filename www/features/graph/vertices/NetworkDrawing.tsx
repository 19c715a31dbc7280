// A graph at one moment of its search: each vertex with its name and its number, and the edges between.
import { useMemo, useState } from "preact/hooks";
import { type Drag, draggable } from "../../../core/browser/drag";
import { clamp, type Point } from "../../../core/geometry/plane";
import { textWidth } from "../../../core/geometry/text";
import { plain } from "../../../core/strings/notation";
import { classes, levelClass } from "../../../core/view/parts/classes";
import { Drawing } from "../../../core/view/parts/Drawing";
import { pressable } from "../../../core/view/parts/events";
import { Reach } from "../../../core/view/tree/StateCard";
import type { BoardProps } from "../../../kit/graph/board";
import { countsCost, priorityOf } from "../../../kit/graph/sight";
import type { Network } from "../model/shapes";
import { graphWords } from "../strings";
import { Bands, Edges } from "./Edges";
import type { DrawnEdge } from "./edge";
import { type Layout, layOut, placeAt } from "./layout";

/** With more edges than this, only those that are marked have their costs beside them. */
const MOST_LABELLED = 30;
const DRAG_PIXELS = 5;

interface Props extends BoardProps {
  network: Network;
  /** If so, a vertex is not drawn until the search has met it. */
  hidesUnseen?: boolean;
  /** With one, the vertices can be dragged. It is given the place of each. */
  onPlace?(places: [name: string, x: number, y: number][]): void;
}

const isLabelled = ({ edges }: Props["network"]): boolean =>
  edges.length <= MOST_LABELLED && edges.some(([, , cost]) => cost);

function edgesOf({ network, sight, route = [], offered, isBare, hidesUnseen }: Props): DrawnEdge[] {
  const current = new Set(offered === undefined ? sight.tries.map(({ edge }) => edge) : [offered]);
  const joins = (number: number, from?: number, to?: number): boolean => {
    const [one, other, , isOneWay] = network.edges[number] ?? [];
    return (one === from && other === to) || (!isOneWay && one === to && other === from);
  };
  // A* may since have found another way to a vertex of its route.
  const routeEdge = (to: number, place: number): number | undefined =>
    sight.parentOf(to) === route[place]
      ? sight.edgeTo(to)
      : network.edges.findIndex((_, number) => joins(number, route[place], to));
  const onRoute = new Set(route.slice(1).map(routeEdge));
  return network.edges.flatMap(([from, to, cost, isOneWay], number): DrawnEdge[] => {
    if (hidesUnseen && !sight.tried.includes(number)) return [];
    const child = [to, from].find((end) => sight.edgeTo(end) === number);
    const marked = onRoute.has(number) ? "route" : current.has(number) ? "current" : undefined;
    const look = marked ?? (child === undefined || isBare ? "plain" : "tree");
    const hasLabel = look !== "plain" || isLabelled(network);
    const level =
      sight.strategy === "bfs" && child !== undefined ? Number(sight.dists[child]) : undefined;
    const id = `${network.ids[from]} ${network.ids[to]}`;
    return [{ id, from, to, look, level, label: hasLabel ? cost : undefined, isTwoWay: !isOneWay }];
  });
}

/** As long as the number of any vertex is likely to get, so that the vertices keep one size. */
function longestNumber({ network, sight, isBare }: Props): string {
  const longest = (texts: (string | undefined)[]): string =>
    "0".repeat(Math.max(1, ...texts.map((text) => text?.length ?? 0)));
  const estimate = sight.estimates[0] ? longest(sight.estimates) : "";
  if (isBare || sight.strategy === "greedy") return estimate;
  const dist = countsCost(sight.strategy)
    ? longest(["00", ...network.edges.map(([, , cost]) => cost)])
    : "00";
  return estimate ? `${dist}+${estimate}` : dist;
}

/** The badge with the cost that a vertex had before, by its middle, from the vertex's top left corner. */
function badgeOf({ size, nameWidth }: Layout) {
  const width = size.width - nameWidth;
  return { x: nameWidth + width / 2, y: -size.height * 0.39, width, height: size.height * 0.66 };
}

function Vertex({ vertex, layout, ...props }: Props & { vertex: number; layout: Layout }) {
  const { network, sight, route, wrong, ringed, isBare } = props;
  const { size, nameWidth, fontSize } = layout;
  const { width, height } = size;
  const status = isBare ? "unseen" : sight.statusOf(vertex);
  const usual = status === "unseen" ? "unreached" : status;
  const look = route?.includes(vertex) ? "on-route" : vertex === wrong ? "wrong" : usual;
  const colour =
    sight.strategy === "bfs" && status !== "unseen"
      ? levelClass(Number(sight.dists[vertex]))
      : undefined;
  const number = isBare ? sight.estimates[0] && sight.estimates[vertex] : priorityOf(sight, vertex);
  const room = width - nameWidth;
  const fitted = (text: string): number => Math.min(fontSize, (room - 6) / textWidth(text, 1));
  const lowered = sight.tries.find(({ to, outcome }) => to === vertex && outcome === "cheaper");
  const badge = badgeOf(layout);
  const outline = (gap: number) => ({
    x: -gap,
    y: -gap,
    width: width + 2 * gap,
    height: height + 2 * gap,
    rx: height / 2 + gap,
  });
  return (
    <g class={classes("card vertex", look, colour, { lowered })} font-size={fontSize}>
      {network.goals.includes(vertex) && <rect class="goal" {...outline(4)} />}
      {vertex === network.start && (
        <path
          class="start"
          d={`M-5 ${height / 2}l${-height * 0.4} ${-height * 0.25}v${height * 0.5}z`}
        />
      )}
      {(vertex === ringed || lowered) && <rect class="ring" {...outline(6)} />}
      <rect class="face" {...outline(0)} />
      <text class="name" x={nameWidth / 2} y={height / 2} dy="0.35em">
        {network.ids[vertex]}
      </text>
      {number && (
        <>
          {/* It parts the name from the number for whatever reads the text. */}{" "}
          <path class="divide" d={`M${nameWidth} ${height * 0.2}v${height * 0.6}`} />
          <text
            class="number"
            x={nameWidth + room * 0.46}
            y={height / 2}
            dy="0.35em"
            font-size={fitted(number)}
          >
            {number}
          </text>
        </>
      )}
      {lowered && (
        <g class="was" key={lowered.known}>
          <rect
            x={badge.x - badge.width / 2}
            y={badge.y - badge.height / 2}
            width={badge.width}
            height={badge.height}
            rx={height / 4}
          />
          <text
            x={badge.x}
            y={badge.y}
            dy="0.35em"
            font-size={Math.min(layout.labelSize, fitted(lowered.known ?? ""))}
          >
            {lowered.known}
          </text>
        </g>
      )}
    </g>
  );
}

export function NetworkDrawing(props: Props) {
  const {
    network,
    box,
    sight,
    ahead = sight,
    hidesLevels = false,
    hidesUnseen,
    onChoose,
    onPlace,
  } = props;
  const text = graphWords().graph;
  const number = longestNumber(props);
  const layout = useMemo(
    () => layOut(network, box, number, hidesLevels),
    [network, box, number, hidesLevels],
  );
  const [dragged, setDragged] = useState<Point[]>();
  const places = dragged ?? layout.places;
  const { size } = layout;
  const badge = badgeOf(layout);
  const badges = sight.tries
    .filter(({ outcome }) => outcome === "cheaper")
    .map(({ to }) => {
      const { x, y } = places[to] as Point;
      return { ...badge, x: x - size.width / 2 + badge.x, y: y - size.height / 2 + badge.y };
    });

  function grab(vertex: number, press: Point): Drag {
    const from = places[vertex] as Point;
    let moved: Point[] | undefined;
    return {
      move({ x, y }) {
        if (!moved && Math.hypot(x - press.x, y - press.y) < DRAG_PIXELS) return;
        moved = places.with(vertex, {
          x: clamp(from.x + x - press.x, 0, box.width),
          y: clamp(from.y + y - press.y, 0, box.height),
        });
        setDragged(moved);
      },
      finish() {
        // All get a place, so that none moves when the levels no longer place them.
        if (moved)
          onPlace?.(moved.map((at, one) => [network.ids[one] ?? "", ...placeAt(at, box, size)]));
        setDragged(undefined);
      },
      cancel: () => setDragged(undefined),
    };
  }

  function drawVertex({ x, y }: Point, vertex: number) {
    const status = ahead.statusOf(vertex);
    if (hidesUnseen && sight.statusOf(vertex) === "unseen") return null;
    const dist = ahead.dists[vertex] || undefined;
    const label = text.vertex(network.ids[vertex] ?? "", status, dist && priorityOf(ahead, vertex));
    const role =
      onChoose && dist
        ? pressable(label, () => onChoose(vertex))
        : { role: "img" as const, "aria-label": label };
    return (
      <g
        key={vertex}
        transform={`translate(${x - size.width / 2} ${y - size.height / 2})`}
        data-vertex={network.ids[vertex]}
        data-status={status}
        data-dist={dist}
        {...role}
        {...(onPlace && draggable((press) => grab(vertex, press)))}
      >
        <Reach {...size} />
        <Vertex {...props} vertex={vertex} layout={layout} />
      </g>
    );
  }
  return (
    <Drawing
      class={classes("graph", { movable: onPlace, crowded: network.edges.length > MOST_LABELLED })}
      box={box}
      role="group"
      label={plain(network.aim())}
      font-size={layout.labelSize}
    >
      {layout.rows && !dragged && <Bands rows={layout.rows} nameOf={String} />}
      <Edges
        badges={badges}
        isLabelled={isLabelled(props.network)}
        edges={edgesOf(props)}
        places={places}
        size={size}
        box={box}
      />
      {places.map(drawVertex)}
    </Drawing>
  );
}
