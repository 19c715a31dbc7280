import type { ModeName } from "../model/link";
import type { ModeContext } from "../model/page";
import type { Mode } from "../view/mode";
import { checkMode } from "./check";
import { pourMode } from "./pour";
import { predictMode } from "./predict";
import { watchMode } from "./watch";

export const MODES: Record<ModeName, (context: ModeContext) => Mode> = {
  watch: watchMode,
  pour: pourMode,
  predict: predictMode,
  check: checkMode,
};
