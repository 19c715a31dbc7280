// The sentence for each case of what the solver returns.
import type { AnyProblem } from "../model/link";
import { setup } from "../model/store";
import type { Explanation } from "../solver";
import { words } from ".";
import { wordCase } from "./notation";

export function problemText(problem: AnyProblem): string {
  return wordCase(words().problems, "code", problem, undefined);
}

export function reasonText(explanation: Explanation): string {
  return wordCase(words().reasons, "kind", explanation, setup.value);
}

export function aimText(): string {
  return wordCase(words().aims, "kind", setup.value.aim, undefined);
}
