// Predict: the student's entries, level by level. The solver judges each one.
import { batch, computed, effect, signal } from "@preact/signals";
import {
  type Amounts,
  type Card,
  checked,
  type Problem,
  readAmounts,
  type Verdict,
} from "../solver";
import { progress as searchProgress } from "./cursor";
import { textOf } from "./link";
import { playClips, stopClips } from "./reel";
import { saved } from "./saved";
import { ask, key, setup, solver } from "./store";

/** Of a larger level, any this many will do. */
const MOST_ASKED = 12;

const EMPTY = {
  level: 1,
  /** The indices of this level's states that have been entered or given. */
  entered: [] as number[],
  /** The state that a hint is out for, or 0. */
  hinted: 0,
  /** The state on the jugs. */
  latest: 0,
  unaided: 0,
  afterHint: 0,
  given: 0,
  wrong: 0,
  isEnded: false,
};

const { progress, update } = saved("predict", key, EMPTY);

export { progress as prediction };

export type Reply =
  | { kind: "verdict"; verdict: Verdict; guess: Amounts }
  | { kind: "given"; card: Card }
  | { kind: "problem"; problem: Problem };

export const reply = signal<Reply>();

export const isFinished = computed(() => {
  const { lastLevel, status } = searchProgress.value;
  return progress.value.isEnded || (progress.value.level > lastLevel && status !== "running");
});

/** The level being asked for, once the search has got that far. */
export const askedLevel = computed(() => {
  const { level } = progress.value;
  if (isFinished.value || level > searchProgress.value.lastLevel) return undefined;
  const [row] = solver().rows("bfs", level, level + 1, 2, 0);
  return row && { level, first: row.first, size: row.size, asked: Math.min(row.size, MOST_ASKED) };
});

export function cardAt(index: number): Card | undefined {
  return solver().cards("bfs", index, index + 1)[0];
}

/** Judges an entry, and tells whether it was right. */
export function enter(cells: string[]): boolean {
  const { level, entered, hinted, unaided, afterHint, wrong } = progress.peek();
  const judged = checked(() => solver().predict(level, entered, cells.join(" ")));
  if (judged.problem) {
    reply.value = { kind: "problem", problem: judged.problem };
    return false;
  }
  const verdict = judged.value;
  const guess = Array.from(readAmounts(cells.join(" "), setup.peek().capacities.length));
  batch(() => {
    reply.value = { kind: "verdict", verdict, guess };
    if (verdict.kind === "right") {
      update(verdict.index === hinted ? { afterHint: afterHint + 1 } : { unaided: unaided + 1 });
      accept(verdict.index);
    } else if (verdict.kind !== "alreadyEntered") {
      update({ wrong: wrong + 1 });
    }
  });
  return verdict.kind === "right";
}

/** Hints at a missing state or, if it has had its hint, gives it. */
export function help(): void {
  const [asked, { entered, hinted, given }] = [askedLevel.peek(), progress.peek()];
  if (!asked) return;
  const card = hinted === 0 ? undefined : cardAt(hinted);
  batch(() => {
    reply.value = card && { kind: "given", card };
    if (card) {
      update({ given: given + 1 });
      accept(hinted);
      return;
    }
    let missing = asked.first;
    while (entered.includes(missing)) missing++;
    stopClips();
    update({ hinted: missing, latest: cardAt(missing)?.parent ?? 0 });
  });
}

function accept(index: number): void {
  const { level, entered, hinted, latest } = progress.peek();
  const [flow, shown] = [cardAt(index)?.flow, cardAt(latest)?.amounts];
  if (flow && shown) playClips([{ flow }], shown);
  const isComplete = entered.length + 1 >= (askedLevel.peek()?.asked ?? 0);
  update(
    isComplete
      ? { latest: index, level: level + 1, entered: [], hinted: 0 }
      : { latest: index, entered: [...entered, index], hinted: hinted === index ? 0 : hinted },
  );
}

export function show(index: number): void {
  stopClips();
  update({ latest: index });
}

export function endEarly(): void {
  update({ isEnded: true });
}

export function startOver(): void {
  batch(() => {
    stopClips();
    reply.value = undefined;
    update(EMPTY);
  });
}

export function askSimilar(): void {
  ask(textOf(solver().similar(Math.floor(Math.random() * 2 ** 32))));
  startOver();
}

export function startPredicting(): void {
  effect(() => {
    key.value;
    reply.value = undefined;
  });
}
