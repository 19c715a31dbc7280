import type { Feature, ViewEntry } from "../../core/feature";
import { Comparison } from "./Comparison";
import { compareWords } from "./strings";

const COMPARE: ViewEntry = {
  name: "compare",
  label: () => compareWords().label,
  fits: "any",
  Content: Comparison,
};

export default { order: 70, views: [COMPARE] } satisfies Feature;
