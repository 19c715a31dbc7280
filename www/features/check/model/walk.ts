// A recorded run, a line at a time, with the program's search kept in step.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LineStep, RunRecord } from "../python/protocol";
import type { Replay } from "./replay";
import { Stepper } from "./stepper";

export class Walk {
  readonly step = signal(0);
  readonly stepper: Stepper;
  readonly now = computed(() => this.record.steps[this.step.value]);
  readonly previous = computed((): LineStep | undefined => this.record.steps[this.step.value - 1]);
  /** For each of the replay's steps, the line's step that made it. */
  private readonly madeAt: number[];

  constructor(
    speed: ReadonlySignal<number>,
    readonly record: RunRecord,
    private readonly replay: Replay | undefined,
  ) {
    const kept = new Map(record.kept.map(({ state, step }) => [state.join(), step]));
    const { steps = [], fault } = replay?.review ?? {};
    this.madeAt = steps.map(({ state }) => kept.get(state.join()) ?? Number.POSITIVE_INFINITY);
    // A search has its start from the outset, and a state that comes again was first kept long ago.
    this.madeAt[0] = Number.NEGATIVE_INFINITY;
    if (fault && fault.kind !== "missing") this.madeAt[steps.length - 1] = record.opening;
    this.stepper = new Stepper(speed, {
      step: this.step,
      last: () => record.steps.length - 1,
      pourTo: (place) => replay?.steps[this.madeAt.lastIndexOf(place - 1)]?.pour,
      set: (place) => this.show(place),
    });
    this.show(Math.min(record.opening, record.steps.length - 1));
  }

  close(): void {
    this.stepper.close();
    this.replay?.rest();
  }

  private show(place: number): void {
    const reached = this.madeAt.findLastIndex((step) => step < place);
    const isJustMade = this.madeAt[reached] === place - 1;
    const source = this.record.steps[place]?.source ?? undefined;
    batch(() => {
      this.step.value = place;
      this.replay?.show(reached, isJustMade ? undefined : source);
    });
  }
}
