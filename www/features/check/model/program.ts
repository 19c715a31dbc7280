// The visitor's programs for one task. They are kept as they are typed, whichever puzzle is open.

import { computed, signal } from "@preact/signals";
import { type Kind, shelfOf } from "../../../core/model/shelf";
import { type Store, text } from "../../../core/model/store";
import { excerpt, type WordedProblem } from "../../../core/strings/notation";
import type { Task } from "../../../solver/types";
import type { Change } from "../python/protocol";
import { checkWords } from "../strings";
import { checkProblem, type ProblemCode } from "./problem";
import { scopeOf } from "./saved";
import { STARTERS } from "./starters";

export const MOST_PROGRAM_BYTES = 256 * 1024;

const withoutComments = (source: string): string => source.replace(/#.*|\s/g, "");

/** Whether nothing has been added to a starter, in whichever language its comments are. */
export const isStarter = (source: string): boolean =>
  Object.values(STARTERS).some((starter) => withoutComments(source) === withoutComments(starter()));

export function withChange(source: string, { line, text }: Change): string {
  return source
    .split("\n")
    .map((old, at) => (at + 1 === line ? text : old))
    .join("\n");
}

export function refusalOf(source: string): ProblemCode | undefined {
  if (new TextEncoder().encode(source).length > MOST_PROGRAM_BYTES) return "programTooLong";
  return source.includes("\0") ? "programNotText" : undefined;
}

const withUnixLineEnds = (source: string): string => source.replace(/\r\n?/g, "\n");

function programsFor(task: Task): Kind {
  const record = { name: "program", scope: scopeOf("all", task) };
  return {
    name: `program-${task}`,
    title: () => checkWords().kept.title,
    label: ({ number }) => checkWords().kept.label(number),
    summary({ text }) {
      // Most programs begin as the starter does, so its lines would not tell them apart.
      const starter = STARTERS[task]().split("\n");
      const lines = text.trimEnd().split("\n");
      const own = lines.find((line) => line.trim() && !starter.includes(line)) ?? "";
      return checkWords().kept.summary(lines.length, excerpt(own));
    },
    older: ["source", "replaced"].map((field) => ({ ...record, id: field, field })),
  };
}

export type Program = ReturnType<typeof createProgram>;

export function createProgram(store: Store, task: Task) {
  const shelf = shelfOf(store, programsFor(task));
  const ofAllTasks = store.record("program", "all", { way: text });
  const source = computed(() => shelf.open.value?.text ?? STARTERS[task]());
  const problem = signal<WordedProblem>();

  /** A refused text leaves the last program as it was. */
  function write(given: string, keep: (source: string) => void): boolean {
    const refusal = refusalOf(given);
    problem.value = refusal && checkProblem(refusal);
    if (refusal) return false;
    keep(withUnixLineEnds(given));
    return true;
  }

  return {
    task,
    shelf,
    source,
    problem: computed(() => problem.value),
    /** Whether the visitor last chose to run a program or to paste, if they have chosen. */
    way: computed(() => ofAllTasks.saved.value.way || undefined),
    setWay: (way: "run" | "paste"): void => ofAllTasks.update({ way }),
    edit: (typed: string): boolean => write(typed, (text) => shelf.save(shelf.open.peek(), text)),
    /** Opens another program. The present one stays on the shelf. */
    open: (given: string): boolean => write(given, (text) => shelf.keep(text)),
    refuse(code: ProblemCode | undefined): void {
      problem.value = code && checkProblem(code);
    },
    /** The program that was used before this one, if any was. */
    previous: computed(() => shelf.items.value.find(({ text }) => text && text !== source.value)),
  };
}
