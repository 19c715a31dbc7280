// What the lesson's sentences speak of.
import type { State } from "../../../solver/types";

export type LessonFault =
  | { code: "lessonDamaged" }
  | { code: "lessonNewer" }
  | { code: "lessonEmpty" }
  | { code: "lessonNeedsMaze" }
  | { code: "lessonScene"; scene: number }
  | { code: "lessonTooLong"; most: number };

/** How many of the pours into a level give a new state, and how many a repeat. */
interface Tally {
  new: number;
  seen: number;
}

/** What the lesson `intro` quotes. Unless a field says otherwise, it is of the sample puzzle. */
export interface IntroFigures {
  capacities: number[];
  start: State;
  answer: string[];
  /** How many pours are tried from each state. */
  moves: number;
  states: number;
  lastLevel: number;
  first: Tally;
  second: Tally;
  last: Tally;
  /** How many states the last level has in a search with no visited set. */
  unmarkedLast: number;
  /** The level at which that search is left, and how many states it has. */
  farLevel: number;
  unmarkedFar: number;
  /** How many states the large puzzle has. */
  longStates: number;
  /** The one of those states in which C is covered, and the water in it. */
  covered: State;
  longWater: number;
  poursToNine: number;
  poursToOne: number;
  /** How many pours depth-first search takes to leave 1 in C. */
  deepPoursToOne: number;
}

/** What one search of one maze comes to. `steps` and `cost` are its route's. */
export interface MazeFigures {
  steps: number;
  cost: number;
  /** The vertices taken and the edges tried, and how many the maze has of each. */
  taken: number;
  tried: number;
  vertices: number;
  edges: number;
  /** How many presses of Next the search takes. */
  presses: number;
  /** How many cells wait at the level `ripple`. */
  inRipple: number;
}

/** What the lesson `graphs` quotes. */
export interface GraphsFigures {
  /** The sample puzzle's graph, and the neighbours of its start. */
  jugs: { vertices: number; edges: number; start: State; neighbours: State[] };
  /** The first cost that Dijkstra's algorithm lowers on that graph, and the turn in which it does. */
  lowered: { turn: number; state: State; was: string; now: string };
  ripple: number;
  plainCost: number;
  mudCost: number;
  /** Breadth-first search round a wall. */
  walled: MazeFigures;
  /** Breadth-first search and Dijkstra's algorithm, on the maze with mud. */
  wading: MazeFigures;
  detour: MazeFigures;
  /** Dijkstra's algorithm and A*, on the open maze. */
  unaimed: MazeFigures;
  aimed: MazeFigures;
}
