// Changing a maze or a graph. Each change goes to the link, as one entry of the history, and to the shelf.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import type { Link } from "../../../core/model/link";
import { type Kept, type Shelf, shelfOf } from "../../../core/model/shelf";
import { text as textField } from "../../../core/model/store";
import { type Form, fitsLink, onShelf, type Reading } from "./forms";

/** A change that can be undone: what the link and the shelf held before it, and what after. */
interface Change {
  before: string | undefined;
  base: Kept | undefined;
  saved: Kept;
  link: Link;
}

export class Editor {
  readonly shelf: Shelf;
  /** A text that cannot be read is stored until it is mended or discarded. */
  private readonly unread;
  /** The last text that could be read, which the field shows for as long as it is the link's. */
  private readonly typed = signal<{ text: string; plain: string }>();
  private readonly meanings = signal(new Map<string, string>());
  private readonly changes = signal<Change[]>([]);
  /** Whether the next text that can be read replaced the whole of the last, and so is another's. */
  private isAnother = false;

  /** The kept item that the link shows. A change to anything else makes another. */
  readonly kept = computed(() => {
    const plain = this.plain.value;
    return plain
      ? this.shelf.items.value.find(({ text }) => this.form.plainOf(text) === plain)
      : undefined;
  });
  /** What has been typed, if that is what the field shows. */
  private readonly draft = computed(() => {
    const typed = this.typed.value;
    return (
      this.unread.saved.value.text || (typed?.plain === this.plain.value ? typed?.text : undefined)
    );
  });
  readonly text = computed(() => {
    const asKept = this.form.name === "graph" ? this.kept.value?.text : undefined;
    return this.draft.value ?? asKept ?? this.form.textOf(this.plain.value ?? "");
  });
  readonly reading = computed<Reading | undefined>(() =>
    this.draft.value ? this.form.read(this.draft.value, this.meanings.value) : undefined,
  );
  readonly canUndo = computed(() => {
    const last = this.changes.value.at(-1);
    return last !== undefined && this.form.plainOf(last.saved.text) === this.plain.value;
  });

  /** `plain` is the link's maze or graph. */
  constructor(
    readonly form: Form,
    readonly plain: ReadonlySignal<string | undefined>,
    private readonly context: ModeContext,
    readonly beforeEdit: () => void,
  ) {
    this.shelf = shelfOf(context.store, form.kind);
    this.unread = context.store.record("unread", form.name, { text: textField });
  }

  /** Takes the field's text. If it cannot be read, the last good maze or graph stays. */
  type(text: string, isAnother = false): void {
    batch(() => {
      this.isAnother ||= isAnother;
      if (isAnother) this.meanings.value = new Map();
      const { plain } = this.form.read(text, this.meanings.peek());
      const unread = plain || text.trim() === "" ? "" : text;
      if (unread !== this.unread.saved.peek().text) this.unread.update({ text: unread });
      if (plain) this.change(this.form.storedOf(text, plain), this.isAnother);
      if (!unread) this.typed.value = { text, plain: this.plain.peek() as string };
    });
  }

  /** Says what a character of a maze's text stands for. */
  setMeaning(character: string, letter: string): void {
    this.meanings.value = new Map(this.meanings.peek()).set(character, letter);
    this.type(this.text.peek());
  }

  /** Says whether a line is a judge's counts or an edge, by writing it so that it can be only one. */
  settleLine(line: number, isCounts: boolean): void {
    const lines = this.text.peek().split(/\r\n?|\n/);
    const doubtful = lines[line - 1]?.trim() ?? "";
    this.type(
      lines
        .with(line - 1, isCounts ? `# ${doubtful}` : doubtful.replace(/[\s,;]+/, "-"))
        .join("\n"),
    );
  }

  /** Courses list a directed graph with no arrows. The text as it was stays on the shelf. */
  makeOneWay(): void {
    const plain = this.plain.peek() ?? "";
    this.type(this.form.textOf(plain.replace(/-(?!>)/g, "->")), true);
  }

  discardUnread(): void {
    this.unread.update({ text: "" });
  }

  /** Draws each vertex of a graph at these hundredths across and down. */
  place(places: [name: string, x: number, y: number][]): void {
    const text = this.kept.peek()?.text ?? this.form.textOf(this.plain.peek() ?? "");
    const others = text
      .trimEnd()
      .split(/\r\n?|\n/)
      .filter((line) => !/^\s*place\s*:/i.test(line));
    this.change([...others, ...places.map((place) => `place: ${place.join(" ")}`)].join("\n"));
  }

  /** Stores a text that can be read, and shows it. */
  change(stored: string, isAnother = false): void {
    this.isAnother = false;
    const plain = this.form.plainOf(stored);
    const base = isAnother ? this.shelf.find(stored) : this.kept.peek();
    const isSame = base ? base.text === stored : this.form.name === "maze";
    if (plain === undefined || (plain === this.plain.peek() && isSame)) return;
    const before = this.context.link.peek()[this.form.name];
    batch(() => {
      const saved = this.shelf.save(base, stored);
      this.open(saved);
      this.changes.value = [
        ...this.changes.peek(),
        { before, base, saved, link: this.context.link.peek() },
      ];
    });
  }

  open({ id, text }: Kept): void {
    const plain = this.form.plainOf(text);
    if (plain) this.show(fitsLink(plain) ? plain : onShelf(id));
  }

  show(value: string | undefined): void {
    this.beforeEdit();
    this.context.changeLink({ [this.form.name]: value });
  }

  undo(): void {
    const last = this.changes.peek().at(-1);
    if (!last || !this.canUndo.peek()) return;
    batch(() => {
      if (last.base?.id === last.saved.id) this.shelf.save(last.saved, last.base.text);
      else this.shelf.remove(last.saved);
      this.show(last.before);
      this.changes.value = this.changes.peek().slice(0, -1);
    });
  }

  /** Esc undoes a change only if that was the last thing done. Tells whether it was. */
  undoAtOnce(): boolean {
    const isLatest = this.changes.peek().at(-1)?.link === this.context.link.peek();
    if (isLatest) this.undo();
    return isLatest;
  }
}
