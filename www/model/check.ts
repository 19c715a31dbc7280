// Check: a pasted output, and a mistake being watched. The solver does the diagnosing.
import { batch, computed, signal } from "@preact/signals";
import {
  type Amounts,
  checked,
  diagnose,
  mistakeNames,
  runMistake,
  tellingInputs,
} from "../solver";
import { playClips, stopClips } from "./reel";
import { saved } from "./saved";
import { ask, isThreeJugs, key, question } from "./store";

const { progress, update } = saved("check", key, {
  output: "",
  isSubmitted: false,
  mistake: "",
  step: 0,
});
/** The puzzles that the visitor's program got right, whichever one is open. */
const passes = saved("passed", signal("all"), { jugs: [] as string[] });

export const output = computed(() => progress.value.output);
const isSubmitted = computed(() => progress.value.isSubmitted && isThreeJugs.value);

export const diagnosis = computed(() =>
  isSubmitted.value ? checked(() => diagnose(question.value.jugs, output.value)) : undefined,
);

export function edit(text: string): void {
  update({ output: text, isSubmitted: false });
}

export function submit(): void {
  batch(() => {
    update({ isSubmitted: true });
    const { jugs } = question.peek();
    const others = passes.progress.peek().jugs.filter((passed) => passed !== jugs);
    passes.update({ jugs: diagnosis.peek()?.value?.isRight ? [...others, jugs] : others });
  });
}

/** The first telling input that has not been passed, and its place among them. */
export const nextInput = computed(() => {
  const inputs = tellingInputs();
  const place = inputs.findIndex((input) => !passes.progress.value.jugs.includes(input.join()));
  return { input: inputs[place], number: place + 1, count: inputs.length };
});

export function tryInput(capacities: Amounts, mistake?: string): void {
  batch(() => {
    ask({ jugs: capacities.join() });
    if (mistake) watchMistake(mistake);
  });
}

export const watchedMistake = computed(() =>
  mistakeNames().find((name) => name === progress.value.mistake),
);

export const mistakeRun = computed(() => {
  const name = watchedMistake.value;
  return name && isThreeJugs.value
    ? runMistake(question.value.jugs, mistakeNames().indexOf(name))
    : undefined;
});

export const mistakeStep = computed(() => progress.value.step);

export function watchMistake(mistake: string): void {
  stopClips();
  update({ mistake, step: 0 });
}

export function goToMistakeStep(wanted: number): void {
  const steps = mistakeRun.peek()?.steps ?? [];
  const step = Math.max(0, Math.min(wanted, steps.length - 1));
  const flow = steps[step]?.[0].flow;
  batch(() => {
    if (flow && step === mistakeStep.peek() + 1) playClips([{ flow }], flow.before);
    else stopClips();
    update({ step });
  });
}
