// What goes on a printed worksheet and its key.
import { hasGoal } from "../../../core/model/link";
import type { Page } from "../../../core/model/page";
import { Study } from "../../../core/model/study";
import { tuple } from "../../../core/strings/notation";
import { lending } from "../../../kit/graph/sight";
import { readQuestion, SmallGraph } from "../../../solver";
import {
  type Card,
  type Explanation,
  isCutShort,
  type Question,
  type QuestionText,
  type State,
} from "../../../solver/types";

/** These four were tuned to fill one side of A4 or Letter. */
const MOST_LEVELS = 9;
const MOST_BOXES_IN_ROW = 4;
const MOST_CHARS_IN_ROW = 64;
const MOST_CHARS_IN_KEY = 3600;

export const MOST_STUDENTS = 60;

export type Answer =
  /** The C values that the sheet's levels show. */
  | { kind: "amounts"; amounts: number[] }
  /** A shortest route to the goal, or why none is given. */
  | { kind: "goal"; explanation: Explanation };

export interface Worksheet {
  question: Question;
  /** Every state of each level that is asked for. */
  levels: Card[][];
  /** How many blank rows there are. A whole search gets spare ones, so as not to tell its depth. */
  rows: number;
  /** How many blank boxes each row has, however wide its level is. */
  boxes: number;
  /** Whether the search has more levels than the sheet. */
  hasMoreLevels: boolean;
  /** Whether some level has more states than a row has boxes. */
  hasWideLevel: boolean;
  answer: Answer;
  /** The last task asks for the queue once `pouredFrom` states have been poured from. */
  queue: { pouredFrom: number; states: State[] };
}

/** The levels that fit on the key. The start and level 1 are always among them. */
function levelsThatFit(study: Study, stateChars: number): Card[][] {
  const search = study.search("bfs");
  const levelCount = Math.min(search.progress.value.lastLevel + 1, MOST_LEVELS);
  return search
    .rows(0, levelCount, 2, 0)
    .filter(
      ({ level, first, size }) => level < 2 || (first + size) * stateChars <= MOST_CHARS_IN_KEY,
    )
    .map(({ first, size }) => search.cards(first, first + size));
}

function answerOf(question: Question, study: Study, levels: Card[][]): Answer {
  if (hasGoal(question.text)) return { kind: "goal", explanation: study.shortest() };
  const found = study.search("bfs").smallestFound(levels.flat().length);
  return { kind: "amounts", amounts: found.split(" ").map(Number) };
}

function queueOf(question: Question, levels: Card[][]): Worksheet["queue"] {
  const [, levelOne = [], levelTwo] = levels;
  // A search for a goal may stop before all of level 1 has been poured from.
  const finishesLevelOne = levelTwo !== undefined && !hasGoal(question.text);
  const pouredFrom = finishesLevelOne ? 1 + levelOne.length : 1;
  const withGraph = lending(() => SmallGraph.ofJugs(question.text));
  const [{ waiting }] = withGraph((graph) => graph.at("bfs", "state", { state: [pouredFrom, 0] }));
  const cards = levels.flat();
  return { pouredFrom, states: Array.from(waiting, (vertex) => cards[vertex]?.state ?? []) };
}

export function worksheetOf(question: Question, study: Study): Worksheet {
  const { lastLevel, status } = study.search("bfs").progress.value;
  const stateChars = tuple(question.capacities).length;
  const boxesThatFit = Math.floor(MOST_CHARS_IN_ROW / stateChars);
  const boxes = Math.max(1, Math.min(MOST_BOXES_IN_ROW, boxesThatFit));
  const levels = levelsThatFit(study, stateChars);
  const hasMoreLevels = lastLevel >= levels.length || isCutShort({ status });
  return {
    question,
    levels,
    rows: hasMoreLevels ? levels.length : MOST_LEVELS,
    boxes,
    hasMoreLevels,
    hasWideLevel: levels.some((level) => level.length > boxes),
    answer: answerOf(question, study, levels),
    queue: queueOf(question, levels),
  };
}

/** During an exercise, a worksheet prints without its key. */
export function holdsAnswer(page: Page): boolean {
  const content = page.mode.value.content();
  return content.kind === "exercise" && content.holdsAnswer;
}

export const hasClassSet = (study: Study): boolean => study.solver().hasClassSet(MOST_LEVELS);

/** A class set's puzzles are so small that each search ends in its first slice of work. */
function worksheetOfSmallPuzzle(text: QuestionText): Worksheet {
  const question = readQuestion(text);
  const study = new Study(question);
  const sheet = worksheetOf(question, study);
  study.close();
  return sheet;
}

export function classSetOf(study: Study, students: number, seed: number): Worksheet[] {
  const puzzles = study.solver().classSet(MOST_LEVELS, students, seed);
  return puzzles.map(worksheetOfSmallPuzzle);
}
