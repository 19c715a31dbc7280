// Run: from the press of the button to the verdict, the search and the suspect lines.
import { batch, computed, signal } from "@preact/signals";
import type { ThreeJugs } from "../../../solver/types";
import type { Change, Clue, Python, RunRecord } from "../python/protocol";
import { type Printout, runOnce } from "./console";
import { evidentFault } from "./evident";
import {
  findChange,
  findClues,
  findMends,
  followOrder,
  followSearch,
  recordRun,
  suspectLines,
  withOverflow,
} from "./explain";
import { type Job, judge, type Verdict } from "./judge";
import type { ProblemCode } from "./problem";
import { MOST_PROGRAM_BYTES, type Program, withChange } from "./program";
import type { ReviewedSearch } from "./replay";
import type { StrayPrints } from "./stray-prints";

/** UTF-16 has a mark, and takes two bytes for what is one in the limit. */
const MOST_FILE_BYTES = 2 + 2 * MOST_PROGRAM_BYTES;

/** A verdict, and then its explanations as they arrive. */
export interface Report extends Verdict {
  source: string;
  strays?: StrayPrints;
  /** `null` is a search that could not be followed. */
  search?: ReviewedSearch | null;
  /** The search on the sample, where the input shown says nothing of its order. */
  order?: ReviewedSearch;
  clues?: Clue[];
  /** Edits that pass a sample of the inputs. */
  mends?: Change[];
  suspects?: number[];
  /** A change is looked for only on request. `null` says that none passed every input. */
  change?: Change | null;
  /** The run is recorded only on request. `null` says that it could not be. */
  record?: RunRecord | null;
}

export type Work =
  | { kind: "starting" | "following" | "findingLine" | "suggesting" | "recording" }
  | { kind: "running"; done: number; of: number };

/** Gives what went wrong, if anything did. */
async function startPython(python: Python): Promise<ProblemCode | undefined> {
  try {
    return (await python.start()) ? undefined : "pythonMissing";
  } catch {
    return "pythonFailed";
  }
}

const countLines = (source: string): number => source.split("\n").length;

export class Run {
  readonly work = signal<Work>();
  readonly report = signal<Report>();
  /** A run on an input of the visitor's choice, if that came after the report. */
  readonly trial = signal<Printout>();
  readonly search = computed(() => this.report.value?.search ?? undefined);
  /** Whether the program has been edited since it was run. */
  readonly isStale = computed(() => this.report.value?.source !== this.program.source.value);
  /** Whether the report's line numbers still hold. */
  readonly areLinesKept = computed(() => {
    const reported = this.report.value?.source;
    return reported !== undefined && countLines(reported) === countLines(this.program.source.value);
  });
  private stopper = new AbortController();

  constructor(
    private readonly python: Python,
    private readonly program: Program,
    private readonly openPuzzle: ThreeJugs,
  ) {}

  async start(): Promise<void> {
    if (this.work.peek()) return;
    this.forget();
    await this.withPython(this.program.source.peek(), (job) => this.judgeAndExplain(job));
  }

  /** Runs the program once, and judges nothing. */
  async tryOn(input: string): Promise<void> {
    if (this.work.peek()) return;
    await this.withPython(this.program.source.peek(), async (job) => {
      this.trial.value = await runOnce(job, input);
    });
  }

  async suggest(): Promise<void> {
    const report = this.report.peek();
    const mends = report?.mends;
    if (this.work.peek() || !mends) return;
    await this.withPython(report.source, async (job) => {
      this.work.value = { kind: "suggesting" };
      this.addToReport({ change: (await findChange(job, mends)) ?? null });
    });
  }

  async record(): Promise<void> {
    const report = this.report.peek();
    if (this.work.peek() || !report || report.record) return;
    await this.withPython(report.source, async (job) => {
      this.work.value = { kind: "recording" };
      const record = await recordRun(job, report, report.search ?? undefined);
      this.addToReport({ record: record ?? null });
    });
  }

  /** A verdict that is already known stands, without what was still to come. */
  stop(): void {
    this.stopper.abort();
    const work = this.work.peek();
    if (work && work.kind !== "starting") this.python.end();
    this.work.value = undefined;
  }

  /** Puts another program in the editor, and drops the report on the last one. */
  take(source: string): void {
    batch(() => {
      if (this.program.open(source)) this.forget();
    });
  }

  forget(): void {
    batch(() => {
      this.stop();
      this.report.value = undefined;
      this.trial.value = undefined;
    });
  }

  accept(change: Change): void {
    this.take(withChange(this.program.source.peek(), change));
  }

  goBack(): void {
    const previous = this.program.previous.peek();
    if (previous) this.take(previous.text);
  }

  async open(bytes: number, read: () => Promise<string>): Promise<void> {
    if (bytes > MOST_FILE_BYTES) return this.program.refuse("programTooLong");
    await read().then(
      (source) => this.take(source),
      () => this.program.refuse("programNotText"),
    );
  }

  private addToReport(more: Partial<Report>): void {
    const report = this.report.peek();
    this.report.value = report && { ...report, ...more };
  }

  /** A job that is stopped ends quietly. */
  private async withPython(source: string, use: (job: Job) => Promise<void>): Promise<void> {
    this.stopper = new AbortController();
    const stop = this.stopper.signal;
    const onProgress = (done: number, of: number): void => {
      this.work.value = { kind: "running", done, of };
    };
    this.program.refuse(undefined);
    this.work.value = { kind: "starting" };
    try {
      const problem = await startPython(this.python);
      stop.throwIfAborted();
      if (problem) return this.program.refuse(problem);
      onProgress(0, 1);
      await use({ python: this.python, task: this.program.task, source, stop, onProgress });
    } catch (error) {
      if (!stop.aborted) throw error;
    } finally {
      if (!stop.aborted) this.work.value = undefined;
    }
  }

  private async judgeAndExplain(job: Job): Promise<void> {
    const verdict = await judge(job, this.openPuzzle);
    const { ending } = verdict.execution;
    this.report.value = { ...verdict, source: job.source };
    const evident = evidentFault(verdict, job.source);
    if (evident) return this.addToReport({ ...evident, search: null });

    this.work.value = { kind: "following" };
    const search = await followSearch(job, verdict);
    const order = verdict.isRight ? undefined : await followOrder(job, verdict, search);
    const execution = withOverflow(verdict.execution, search);
    if (execution.ending.kind === "unsupported")
      return this.addToReport({ search: null, suspects: [] });
    this.addToReport({ execution, order, search: search ?? null });
    if (verdict.isRight) return this.addToReport({ suspects: [] });

    this.work.value = { kind: "findingLine" };
    const clues = await findClues(job, verdict, search);
    this.addToReport({ clues });
    const mends = await findMends(job, verdict, clues);
    this.addToReport({ mends, suspects: suspectLines(verdict.execution, mends) });
    // Memory that WebAssembly has taken is given back only when Python ends.
    if (ending.kind === "memory" || search?.review.fault?.kind === "endless") this.python.end();
  }
}
