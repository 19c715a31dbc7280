// Plays a lesson on the live page. A scene has beats: its beginning, and one for each press in it.
import { batch, computed, signal } from "@preact/signals";
import {
  badValue,
  changedPreferences,
  type Link,
  type LinkChange,
  readLink,
  samePuzzle,
  writeLink,
} from "../../../core/model/link";
import type { Page } from "../../../core/model/page";
import { type BuiltInName, isBuiltIn, leftOutOf, lessonAfter, noteHolds } from "./built-in";
import { sceneLink } from "./editor";
import type { Scene } from "./format";
import type { Library } from "./library";
import { NO_LESSON } from "./link-keys";
import type { Part } from "./plan";

/** Where the page is in a lesson. Scenes are numbered from 1, and beats from 0. */
interface Place {
  lesson: string;
  number: number;
  scene: Scene;
  beat: number;
}

/** What the lesson's bar shows. */
interface Narration {
  number: number;
  count: number;
  text: string;
  isFirst: boolean;
  isLast: boolean;
  /** The lesson that follows this one. */
  sequel: BuiltInName | undefined;
}

const isStepped = ({ modes }: Page, mode: string): boolean =>
  modes.some((entry) => entry.name === mode && entry.isStepped);

const beginningOf = (scene: Scene): Link => readLink(scene.link).link;

export const canStep = (page: Page, scene: Scene): boolean =>
  isStepped(page, beginningOf(scene).mode);

/** An answer takes one press to show, even in a scene with no steps. */
const lastBeatOf = (scene: Scene): number => Math.max(scene.steps, scene.answer ? 1 : 0);

/** What the viewer has chosen since a scene began, and would not want undone by the next press. */
function choicesIn(link: Link, scene: Scene): LinkChange {
  const beginning = beginningOf(scene);
  const hasHiddenAnswer = beginning.reveal && !link.reveal;
  return { ...changedPreferences(link, beginning), ...(hasHiddenAnswer && { reveal: false }) };
}

function placeIn(scenes: Scene[], link: Link): Place | undefined {
  // The teacher may have shortened the lesson that is open.
  const number = Math.min(link.scene ?? 1, scenes.length);
  const scene = scenes[number - 1];
  if (link.lesson === undefined || !scene) return undefined;
  const beat = Math.min(link.beat ?? 0, lastBeatOf(scene));
  return { lesson: link.lesson, number, scene, beat };
}

/** Where the scene that is shown stands now, if the lesson still has it. */
function numberAfterEdit(
  { scene, number }: Place,
  scenes: Scene[],
  shown: Link,
): number | undefined {
  const isSame = (other: Scene | undefined) => JSON.stringify(other) === JSON.stringify(scene);
  const inItsPlace = scenes[number - 1];
  if (isSame(inItsPlace)) return number;
  if (scenes.some(isSame)) return scenes.findIndex(isSame) + 1;
  return inItsPlace && [scene.link, sceneLink(shown)].includes(inItsPlace.link)
    ? number
    : undefined;
}

function narrationAt({ lesson, number, scene, beat }: Place, count: number): Narration {
  const isSceneOver = beat === lastBeatOf(scene);
  return {
    number,
    count,
    text: isSceneOver && scene.answer ? scene.answer : scene.note,
    isFirst: number === 1 && beat === 0,
    isLast: number === count && isSceneOver,
    sequel: lessonAfter(lesson),
  };
}

export class Player {
  /** The fragment that the lesson last led to. At any other, the user has left the lesson's path. */
  private lastShown = "";
  readonly name = computed(() => this.page.link.value.lesson);
  private readonly place = computed(() => placeIn(this.scenes.value, this.page.link.value));
  private readonly isExploreChosen = signal(false);

  /** The scenes of the open lesson. */
  readonly scenes = computed(() => {
    const name = this.name.value;
    return name === undefined ? [] : this.scenesOf(name);
  });
  /** What the lesson says now, if one is open. */
  readonly narration = computed(() => {
    const place = this.place.value;
    return place && narrationAt(place, this.scenes.value.length);
  });
  /** Whether the viewer has changed the puzzle or the search that a built-in note speaks of. */
  readonly isNoteOutdated = computed(() => {
    const place = this.place.value;
    if (!place || !isBuiltIn(place.lesson)) return false;
    return !noteHolds(place.lesson, place.number, this.page.link.value);
  });
  /** Whose step controls are shown. An exercise keeps its own beside the lesson's. */
  readonly controls = computed<"lesson" | "watch" | "both">(() => {
    if (!this.place.value || !isStepped(this.page, this.page.modeName.value)) return "both";
    return this.isExploreChosen.value ? "watch" : "lesson";
  });
  readonly leftOut = computed<Part[]>(() => {
    const place = this.place.value;
    if (!place || !isBuiltIn(place.lesson) || this.controls.value !== "lesson") return [];
    return leftOutOf(place.lesson, place.number, this.page.link.value);
  });

  constructor(
    private readonly page: Page,
    private readonly library: Library,
  ) {
    this.enterLinkedLesson();
    this.followEdits();
  }

  start(lesson: string, number = 1): void {
    this.showBeat(lesson, number, 0);
  }

  leave(): void {
    this.page.changeLink(NO_LESSON);
  }

  /** Gives the mode its whole screen and its controls, until the lesson next shows a beat. */
  explore(): void {
    this.isExploreChosen.value = true;
  }

  /** Shows the beat at which the lesson's path was left. */
  resume(): void {
    const place = this.place.peek();
    if (place) this.goFrom(place, place.number, place.beat);
  }

  next(): void {
    const place = this.place.peek();
    if (!place) return;
    const sequel = lessonAfter(place.lesson);
    if (place.beat < lastBeatOf(place.scene)) this.playBeatAfter(place);
    else if (place.number < this.scenes.peek().length) this.goFrom(place, place.number + 1, 0);
    else if (sequel) this.start(sequel);
    else this.stayAt(place);
  }

  back(): void {
    const place = this.place.peek();
    if (!place) return;
    const { number, beat } = place;
    if (beat > 0) this.goFrom(place, number, beat - 1);
    else if (number > 1) this.goFrom(place, number - 1, Number.POSITIVE_INFINITY);
    else this.stayAt(place);
  }

  /** A link whose lesson cannot be read replaces nothing, not even the screen. */
  openLink(fragment: string, open: () => void): void {
    const { lesson } = readLink(fragment).link;
    const problem = lesson === undefined ? undefined : this.library.read(lesson).problem;
    if (problem) {
      this.page.report(problem);
      return;
    }
    batch(() => {
      open();
      this.isExploreChosen.value = false;
      this.enterLinkedLesson();
    });
  }

  /** A note belongs to its screen. So the link follows a scene that is moved, and leaves one that is gone. */
  private followEdits(): void {
    let last: { place?: Place; link?: Link } = {};
    this.place.subscribe((place) => {
      const link = this.page.link.peek();
      const edited = last.link === link ? last.place : undefined;
      last = { place, link };
      if (!edited) return;
      const scene = numberAfterEdit(edited, this.scenes.peek(), link);
      if (scene === undefined) this.leave();
      else if (scene !== (link.scene ?? 1)) this.page.changeLink({ scene });
    });
  }

  private enterLinkedLesson(): void {
    const { page } = this;
    const { lesson, scene = 1, beat } = page.link.peek();
    if (lesson === undefined) return;
    const { scenes, problem } = this.library.read(lesson);
    batch(() => {
      // An embed has no Lesson menu, and the page around it leads back.
      if (scenes && !page.isEmbedded.peek()) this.library.receive(lesson);
      if (problem) {
        this.leave();
        page.report(problem);
      } else if (scene > scenes.length) {
        this.start(lesson);
        page.report(badValue("scene", String(scene)));
      } else if (beat === undefined) {
        // A link with no beat names a scene, and not a screen.
        const linkProblem = page.problem.peek();
        this.start(lesson, scene);
        if (linkProblem) page.report(linkProblem);
      }
    });
  }

  /** Animates one press, from the lesson's own screen if the user had left that. */
  private playBeatAfter(place: Place): void {
    const { lesson, number, scene, beat } = place;
    batch(() => {
      this.returnToPath(place);
      if (beat < scene.steps) this.pressNext();
      this.endHiding(scene);
      this.page.changeLink({ lesson, scene: number, beat: beat + 1 });
      this.lastShown = this.fragment();
    });
  }

  /** A press past either end returns to the scene, unless that would replace the viewer's work in it. */
  private stayAt(place: Place): void {
    const link = this.page.link.peek();
    const beginning = beginningOf(place.scene);
    const isOwnWork = !isStepped(this.page, link.mode) || !samePuzzle(link, beginning);
    if (link.mode !== beginning.mode || !isOwnWork) this.returnToPath(place);
  }

  private returnToPath(place: Place): void {
    this.isExploreChosen.value = false;
    if (this.fragment() !== this.lastShown) this.goFrom(place, place.number, place.beat);
  }

  private goFrom({ lesson, scene }: Place, number: number, beat: number): void {
    this.showBeat(lesson, number, beat, choicesIn(this.page.link.peek(), scene));
  }

  /** "Hide answer" lasts until the lesson shows the end of a search, whose note tells the answer. */
  private endHiding(scene: Scene): void {
    const isHiddenByViewer = choicesIn(this.page.link.peek(), scene).reveal === false;
    if (isHiddenByViewer && this.page.mode.peek().status().isDone)
      this.page.changeLink({ reveal: true });
  }

  /** Shows a beat at rest. A beat past the scene's last is taken as the last. */
  private showBeat(
    lesson: string,
    number: number,
    wantedBeat: number,
    choices: LinkChange = {},
  ): void {
    const scene = this.scenesOf(lesson)[number - 1];
    if (!scene) return;
    const beat = Math.min(wantedBeat, lastBeatOf(scene));
    const steps = Math.min(beat, scene.steps);
    const { lang, present, embed } = this.page.link.peek();
    const beginning = { ...beginningOf(scene), ...choices, lang, present, embed };
    batch(() => {
      this.isExploreChosen.value = false;
      this.page.openLink(writeLink({ ...beginning, lesson, scene: number, beat }));
      for (let step = 0; step < steps; step++) this.pressNext();
      this.endHiding(scene);
      // Opening the link that the steps led to drops their animation.
      if (steps > 0) this.page.openLink(this.fragment());
      this.lastShown = this.fragment();
    });
  }

  /** A lesson's scenes as they are played: one that cannot be stepped has no steps. */
  private scenesOf(lesson: string): Scene[] {
    const played = (scene: Scene) => (canStep(this.page, scene) ? scene : { ...scene, steps: 0 });
    return this.library.scenesOf(lesson).map(played);
  }

  private pressNext(): void {
    this.page.mode.peek().commands.next?.();
  }

  private fragment(): string {
    return writeLink(this.page.link.peek());
  }
}
