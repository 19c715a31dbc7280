import type { ReadonlySignal } from "@preact/signals";
import type { Question, QuestionText } from "../../solver/types";
import type { Link, LinkChange } from "./link";
import type { Resizer } from "./resizer";
import type { Store } from "./store";
import type { Study } from "./study";

/** What a mode is made from. A new link, question or mode closes it, and makes another. */
export interface ModeContext {
  question: Question;
  study: Study;
  store: Store;
  link: ReadonlySignal<Link>;
  changeLink(change: LinkChange): void;
  ask(text: QuestionText): void;
  chooseMode(name: string): void;
  resizer: Resizer;
  /** How fast animations run. It outlasts the mode. */
  speed: ReadonlySignal<number>;
  setSpeed(factor: number): void;
}
