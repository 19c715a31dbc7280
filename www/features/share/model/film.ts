// The search, played out of sight for an animation or a deck. The page's own Watch is left alone.
import { restAfter } from "../../../core/model/steps";
import type { Watch } from "../../../core/watch/model/watch";

const FRAME_MS = 80;
const END_MS = 3000;
const MOST_MS = 60_000;
const MOST_SLIDES = 60;

/** While the answer is held back, a film goes no further than the page has. */
function lastStopOf({ scrubber }: Watch): number {
  const { stop, last = stop } = scrubber.peek();
  return last;
}

/** The route that is being explained, or else the whole search. Gives whether it was cut short. */
export function* filmOf<Slide>(shown: Watch, draw: (watch: Watch) => Slide) {
  const watch = shown.twin();
  const { animation, scrubber } = watch;
  const last = lastStopOf(shown);
  const route = watch.route.peek();
  const isRoute = route !== undefined;
  try {
    if (isRoute) watch.replay(route);
    else watch.goToStart();
    for (let elapsed = 0; elapsed < MOST_MS; ) {
      const isMoving = animation.isUnderWay.peek();
      const { stop } = scrubber.peek();
      const isLast = !isMoving && (isRoute || stop >= last);
      const milliseconds = isMoving ? FRAME_MS : isLast ? END_MS : restAfter(watch);
      const done = Math.max(elapsed / MOST_MS, isRoute ? 0 : (stop - 1) / last);
      yield {
        draw: () => draw(watch),
        milliseconds: Math.min(milliseconds, MOST_MS - elapsed),
        done,
      };
      if (isLast) return false;
      elapsed += milliseconds;
      if (isMoving) animation.advance(FRAME_MS);
      else watch.next();
    }
    return true;
  } finally {
    watch.close();
  }
}

/** A slide reads its Watch until it is printed, so each has one that stays at its step. */
function watchAt(shown: Watch, stop: number): Watch {
  const watch = shown.twin();
  watch.scrubTo(stop);
  watch.close();
  return watch;
}

/** Draws each step at rest. */
export function deckOf<Slide>(shown: Watch, draw: (watch: Watch) => Slide) {
  const steps = lastStopOf(shown) + 1;
  const length = Math.min(steps, MOST_SLIDES);
  const slides = Array.from({ length }, (_, stop) => draw(watchAt(shown, stop)));
  return { slides, steps };
}
