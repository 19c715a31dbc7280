// Ready puzzles. Each one's line is in the string catalogues, under the same name.

import { readQuestion } from "../../solver";
import type { QuestionText } from "../../solver/types";
import { Study } from "./study";

export const EXAMPLES = {
  sample: { jugs: "8,9,10" },
  milk: { jugs: "2,5,10" },
  everyAmount: { jugs: "3,5,8" },
  divisor: { jugs: "4,6,10" },
  smallest: { jugs: "1,1,1" },
  deepest: { jugs: "1,200,200" },
  billiards: { jugs: "97,103,200" },
} satisfies Record<string, QuestionText>;

export const GIANTS = {
  millions: { jugs: "999983,1000003,1999986" },
  beyond: { jugs: "618033988749895,381966011250105,1000000000000000" },
} satisfies Record<string, QuestionText>;

export const CLASSICS = {
  fountain: { jugs: "3,5", tap: true, drain: true, any: "4" },
  wine: { jugs: "8,5,3", start: "8,0,0", goal: "4,4,0" },
  oil: { jugs: "10,7,3", start: "10,0,0", goal: "5,5,0" },
  twelve: { jugs: "12,7,5", start: "12,0,0", goal: "6,6,0" },
  thirds: { jugs: "24,13,11,5", start: "24,0,0,0", goal: "8,8,8,0" },
  milkCans: { jugs: "40,40,5,4", start: "40,40,0,0", goal: "_,_,2,2" },
} satisfies Record<string, QuestionText>;

export type ExampleName = keyof (typeof EXAMPLES & typeof GIANTS & typeof CLASSICS);

/** A classic is so small that the first slice of its search finds its route. */
export function fewestMoves(classic: QuestionText): number | undefined {
  const study = new Study(readQuestion(classic));
  const shortest = study.shortest();
  study.close();
  return shortest.kind === "route" ? shortest.length : undefined;
}
