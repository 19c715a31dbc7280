// What next, back, start and end mean in each mode. Keys and clickers come through here.
import { goToMistakeStep, mistakeStep } from "./check";
import type { Mode } from "./link";
import { redo, redoAll, restart, undo } from "./pour";
import { help } from "./predict";
import { mode } from "./store";
import { back, goToEnd, goToStart, next, togglePlay } from "./watch";

export type Command = "next" | "back" | "start" | "end" | "play";

const COMMANDS: Record<Mode, Partial<Record<Command, () => void>>> = {
  watch: { next, back, start: goToStart, end: goToEnd, play: togglePlay },
  pour: { next: redo, back: undo, start: restart, end: redoAll },
  predict: { next: help },
  check: {
    next: () => goToMistakeStep(mistakeStep.peek() + 1),
    back: () => goToMistakeStep(mistakeStep.peek() - 1),
    start: () => goToMistakeStep(0),
    end: () => goToMistakeStep(Number.POSITIVE_INFINITY),
  },
};

export function actionFor(command: Command): (() => void) | undefined {
  return COMMANDS[mode.peek()][command];
}
