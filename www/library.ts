// The npm package's API.
import * as solver from "./solver";
import type { Answer } from "./solver/types";

/** Where water comes from or goes to. */
export type Place = "A" | "B" | "C" | "D" | "E" | "F" | "tap" | "drain";

/** An amount in some jug, amounts jug by jug with `null` for any, or a total. */
export type Goal = { any: number } | { state: readonly (number | null)[] } | { total: number };

export interface Puzzle {
  /** 2 to 6 whole numbers from 1 to 10^15. */
  capacities: readonly number[];
  goal: Goal;
  /** By default the last jug is full or, with a tap, all are empty. */
  start?: readonly number[];
  /** Whether a jug may be filled. */
  tap?: boolean;
  /** Whether a jug may be emptied. */
  drain?: boolean;
  /** What a best solution has least of. By default `"moves"`. */
  minimize?: "moves" | "poured";
}

export interface Move {
  from: Place;
  to: Place;
  amount: number;
  /** The amounts afterwards. */
  state: number[];
}

export type Solution =
  | {
      reachable: true;
      /** Rounded, should it pass 2^53. */
      poured: number;
      moves: Move[];
    }
  | { reachable: false /** An English sentence. */; reason: string };

let isReady = false;

/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await solver.loadSolver();
  isReady = true;
}

/**
 * The amounts that C can hold while A is empty, ascending.
 * @throws {RangeError} unless each capacity is a whole number from 1 to 10^15, or if there are
 * more than 100,000,000 amounts.
 */
export function reachable(a: number, b: number, c: number): number[] {
  return first(a, b, c, Number.MAX_SAFE_INTEGER);
}

/** The `most` smallest of those amounts, ascending. */
export function first(a: number, b: number, c: number, most: number): number[] {
  return Array.from(ask([a, b, c], (answer) => answer.first(digits(most))));
}

/** How many of those amounts there are. */
export function count(a: number, b: number, c: number): number {
  return ask([a, b, c], (answer) => answer.count());
}

/** Whether C can hold `amount` while A is empty. */
export function has(a: number, b: number, c: number, amount: number): boolean {
  return ask([a, b, c], (answer) => answer.has(digits(amount)));
}

/**
 * A best solution of a puzzle with 2 to 6 jugs.
 * @throws {RangeError} on bad rules, or if the search passes 5,000,000 states.
 */
export function solve(puzzle: Puzzle): Solution {
  requireReady();
  const { capacities, goal, start, tap = false, drain = false, minimize = "moves" } = puzzle;
  if (minimize !== "moves" && minimize !== "poured") {
    throw new RangeError(`minimize must be "moves" or "poured", not ${JSON.stringify(minimize)}`);
  }
  const wanted = (amount: number | null): string => (amount === null ? "_" : digits(amount));
  const solved = solver.solve(
    {
      jugs: capacities.map(digits).join(" "),
      start: start?.map(digits).join(" "),
      tap,
      drain,
      any: goal && "any" in goal ? digits(goal.any) : undefined,
      goal: goal && "state" in goal ? goal.state.map(wanted).join(" ") : undefined,
      total: goal && "total" in goal ? digits(goal.total) : undefined,
    },
    minimize === "poured",
  );
  if ("reason" in solved) return { reachable: false, reason: solved.reason };
  return { reachable: true, poured: solved.poured, moves: solved.moves as Move[] };
}

function ask<T>(capacities: number[], use: (answer: Answer) => T): T {
  requireReady();
  capacities.forEach(digits);
  return solver.withAnswer(capacities, use);
}

function requireReady(): void {
  if (!isReady) throw new Error("three-jugs: call and await init() first");
}

/** The solver's parser judges every number, so it gets each as text, with no exponent. */
function digits(number: number): string {
  if (typeof number !== "number") throw new TypeError(`expected a number, not ${typeof number}`);
  return Number.isInteger(number) ? BigInt(number).toString() : String(number);
}
