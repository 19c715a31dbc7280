// The edges of any graph, over the bands of its levels.
import { useMemo } from "preact/hooks";
import type { Point } from "../../../core/geometry/plane";
import { classes, levelClass } from "../../../core/view/parts/classes";
import { type Curve, curveOf, labelPlaces } from "./curves";
import { type DrawnEdge, LOOKS } from "./edge";
import type { Rows, Size } from "./rows";
import "./vertices.css";

interface Props {
  edges: DrawnEdge[];
  /** The middle of each vertex, and the size that all have. */
  places: Point[];
  size: Size;
  box: Size;
  /** What is drawn over the edges, each by its middle. */
  badges?: (Point & Size)[];
  /** Whether every edge shows a cost. */
  isLabelled?: boolean;
}

function Arrow({ edge, curve, head }: { edge: DrawnEdge; curve: Curve; head: number }) {
  const { start, bend, end } = curve;
  const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  const colour = edge.level === undefined ? undefined : levelClass(edge.level);
  return (
    <g class={classes("graph-edge", edge.look, colour)} data-edge={edge.id}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      {!edge.isTwoWay && (
        <path
          class="head"
          d={`M-1 0l${-head} ${-head * 0.4}v${head * 0.8}z`}
          transform={`translate(${end.x} ${end.y}) rotate(${angle})`}
        />
      )}
    </g>
  );
}

export function Edges({ edges, places, size, box, badges = [], isLabelled }: Props) {
  const ends = edges.map(({ from, to }) => `${from} ${to}`);
  // A step changes only the edges' looks.
  const curves = useMemo(() => {
    const counts = new Map<string, number>();
    return edges.map(({ from, to }) => {
      const pair = `${from} ${to}`;
      // Edges with costs that run against each other both bow, so that the costs stand apart.
      const against = `${to} ${from}`;
      const givesWay = isLabelled ? ends.includes(against) : counts.has(against);
      const earlier = counts.get(pair) ?? Number(givesWay);
      counts.set(pair, earlier + 1);
      return curveOf(places[from] as Point, places[to] as Point, earlier, places, size, box);
    });
  }, [JSON.stringify([ends, isLabelled, places, size, box])]);
  const labels = useMemo(() => {
    const vertices = places.map((middle) => ({
      ...middle,
      width: size.width,
      height: size.height,
    }));
    return labelPlaces(curves, size, [...vertices, ...badges]);
  }, [curves, JSON.stringify(badges)]);
  const drawn = edges.map((edge, place) => ({ edge, place, curve: curves[place] as Curve }));
  const head = Math.min(9, 3 + size.height / 6);
  return (
    <>
      {LOOKS.flatMap((look) => drawn.filter(({ edge }) => edge.look === look)).map(
        ({ place, ...one }) => (
          <Arrow key={place} {...one} head={head} />
        ),
      )}
      {drawn.map(
        ({ edge, place }) =>
          edge.label && (
            <text
              key={place}
              class={classes("middle edge-label", edge.look)}
              {...labels[place]}
              dy="0.35em"
            >
              {edge.label}
            </text>
          ),
      )}
    </>
  );
}

/** A band for each level, with its name at its left or, in columns, its number at its top. */
export function Bands({ rows, nameOf }: { rows: Rows; nameOf(level: number): string }) {
  return (
    <>
      {rows.bands.map((band, level) => (
        <g key={level} class={levelClass(level)}>
          <rect class="level-band" {...band} rx={9} />
          {rows.isAcross ? (
            <text class="strong middle row-name" x={band.x + band.width / 2} dy="1.1em">
              {level}
            </text>
          ) : (
            <text class="strong row-name" x={6} y={band.y + band.height / 2} dy="0.35em">
              {nameOf(level)}
            </text>
          )}
        </g>
      ))}
    </>
  );
}
