// The pours being animated. They are decoration between two positions, and are dropped whenever the
// position moves, so input never waits for them.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { POUR_PHASES } from "../geometry/pour";
import type { Pour, State } from "../solver/types";

const POUR_MS = 1250;
const CUT_MS = 700;

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

export interface Clip {
  pour: Pour;
  /** The index of the state that it gives, whose card waits for the water. */
  index?: number;
  /** Set while the jugs change from this state to another branch's, which is not a pour. */
  cutFrom?: State;
}

export type Reel = ReturnType<typeof createReel>;

export function createReel(speed: ReadonlySignal<number>) {
  const [clips, time] = [signal<Clip[]>([]), signal(0)];
  const clip = computed<Clip | undefined>(() => clips.value[0]);
  let request = 0;

  function advance(milliseconds: number): void {
    const now = time.peek() + milliseconds / (clip.peek()?.cutFrom ? CUT_MS : POUR_MS);
    batch(() => {
      time.value = now < 1 ? now : 0;
      if (now >= 1) clips.value = clips.peek().slice(1);
    });
  }

  function stop(): void {
    cancelAnimationFrame(request);
    batch(() => {
      if (clip.peek()) clips.value = [];
      time.value = 0;
    });
  }

  return {
    clip,
    /** How far through the clip the animation is, from 0 to 1. */
    time: computed(() => time.value),
    /** States from this index on are marked, but their water has not arrived yet. */
    firstUnlit: computed(() => {
      const hasArrived = !clip.value?.cutFrom && time.value >= POUR_PHASES.streamEnd;
      return clips.value[hasArrived ? 1 : 0]?.index ?? Number.POSITIVE_INFINITY;
    }),
    stop,
    /** Plays pours in turn, beginning with the jugs at `shown`. */
    play(pours: Clip[], shown: State): void {
      stop();
      clips.value = pours.flatMap((next, place) => {
        const cutFrom = pours[place - 1]?.pour.state ?? shown;
        return cutFrom.join() === next.pour.before.join() ? [next] : [{ ...next, cutFrom }, next];
      });
      let last: number | undefined;
      const tick = (now: number): void => {
        advance((now - (last ?? now)) * speed.peek());
        last = now;
        if (clip.peek()) request = requestAnimationFrame(tick);
      };
      request = requestAnimationFrame(tick);
    },
  };
}
