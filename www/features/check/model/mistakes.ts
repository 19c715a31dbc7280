// A typical mistake, reported on as a student's own program would be.
import { computed } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import { hasGoal } from "../../../core/model/link";
import { mistakes, runMistake } from "../../../solver";
import type { Mistake, Task, ThreeJugs } from "../../../solver/types";
import type { Replay } from "./replay";
import { checkRecord } from "./saved";

export type Mistakes = ReturnType<typeof createMistakes>;

export function createMistakes({ question, store, ask }: ModeContext, task: Task) {
  const { saved, update } = checkRecord(store, question.text, task);
  const { jugs } = question.text;
  const all = mistakes();
  const watched = computed(() => all.find((name) => name === saved.value.mistake));

  return {
    all,
    watched,
    run: computed(() => {
      const name = hasGoal(question.text) ? undefined : watched.value;
      const run = name && runMistake(jugs, all.indexOf(name));
      return name && run && { ...run, name, jugs };
    }),
    watch: (mistake: Mistake | ""): void => update({ mistake, step: 0 }),

    watchOn(capacities: ThreeJugs): void {
      const other = { jugs: capacities.join() };
      checkRecord(store, other, task).update({ mistake: watched.peek(), step: 0 });
      ask(other);
    },

    /** Opens a mistake's replay where it was left. Gives the function that stops keeping its place. */
    resume(replay: Replay): () => void {
      replay.stepper.scrubTo(saved.peek().step);
      return replay.step.subscribe((step) => update({ step }));
    },
  };
}
