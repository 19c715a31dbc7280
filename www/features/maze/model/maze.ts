// The maze's mode: stepping through its search. What is shown at rest follows from the link.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { Animation, type Clip } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { type LinkChange, START } from "../../../core/model/link";
import { Autoplay, type Steps } from "../../../core/model/steps";
import { mazeError } from "../../../solver";
import type { MazeOutcome, StepSize, Strategy } from "../../../solver/types";
import { captionOf } from "./caption";
import { Editor } from "./editor";
import { STRATEGIES } from "./link-keys";
import { SHIPPED, SHIPPED_NAMES } from "./shipped";
import { outcomeOf, positionOf, type Searched, snapshotOf } from "./snapshot";
import { storyOfStep } from "./story";

export class Maze implements Steps {
  readonly animation: Animation;
  readonly autoplay: Autoplay;
  readonly editor: Editor;
  /** The cell that the pointer or the keyboard is on. */
  readonly pointed = signal<number>();

  readonly strategy = computed(
    () => STRATEGIES.find((name) => name === this.context.link.value.search) ?? "bfs",
  );
  /** Only breadth-first search has levels to step by. */
  readonly step = computed<StepSize>(() =>
    this.strategy.value === "bfs" && this.context.link.value.step === "level" ? "level" : "state",
  );
  private readonly position = computed(() => this.context.link.value.position);
  private readonly searched = computed<Searched>(() => ({
    maze: this.editor.maze.value,
    strategy: this.strategy.value,
  }));
  /** The ready maze that is open, if one is. */
  readonly shipped = computed(() =>
    SHIPPED_NAMES.find((name) => SHIPPED[name].maze === this.context.link.value.maze),
  );
  /** The open ready maze, while it is as shipped and has the search that its point is about. */
  readonly pointMade = computed(() =>
    SHIPPED_NAMES.find((name) => {
      const { maze, search } = SHIPPED[name];
      return maze === this.editor.maze.value && search === this.strategy.value;
    }),
  );

  /** The search at the link's position. */
  readonly resting = computed(() =>
    snapshotOf(this.searched.value, this.step.value, this.position.value),
  );
  /** The search as it is drawn now: behind the link while a step plays, and else at it. */
  readonly drawn = computed(() => {
    const position = this.animation.clip.value?.position;
    if (!position || position === "end") return this.resting.value;
    return snapshotOf(this.searched.value, "state", position);
  });
  /** How many cells of the route have been traced, from the goal. */
  readonly traced = computed(() => {
    const { clip } = this.animation;
    const share = clip.value ? (clip.value.position === "end" ? this.animation.share.value : 0) : 1;
    return Math.ceil(share * this.resting.value.route.length);
  });

  private readonly allOutcomes = computed(() => {
    const maze = this.editor.maze.value;
    const pairs = STRATEGIES.map((strategy) => [strategy, outcomeOf({ maze, strategy })]);
    return Object.fromEntries(pairs) as Record<Strategy, MazeOutcome>;
  });
  /** What each search comes to. A link that holds the answer back has them only at the end. */
  readonly outcomes = computed(() =>
    this.context.link.value.reveal || this.resting.value.isDone
      ? this.allOutcomes.value
      : undefined,
  );

  readonly caption: ReadonlySignal<string> = computed(() =>
    captionOf(this.outcomes.value, this.resting.value),
  );
  readonly scrubber = computed(() => {
    const { stop, lastStop } = this.resting.value;
    // The number of levels is the number of steps.
    return { stop, last: this.outcomes.value && lastStop };
  });
  readonly isAtStart = computed(() => this.resting.value.taken === 0);
  readonly canGoOn = computed(() => !this.resting.value.isDone);

  constructor(readonly context: ModeContext) {
    this.animation = new Animation(context.speed);
    // A search that is at its end stays there, however long an edit makes it.
    const beforeEdit = (): void => this.change(this.canGoOn.peek() ? {} : { position: "end" });
    this.editor = new Editor(context, beforeEdit);
    this.autoplay = new Autoplay(this, context.speed);
  }

  next(): void {
    const before = this.resting.peek();
    const position = positionOf(this.searched.peek(), this.step.peek(), before.stop + 1);
    this.change({ position }, () => storyOfStep(before, this.resting.peek()));
  }

  back(): void {
    const { stop, isAtStop } = this.resting.peek();
    this.scrubTo(isAtStop ? Math.max(0, stop - 1) : stop);
  }

  scrubTo(stop: number): void {
    this.change({ position: positionOf(this.searched.peek(), this.step.peek(), stop) });
  }

  goToStart(): void {
    this.change({ position: START });
  }

  goToEnd(): void {
    this.change({ position: "end" });
  }

  togglePlay(): void {
    this.autoplay.toggle();
  }

  setStep(step: StepSize): void {
    this.change({ step });
  }

  /** Goes to the moment at which the other search has taken as many cells, or from end to end. */
  setStrategy(strategy: Strategy): void {
    if (strategy === this.strategy.peek()) return;
    const { isDone, taken } = this.resting.peek();
    const position = isDone
      ? "end"
      : positionOf({ ...this.searched.peek(), strategy }, "state", taken);
    this.change({ search: strategy, position });
  }

  /** Storage may hold anything, so a maze that cannot be read is not opened. */
  open(chosen: { maze: string; search?: Strategy }): void {
    if (mazeError(chosen.maze)) return;
    this.change({ ...chosen, position: this.canGoOn.peek() ? START : "end" });
  }

  status(): { level: number; isDone: boolean } {
    const { level, isDone } = this.resting.value;
    return { level, isDone };
  }

  close(): void {
    this.autoplay.close();
    this.animation.close();
  }

  private change(change: LinkChange, story: () => Clip[] = () => []): void {
    batch(() => {
      this.autoplay.stop();
      this.context.changeLink(change);
      this.animation.play(story());
    });
  }
}
