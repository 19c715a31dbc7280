// Check: a pasted output, and a mistake being watched. The solver does the diagnosing.
import { batch, computed } from "@preact/signals";
import { DEFAULT_LINK, hasGoal, questionKey } from "../../../model/link";
import type { ModeContext } from "../../../model/page";
import { createReel } from "../../../model/reel";
import { count, flag, text, texts } from "../../../model/store";
import { checked, diagnose, inputsByHand, mistakes, runMistake } from "../../../solver";
import type { Mistake, ThreeJugs } from "../../../solver/types";

const FIELDS = { output: text, isSubmitted: flag, mistake: text, step: count };

export type Check = ReturnType<typeof createCheck>;

export function createCheck({ question, study, store, speed, ask }: ModeContext) {
  study.want({});
  const [reel, { jugs }, isAmounts] = [createReel(speed), question.text, !hasGoal(question.text)];
  const { saved, update } = store.record("check", questionKey(question.text), FIELDS);
  /** The puzzles that the visitor's program got right, whichever one is open. */
  const passes = store.record("passed", "all", { jugs: texts });

  const output = computed(() => saved.value.output);
  const isSubmitted = computed(() => saved.value.isSubmitted && isAmounts);
  const diagnosis = computed(() =>
    isSubmitted.value ? checked(() => diagnose(jugs, output.value)) : undefined,
  );
  const watched = computed(() => mistakes().find((name) => name === saved.value.mistake));
  const run = computed(() =>
    watched.value && isAmounts ? runMistake(jugs, watched.value) : undefined,
  );
  const lastStep = computed(() => (run.value?.steps.length ?? 1) - 1);
  const step = computed(() => Math.min(saved.value.step, lastStep.value));

  return {
    question,
    reel,
    isAmounts,
    output,
    diagnosis,
    mistakes: mistakes(),
    watched,
    run,
    step,
    explain: (amount: number) => study.read().shortest(String(amount)),

    /** The first telling input that has not been passed, and its place among them. */
    nextInput: computed(() => {
      const inputs = inputsByHand();
      const place = inputs.findIndex((input) => !passes.saved.value.jugs.includes(input.join()));
      return { input: inputs[place], number: place + 1, count: inputs.length };
    }),

    edit: (pasted: string): void => update({ output: pasted, isSubmitted: false }),

    submit(): void {
      batch(() => {
        update({ isSubmitted: true });
        const others = passes.saved.peek().jugs.filter((passed) => passed !== jugs);
        passes.update({ jugs: diagnosis.peek()?.value?.isRight ? [...others, jugs] : others });
      });
    },

    tryInput(capacities: ThreeJugs, mistake?: Mistake): void {
      const other = { jugs: capacities.join() };
      if (mistake) store.record("check", questionKey(other), FIELDS).update({ mistake, step: 0 });
      ask(other);
    },
    trySample: (): void => ask(DEFAULT_LINK.question),

    watch(mistake: Mistake | ""): void {
      reel.stop();
      update({ mistake, step: 0 });
    },

    goToStep(wanted: number): void {
      const place = Math.max(0, Math.min(wanted, lastStep.peek()));
      const pour = run.peek()?.steps[place]?.[0].pour;
      batch(() => {
        if (pour && place === step.peek() + 1) reel.play([{ pour }], pour.before);
        else reel.stop();
        update({ step: place });
      });
    },

    close: reel.close,
  };
}
