// What comes after a verdict: the program's search, the lines behind its fault, and a change.
import { allPours, checked, review } from "../../../solver";
import { type Posed, type Pour, type State, sameState, type Task } from "../../../solver/types";
import type { Case, Change, Clue, Limit, RunRecord, Symptom } from "../python/protocol";
import {
  answerOf,
  askPython,
  type Execution,
  type Job,
  judge,
  SECONDS_PER_INPUT,
  type Verdict,
} from "./judge";
import { withChange } from "./program";
import type { ReviewedSearch } from "./replay";
import { hasOneAnswer, hasSearch, inputOn, sampleInput } from "./task";

/** The steps decide what is found. The seconds stop only a program whose steps are very slow. */
const EDITING_LIMIT: Limit = { steps: 200_000, seconds: 30 };
/** Each run of a program that floods or eats memory is slow, and few edits mend it. */
const UNRULY_LIMIT: Limit = { steps: 100_000, seconds: 3 };
/** Being watched takes a program many times its own steps. */
const FOLLOWING = { leastSteps: 100_000, mostSteps: 2_000_000, factor: 30, seconds: 30 };
const TRACING_STEPS = 400_000;
const MOST_SUSPECTS = 3;
/** Within USACO's limit, and with amounts that are not mistaken for indices. */
const PROBES = [
  [8, 9, 10],
  [7, 11, 15],
  [13, 6, 17],
];

const endsOf = ({ before, state }: Pour): [State, State] => [before, state];

function probes(task: Task) {
  if (!hasSearch(task)) return [];
  return PROBES.map((jugs) => ({
    input: inputOn(task, jugs).text,
    pours: allPours(jugs.join()).map(endsOf),
  }));
}

/** A pour as the page's hooks and Python name it. */
export const pourName = ({ from, to }: Pour): string => `${from}>${to}`;

const caseOf = (input: Posed): Case => ({ input: input.text, answer: answerOf(input) });

/** A run that Python did not survive would only end it again, unless its search gives a place to stop. */
export function canRunAgain(
  { isLost, ending }: Execution,
  search?: ReviewedSearch | null,
): boolean {
  return ending.kind !== "syntax" && (!isLost || Boolean(search));
}

function watched({ source, task }: Job, { execution, isRight }: Verdict) {
  return { source, input: execution.input.text, isRight, probes: probes(task) };
}

function followingLimit({ ending, steps, isLost }: Execution): Limit {
  const { leastSteps, mostSteps, factor, seconds } = FOLLOWING;
  // A call that could not be interrupted may hang again, so it gets no longer than it had.
  if (isLost) return { steps: leastSteps / 2, seconds: SECONDS_PER_INPUT };
  // A search that never ends shows its fault early.
  if (ending.kind === "timeout") return { steps: leastSteps / 2, seconds };
  return { steps: Math.min(mostSteps, leastSteps + factor * steps), seconds };
}

/** A program that first fills a large table gets the steps for that too. */
function tracingLimit(execution: Execution): Limit {
  const { steps, seconds } = followingLimit(execution);
  return { steps: Math.max(steps, TRACING_STEPS), seconds };
}

export async function followSearch(
  job: Job,
  verdict: Verdict,
): Promise<ReviewedSearch | undefined> {
  const { execution } = verdict;
  if (execution.ending.kind === "syntax" || !hasSearch(job.task)) return undefined;
  await job.python.start();
  const { reply } = await askPython(
    job,
    "follow",
    watched(job, verdict),
    followingLimit(execution),
  );
  if (!reply) return undefined;
  const jugs = execution.input.jugs.join();
  const isWhole = reply.hasEnded && !execution.diagnosis?.mayStopEarly;
  const { value } = checked(() => review(jugs, reply.states, isWhole, reply.soundPours.join()));
  if (!value) return undefined;
  return { jugs, states: reply.states, review: value };
}

/**
 * A count or a route is the shortest only if the search is breadth-first. The input that fails may
 * be too small to show that it is not, so the search is then followed on the sample too.
 */
export async function followOrder(
  job: Job,
  verdict: Verdict,
  search: ReviewedSearch | undefined,
): Promise<ReviewedSearch | undefined> {
  const { diagnosis } = verdict.execution;
  if (job.task === "amounts" || !diagnosis || !search) return undefined;
  if (search.review.fault || search.review.detour) return undefined;
  const execution = { ...verdict.execution, input: sampleInput(job.task) };
  return followSearch(job, { ...verdict, execution });
}

/** Calls that outgrew the browser's stack, while they came to one state again and again, are a crash. */
export function withOverflow(execution: Execution, search: ReviewedSearch | undefined): Execution {
  const { ending } = execution;
  if (ending.kind !== "unsupported" || search?.review.fault?.kind !== "endless") return execution;
  const overflow = { error: "RecursionError", message: "the stack overflowed" };
  return { ...execution, ending: { ...ending, ...overflow, kind: "crash" } };
}

function symptomOf(
  { input, diagnosis, transcript }: Execution,
  search: ReviewedSearch | undefined,
): Symptom {
  const fault = search?.review.fault;
  const place = search?.review.steps.at(-1)?.place;
  switch (fault?.kind) {
    case "impossible":
      return { kind: fault.kind, state: fault.state, source: fault.from, place };
    case "endless":
      return { kind: fault.kind, state: fault.state, times: fault.times, place };
    case "missing":
      return { kind: fault.kind, state: fault.pour.state, source: fault.pour.before };
  }
  if (!diagnosis) return { kind: "unknown" };
  const printed = transcript?.pieces.filter(({ stream, line }) => stream === "stdout" && line > 0);
  const prints = [...new Set(printed?.map(({ line }) => line))];
  const { missing, extra, repeated, hasManyLines } = diagnosis;
  const [amount] = [missing, extra, repeated].flatMap((one) => one.smallest);
  const [, , water = 0] = input.jugs;
  const state = amount === undefined ? undefined : [0, water - amount, amount];
  // An answer that is printed many times repeats its amounts, whatever the search did.
  const twice = hasManyLines ? undefined : repeated.smallest[0];
  return { kind: "output", state, prints, repeated: twice };
}

/** The line at which Python raised. Where a program was merely stopped says nothing of its fault. */
function raisingLine({ ending }: Execution): number | undefined {
  return ending.kind === "timeout" || ending.kind === "memory" ? undefined : ending.lines[0];
}

export async function findClues(
  job: Job,
  verdict: Verdict,
  search: ReviewedSearch | undefined,
): Promise<Clue[]> {
  const { execution } = verdict;
  if (!canRunAgain(execution, search)) return [];
  await job.python.start();
  const crashLine = execution.ending.kind === "crash" ? raisingLine(execution) : undefined;
  const symptom = { ...symptomOf(execution, search), crashLine };
  const { jugs } = execution.input;
  const source = symptom.kind === "missing" ? symptom.source : undefined;
  const pours = source
    ? allPours(jugs.join()).filter(({ before }) => sameState(before, source))
    : [];
  const request = { ...watched(job, verdict), symptom, pours: pours.map(endsOf) };
  const { reply = [] } = await askPython(job, "explain", request, tracingLimit(execution));
  return reply;
}

export async function recordRun(
  job: Job,
  verdict: Verdict,
  search: ReviewedSearch | undefined,
): Promise<RunRecord | undefined> {
  const { execution, isRight } = verdict;
  const isFaultless = isRight && !search?.review.fault;
  const symptom: Symptom = isFaultless ? { kind: "none" } : symptomOf(execution, search);
  const request = { ...watched(job, verdict), symptom };
  const { reply } = await askPython(job, "walk", request, followingLimit(execution));
  return reply?.steps.length ? reply : undefined;
}

export const linesOf = (clues: Clue[]): number[] =>
  clues.flatMap(({ lines }) => lines.map(({ line }) => line));

/** Edits of the clues' lines that seem to mend the program. */
export async function findMends(job: Job, verdict: Verdict, clues: Clue[]): Promise<Change[]> {
  const { execution, inputs } = verdict;
  const raising = raisingLine(execution);
  const lines = raising ? [raising, ...linesOf(clues)] : linesOf(clues);
  if (lines.length === 0 || !canRunAgain(execution)) return [];
  if (!hasOneAnswer(job.task)) return [];
  await job.python.start();
  const isUnruly = execution.ending.kind === "flood" || execution.ending.kind === "memory";
  const cases = inputs.map(caseOf);
  const request = {
    source: job.source,
    failing: caseOf(execution.input),
    cases,
    lines,
    probes: probes(job.task),
  };
  const { reply = [] } = await askPython(
    job,
    "mend",
    request,
    isUnruly ? UNRULY_LIMIT : EDITING_LIMIT,
  );
  return reply;
}

/** The lines that are known to be at fault: an edit mends them, or Python raised there. */
export function suspectLines(execution: Execution, mends: Change[]): number[] {
  const raising = raisingLine(execution);
  const lines = [...mends.map(({ line }) => line), ...(raising ? [raising] : [])];
  return [...new Set(lines)].slice(0, MOST_SUSPECTS);
}

/** The first of these changes with which the program passes every input. */
export async function findChange(job: Job, mends: Change[]): Promise<Change | undefined> {
  for (const change of mends) {
    await job.python.start();
    const { isRight } = await judge({ ...job, source: withChange(job.source, change) });
    if (isRight) return change;
  }
  return undefined;
}
