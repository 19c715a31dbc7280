// The types of release 0.1.0. What is taken may widen, and what is given may gain fields.
import type { Goal, Move, Place, Puzzle, Solution } from "three-jugs";
import * as jugs from "three-jugs";

type OldPlace = "A" | "B" | "C" | "D" | "E" | "F" | "tap" | "drain";
type OldGoal = { any: number } | { state: readonly (number | null)[] } | { total: number };
type OldMove = { from: OldPlace; to: OldPlace; amount: number; state: number[] };
type OldSolution =
  { reachable: true; poured: number; moves: OldMove[] } | { reachable: false; reason: string };
type OldPuzzle = {
  capacities: readonly number[];
  goal: OldGoal;
  start?: readonly number[];
  tap?: boolean;
  drain?: boolean;
  minimize?: "moves" | "poured";
};

type Fits<Given extends Wanted, Wanted> = Given;

export type Checks = [
  Fits<OldPlace, Place>,
  Fits<Place, OldPlace>,
  Fits<OldGoal, Goal>,
  Fits<OldPuzzle, Puzzle>,
  Fits<keyof OldPuzzle, keyof Puzzle>,
  Fits<Move, OldMove>,
  Fits<Solution, OldSolution>,
];

export const calls: {
  init: () => Promise<void>;
  reachable: (a: number, b: number, c: number) => number[];
  first: (a: number, b: number, c: number, most: number) => number[];
  count: (a: number, b: number, c: number) => number;
  has: (a: number, b: number, c: number, amount: number) => boolean;
  solve: (puzzle: OldPuzzle) => OldSolution;
} = jugs;

// @ts-expect-error the types have not decayed to `any`
jugs.reachable("8", 9, 10);
