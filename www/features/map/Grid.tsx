// The corner of the visited table that the jugs can use, with a cell for each state.

import { useMemo } from "preact/hooks";
import { type Box, multiples, noteSize, roundStep } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import { amountText } from "../../core/strings/notation";
import { Drawing } from "../../core/view/parts/Drawing";
import { linked } from "../../core/view/parts/events";
import type { Watch } from "../../core/watch/model/watch";
import { type LegendEntry, legendOf } from "../../kit/Legend";
import { nodeClass } from "../../kit/node";
import {
  type Barred,
  type BarredCells,
  type Card,
  type State,
  sameState,
} from "../../solver/types";
import { statesOf } from "./model/states";
import { barredCellsOf } from "./model/table";
import { mapWords } from "./strings";

/** Lines that are closer than this would fill the grid. */
const LEAST_RULED_CELL = 6;

/** In lines of text. A phone's table is lower than this, and a laptop's is not. */
const LEAST_HEIGHT_FOR_REASONS = 19;
const REASONS: Barred[] = ["noPourStops", "tooMuchWater"];

type GridLayout = ReturnType<typeof layOutGrid>;

/** The rows and columns of the table that these jugs can use. */
function cornerOf([a = 0, b = 0, water = 0]: State): [number, number] {
  return [Math.min(a, water) + 1, Math.min(b, water) + 1];
}

function layOutGrid(box: Box, capacities: State) {
  const [rows, columns] = cornerOf(capacities);
  const fontSize = noteSize(box);
  const rowLabelWidth = textWidth(String(rows - 1), fontSize);
  const columnLabelWidth = textWidth(String(columns - 1), fontSize);
  const gutter = rowLabelWidth + fontSize * 1.8;
  const top = fontSize * 2.7;
  const width = Math.max(1, box.width - gutter - columnLabelWidth / 2 - 4);
  const height = Math.max(1, box.height - top - fontSize / 2);
  const square = Math.min(width / columns, height / rows, 60);
  // Where square cells would be too small for their numbers, each side takes what room it has.
  const isSquare = square >= fontSize * 1.3;
  const cellWidth = isSquare ? square : Math.min(width / columns, 40);
  const cellHeight = isSquare ? square : Math.min(height / rows, 40);
  const left = gutter + (width - cellWidth * columns) / 2;
  return {
    rows,
    columns,
    fontSize,
    rowLabelWidth,
    columnLabelWidth,
    cellWidth,
    cellHeight,
    left,
    top,
  };
}

function Lines({ rows, columns, cellWidth, cellHeight }: GridLayout) {
  const width = cellWidth * columns;
  const height = cellHeight * rows;
  const across = cellHeight >= LEAST_RULED_CELL ? multiples(1, rows) : [];
  const down = cellWidth >= LEAST_RULED_CELL ? multiples(1, columns) : [];
  const lines = [
    ...across.map((a) => `M0 ${a * cellHeight}h${width}`),
    ...down.map((b) => `M${b * cellWidth} 0v${height}`),
  ];
  return (
    <>
      <rect class="sheet" width={width} height={height} />
      <path class="lines" d={lines.join("")} />
    </>
  );
}

function Axes(layout: GridLayout) {
  const { rows, columns, fontSize, rowLabelWidth, columnLabelWidth, cellWidth, cellHeight } =
    layout;
  return (
    <>
      <text class="middle strong" x={(cellWidth * columns) / 2} y={-fontSize * 1.7}>
        b
      </text>
      <text
        class="middle strong"
        x={-rowLabelWidth - fontSize * 1.2}
        y={(cellHeight * rows) / 2}
        dy="0.35em"
      >
        a
      </text>
      {multiples(roundStep((columnLabelWidth + 8) / cellWidth), columns - 1).map((b) => (
        <text key={b} class="note middle" x={(b + 0.5) * cellWidth} y={-5}>
          {b}
        </text>
      ))}
      {multiples(roundStep((fontSize * 1.3) / cellHeight), rows - 1).map((a) => (
        <text key={a} class="note last" x={-6} y={(a + 0.5) * cellHeight} dy="0.35em">
          {a}
        </text>
      ))}
    </>
  );
}

/** Each reason has a pattern of its own, so that neither rests on colour. */
function Hatchings() {
  return (
    <defs>
      <pattern id="tooMuchWater" width={6} height={6} patternUnits="userSpaceOnUse">
        <path d="M0 0l6 6M6 0l-6 6" />
      </pattern>
      <pattern id="noPourStops" width={6} height={6} patternUnits="userSpaceOnUse">
        <path d="M-1 1l2-2M0 6l6-6M5 7l2-2" />
      </pattern>
    </defs>
  );
}

function Barring({ layout, cells }: { layout: GridLayout; cells: BarredCells[] }) {
  const { cellWidth, cellHeight } = layout;
  const outline = ({ a, firstB, count }: BarredCells): string =>
    `M${firstB * cellWidth} ${a * cellHeight}h${count * cellWidth}v${cellHeight}H${firstB * cellWidth}z`;
  return (
    <>
      {REASONS.map((reason) => {
        const runs = cells.filter((run) => run.reason === reason);
        const path = runs.map(outline).join("");
        return <path key={reason} class="barred" fill={`url(#${reason})`} d={path} />;
      })}
    </>
  );
}

/** A low box has one line for the key, which then leaves out the reasons. */
function keyOf(box: Box, barred: BarredCells[] | undefined) {
  const { unvisited, unvisitedOrBarred, impossible, reasons } = mapWords().table;
  const square = { x: -7, y: -7, width: 14, height: 14 };
  const sampleOf = (reason: Barred) => <rect class="sample" fill={`url(#${reason})`} {...square} />;
  const present = REASONS.filter((reason) => barred?.some((run) => run.reason === reason));
  const entries: LegendEntry[] =
    box.height < LEAST_HEIGHT_FOR_REASONS * noteSize(box)
      ? present.slice(0, 1).map((reason) => [impossible, sampleOf(reason)])
      : present.map((reason) => [reasons[reason], sampleOf(reason)]);
  const blank = <rect class="sheet" {...square} />;
  return legendOf(box, [[barred ? unvisited : unvisitedOrBarred, blank], ...entries]);
}

interface CellProps {
  layout: GridLayout;
  card: Card;
  isCurrent: boolean;
  select(): void;
}

function Cell({ layout, card: { state, answer }, isCurrent, select }: CellProps) {
  const { cellWidth, cellHeight, fontSize } = layout;
  const [a = 0, b = 0] = state;
  const c = amountText(state[2] ?? 0);
  const hasText = Math.min(cellWidth / 1.3, cellHeight) >= fontSize;
  const look = nodeClass({ answer, current: isCurrent, dense: !hasText });
  const leastSide = isCurrent ? 9 : 3.5;
  const width = Math.max(cellWidth, leastSide);
  const height = Math.max(cellHeight, leastSide);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the levels view has every state as a button
    <g
      class="spot cell"
      transform={`translate(${(b + 0.5) * cellWidth} ${(a + 0.5) * cellHeight})`}
      {...linked(state)}
      onClick={select}
    >
      <title>{[a, b, c].join(", ")}</title>
      <rect class={look} x={-width / 2} y={-height / 2} width={width} height={height} />
      {hasText && <text dy="0.36em">{cellWidth > fontSize * 2.9 ? `c=${c}` : c}</text>}
    </g>
  );
}

export function Grid({ watch, box, label }: { watch: Watch; box: Box; label: string }) {
  const barred = useMemo(() => barredCellsOf(watch.question), [watch.question]);
  const [legend, height] = keyOf(box, barred);
  const layout = layOutGrid({ ...box, height }, watch.question.capacities);
  const { cards, current } = statesOf(watch);
  return (
    <Drawing class="visited" box={box} label={label}>
      <Hatchings />
      {legend}
      <g transform={`translate(${layout.left} ${layout.top})`}>
        <Lines {...layout} />
        {barred && <Barring layout={layout} cells={barred} />}
        <Axes {...layout} />
        {cards.map((card) => (
          <Cell
            key={card.index}
            layout={layout}
            card={card}
            isCurrent={sameState(card.state, current)}
            select={() => watch.select(card)}
          />
        ))}
      </g>
    </Drawing>
  );
}
