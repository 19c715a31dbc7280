import type { ReadonlySignal } from "@preact/signals";
import type { Problem, Question, QuestionText } from "../../solver/types";
import type { Link } from "./link";

/** What the ways of changing a capacity need of the page. */
export interface Asker {
  readonly question: ReadonlySignal<Question>;
  ask(text: QuestionText, change?: Partial<Link>): Problem | undefined;
  linkAsShown(): Link;
  openLink(fragment: string): void;
}
