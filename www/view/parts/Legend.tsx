import type { ComponentChild } from "preact";
import { type Point, textWidth } from "../../geometry/plane";

/** A name, and a sample drawn round the origin. */
export type LegendEntry = [name: string, sample: ComponentChild];

const SAMPLE_WIDTH = 26;
const LINE = 1.45;

function places(entries: LegendEntry[], width: number, fontSize: number): Point[] {
  let [x, y] = [0, fontSize * 0.8];
  return entries.map(([name]) => {
    const needed = SAMPLE_WIDTH + textWidth(name, fontSize);
    if (x > 0 && x + needed > width) [x, y] = [0, y + fontSize * LINE];
    const place = { x: x + SAMPLE_WIDTH / 2, y };
    x += needed + 8;
    return place;
  });
}

export function legendHeight(entries: LegendEntry[], width: number, fontSize: number): number {
  return (places(entries, width, fontSize).at(-1)?.y ?? 0) + fontSize * 0.8;
}

/** Part of the drawing itself, so that it goes along into an exported picture. */
export function Legend(props: {
  entries: LegendEntry[];
  top: number;
  width: number;
  fontSize: number;
}) {
  const { entries, top, width, fontSize } = props;
  return (
    <g class="legend" font-size={fontSize}>
      {places(entries, width, fontSize).map(({ x, y }, place) => (
        <g key={entries[place]?.[0]} transform={`translate(${x} ${top + y})`}>
          {entries[place]?.[1]}
          <text class="note" x={SAMPLE_WIDTH / 2} dy="0.35em">
            {entries[place]?.[0]}
          </text>
        </g>
      ))}
    </g>
  );
}
