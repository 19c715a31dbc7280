// What goes on a printed worksheet and its key.
import type { Card, Explanation, Question } from "../solver/types";
import { tuple } from "../strings/notation";
import { hasGoal } from "./link";
import type { Study } from "./study";

/** What fits on one side of A4 or Letter. */
const MOST_LEVELS = 9;
const MOST_IN_ROW = 6;
const ROW_CHARS = 64;

export interface Worksheet {
  question: Question;
  levels: Card[][];
  /** Whether the search has levels or states that are not on the sheet. */
  isCut: boolean;
  /** The C values that those levels show, or the way to the goal. */
  answer: number[] | Explanation;
}

export function worksheetOf(question: Question, study: Study): Worksheet {
  const search = study.search("bfs");
  const { lastLevel, status } = search.progress.value;
  const fit = Math.floor(ROW_CHARS / tuple(question.capacities).length);
  const perRow = Math.max(1, Math.min(MOST_IN_ROW, fit));
  const rows = search.rows(0, Math.min(lastLevel + 1, MOST_LEVELS), 2, 0);
  const levels = rows.map(({ first, size }) => search.cards(first, first + Math.min(size, perRow)));
  const end = levels.flat().at(-1)?.index ?? 0;
  return {
    question,
    levels,
    isCut: lastLevel >= MOST_LEVELS || status === "limit" || rows.some(({ size }) => size > perRow),
    answer: hasGoal(question.text)
      ? study.read().shortest()
      : search
          .smallestFound(end + 1)
          .split(" ")
          .map(Number),
  };
}
