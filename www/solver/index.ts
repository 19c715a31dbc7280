// The only way into the wasm. Everything that is known about a puzzle comes through here.
import { type Explanation, type Problem, Shortcut } from "./generated/three_jugs";

export type * from "./generated/three_jugs";
export {
  diagnose,
  mistakeNames,
  readAmounts,
  readCapacity,
  readQuestion,
  runMistake,
  Session,
  solve,
  tellingInputs,
} from "./generated/three_jugs";
export { loadSolver } from "./load";

export type Amounts = readonly number[];

export type Checked<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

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
export function withShortcut<T>([a, b, c]: Amounts, use: (shortcut: Shortcut) => T): T {
  const shortcut = new Shortcut(String(a), String(b), String(c));
  try {
    return use(shortcut);
  } finally {
    shortcut.free();
  }
}

/** Whether a goal has a reason against it that took no search. */
export function isRuledOut({ kind }: Explanation): boolean {
  return !["route", "exhausted", "unknown"].includes(kind);
}
