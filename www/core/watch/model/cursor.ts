// What a search holds at one position.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Position, State, StepSize } from "../../../solver/types";
import type { Search } from "../../model/study";
import type { MoveName } from "../../strings/notation";

export class Cursor {
  readonly progress = computed(() => this.search.value.progress.value);
  readonly frame = computed(() => this.search.value.frame(this.step.value, this.position.value));
  /** It changes less often than the frame, and is all that the counts and the C values depend on. */
  readonly marked = computed(() => this.frame.value.marked);
  readonly isDone = computed(() => this.frame.value.position === "end");
  /** The state that has been taken from the queue, or entered, and the pours tried from it. */
  readonly turn = computed(() => this.search.value.turn(this.position.value));
  /** The last of those pours. */
  readonly trial = computed(() => this.turn.value?.trials.at(-1));
  /** At a whole level, what came of all the pours that made it. */
  readonly fan = computed(() => this.search.value.fan(this.position.value));
  readonly frontier = computed(() => this.search.value.frontier(this.position.value));

  /** The state that the position puts on the jugs. */
  readonly state = computed<State>(() => {
    const goal = this.isDone.value ? this.progress.value.goal : undefined;
    const resting = (goal ?? this.frame.value.newest).state;
    return this.trial.value?.pour.state ?? this.turn.value?.state ?? resting;
  });

  constructor(
    readonly search: ReadonlySignal<Search>,
    readonly step: ReadonlySignal<StepSize>,
    private readonly position: ReadonlySignal<Position>,
    /** What its sentences call one step. */
    readonly move: MoveName,
  ) {}
}
