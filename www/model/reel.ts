// The pours being animated. They are decoration between two cursors, and are dropped whenever the
// cursor moves, so input never waits for them.
import { batch, computed, signal } from "@preact/signals";
import { POUR_PHASES } from "../geometry/pour";
import type { Amounts, Flow } from "../solver";

const POUR_MS = 1250;
const CUT_MS = 700;

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;
export const speed = signal<number>(1);

export interface Clip {
  flow: Flow;
  /** The index of the state that it gives, whose card waits for the water. */
  index?: number;
}

export interface Scene extends Clip {
  /** Set while the jugs change from these amounts to another branch's state, which is not a pour. */
  cutFrom?: Amounts;
}

const scenes = signal<Scene[]>([]);
export const scene = computed<Scene | undefined>(() => scenes.value[0]);
/** How far through the scene the animation is, from 0 to 1. */
export const sceneTime = signal(0);

/** States from this index on are marked, but their water has not arrived yet. */
export const firstUnlit = computed(() => {
  const hasArrived = !scene.value?.cutFrom && sceneTime.value >= POUR_PHASES.streamEnd;
  return scenes.value[hasArrived ? 1 : 0]?.index ?? Number.POSITIVE_INFINITY;
});

let request = 0;

/** Plays pours in turn, beginning with the jugs at `shown`. */
export function playClips(clips: Clip[], shown: Amounts): void {
  stopClips();
  scenes.value = clips.flatMap((clip, place) => {
    const cutFrom = clips[place - 1]?.flow.after ?? shown;
    return cutFrom.join() === clip.flow.before.join() ? [clip] : [{ ...clip, cutFrom }, clip];
  });
  let last: number | undefined;
  const tick = (now: number): void => {
    advance((now - (last ?? now)) * speed.peek());
    last = now;
    if (scene.peek()) request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

function advance(milliseconds: number): void {
  const time = sceneTime.peek() + milliseconds / (scene.peek()?.cutFrom ? CUT_MS : POUR_MS);
  batch(() => {
    sceneTime.value = time < 1 ? time : 0;
    if (time >= 1) scenes.value = scenes.peek().slice(1);
  });
}

export function stopClips(): void {
  cancelAnimationFrame(request);
  batch(() => {
    if (scene.peek()) scenes.value = [];
    sceneTime.value = 0;
  });
}
