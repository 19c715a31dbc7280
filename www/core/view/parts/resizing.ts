// The keys of anything that stands for a jug's capacity.
import type { Resizer } from "../../model/resizer";

/** A text field needs ← and → for its caret. */
const FIELD_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const SLIDER_STEPS: Record<string, number> = { ...FIELD_STEPS, ArrowRight: 1, ArrowLeft: -1 };
/** Shift makes a step this many times as large. */
const LARGE_STEP = 10;

/** A key that is held down is one gesture. A slider gives its `ends`, by their keys. */
export function resizingKeys(resizer: Resizer, jug: number, ends?: Record<string, number>) {
  const steps = ends ? SLIDER_STEPS : FIELD_STEPS;
  const isOwn = (key: string): boolean => (steps[key] ?? ends?.[key]) !== undefined;
  return {
    onKeyDown(event: KeyboardEvent): void {
      const { key } = event;
      if (!isOwn(key) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const end = ends?.[key];
      if (end) resizer.resize(jug, end);
      else resizer.nudge(jug, (steps[key] ?? 0) * (event.shiftKey ? LARGE_STEP : 1));
    },
    onKeyUp: ({ key }: KeyboardEvent): unknown => isOwn(key) && resizer.finish(),
    onBlur: (): void => resizer.finish(),
  };
}
