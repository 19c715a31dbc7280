// A maze at one moment of its search.
import type { ComponentChildren, SVGAttributes } from "preact";
import { multiples, noteSize } from "../../../core/geometry/plane";
import { classes, levelClass } from "../../../core/view/parts/classes";
import { Drawing } from "../../../core/view/parts/Drawing";
import type { BoardProps } from "../../../kit/graph/board";
import { priorityOf, type Sight } from "../../../kit/graph/sight";
import type { Grid } from "../model/shapes";
import { graphWords } from "../strings";
import { CellRow, type DrawnCell } from "./CellRow";
import { type Cells, cellsIn, holdsNumbers, holdsText } from "./geometry";
import "./grid.css";

interface Props extends BoardProps {
  grid: Grid;
  /** For a maze that can be drawn on. */
  handlers?: SVGAttributes<SVGSVGElement> & { label?: string };
  /** Drawn over the cells, with the first cell's corner at the origin. */
  children?: ComponentChildren;
}

const WALL: DrawnCell = {
  letter: "x",
  look: "wall",
  status: "wall",
  dist: undefined,
  number: "",
  parent: undefined,
};

function Axes({ cells: { rows, columns, size }, gap }: { cells: Cells; gap: number }) {
  return (
    <g class="axes">
      {multiples(1, columns - 1).map((column) => (
        <text key={column} class="note middle" x={(column + 0.5) * size} y={-gap}>
          {column}
        </text>
      ))}
      {multiples(1, rows - 1).map((row) => (
        <text key={`row ${row}`} class="note last" x={-gap} y={(row + 0.5) * size} dy="0.36em">
          {row}
        </text>
      ))}
    </g>
  );
}

/** A*'s sums give way to its costs in every cell at once, so that one maze has one kind of number. */
function numbersOf(sight: Sight, size: number): string[] {
  const priorities = sight.dists.map((dist, vertex) => dist && priorityOf(sight, vertex));
  const longest = priorities.reduce((one, other) => (other.length > one.length ? other : one), "");
  return sight.strategy === "astar" && !holdsText(size, longest) ? sight.dists : priorities;
}

function drawnCells(props: Props, size: number): DrawnCell[] {
  const { grid, sight, ahead = sight, route, wrong, isBare } = props;
  const numbers = isBare ? [] : numbersOf(sight, size);
  const onRoute = new Set(route);
  function lookOf(vertex: number): string {
    const status = isBare ? "unseen" : sight.statusOf(vertex);
    if (onRoute.has(vertex)) return "on-route";
    if (vertex === wrong) return "wrong";
    // The page keeps the class `unseen` for what only screen readers get.
    if (status === "unseen") return "unreached";
    return sight.strategy === "bfs"
      ? `${status} ${levelClass(Number(sight.dists[vertex]))}`
      : status;
  }
  const cells = new Array<DrawnCell>(grid.letters.length).fill(WALL);
  for (const [vertex, cell] of grid.cells.entries()) {
    cells[cell] = {
      letter: grid.letters[cell] ?? "o",
      look: lookOf(vertex),
      status: ahead.statusOf(vertex),
      dist: ahead.dists[vertex] || undefined,
      number: numbers[vertex] ?? "",
      parent: grid.cells[sight.parentOf(vertex) ?? -1],
    };
  }
  return cells;
}

/** A ring round a cell. */
export function CellRing({ cell, cells: { columns, size } }: { cell: number; cells: Cells }) {
  const corner = { x: (cell % columns) * size, y: Math.floor(cell / columns) * size };
  return <rect class="pointed" {...corner} width={size} height={size} rx={size / 8} />;
}

export function GridDrawing(props: Props) {
  const { grid, box, ringed, onChoose, handlers, children } = props;
  const layout = cellsIn(grid, box);
  const { rows, columns, size, origin } = layout;
  const cells = drawnCells(props, size);
  const ringedCell = grid.cells[ringed ?? -1];
  return (
    <Drawing
      class={classes("maze", { dense: !holdsNumbers(size) })}
      box={box}
      label={graphWords().maze.drawing(rows, columns)}
      role={onChoose ? "group" : "img"}
      {...handlers}
    >
      <g transform={`translate(${origin.x} ${origin.y})`}>
        {layout.hasAxes && <Axes cells={layout} gap={noteSize(box) * 0.2} />}
        {multiples(1, rows - 1).map((row) => (
          <CellRow
            key={row}
            row={row}
            size={size}
            isLarge={box.isLarge}
            cells={cells.slice(row * columns, (row + 1) * columns)}
            onChoose={onChoose && ((cell) => onChoose(grid.cells.indexOf(cell)))}
          />
        ))}
        {ringedCell !== undefined && <CellRing cell={ringedCell} cells={layout} />}
        {children}
      </g>
    </Drawing>
  );
}
