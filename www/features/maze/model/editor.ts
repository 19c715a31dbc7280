// Drawing on the maze. A stroke reaches the link only when it ends, as one entry of the history.
import { batch, computed, signal } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import type { Link } from "../../../core/model/link";
import { type Kept, type Shelf, shelfOf } from "../../../core/model/shelf";
import { editMaze } from "../../../solver";
import { MAZES } from "./kept";
import { type Letter, lettersOf } from "./snapshot";

export const BRUSHES = ["x", "m"] as const satisfies Letter[];

interface Stroke {
  /** What it puts on the cells that it passes. */
  letter: Letter;
  maze: string;
}

const isMark = (letter: Letter | undefined): letter is "s" | "g" =>
  letter === "s" || letter === "g";

export class Editor {
  readonly brush = signal<(typeof BRUSHES)[number]>("x");
  private readonly stroke = signal<Stroke>();
  /** The maze before the last stroke, the link just after it, and what the stroke stored. */
  private last?: { before: string; after: Link; saved: Kept; isNew: boolean };
  readonly shelf: Shelf;

  /** The link's maze, with the stroke that is under way. */
  readonly maze = computed(() => this.stroke.value?.maze ?? this.context.link.value.maze);
  /** The kept maze that the link shows. A stroke on any other maze makes another. */
  readonly kept = computed(() => this.shelf.find(this.context.link.value.maze));

  constructor(
    private readonly context: ModeContext,
    private readonly beforeEdit: () => void,
  ) {
    this.shelf = shelfOf(context.store, MAZES);
  }

  /** A stroke drags the start or the goal if it begins on one, and erases if it begins on its own paint. */
  begin(cell: number, tool: Letter = this.brush.peek()): void {
    const { maze } = this.context.link.peek();
    const under = lettersOf(maze)[cell];
    const letter = isMark(under) ? under : under === tool ? "o" : tool;
    batch(() => {
      this.beforeEdit();
      this.stroke.value = { letter, maze };
      this.extend([cell]);
    });
  }

  extend(cells: number[]): void {
    const stroke = this.stroke.peek();
    if (!stroke) return;
    const { letter } = stroke;
    if (!isMark(letter)) {
      this.stroke.value = { letter, maze: editMaze(stroke.maze, letter, Uint32Array.from(cells)) };
      return;
    }
    // A mark moves from where it began, so that the mud which it passes over stays.
    const origin = this.context.link.peek().maze;
    for (const cell of cells.toReversed()) {
      const maze = editMaze(origin, letter, Uint32Array.of(cell));
      if (lettersOf(maze)[cell] !== letter) continue;
      this.stroke.value = { letter, maze };
      return;
    }
  }

  finish(): void {
    const before = this.context.link.peek().maze;
    const maze = this.maze.peek();
    if (maze !== before) {
      const base = this.kept.peek();
      batch(() => {
        this.context.changeLink({ maze });
        const saved = this.shelf.save(base, maze);
        this.last = {
          before,
          after: this.context.link.peek(),
          saved,
          isNew: saved.id !== base?.id,
        };
      });
    }
    this.stroke.value = undefined;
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

  /** Undoes the stroke that is under way, or that was the last thing done. Tells whether there was one. */
  undo(): boolean {
    if (this.stroke.peek()) {
      this.cancel();
      return true;
    }
    const { last } = this;
    if (last?.after !== this.context.link.peek()) return false;
    batch(() => {
      this.context.changeLink({ maze: last.before });
      if (last.isNew) this.shelf.remove(last.saved);
      else this.shelf.save(last.saved, last.before);
    });
    return true;
  }
}
