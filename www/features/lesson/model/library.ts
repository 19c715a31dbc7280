// The lessons that a link can name: a built-in one, one's own, `file`, or a whole encoded lesson.
import type { Link } from "../../../core/model/link";
import { type Kept, type Shelf, shelfOf } from "../../../core/model/shelf";
import type { Store } from "../../../core/model/store";
import { builtInScenes, isBuiltIn, offeredLessons } from "./built-in";
import { decodeLesson, type Reading, type Scene, unreadable } from "./format";
import { isOwn, LINKED_LESSONS, nameOf, OWN_LESSONS } from "./kept";
import { NO_LESSON } from "./link-keys";

/** Of a link's 8 KiB, this leaves room for the keys of the screen. */
const MOST_CHARS_IN_LINK = 7500;

export class Library {
  readonly own: Shelf;
  /** Other people's lessons that were opened here, so that there is a way back to them. */
  readonly linked: Shelf;

  /** `inFile` is the encoded lesson that this copy of the page was saved with, or "". */
  constructor(
    store: Store,
    private readonly inFile: string,
  ) {
    this.own = shelfOf(store, OWN_LESSONS);
    this.linked = shelfOf(store, LINKED_LESSONS);
  }

  /** `own` alone names the first that was made. */
  ownNamed(name: string): Kept | undefined {
    const items = this.own.items.value.toSorted((one, other) => one.number - other.number);
    return items.find((item) => name === "own" || nameOf(item) === name);
  }

  /** Keeps the lesson of a link that has been opened, if nothing else here leads to it. */
  receive(name: string): void {
    const isWhole = !isBuiltIn(name) && this.encodingOf(name) === name;
    if (isWhole && !this.own.find(name)) this.linked.keep(name);
  }

  /** A lesson's scenes, of which there is at least one, or why it cannot be played. */
  read(name: string): Reading {
    if (isBuiltIn(name)) {
      const isOffered = offeredLessons().includes(name);
      return isOffered ? { scenes: builtInScenes(name) } : unreadable({ code: "lessonNeedsMaze" });
    }
    const encoded = this.encodingOf(name);
    const reading: Reading = encoded ? decodeLesson(encoded) : { scenes: [] };
    if (reading.scenes?.length === 0) return unreadable({ code: "lessonEmpty" });
    return reading;
  }

  has(name: string): boolean {
    return this.scenesOf(name).length > 0;
  }

  scenesOf(name: string): Scene[] {
    return this.read(name).scenes ?? [];
  }

  /** A link for someone else holds its whole lesson or, if that is too long, does without. */
  forSending(link: Link): Link {
    const lesson = link.lesson && this.encodingOf(link.lesson);
    const fits = lesson && lesson.length <= MOST_CHARS_IN_LINK;
    return fits ? { ...link, lesson } : { ...link, ...NO_LESSON };
  }

  /** The encoded lesson that goes into a copy saved at a link, and the link that the copy opens at. */
  forSaving(link: Link): { link: Link; lesson: string } {
    const name = this.nameForSaving(link);
    if (name === undefined) return { link, lesson: "" };
    const opening = name === link.lesson ? { ...link, lesson: "file" } : link;
    return { link: opening, lesson: this.encodingOf(name) };
  }

  /** A copy holds one lesson: the open one, or else the teacher's own, or else this file's. */
  nameForSaving({ lesson }: Link): string | undefined {
    // Every copy has the built-in lessons.
    if (lesson !== undefined && !isBuiltIn(lesson)) return lesson;
    const edited = this.own.open.value;
    return [edited ? nameOf(edited) : "own", "file"].find((name) => this.has(name));
  }

  private encodingOf(name: string): string {
    if (isOwn(name)) return this.ownNamed(name)?.text ?? "";
    if (name === "file") return this.inFile;
    return name;
  }
}
