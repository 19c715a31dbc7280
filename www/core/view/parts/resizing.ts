// ↑ and ↓ on anything that stands for a jug's capacity.
import type { Resizer } from "../../model/resizer";

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
/** Shift makes a step this many times as large. */
const LARGE_STEP = 10;

/** A key that is held down is one gesture. */
export function resizingKeys(resizer: Resizer, jug: number) {
  return {
    onKeyDown(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      resizer.nudge(jug, event.shiftKey ? step * LARGE_STEP : step);
    },
    onKeyUp: ({ key }: KeyboardEvent): unknown => key in STEPS && resizer.finish(),
    onBlur: (): void => resizer.finish(),
  };
}
