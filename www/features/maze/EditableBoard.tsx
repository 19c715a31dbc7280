// The maze under the pointer and the keyboard.
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Drag, draggable, pointIn } from "../../core/browser/drag";
import { prefersStillness } from "../../core/browser/screen";
import { type Box, clamp, type Point } from "../../core/geometry/plane";
import { BoardDrawing } from "./BoardDrawing";
import { type Board, boardOf, cellAt, cellsAlong } from "./geometry";
import type { Maze } from "./model/maze";
import { type Letter, placeOf } from "./model/snapshot";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};
/** By the key's place, which is the same in a Korean layout. */
const TOOLS: Record<string, Letter> = { KeyW: "x", KeyM: "m", KeyS: "s", KeyG: "g" };

function pointerHandlers(
  { editor, pointed }: Maze,
  board: Board,
  origin: RefObject<SVGGElement | null>,
) {
  const onBoard = (at: Point): Point => pointIn(origin.current?.ownerSVGElement ?? null, at);
  function begin(at: Point): Drag | undefined {
    let last = onBoard(at);
    const cell = cellAt(last, board);
    if (cell === undefined) return undefined;
    editor.begin(cell);
    return {
      move(to) {
        editor.extend(cellsAlong(last, onBoard(to), board));
        last = onBoard(to);
      },
      finish: () => editor.finish(),
      cancel: () => editor.cancel(),
    };
  }
  return {
    ...draggable(begin),
    onPointerMove: (at: PointerEvent) => (pointed.value = cellAt(onBoard(at), board)),
    onPointerLeave: () => (pointed.value = undefined),
  };
}

/** A click gives the maze no focus, so after one the arrows still step the search. */
function keyHandlers({ editor, pointed, resting }: Maze, board: Board) {
  const startCell = (): number => resting.peek().cells.findIndex(({ letter }) => letter === "s");
  return {
    onFocus: () => (pointed.value = startCell()),
    onBlur: () => (pointed.value = undefined),
    onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const cell = pointed.peek() ?? startCell();
      const arrow = ARROWS[event.key];
      const tool =
        event.key === "Enter" || event.key === " " ? editor.brush.peek() : TOOLS[event.code];
      if (arrow) {
        const [row, column] = placeOf(cell, board);
        const nextRow = clamp(row + arrow[0], 0, board.rows - 1);
        pointed.value = nextRow * board.columns + clamp(column + arrow[1], 0, board.columns - 1);
      } else if (tool) editor.press(cell, tool);
      else return;
      event.preventDefault();
    },
  };
}

function PointedCell({ maze, board }: { maze: Maze; board: Board }) {
  const cell = maze.pointed.value;
  if (cell === undefined || cell >= board.rows * board.columns) return null;
  const [row, column] = placeOf(cell, board);
  const { size } = board;
  return (
    <rect
      class="pointed"
      x={column * size}
      y={row * size}
      width={size}
      height={size}
      rx={size / 8}
    />
  );
}

export function EditableBoard({ maze, box }: { maze: Maze; box: Box }) {
  const resting = maze.resting.value;
  const board = boardOf(resting, box);
  const origin = useRef<SVGGElement>(null);
  return (
    <BoardDrawing
      box={box}
      resting={resting}
      drawn={maze.drawn.value}
      traced={prefersStillness.value ? undefined : maze.traced.value}
      role="application"
      tabindex={0}
      {...pointerHandlers(maze, board, origin)}
      {...keyHandlers(maze, board)}
    >
      <g ref={origin} />
      <PointedCell maze={maze} board={board} />
    </BoardDrawing>
  );
}
