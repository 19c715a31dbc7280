import type { Feature, ViewEntry } from "../../core/feature";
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
};

export default { order: 80, views: [SHORTCUT] } satisfies Feature;
