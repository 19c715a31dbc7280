// The layers of the drawing of every answer.
import { classes } from "../../core/view/parts/classes";
import { amountsIn, type RowsLayout, runsIn } from "./geometry";
import type { Sweep } from "./model/sweep";

/** Rows and columns that are at least this many pixels apart have a line between them. */
const LEAST_RULED = 6;

export interface LayerProps {
  sweep: Sweep;
  layout: RowsLayout;
}

/** A row and perhaps an amount in it. */
export interface Spot {
  row: number;
  amount?: number;
}

/** All the rows are two paths, in units of a cell, so that 256 of them are cheap to draw. */
export function Cells({ sweep: { rows, window }, layout }: LayerProps) {
  function bar(row: number, [first, last]: [number, number]): string {
    const start = Math.max(first, window.firstAmount);
    const length = Math.min(last, window.lastAmount) + 1 - start;
    if (length <= 0) return "";
    return `M${start - window.firstAmount} ${window.lastRow - row}h${length}v1h-${length}z`;
  }
  const spans = rows.map(({ capacity, span }) => bar(capacity, span));
  const runs = rows.flatMap((row) => runsIn(row.amounts).map((run) => bar(row.capacity, run)));
  const { left, top, columnWidth, rowHeight } = layout;
  const isDense = Math.min(columnWidth, rowHeight) < LEAST_RULED / 2;
  return (
    <g transform={`translate(${left} ${top}) scale(${columnWidth} ${rowHeight})`}>
      <path class="spans" d={spans.join("")} />
      <path class={classes("runs", { dense: isDense })} d={runs.join("")} />
    </g>
  );
}

export function Lines({ sweep: { rows, window }, layout }: LayerProps) {
  const { left, top, right, bottom, xOf, yOf } = layout;
  const lines: string[] = [];
  if (layout.rowHeight >= LEAST_RULED)
    lines.push(...rows.map(({ capacity }) => `M${left} ${yOf(capacity)}H${right}`));
  if (layout.columnWidth >= LEAST_RULED) {
    for (let amount = window.firstAmount; amount <= window.lastAmount; amount++)
      lines.push(`M${xOf(amount)} ${top}V${bottom}`);
  }
  return (
    <>
      <path class="lines" d={lines.join("")} />
      <path class="axes" d={`M${left} ${top}V${bottom}H${right}`} />
    </>
  );
}

/** A clear strip over each row and its label, to be pressed. */
export function RowTargets({ sweep, layout: { right, rowHeight, yOf } }: LayerProps) {
  return (
    <g class="row-targets">
      {sweep.rows.map(({ capacity, amounts }) => (
        <rect
          key={capacity}
          data-row={capacity}
          data-amounts={amounts}
          y={yOf(capacity)}
          width={right}
          height={rowHeight}
        />
      ))}
    </g>
  );
}

export function AmountLabels({ layout }: { layout: RowsLayout }) {
  const { bottom, fontSize, columnWidth, xOf } = layout;
  return (
    <g>
      {layout.labelledAmounts.map((amount) => (
        <text
          key={amount}
          class="note middle"
          x={xOf(amount) + columnWidth / 2}
          y={bottom + fontSize * 1.3}
        >
          {amount}
        </text>
      ))}
    </g>
  );
}

/** Whether the labels of two rows would touch. */
export const areClose = (
  { rowHeight, fontSize }: RowsLayout,
  one: number,
  other: number,
): boolean => Math.abs(one - other) * rowHeight < fontSize;

/** A marked row has a label of its own, which the others make way for. */
export function RowLabels({ layout, marked }: { layout: RowsLayout; marked: number[] }) {
  const { left, fontSize, rowHeight, yOf } = layout;
  const isFree = (row: number): boolean => !marked.some((other) => areClose(layout, row, other));
  return (
    <g>
      {layout.labelledRows.filter(isFree).map((row) => (
        <text
          key={row}
          class="note last"
          x={left - fontSize / 2}
          y={yOf(row) + rowHeight / 2}
          dy="0.36em"
        >
          {row}
        </text>
      ))}
    </g>
  );
}

type MarkProps = LayerProps & { spot: Spot; look: "open" | "pointed"; hasLabel?: boolean };

/** An outline round one row, with its capacity, its amounts where they fit, and a ring round one. */
export function MarkedRow({ sweep, layout, spot, look, hasLabel = true }: MarkProps) {
  const { left, right, fontSize, rowHeight, columnWidth, xOf, yOf } = layout;
  const row = sweep.rows[spot.row - sweep.window.firstRow];
  if (!row) return null;
  const numbered = layout.hasNumbers ? amountsIn(row.amounts) : [];
  const band = { y: -rowHeight / 2 - 1, height: rowHeight + 2, rx: 2 };
  const tagHeight = Math.max(fontSize * 1.15, band.height);
  return (
    <g class={`marked ${look}`} transform={`translate(0 ${yOf(spot.row) + rowHeight / 2})`}>
      <rect class="outline" x={left} width={right - left} {...band} />
      {hasLabel && (
        <>
          <rect class="tag" y={-tagHeight / 2} width={left} height={tagHeight} rx={4} />
          <text class="capacity strong last" x={left - fontSize / 2} dy="0.36em">
            {`${sweep.varied} = ${spot.row}`}
          </text>
        </>
      )}
      {numbered.map((amount) => (
        <text key={amount} class="held strong middle" x={xOf(amount) + columnWidth / 2} dy="0.36em">
          {amount}
        </text>
      ))}
      {spot.amount !== undefined && (
        <rect class="ring" x={xOf(spot.amount)} width={columnWidth} {...band} />
      )}
    </g>
  );
}
