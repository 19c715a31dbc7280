// What a program in any language printed: its output, and perhaps its states.
import { batch, computed } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import { type Store, texts } from "../../../core/model/store";
import type { AnyProblem } from "../../../core/strings/notation";
import { checked, diagnose, inputsByHand, review, withoutConsoleText } from "../../../solver";
import type { Diagnosis, Posed, Task } from "../../../solver/types";
import { createPastedText } from "./pasted-text";
import { statesProblem } from "./problem";
import type { ReviewedSearch } from "./replay";
import { checkRecord, scopeOf } from "./saved";
import { hasSearch, inputOn } from "./task";

/** A search that never ends prints far more than is worth reading. */
const MOST_STATE_CHARS = 2 ** 20;

function reviewStates(
  input: Posed,
  text: string,
): { value?: ReviewedSearch; problem?: AnyProblem } {
  if (!text.trim() || !hasSearch(input.task)) return {};
  const jugs = input.jugs.join();
  const hasEnded = text.length < MOST_STATE_CHARS;
  const wholeLines = hasEnded ? text : text.slice(0, text.lastIndexOf("\n"));
  // A search for a route may stop at its amount, so no state counts as missing.
  const isWhole = hasEnded && input.task !== "route";
  const { value, problem } = checked(() => {
    const states = withoutConsoleText(jugs, wholeLines);
    return { jugs, states, review: review(jugs, states, isWhole) };
  });
  return {
    value,
    problem: problem && statesProblem(problem),
  };
}

function statesInLink(value: string): string {
  return value
    .replace("_end", "")
    .replaceAll("_", "\n")
    .replaceAll(",", " ")
    .replaceAll("from", " < ");
}

export type PastedStates = ReturnType<typeof createPastedStates>;

/** The states that a program printed, from the link if it has any. */
export function createPastedStates(context: ModeContext, input: Posed, onEdit: () => void) {
  const { question, store, link, changeLink } = context;
  const { saved, update } = checkRecord(store, question.text, input.task);
  const pasted = createPastedText(store, {
    stored: computed(() => ({ text: saved.value.states })),
    write: ({ text }) => update({ states: text }),
    isRefused: (text) => reviewStates(input, text).problem !== undefined,
  });
  const text = computed(() =>
    link.value.states ? statesInLink(link.value.states) : pasted.current.value.text,
  );
  const areOld = computed(() => saved.value.areStatesOld && !link.value.states);

  return {
    text,
    /** Whether they came with an earlier output. They are then kept, and not judged. */
    areOld,
    search: computed(() => reviewStates(input, areOld.value ? "" : text.value)),
    setAside: (): void => update({ areStatesOld: true }),
    isTooLongToStore: pasted.isTooLongToStore,

    edit(typed: string): void {
      batch(() => {
        onEdit();
        pasted.set({ text: typed.slice(0, MOST_STATE_CHARS) });
        if (saved.peek().mistake || saved.peek().areStatesOld)
          update({ mistake: "", areStatesOld: false });
        if (link.peek().states) changeLink({ states: undefined });
      });
    },
  };
}

/** The puzzles that the visitor's program has got right since it last failed. */
const passedRecord = (store: Store, task: Task) =>
  store.record("passed", scopeOf("all", task), { jugs: texts });

/** Stores what a judged output means for the inputs that come next. */
function recordVerdict(store: Store, input: Posed, diagnosis: Diagnosis): void {
  const jugs = input.jugs.join();
  const passed = passedRecord(store, input.task);
  const others = passed.saved.peek().jugs.filter((other) => other !== jugs);
  // After a failure the next output may be another program's, so the count starts again.
  passed.update({ jugs: diagnosis.isRight ? [...others, jugs] : [] });
  if (!diagnosis.confirming) return;
  const confirming = checkRecord(store, { jugs: diagnosis.confirming.join() }, input.task);
  confirming.update({ suspects: diagnosis.mistakes, isSubmitted: false });
}

/** The first of the inputs to try by hand that has not been passed, and its place among them. */
function firstUnpassed(task: Task, passed: string[]) {
  const inputs = inputsByHand().map((jugs) => inputOn(task, jugs));
  const place = inputs.findIndex((input) => !passed.includes(input.jugs.join()));
  return { input: inputs[place], number: place + 1, count: inputs.length };
}

export type PastedOutput = ReturnType<typeof createPastedOutput>;

export function createPastedOutput({ question, study, store }: ModeContext, input: Posed) {
  const { saved, update } = checkRecord(store, question.text, input.task);
  const passed = passedRecord(store, input.task);
  const pasted = createPastedText(store, {
    stored: computed(() => ({ text: saved.value.output, isSubmitted: saved.value.isSubmitted })),
    write: ({ text, isSubmitted }) => update({ output: text, isSubmitted }),
  });
  const text = computed(() => pasted.current.value.text);
  const isSubmitted = computed(() => pasted.current.value.isSubmitted);
  const diagnosis = computed(() =>
    isSubmitted.value ? checked(() => diagnose(input.task, input.text, text.value)) : undefined,
  );

  return {
    question,
    text,
    isSubmitted,
    diagnosis,
    isTooLongToStore: pasted.isTooLongToStore,
    nextInput: computed(() => firstUnpassed(input.task, passed.saved.value.jugs)),
    /** The mistakes that fit this output, and also the output that sent the visitor here. */
    confirmed: computed(() => {
      const fitting = diagnosis.value?.value?.mistakes ?? [];
      return fitting.filter((name) => saved.value.suspects.includes(name));
    }),
    explain: (amount: number) => study.shortest(String(amount)),
    edit: (typed: string): void => pasted.set({ text: typed, isSubmitted: false }),

    submit(): void {
      batch(() => {
        pasted.set({ text: text.peek(), isSubmitted: true });
        const found = diagnosis.peek()?.value;
        if (found && !found.pasted) recordVerdict(store, input, found);
      });
    },
  };
}
