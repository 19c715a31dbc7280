import type { Feature, ViewEntry } from "../../core/feature";
import { Circle } from "./Circle";
import { walkOf } from "./model/walk";
import { ShortcutView } from "./ShortcutView";
import { shortcutWords } from "./strings";

const SHORTCUT: ViewEntry = {
  name: "shortcut",
  label: () => shortcutWords().label,
  fits: "threeJugs",
  isUnlisted: true,
  needsNoSearch: true,
  examples: { beyond: {} },
  isCalledFor: (watch) => watch.isBeyond.value,
  Content: ShortcutView,
  picture(watch, box) {
    const walk = walkOf(watch)?.walk;
    return walk && <Circle box={box} walk={walk} water={watch.question.capacities[2] ?? 0} />;
  },
};

export default { order: 80, views: [SHORTCUT] } satisfies Feature;
