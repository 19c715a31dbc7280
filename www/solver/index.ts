// The only way into the wasm. Everything that is known about a puzzle comes through here.
import { Answer } from "./generated/three_jugs";
import type { Checked, Problem } from "./types";

export * from "./generated/three_jugs";
export { loadSolver } from "./load";

/** Calls the solver with a user's input. Refused input comes back as a value; bugs still throw. */
export function checked<T>(call: () => T): Checked<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof RangeError && "problem" in error)
      return { problem: error.problem as Problem };
    throw error;
  }
}

/** Lends the three-jug answer, which needs no search, and frees it afterwards. */
export function withAnswer<T>([a, b, c]: readonly number[], use: (answer: Answer) => T): T {
  const answer = new Answer(String(a), String(b), String(c));
  try {
    return use(answer);
  } finally {
    answer.free();
  }
}

/** The smallest amounts of that answer. `most` is in digits. */
export function firstAmounts(capacities: readonly number[], most: string): number[] {
  const pieces: number[][] = [];
  withAnswer(capacities, (answer) =>
    answer.first(most, (piece) => {
      // Many times as quick as `Array.from`, and as joining by `push`.
      const amounts = new Array<number>(piece.length);
      for (let at = 0; at < piece.length; at++) amounts[at] = piece[at] as number;
      pieces.push(amounts);
    }),
  );
  return ([] as number[]).concat(...pieces);
}
