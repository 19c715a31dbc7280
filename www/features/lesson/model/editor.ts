// Edits a teacher's own lessons. Every change is stored at once, and can be undone while the page is open.
import { computed, signal } from "@preact/signals";
import { type Link, writeLink } from "../../../core/model/link";
import type { Kept, Shelf } from "../../../core/model/shelf";
import { decodeLesson, encodeLesson, MOST_NOTE_CHARS, type Scene } from "./format";
import { nameOf } from "./kept";
import { NO_LESSON } from "./link-keys";
import type { LessonProblem } from "./problem";

/** One step of Undo, between two encoded lessons. */
interface Change {
  before: string;
  after: string;
  /** The field that was typed in. Typing on in one field is one change. */
  field: string | undefined;
  /** The kept lesson that holds the change. */
  id: string;
}

/** Where a scene begins. Whoever opens the lesson keeps their own language and screen. */
export function sceneLink(link: Link): string {
  return writeLink({ ...link, ...NO_LESSON, lang: undefined, present: false, embed: false });
}

export class Editor {
  private readonly changes = signal<Change[]>([]);
  private readonly refusal = signal<LessonProblem>();
  private readonly reading = computed(() => decodeLesson(this.encoded.value));
  /** The last change, unless the lesson has since been left, erased, or changed in another tab. */
  private readonly undoable = computed(() => {
    const last = this.changes.value.at(-1);
    const item = this.item.value;
    return last?.id === item?.id && last?.after === item?.text ? last : undefined;
  });

  /** The lesson that is edited, with what other tabs have done to it. A new one is not kept yet. */
  readonly item = computed((): Kept | undefined => this.shelf.get(this.shelf.open.value?.id ?? ""));
  readonly encoded = computed((): string => this.item.value?.text || encodeLesson([]));
  readonly scenes = computed(() => this.reading.value.scenes ?? []);
  readonly isEmpty = computed(() => this.reading.value.scenes?.length === 0);
  /** Why the stored lesson cannot be read. */
  readonly damage = computed(() => this.reading.value.problem);
  /** Why the last change was refused. */
  readonly problem = computed(() => this.refusal.value);
  readonly canUndo = computed(() => this.undoable.value !== undefined);

  constructor(private readonly shelf: Shelf) {}

  /** What a link calls the lesson that is edited. */
  name(): string {
    const item = this.item.value;
    return item ? nameOf(item) : "own";
  }

  /** With no item, it opens an empty lesson. */
  open(item: Kept | undefined): void {
    this.refusal.value = undefined;
    this.shelf.setOpen(item);
  }

  /** Begins another lesson. The one that was open stays on the shelf. */
  startFrom(scenes: Scene[]): void {
    this.open(scenes.length > 0 ? this.shelf.keep(encodeLesson(scenes)) : undefined);
  }

  add(link: Link): void {
    this.edit((scenes) => [...scenes, { link: sceneLink(link), steps: 0, note: "", answer: "" }]);
  }

  remove(place: number): void {
    this.edit((scenes) => scenes.filter((_, at) => at !== place));
  }

  move(from: number, to: number): void {
    this.edit((scenes) => {
      const moved = scenes[from];
      if (!moved || !scenes[to]) return scenes;
      const others = scenes.filter((_, at) => at !== from);
      return [...others.slice(0, to), moved, ...others.slice(to)];
    });
  }

  setLink(place: number, link: Link): void {
    this.editScene(place, { link: sceneLink(link) });
  }

  setText(place: number, field: "note" | "answer", typed: string): void {
    this.editScene(place, { [field]: typed.slice(0, MOST_NOTE_CHARS) }, `${place} ${field}`);
  }

  setSteps(place: number, steps: number): void {
    this.editScene(place, { steps }, `${place} steps`);
  }

  undo(): void {
    const change = this.undoable.peek();
    if (!change) return;
    const earlier = this.changes.peek().slice(0, -1);
    // Typing after an Undo starts a change of its own.
    this.changes.value = earlier.map((kept) => ({ ...kept, field: undefined }));
    this.refusal.value = undefined;
    this.shelf.save(this.item.peek(), change.before);
  }

  private editScene(place: number, patch: Partial<Scene>, field?: string): void {
    const patched = (scene: Scene, at: number) => (at === place ? { ...scene, ...patch } : scene);
    this.edit((scenes) => scenes.map(patched), field);
  }

  private edit(edited: (scenes: Scene[]) => Scene[], field?: string): void {
    const { scenes } = this.reading.peek();
    // A stored lesson that cannot be read may be a later release's, so no edit writes over it.
    if (scenes) this.write(edited(scenes), field);
  }

  private write(scenes: Scene[], field?: string): void {
    const before = this.encoded.peek();
    const after = encodeLesson(scenes);
    // A lesson that could not be read back, such as one with too many scenes, is never stored.
    this.refusal.value = decodeLesson(after).problem;
    if (this.refusal.peek() || after === before) return;
    const last = this.undoable.peek();
    const { id } = this.shelf.save(this.item.peek(), after);
    this.remember({ before, after, field, id }, last);
  }

  private remember(change: Change, last: Change | undefined): void {
    // Once the last change cannot be undone, neither can any before it.
    const changes = last ? this.changes.peek() : [];
    if (change.field !== undefined && change.field === last?.field) {
      this.changes.value = [...changes.slice(0, -1), { ...change, before: last.before }];
    } else {
      this.changes.value = [...changes, change];
    }
  }
}
