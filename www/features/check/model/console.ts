// The console: what the program printed, in the report's run or on an input of the visitor's choice.
import { computed, signal } from "@preact/signals";
import type { WordedProblem } from "../../../core/strings/notation";
import { consoleWords } from "../strings/console";
import { type Execution, type Job, type Ran, runOn } from "./judge";

const MOST_INPUT_CHARS = 2 ** 16;
const TOO_LONG: WordedProblem = {
  code: "inputTooLong",
  sentence: () => consoleWords().inputTooLong,
};

/** One run, as the console shows it. */
export interface Printout extends Ran {
  source: string;
  input: string;
}

export async function runOnce(job: Job, input: string): Promise<Printout> {
  const ran = await runOn(job, input.replace(/\n$/, ""));
  // Memory that WebAssembly has taken is given back only when Python ends.
  if (ran.ending.kind === "memory") job.python.end();
  return { ...ran, source: job.source, input };
}

/** What the console needs of Run. */
interface Runner {
  work: { value: unknown };
  report: { value: { source: string; execution: Execution } | undefined };
  trial: { value: Printout | undefined };
  tryOn(input: string): Promise<void>;
}

export class Console {
  private readonly typed = signal<string>();
  readonly problem = signal<WordedProblem>();
  readonly isBusy = computed(() => this.run.work.value !== undefined);
  /** The report itself says how its run ended. */
  readonly isTrial = computed(() => this.run.trial.value !== undefined);
  readonly printout = computed((): Printout | undefined => {
    const report = this.run.report.value;
    if (this.run.trial.value || !report) return this.run.trial.value;
    return { ...report.execution, source: report.source, input: report.execution.input.text };
  });
  /** Until the visitor types one, the input is the one that was run last. */
  readonly input = computed(() => this.typed.value ?? this.printout.value?.input ?? this.example);

  constructor(
    private readonly run: Runner,
    private readonly example: string,
  ) {}

  edit(input: string): void {
    this.typed.value = input;
    this.problem.value = input.length > MOST_INPUT_CHARS ? TOO_LONG : undefined;
  }

  async start(): Promise<void> {
    if (!this.problem.peek()) await this.run.tryOn(this.input.peek());
  }
}
