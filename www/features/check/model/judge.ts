// Takes a Python program through the inputs of `jugs test`. Python runs it, and the solver judges.
import { checked, diagnose, inputsByHand, rightOutput, testInputs } from "../../../solver";
import type { Diagnosis, Posed, Task, ThreeJugs } from "../../../solver/types";
import type { Ending, Limit, Python, Requests, Transcript } from "../python/protocol";
import { inputOn, sampleInput } from "./task";

export const SECONDS_PER_INPUT = 5;
const JUDGES_LIMIT: Limit = { seconds: SECONDS_PER_INPUT, steps: Number.MAX_SAFE_INTEGER };
/** Once an input fails, a smaller one that fails is looked for within this many steps. */
const SHRINKING_STEPS = 100_000;
/** A right program is watched on the page's puzzle or, if that is too much for it, on the sample. */
const LARGEST_SHOWN = 100_000;

/** A program that is being checked, until `stop` aborts. */
export interface Job {
  python: Python;
  task: Task;
  source: string;
  stop: AbortSignal;
  onProgress(done: number, of: number): void;
}

/** One run of a program on one input. */
export interface Execution {
  input: Posed;
  ending: Ending;
  output: string;
  transcript?: Transcript;
  /** An output is judged only if the program ended well. */
  diagnosis?: Diagnosis;
  steps: number;
  usesFiles?: boolean;
  /** Whether Python had to be ended, so that nothing more can be learnt. */
  isLost?: boolean;
}

export type Ran = Omit<Execution, "input">;

export interface Verdict {
  /** The smallest input found to fail or, for a right program, the one to show. */
  execution: Execution;
  isRight: boolean;
  isUsaco: boolean;
  inputs: Posed[];
}

export const answerOf = ({ task, text }: Posed): string => rightOutput(task, text);

const passes = (execution: Execution): boolean => execution.diagnosis?.isRight ?? false;

/** Throws if the job is stopped, before or meanwhile. */
export async function askPython<Name extends keyof Requests>(
  { python, stop }: Job,
  name: Name,
  request: Requests[Name][0],
  limit: Limit,
) {
  stop.throwIfAborted();
  const answer = await python.ask(name, request, limit);
  stop.throwIfAborted();
  return answer;
}

export async function runOn(job: Job, input: string, limit = JUDGES_LIMIT): Promise<Ran> {
  const request = { source: job.source, input };
  const { reply, lost = "unsupported" } = await askPython(job, "run", request, limit);
  const ending: Ending = { kind: lost, error: "", message: "", lines: [] };
  return reply ?? { ending, output: "", steps: 0, isLost: true };
}

async function execute(job: Job, input: Posed, limit?: Limit): Promise<Execution> {
  const reply = await runOn(job, input.text, limit);
  if (reply.ending.kind !== "ended") return { input, ...reply };
  const { value, problem } = checked(() => diagnose(input.task, input.text, reply.output));
  if (problem) return { input, ...reply, ending: { ...reply.ending, kind: "flood" } };
  return { input, ...reply, diagnosis: value };
}

/** The failure on the earliest of the inputs that can be found cheaply. */
async function shrink(job: Job, failure: Execution, inputs: Posed[]): Promise<Execution> {
  if (failure.isLost) return failure;
  let stepsUsed = 0;
  for (const input of inputs) {
    if (stepsUsed > SHRINKING_STEPS || input.text === failure.input.text) break;
    const execution = await execute(job, input, { ...JUDGES_LIMIT, steps: SHRINKING_STEPS });
    // The program was not given its whole time, so this timeout proves nothing.
    if (execution.ending.kind === "timeout") break;
    if (!passes(execution)) return execution;
    stepsUsed += execution.steps;
  }
  return failure;
}

/** The tricky inputs go first, since some programs fill a table of millions on every run. */
async function firstFailure(job: Job, inputs: Posed[]): Promise<Execution | undefined> {
  const tricky = new Set(inputsByHand().map(String));
  const isTricky = (input: Posed): boolean => tricky.has(String(input.jugs));
  // The first input has been passed already.
  const untried = inputs.slice(1);
  const order = [...untried.filter(isTricky), ...untried.filter((input) => !isTricky(input))];
  for (const [done, input] of order.entries()) {
    job.onProgress(done + 1, inputs.length);
    const execution = await execute(job, input);
    if (!passes(execution)) return isTricky(input) ? shrink(job, execution, inputs) : execution;
  }
  return undefined;
}

async function executeToShow(job: Job, shown: ThreeJugs, inputs: Posed[]): Promise<Execution> {
  const largest = Math.max(...shown);
  const sample = sampleInput(job.task);
  const execution = await execute(job, largest > LARGEST_SHOWN ? sample : inputOn(job.task, shown));
  // Past the judge's limits a program owes no answer.
  const isOwed = largest <= Math.max(...inputs.flatMap(({ jugs }) => jugs));
  if (passes(execution) || isOwed) return execution;
  return (await job.python.start()) ? execute(job, sample) : execution;
}

/** A program that passes every input is then run on `shown`, if that is given. */
export async function judge(job: Job, shown?: ThreeJugs): Promise<Verdict> {
  const [smallest = sampleInput(job.task)] = testInputs(job.task, true);
  const first = await execute(job, smallest);
  const isUsaco = first.usesFiles || (!passes(first) && job.source.includes("milk3"));
  const inputs = testInputs(job.task, isUsaco);
  const failure = passes(first) ? await firstFailure(job, inputs) : first;
  const execution = failure ?? (shown ? await executeToShow(job, shown, inputs) : first);
  return { execution, isRight: passes(execution), isUsaco, inputs };
}
