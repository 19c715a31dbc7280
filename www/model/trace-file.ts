// The trace as JSON. docs/links.md has the format.
import { progress, shownSearch } from "./cursor";
import { setup, solver } from "./store";

export const MOST_EXPORTED_STATES = 100_000;

export function traceJson(): string {
  const { capacities, start, tap, drain, aim } = setup.peek();
  const { stateCount, status } = progress.peek();
  const cards = solver().cards(shownSearch.peek(), 0, stateCount);
  const levels: number[][][] = [];
  for (const { level, amounts } of cards) {
    levels[level] ??= [];
    levels[level].push(amounts);
  }
  return JSON.stringify({
    format: "three-jugs-trace",
    version: 1,
    puzzle: { capacities, start, tap, drain, aim },
    search: shownSearch.peek(),
    status,
    levels,
    states: cards.map(({ amounts, level, parent, flow, isAnswer }) => ({
      state: amounts,
      level,
      parent: parent ?? null,
      move: flow ? { from: flow.from, to: flow.to, amount: flow.amount } : null,
      answer: isAnswer,
    })),
  });
}
