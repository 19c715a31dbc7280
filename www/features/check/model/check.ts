// Check: a program that is run, or an output and a search that are pasted. The solver judges them.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ModeContext } from "../../../core/model/context";
import { hasGoal, SAMPLE } from "../../../core/model/link";
import type { Posed, Task, ThreeJugs } from "../../../solver/types";
import type { Python } from "../python/protocol";
import { Console } from "./console";
import { keepReport } from "./kept-report";
import { ladderRecord } from "./ladder";
import { createMistakes, type Mistakes } from "./mistakes";
import {
  createPastedOutput,
  createPastedStates,
  type PastedOutput,
  type PastedStates,
} from "./paste";
import { createProgram, type Program } from "./program";
import { Replay } from "./replay";
import { Run } from "./run";
import type { Stepper } from "./stepper";
import { inputOn, sampleInput } from "./task";
import { Walk } from "./walk";

export class Check {
  readonly question: ModeContext["question"];
  readonly isAmounts: boolean;
  readonly task: Task;
  /** The input whose output is to be pasted. */
  readonly input: Posed;
  readonly program: Program;
  readonly run: Run;
  readonly console: Console;
  readonly output: PastedOutput;
  readonly states: PastedStates;
  readonly mistakes: Mistakes;
  readonly replay = signal<Replay>();
  readonly walk = signal<Walk>();

  readonly isPasting = computed(() => {
    if (this.context.link.value.states !== undefined) return true;
    const chosen = this.program.way.value;
    return chosen ? chosen === "paste" : this.output.text.value !== "";
  });
  /** The typical mistake that is being watched, unless a run's report has its place. */
  readonly mistake = computed(() =>
    this.isPasting.value || !this.run.report.value ? this.mistakes.run.value : undefined,
  );
  readonly hasReport = computed(() =>
    Boolean(this.replay.value ?? (!this.isPasting.value && this.run.report.value)),
  );
  readonly passedTasks = computed(() => this.ladder.saved.value.passed);
  /** Whether a run has passed every input, or pasted outputs have passed all those to try by hand. */
  private readonly passes = computed(
    () => this.run.report.value?.isRight || !this.output.nextInput.value.input,
  );
  private readonly ladder: ReturnType<typeof ladderRecord>;
  private readonly search = computed(() =>
    this.isPasting.value ? this.states.search.value.value : this.run.search.value,
  );
  /** A record is of one text, so an edit closes it. */
  private readonly record = computed(() =>
    this.isPasting.value || this.run.isStale.value ? undefined : this.run.report.value?.record,
  );
  private readonly stops: (() => void)[];

  constructor(
    readonly context: ModeContext,
    python: Python,
  ) {
    context.study.want({});
    this.question = context.question;
    this.isAmounts = !hasGoal(this.question.text);
    this.task = context.link.peek().task;
    this.input = this.isAmounts
      ? inputOn(this.task, this.question.capacities)
      : sampleInput(this.task);
    this.program = createProgram(context.store, this.task);
    this.run = new Run(python, this.program, this.question.capacities);
    this.console = new Console(this.run, this.input.text);
    this.output = createPastedOutput(context, this.input);
    this.states = createPastedStates(context, this.input, () => this.program.setWay("paste"));
    this.mistakes = createMistakes(context, this.task);
    this.ladder = ladderRecord(context.store);
    if (!context.link.peek().embed) this.ladder.update({ task: this.task });
    this.stops = [
      keepReport(this.run, context.store, `${this.task} ${this.question.capacities}`),
      this.passes.subscribe((passes) => passes && this.markPassed()),
      effect(() => this.openReplay()),
      this.record.subscribe((record) => record || this.leaveWalk()),
    ];
  }

  private markPassed(): void {
    this.ladder.update({ passed: [...new Set([...this.passedTasks.peek(), this.task])] });
  }

  /** Gives the function that closes it. */
  private openReplay(): () => void {
    const mistake = this.mistake.value;
    const search = mistake ?? (this.isAmounts ? this.search.value : undefined);
    const replay = search && new Replay(this.context, search);
    const stopResuming = mistake && replay && untracked(() => this.mistakes.resume(replay));
    this.replay.value = replay;
    return () => {
      stopResuming?.();
      replay?.close();
    };
  }

  /** What Next and Back step through. */
  stepper(): Stepper | undefined {
    return (this.walk.value ?? this.replay.value)?.stepper;
  }

  /** Opens the recorded run at its fault. */
  async startWalk(): Promise<void> {
    await this.run.record();
    const record = this.record.peek();
    if (!record) return;
    batch(() => {
      const replay = this.replay.peek();
      this.leaveWalk();
      replay?.stepper.goToStart();
      replay?.setInView(false);
      this.walk.value = new Walk(this.context.speed, record, replay);
    });
  }

  /** Gives whether there was one to leave. */
  leaveWalk(): boolean {
    const walk = this.walk.peek();
    walk?.close();
    this.walk.value = undefined;
    return walk !== undefined;
  }

  /** Opens Check anew, so that nothing of one task shows in another. */
  chooseTask(task: Task): void {
    batch(() => {
      this.context.changeLink({ task, states: undefined });
      this.context.chooseMode("check");
    });
  }

  setPasting(pastes: boolean): void {
    const { link, changeLink } = this.context;
    batch(() => {
      this.run.stop();
      this.program.setWay(pastes ? "paste" : "run");
      if (link.peek().states) changeLink({ states: undefined });
    });
  }

  /** An output and its states are of one run, so a change to either parts a pair that was judged. */
  editOutput(typed: string): void {
    const { output, states } = this;
    const isPair = output.isSubmitted.peek() || this.context.link.peek().states;
    batch(() => {
      if (isPair && states.search.peek().value) {
        states.edit(states.text.peek());
        states.setAside();
      }
      output.edit(typed);
    });
  }

  editStates(typed: string): void {
    const { output, states } = this;
    batch(() => {
      if (output.isSubmitted.peek() && states.search.peek().value) output.edit(output.text.peek());
      states.edit(typed);
    });
  }

  /** Moves a program that was pasted as an output to the editor. */
  takePasted(): void {
    batch(() => {
      this.run.take(this.output.text.peek());
      this.setPasting(false);
    });
  }

  /** Opens the puzzle whose output is to be pasted next. */
  tryInput(capacities: ThreeJugs): void {
    this.program.setWay("paste");
    this.context.ask({ jugs: capacities.join() });
  }

  trySample(): void {
    this.context.ask(SAMPLE);
  }

  close(): void {
    this.run.stop();
    this.leaveWalk();
    for (const stop of this.stops) stop();
  }
}
