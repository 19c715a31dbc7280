// A program's own search, a state at a time, over the right one.

import { batch, computed, signal } from "@preact/signals";
import { clipsOfPour } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { Study } from "../../../core/model/study";
import { readQuestion } from "../../../solver";
import type { Claimed, Pour, Question, Review, Row } from "../../../solver/types";
import { Stepper } from "./stepper";

/** No level of the three-jug search has more states. */
const WIDEST_LEVEL = 4;

export interface ReviewedSearch {
  jugs: string;
  /** The states as the solver read them. */
  states: string;
  review: Review;
}

export interface Step {
  state: Claimed;
  /** The pour as the program made it, which may be no real pour. */
  pour?: Pour;
  /** The state that it was poured from, which may be known where the pour is not. */
  from?: Claimed;
}

/** The search up to its first fault. A state that the program misses is shown as a last step. */
function stepsOf({ steps, fault }: Review): Step[] {
  const made = steps.map(({ state, pour }): Step => ({ state, pour, from: pour?.before }));
  switch (fault?.kind) {
    case "missing":
      return [...made, { state: fault.pour.state, pour: fault.pour, from: fault.pour.before }];
    case "impossible": {
      const { state, from, pour } = fault;
      return made.with(-1, { ...made.at(-1), state, from, pour: pour && { ...pour, state } });
    }
    default:
      return made;
  }
}

export class Replay {
  readonly question: Question;
  readonly review: Review;
  readonly stepper: Stepper;
  readonly steps: Step[];
  /** The pour that went wrong, done rightly, if it is certain which did. */
  readonly rightPour?: Pour;
  /** Whether the jugs show that pour, in place of the program's. */
  readonly showsRightPour = signal(false);
  readonly step = signal(0);
  /** In a recorded run, the state that is being poured from. The jugs show it between arrivals. */
  readonly source = signal<Claimed>();
  /** Whether a small screen shows the replay in the program's place. */
  readonly isInView = signal(false);
  readonly now = computed(
    (): Step => this.steps[this.step.value] ?? { state: this.question.start },
  );
  readonly faultNow = computed(() =>
    this.step.value === this.steps.length - 1 ? this.review.fault : undefined,
  );
  /** The row of the current state. An impossible state stands under the one that came before it. */
  readonly level = computed(() => {
    const { state, from } = this.now.value;
    if (this.faultNow.value?.kind !== "impossible") return this.levelOf(state);
    return this.levelOf(from ?? this.steps.at(-2)?.state ?? state) + 1;
  });
  readonly lastLevel = computed(() => this.right.progress.value.lastLevel);
  private readonly ownStudy?: Study;
  private readonly right: ReturnType<Study["search"]>;
  private readonly places: Map<string, number>;

  constructor(context: ModeContext, { jugs, review }: Omit<ReviewedSearch, "states">) {
    const isOpenPuzzle = jugs === context.question.text.jugs;
    this.question = isOpenPuzzle ? context.question : readQuestion({ jugs });
    this.ownStudy = isOpenPuzzle ? undefined : new Study(this.question);
    this.right = (this.ownStudy ?? context.study).search("bfs");
    this.review = review;
    this.steps = stepsOf(review);
    this.rightPour = review.fault?.kind === "impossible" ? review.fault.pour : undefined;

    const last = this.steps.length - 1;
    const reached = review.fault ? this.steps.slice(0, last) : this.steps;
    this.places = new Map(reached.map(({ state }, at) => [state.join(), at]));
    this.rest();
    this.stepper = new Stepper(context.speed, {
      step: this.step,
      last: () => last,
      pourTo: (place) => this.steps[place]?.pour,
      set: (place) => {
        this.show(place);
        this.isInView.value = true;
      },
    });
  }

  show(place: number, source?: Claimed): void {
    batch(() => {
      this.step.value = place;
      this.source.value = source;
      this.showsRightPour.value = false;
    });
  }

  /** Shows the first fault or, with none, the start. */
  rest(): void {
    this.show(this.review.fault ? this.steps.length - 1 : 0);
  }

  setInView(shows: boolean): void {
    this.isInView.value = shows;
  }

  /** Pours the right pour on the jugs or, if that is shown, the program's own. */
  comparePours(): void {
    const showsRight = !this.showsRightPour.peek();
    const pour = showsRight ? this.rightPour : this.now.peek().pour;
    batch(() => {
      this.showsRightPour.value = showsRight;
      if (pour) this.stepper.animation.play(clipsOfPour(pour));
    });
  }

  /** The states that are drawn as the program's own, in order. A missed one is not. */
  ownStates(): Claimed[] {
    return this.review.steps.map(({ state }) => state);
  }

  /** The step at which the program reached a state, if it has by now. */
  reachedAt(state: Claimed): number | undefined {
    const place = this.places.get(state.join()) ?? Number.POSITIVE_INFINITY;
    return place <= this.step.value ? place : undefined;
  }

  rows(first: number, end: number): Row[] {
    return this.right.rows(first, end, WIDEST_LEVEL, 0);
  }

  close(): void {
    this.stepper.close();
    this.ownStudy?.close();
  }

  levelOf(state: Claimed): number {
    return this.right.find(state.join())?.level ?? 0;
  }
}
