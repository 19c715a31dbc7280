// A typical mistake, watched beside the right search.

import { computed } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import { hasGoal } from "../../../core/model/link";
import { mistakes, runMistake } from "../../../solver";
import type { Mistake, Task, ThreeJugs } from "../../../solver/types";
import { checkRecord } from "./saved";
import { Stepper } from "./stepper";

export type Mistakes = ReturnType<typeof createMistakes>;

export function createMistakes({ question, store, speed, ask }: ModeContext, task: Task) {
  const { saved, update } = checkRecord(store, question.text, task);
  const all = mistakes();
  const watched = computed(() => all.find((name) => name === saved.value.mistake));
  const run = computed(() =>
    watched.value && !hasGoal(question.text)
      ? runMistake(question.text.jugs, all.indexOf(watched.value))
      : undefined,
  );
  const lastStep = computed(() => (run.value?.steps.length ?? 1) - 1);
  const step = computed(() => Math.min(saved.value.step, lastStep.value));
  const stepper = new Stepper(speed, {
    step,
    last: () => lastStep.value,
    pourTo: (place) => run.peek()?.steps[place]?.[0].pour,
    set: (place) => update({ step: place }),
  });

  return {
    question,
    all,
    watched,
    run,
    step,
    stepper,

    watch(mistake: Mistake | ""): void {
      stepper.goToStart();
      update({ mistake });
    },

    watchOn(capacities: ThreeJugs): void {
      const other = { jugs: capacities.join() };
      checkRecord(store, other, task).update({ mistake: watched.peek(), step: 0 });
      ask(other);
    },
  };
}
