// A search as JSON. docs/links.md has the format.

import type { Watch } from "../../../core/watch/model/watch";
import type { Card, QuestionText, State } from "../../../solver/types";

const MOST_EXPORTED_STATES = 100_000;

function aimOf({ any, total, goal }: QuestionText): object {
  if (any !== undefined) return { kind: "any", amount: Number(any) };
  if (total !== undefined) return { kind: "total", amount: Number(total) };
  if (goal === undefined) return { kind: "amounts" };
  const amounts = goal.split(",").map((amount) => (amount === "_" ? null : Number(amount)));
  return { kind: "state", amounts };
}

function statesByLevel(cards: Card[]): State[][] {
  const levels: State[][] = [];
  for (const { level, state } of cards) {
    levels[level] ??= [];
    levels[level].push(state);
  }
  return levels;
}

function entryOf({ state, level, parent, pour, answer }: Card): object {
  return {
    state,
    level,
    parent: parent ?? null,
    move: pour ? { from: pour.from, to: pour.to, amount: pour.amount } : null,
    answer: answer !== undefined,
  };
}

function canExport({ cursor, isBeyond, isHeld }: Watch): boolean {
  const isTooLarge = cursor.progress.value.stateCount > MOST_EXPORTED_STATES;
  return !isTooLarge && !isBeyond.value && !isHeld.value;
}

function traceJson({ question, cursor }: Watch): string {
  const { capacities, start, tap, drain, text } = question;
  const { stateCount, status } = cursor.progress.peek();
  const cards = cursor.search.peek().cards(0, stateCount);
  const trace = {
    format: "three-jugs-trace",
    version: 1,
    puzzle: { capacities, start, tap, drain, aim: aimOf(text) },
    search: cursor.search.peek().name,
    status,
    levels: statesByLevel(cards),
    states: cards.map(entryOf),
  };
  return JSON.stringify(trace);
}

/** Gives a function that writes the file, unless the search is too large or its answer is held back. */
export function traceFile(watch: Watch): (() => string) | undefined {
  return canExport(watch) ? () => traceJson(watch) : undefined;
}
