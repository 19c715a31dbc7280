// Drawing on a maze. A stroke is a change only once it ends.
import { batch, computed, signal } from "@preact/signals";
import { editMaze, resizeMaze } from "../../../solver";
import type { Editor } from "./editor";
import { mazeCause } from "./forms";

/** Open, wall, mud, start and goal, as a link writes them. */
export const LETTERS = ["o", "x", "m", "s", "g"] as const;
export type Letter = (typeof LETTERS)[number];

export const BRUSHES = ["look", "x", "m"] as const;
export type Brush = (typeof BRUSHES)[number];

export const lettersOf = (maze: string): Letter[] => [...maze.replaceAll("-", "")] as Letter[];

const isMark = (letter: string | undefined): letter is "s" | "g" =>
  letter === "s" || letter === "g";
const painted = (maze: string, letter: Letter, cells: number[]): string =>
  editMaze(maze, letter, Uint32Array.from(cells));

export class Strokes {
  readonly brush;
  /** What the stroke under way puts on the cells that it passes, and the maze so far. */
  private readonly stroke = signal<{ letter: Letter; maze: string }>();
  /** The cells whose mud is under a wall, in the maze that the last stroke left. */
  private buried = { maze: "", cells: new Set<number>() };

  /** The link's maze, with the stroke that is under way. */
  readonly maze = computed(() => this.stroke.value?.maze ?? this.editor.plain.value);

  constructor(
    private readonly editor: Editor,
    brush: Brush,
  ) {
    this.brush = signal(brush);
  }

  /**
   * A stroke drags the start or the goal if it begins on one, and erases if it begins on its own paint.
   * Tells whether one began.
   */
  begin(cell: number, tool: Letter | Brush = this.brush.peek()): boolean {
    const maze = this.editor.plain.peek() ?? "";
    const under = lettersOf(maze)[cell];
    const letter = isMark(under) ? under : under === tool ? "o" : tool;
    if (letter === "look") return false;
    if (this.buried.maze !== maze) this.buried = { maze, cells: new Set() };
    batch(() => {
      this.editor.beforeEdit();
      this.stroke.value = { letter, maze };
      this.extend([cell]);
    });
    return true;
  }

  extend(cells: number[]): void {
    const stroke = this.stroke.peek();
    if (!stroke) return;
    const { letter } = stroke;
    const origin = this.editor.plain.peek() ?? "";
    if (isMark(letter)) {
      // A mark moves from where it began, so that the mud which it passes over stays.
      const moves = cells
        .toReversed()
        .map((cell) => ({ cell, maze: painted(origin, letter, [cell]) }));
      const move = moves.find(({ cell, maze }) => lettersOf(maze)[cell] === letter);
      if (move) this.stroke.value = { letter, maze: move.maze };
      return;
    }
    const under = lettersOf(origin);
    for (const cell of cells) {
      if (letter === "x" && under[cell] === "m") this.buried.cells.add(cell);
      if (letter === "x" && under[cell] === "o") this.buried.cells.delete(cell);
    }
    const isDugUp = (cell: number): boolean =>
      letter === "o" && under[cell] === "x" && this.buried.cells.has(cell);
    this.stroke.value = {
      letter,
      maze: painted(painted(stroke.maze, letter, cells), "m", cells.filter(isDugUp)),
    };
  }

  finish(): void {
    const maze = this.stroke.peek()?.maze;
    batch(() => {
      this.cancel();
      if (!maze) return;
      this.buried.maze = maze;
      this.editor.change(maze);
    });
  }

  cancel(): void {
    this.stroke.value = undefined;
  }

  /** A whole stroke on one cell, as a key makes it. */
  press(cell: number, tool?: Letter): void {
    batch(() => {
      this.begin(cell, tool);
      this.finish();
    });
  }

  /** A smaller maze is kept as another, so that what is cut off is not lost. Gives the cause of a refusal. */
  resize(rows: number, columns: number): string | undefined {
    const maze = this.editor.plain.peek() ?? "";
    const old = maze.split("-");
    const { plain, error } = resizeMaze(maze, rows, columns);
    if (plain) this.editor.change(plain, rows < old.length || columns < (old[0]?.length ?? 0));
    return error && mazeCause(error);
  }
}
