// The maze under the pointer and the keyboard.
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Drag, draggable, pointIn } from "../../../core/browser/drag";
import { clamp, type Point } from "../../../core/geometry/plane";
import type { BoardProps } from "../../../kit/graph/board";
import type { Grid } from "../model/shapes";
import type { Letter } from "../model/strokes";
import type { Workbench } from "../model/workbench";
import { graphWords } from "../strings";
import { CellRing, GridDrawing } from "./GridDrawing";
import { type Cells, cellAt, cellsAlong, cellsIn } from "./geometry";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};
/** By the key's place, which is the same in a Korean layout. */
const TOOLS: Record<string, Letter> = { KeyW: "x", KeyM: "m", KeyS: "s", KeyG: "g" };

function pointerHandlers(
  { strokes, pointed }: Workbench,
  cells: Cells,
  layer: RefObject<SVGGElement | null>,
) {
  const onGrid = (at: Point): Point => pointIn(layer.current?.ownerSVGElement ?? null, at);
  function begin(at: Point): Drag | undefined {
    let last = onGrid(at);
    const cell = cellAt(last, cells);
    pointed.value = cell;
    if (cell === undefined || !strokes.begin(cell)) return undefined;
    return {
      move(to) {
        strokes.extend(cellsAlong(last, onGrid(to), cells));
        last = onGrid(to);
      },
      finish: () => strokes.finish(),
      cancel: () => strokes.cancel(),
    };
  }
  return {
    ...draggable(begin),
    onPointerMove: (at: PointerEvent) => (pointed.value = cellAt(onGrid(at), cells)),
    // A finger leaves as it lifts, and what it pointed at is still to be read.
    onPointerLeave({ pointerType }: PointerEvent) {
      if (pointerType !== "touch") pointed.value = undefined;
    },
  };
}

/** A click gives the maze no focus, so after one the arrows still step the search. */
function keyHandlers({ strokes, pointed }: Workbench, { rows, columns, letters }: Grid) {
  const start = letters.indexOf("s");
  return {
    onFocus: () => (pointed.value = start),
    onBlur: () => (pointed.value = undefined),
    onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const cell = pointed.peek() ?? start;
      const arrow = ARROWS[event.key];
      const tool = TOOLS[event.code];
      if (arrow) {
        const row = clamp(Math.floor(cell / columns) + arrow[0], 0, rows - 1);
        pointed.value = row * columns + clamp((cell % columns) + arrow[1], 0, columns - 1);
      } else if (tool || event.key === "Enter" || event.key === " ") strokes.press(cell, tool);
      else return;
      event.preventDefault();
    },
  };
}

/** A component of its own, so that the pointer does not have the cells drawn again. */
function PointedCell({ bench, cells }: { bench: Workbench; cells: Cells }) {
  const cell = bench.pointed.value;
  return cell === undefined || cell >= cells.rows * cells.columns ? null : (
    <CellRing cell={cell} cells={cells} />
  );
}

export function EditableGrid({
  bench,
  grid,
  ...props
}: BoardProps & { bench: Workbench; grid: Grid }) {
  const { maze } = graphWords();
  const cells = cellsIn(grid, props.box);
  const layer = useRef<SVGGElement>(null);
  const handlers = {
    role: "application",
    tabindex: 0,
    label: `${maze.drawing(grid.rows, grid.columns)} ${maze.keys}`,
    ...pointerHandlers(bench, cells, layer),
    ...keyHandlers(bench, grid),
  } as const;
  return (
    <GridDrawing grid={grid} handlers={handlers} {...props}>
      <g ref={layer}>
        <PointedCell bench={bench} cells={cells} />
      </g>
    </GridDrawing>
  );
}
