// An exercise's progress is the list of what the student did. The solver works out all the rest.
import { computed } from "@preact/signals";
import { checked, readQuestion } from "../../solver";
import type { Question } from "../../solver/types";
import { readLink } from "./link";
import { type Store, text, texts } from "./store";

export interface Logs {
  actions: string[];
  /** The actions that starting over put aside. */
  previous: string[];
}

const NO_LOGS: Logs = { actions: [], previous: [] };
const textsIfStored = (stored: unknown) => (stored === undefined ? undefined : texts(stored));

const lastPuzzleRecord = (store: Store, exercise: string) =>
  store.record("last-puzzle", exercise, { puzzle: text });

/** The question that an exercise was last worked on. */
export function lastQuestionOf(store: Store, exercise: string): Question | undefined {
  const { puzzle } = lastPuzzleRecord(store, exercise).saved.value;
  return puzzle ? checked(() => readQuestion(readLink(puzzle).link.question)).value : undefined;
}

export class ActionLog<Action extends string> {
  private readonly record;
  private readonly lastPuzzle;
  private readonly logs = computed((): Logs => {
    const { actions, previous } = this.record.saved.value;
    return actions ? { actions, previous } : this.migrated();
  });

  /** Storage may hold anything, so these are text for the solver to read. */
  readonly actions = computed(() => this.logs.value.actions);
  readonly isBegun = computed(() => this.actions.value.length > 0);
  readonly canUndoStartOver = computed(
    () => !this.isBegun.value && this.logs.value.previous.length > 0,
  );

  /** `puzzle` is its part of the link. `migrated` gives progress that was saved in another form. It holds until a log is stored. */
  constructor(
    store: Store,
    exercise: string,
    private readonly puzzle: string,
    private readonly migrated: () => Logs = () => NO_LOGS,
  ) {
    const fields = { actions: textsIfStored, previous: texts };
    this.record = store.record(`${exercise}-log`, this.puzzle, fields);
    this.lastPuzzle = lastPuzzleRecord(store, exercise);
  }

  add(action: Action): void {
    this.save({ actions: [...this.actions.peek(), action], previous: [] });
  }

  startOver(): void {
    if (this.isBegun.peek()) this.save({ actions: [], previous: this.actions.peek() });
  }

  undoStartOver(): void {
    if (this.canUndoStartOver.peek())
      this.save({ actions: this.logs.peek().previous, previous: [] });
  }

  private save(logs: Logs): void {
    this.record.update(logs);
    this.lastPuzzle.update({ puzzle: logs.actions.length > 0 ? this.puzzle : "" });
  }
}
