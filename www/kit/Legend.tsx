import type { ComponentChild } from "preact";
import { type Box, noteSize } from "../core/geometry/plane";
import { textWidth } from "../core/geometry/text";

/** A name, and a sample drawn round the origin. One with no name is left out. */
export type LegendEntry = [name: string | false | undefined, sample: ComponentChild];

const SAMPLE_WIDTH = 26;
const LINE = 1.45;

/**
 * A legend for the foot of a box, and the height that it leaves. It is part of the drawing, so that
 * it goes along into an exported picture.
 */
export function legendOf(
  box: Box,
  entries: LegendEntry[],
): [legend: ComponentChild, height: number] {
  const fontSize = noteSize(box);
  let x = 0;
  let y = fontSize * 0.8;
  const drawn = entries.map(([name, sample]) => {
    if (!name) return null;
    const needed = SAMPLE_WIDTH + textWidth(name, fontSize);
    if (x > 0 && x + needed > box.width) {
      x = 0;
      y = y + fontSize * LINE;
    }
    const transform = `translate(${x + SAMPLE_WIDTH / 2} ${y})`;
    x += needed + 8;
    return (
      <g key={name} transform={transform}>
        {sample}
        <text class="note" x={SAMPLE_WIDTH / 2} dy="0.35em">
          {name}
        </text>
      </g>
    );
  });
  const height = box.height - y - fontSize * 0.8;
  const legend = (
    <g class="legend" transform={`translate(0 ${height})`}>
      {drawn}
    </g>
  );
  return [legend, height];
}
