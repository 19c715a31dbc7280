// How a built-in lesson is written down. Its sentences are in the catalogues, and their figures come
// from the solver.
import { Study } from "../../../core/model/study";
import { readQuestion } from "../../../solver";
import type { QuestionText } from "../../../solver/types";

/**
 * What a scene may leave out of its screen. lesson.css hides each by this name. `jugsOnPhone` leaves
 * the jugs out only where the tree needs their room.
 */
type WatchPart = "jugs" | "jugsOnPhone" | "tree" | "values" | "progress" | "headline";
type MazePart = "tools" | "code" | "choice" | "counts";
export type Part = "caption" | "queue" | WatchPart | MazePart;

export interface Plan {
  /** Where it begins, as a link's fragment. */
  link: string;
  steps: number;
  /** Its note and, if that asks something, its answer. */
  texts: string[];
  /** The parts that its note does not speak of. */
  without: Part[];
  /** The feature that it shows. A page that is built without that leaves the scene out. */
  needs?: string;
  /** Whether its note invites changes, and so holds on any puzzle. */
  isOpenEnded?: boolean;
}

/** The lessons' searches are so small that their first slice holds all that is asked of them. */
export function withStudy<T>(question: QuestionText, read: (study: Study) => T): T {
  const study = new Study(readQuestion(question));
  const figures = read(study);
  study.close();
  return figures;
}
