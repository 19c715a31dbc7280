// Stepping through the search of a maze or a graph, or through two at once. What is shown at rest
// follows from the link.
import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { Animation, type Clip } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { type LinkChange, START } from "../../../core/model/link";
import { Autoplay, type Steps } from "../../../core/model/steps";
import { type Sight, STRATEGIES, sightOf, strategyOf } from "../../../kit/graph/sight";
import { searchWords } from "../../../kit/graph/words";
import type { GraphProgress, Position, StepSize, Strategy } from "../../../solver/types";
import { graphWords } from "../strings";
import { captionOf, endingOf, type Outcomes } from "./caption";
import type { Shape } from "./shapes";

const TURN_MS = 420;
const ROUTE_STEP_MS = 110;
/** A wide level and a long route hurry, so as to take no longer than this. */
const LONGEST_MS = 2200;
/** Of a wider level, a clip takes several vertices. */
const MOST_CLIPS = 24;

/** One search at the link's position. */
export interface Run extends GraphProgress {
  sight: Sight;
  isDone: boolean;
}

const afterTurns = (turns: number): Position => (turns === 0 ? START : { state: [turns, 0] });

export class Searching implements Steps {
  readonly animation: Animation;
  readonly autoplay: Autoplay;

  readonly strategy = computed(() => strategyOf(this.context.link.value.search));
  readonly versus = computed(() => this.context.link.value.versus);
  /** Only breadth-first search has levels to step by, and only when it is alone. */
  readonly hasLevels = computed(() => this.strategy.value === "bfs" && !this.versus.value);
  readonly step = computed<StepSize>(() =>
    this.hasLevels.value && this.context.link.value.step === "level" ? "level" : "state",
  );
  private readonly position = computed(() => this.context.link.value.position);

  /** The second search has had as many turns as the first, or as the link asks of it. */
  readonly runs = computed((): [Run] | [Run, Run] => {
    const position = this.position.value;
    const first = this.runAt(this.strategy.value, position);
    const versus = this.versus.value;
    if (!versus) return [first];
    if (position === "end" || "state" in position) return [first, this.runAt(versus, position)];
    const turns = Math.max(position.level, first.sight.order.length);
    return [first, this.runAt(versus, afterTurns(turns))];
  });
  /** Of two searches, the longer sets the pace. */
  private readonly pace = computed(() =>
    this.runs.value.reduce((one, other) => (other.lastStop > one.lastStop ? other : one)),
  );
  readonly isDone = computed(() => this.pace.value.isDone);
  /** The first search as it is drawn now: behind the link while a step plays, and else at it. */
  readonly drawn = computed(() => {
    const position = this.animation.clip.value?.position;
    const isBehind = position !== undefined && position !== "end";
    return (isBehind ? this.runAt(this.strategy.value, position) : this.runs.value[0]).sight;
  });
  /** How much of a route has been traced, from 0 to 1. */
  private readonly traced = computed(() => {
    const { clip, share } = this.animation;
    if (!clip.value) return 1;
    return clip.value.position === "end" ? Math.ceil(share.value * MOST_CLIPS) / MOST_CLIPS : 0;
  });

  private readonly allOutcomes = computed(() => {
    const outcomes = this.shape.value.withGraph((graph) => graph.outcomes());
    return Object.fromEntries(STRATEGIES.map((name, place) => [name, outcomes[place]])) as Outcomes;
  });
  /** What each search comes to. A link that holds the answer back has them only at the end. */
  readonly outcomes = computed(() =>
    this.context.link.value.reveal || this.isDone.value ? this.allOutcomes.value : undefined,
  );

  readonly caption = computed(() => {
    const shape = this.shape.value;
    const [first, second] = this.runs.value;
    const outcomes = this.outcomes.value;
    const { story } = graphWords();
    if (second) {
      const [one, other] = [first, second].map(({ sight }) => ({
        name: searchWords().names[sight.strategy],
        taken: sight.order.length,
      }));
      return this.isDone.value && one && other ? story.bothDone(one, other) : story.both;
    }
    if (first.isDone && outcomes) return endingOf(shape, first.sight, outcomes);
    // A sentence for each of a maze's many cells could not be read as they go by.
    const isFlooding =
      shape.kind === "maze" && this.step.value === "state" && this.autoplay.isMoving.value;
    return isFlooding
      ? searchWords().rules[first.sight.strategy]
      : captionOf(shape, first.sight, first.level);
  });

  /** The number of levels is the number of steps, so it is held back with the answer. */
  readonly scrubber = computed(() => ({
    stop: this.pace.value.stop,
    last: this.outcomes.value && this.pace.value.lastStop,
  }));
  readonly isAtStart = computed(() => this.pace.value.sight.order.length === 0);
  readonly canGoOn = computed(() => !this.isDone.value);

  constructor(
    readonly context: ModeContext,
    readonly shape: ReadonlySignal<Shape>,
  ) {
    this.animation = new Animation(context.speed);
    this.autoplay = new Autoplay(this, context.speed);
  }

  /** The route of a search that has ended, as far as it has been traced back from the goal. */
  routeOf({ isDone, sight }: Run): number[] {
    const route = isDone ? this.allOutcomes.value[sight.strategy].route : [];
    return route.slice(
      Math.floor(route.length * (1 - (this.versus.value ? 1 : this.traced.value))),
    );
  }

  /** What a search came to, once it has ended. */
  outcomeOf({ isDone, sight }: Run) {
    return isDone ? this.allOutcomes.value[sight.strategy] : undefined;
  }

  next(): void {
    const before = this.pace.peek();
    this.change({ position: this.positionOf(before.stop + 1) }, () => this.storySince(before));
  }

  back(): void {
    const { stop, isAtStop } = this.pace.peek();
    this.scrubTo(isAtStop ? Math.max(0, stop - 1) : stop);
  }

  scrubTo(stop: number): void {
    this.change({ position: this.positionOf(stop) });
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

  /** Goes to the moment at which the other searches have had as many turns, or from end to end. */
  setSearches(searches: Pick<LinkChange, "search" | "versus">): void {
    const { isDone, sight } = this.pace.peek();
    this.change({ ...searches, position: isDone ? "end" : afterTurns(sight.order.length) });
  }

  /** A search that is at its end stays there, however long an edit makes it. */
  holdStill(): void {
    this.change(this.isDone.peek() ? { position: "end" } : {});
  }

  close(): void {
    this.autoplay.close();
    this.animation.close();
  }

  private runAt(strategy: Strategy, position: Position): Run {
    const [snapshot, progress] = this.shape.value.withGraph((graph) =>
      graph.at(strategy, this.step.value, position),
    );
    return {
      ...progress,
      sight: sightOf(snapshot, strategy),
      isDone: progress.stop === progress.lastStop,
    };
  }

  private positionOf(stop: number): Position {
    if (this.versus.peek()) return stop < this.pace.peek().lastStop ? afterTurns(stop) : "end";
    return this.shape
      .peek()
      .withGraph((graph) => graph.positionOf(this.strategy.peek(), this.step.peek(), stop));
  }

  /** A level's vertices leave the queue one after another, and last the route is traced. */
  private storySince(before: Run): Clip[] {
    const [after, second] = this.runs.peek();
    if (second || before.isDone) return [];
    const first = before.sight.order.length;
    const turns = this.step.peek() === "level" ? after.sight.order.length - first : 0;
    const count = Math.min(turns, MOST_CLIPS);
    const clips = Array.from(
      { length: count },
      (_, clip): Clip => ({
        milliseconds: Math.min(TURN_MS, LONGEST_MS / count),
        position: afterTurns(first + Math.ceil(((clip + 1) * turns) / count)),
      }),
    );
    const steps = this.outcomeOf(after)?.route.length;
    if (!steps) return clips;
    return [
      ...clips,
      { milliseconds: Math.min(LONGEST_MS, ROUTE_STEP_MS * steps), position: "end" },
    ];
  }

  private change(change: LinkChange, story: () => Clip[] = () => []): void {
    batch(() => {
      this.autoplay.stop();
      this.context.changeLink(change);
      this.animation.play(story());
    });
  }
}
