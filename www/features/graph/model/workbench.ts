// The mode of a maze or a graph: what the link gives, its search, and the ways of changing it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import { START } from "../../../core/model/link";
import type { Setting } from "../../../kit/graph/board";
import { graphWords } from "../strings";
import { Editor } from "./editor";
import { type Form, plainGraphOf } from "./forms";
import { Searching } from "./searching";
import { gridOf, networkOf, type Shape } from "./shapes";
import { type Brush, Strokes } from "./strokes";

/** The link's graph, or a sentence that says why there is none to draw. */
export function networkIn({ link, question, store }: Setting, inFile: string): Shape | string {
  const plain = plainGraphOf(link.graph, store, inFile);
  return link.graph !== undefined && plain === undefined
    ? graphWords().graph.notHere
    : networkOf(plain, question);
}

/** While there is nothing to draw, the controls have this to be idle over. */
const NOTHING = "sg";

export class Workbench {
  readonly editor: Editor;
  readonly strokes: Strokes;
  readonly searching: Searching;
  /** The cell or the vertex that the pointer or the keyboard is on. */
  readonly pointed = signal<number>();
  readonly isEditing = signal(false);
  private readonly shown: ReadonlySignal<Shape | string>;

  /** Why there is nothing to draw, if there is not. */
  readonly excuse = computed(() =>
    typeof this.shown.value === "string" ? this.shown.value : undefined,
  );
  /** The ready maze or graph that is open, if one is. */
  readonly readyName = computed(() =>
    Object.keys(this.form.ready).find(
      (name) => this.form.ready[name]?.plain === this.editor.plain.value,
    ),
  );

  /** `inFile` is the graph that this copy of the page was saved with. */
  constructor(
    readonly form: Form,
    readonly context: ModeContext,
    { inFile, brush }: { inFile: string; brush: Brush },
  ) {
    const { link, store, question } = context;
    const value = computed(() => link.value[form.name]);
    const plain = computed(() =>
      form.name === "maze" ? value.value : plainGraphOf(value.value, store, inFile),
    );
    this.editor = new Editor(form, plain, context, () => this.searching.holdStill());
    this.strokes = new Strokes(this.editor, brush);
    this.shown = computed(() => {
      if (form.name === "maze") return gridOf(this.strokes.maze.value ?? NOTHING);
      return networkIn({ link: { ...link.peek(), graph: value.value }, question, store }, inFile);
    });
    const shape = computed(() =>
      typeof this.shown.value === "string" ? gridOf(NOTHING) : this.shown.value,
    );
    this.searching = new Searching(context, shape);
  }

  /** Opens a ready one with the search that its point is about or, with no name, the graph of the jugs. */
  openReady(name?: string): void {
    const ready = name === undefined ? undefined : this.form.ready[name];
    const position = this.searching.isDone.peek() ? "end" : START;
    this.searching.holdStill();
    this.context.changeLink({
      [this.form.name]: ready?.plain,
      search: ready?.search ?? "cheapest",
      position,
    });
  }

  close(): void {
    this.strokes.cancel();
    this.searching.close();
  }
}
