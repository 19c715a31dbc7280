// What is being animated. It is decoration between two positions, and is dropped whenever the
// position moves, so input never waits for it.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { FAN_PHASES, type FanPhase } from "../geometry/fan";
import { clamp } from "../geometry/plane";
import type { Pour, State } from "../solver/types";

const POUR_MS = 1200;
const CUT_MS = 420;
const FAN_MS = 2000;
const DRAW_BACK_MS = 240;

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

export interface Clip {
  pour: Pour;
  /** The index of the card that it gives. */
  index?: number;
  /** Set while the jugs change from this state to another branch's, which is not a pour. */
  cutFrom?: State;
}

/** New cards that come out of their parents. */
export interface Fanning {
  first: number;
  hasRepeats: boolean;
  /** A whole level is enough to watch, so the jugs wait for it. */
  isLevel: boolean;
}

export type Reel = ReturnType<typeof createReel>;

export function createReel(speed: ReadonlySignal<number>) {
  const [clips, time] = [signal<Clip[]>([]), signal(0)];
  const [fanning, fanTime] = [signal<Fanning>(), signal(0)];
  const [drawBack, isPaused] = [signal(0), signal(false)];
  const clip = computed<Clip | undefined>(() => clips.value[0]);
  const isUnderWay = computed(() => clip.value !== undefined || fanning.value !== undefined);
  const phases = Object.fromEntries(
    Object.entries(FAN_PHASES).map(([name, [start, end]]) => [
      name,
      computed(() => clamp((fanTime.value - start) / (end - start), 0, 1)),
    ]),
  ) as Record<FanPhase, ReadonlySignal<number>>;
  let request = 0;
  const areJugsWaiting = computed(() => fanning.value?.isLevel ?? false);

  function advance(milliseconds: number): void {
    const now = clip.peek();
    fanTime.value = Math.min(1, fanTime.peek() + milliseconds / FAN_MS);
    const lastPhase = fanning.peek()?.hasRepeats ? phases.fade : phases.flight;
    if (lastPhase.peek() === 1) fanning.value = undefined;
    if (areJugsWaiting.peek()) return;
    // A jug is lifted only once there is room above the others.
    if (now && (now.cutFrom || drawBack.peek() === 1)) {
      const share = time.peek() + milliseconds / (now.cutFrom ? CUT_MS : POUR_MS);
      time.value = share < 1 ? share : 0;
      if (share >= 1) clips.value = clips.peek().slice(1);
    }
    const drawn = drawBack.peek() + (now ? milliseconds : -milliseconds) / DRAW_BACK_MS;
    drawBack.value = Math.max(0, Math.min(1, drawn));
  }

  const isMoving = (): boolean => isUnderWay.peek() || drawBack.peek() > 0;

  function run(last?: number): void {
    cancelAnimationFrame(request);
    if (isPaused.peek() || !isMoving()) return;
    request = requestAnimationFrame((now) => {
      batch(() => advance((now - (last ?? now)) * speed.peek()));
      run(now);
    });
  }

  /** Plays pours in turn, beginning with the jugs at `shown`. */
  function play(pours: Clip[], shown: State, fan?: Fanning): void {
    batch(() => {
      clips.value = pours.flatMap((next, place) => {
        const cutFrom = pours[place - 1]?.pour.state ?? shown;
        return cutFrom.join() === next.pour.before.join() ? [next] : [{ ...next, cutFrom }, next];
      });
      [time.value, isPaused.value] = [0, false];
      [fanning.value, fanTime.value] = [fan, 0];
    });
    run();
  }

  return {
    clip,
    isUnderWay,
    areJugsWaiting,
    /** How far the clip has got, and how far the jugs have drawn back, each from 0 to 1. */
    time: computed(() => time.value),
    drawBack: computed(() => drawBack.value),
    /** While cards fan out, the first of them. */
    arrival: computed(() => fanning.value && { first: fanning.value.first, phases }),
    /** The cards from this index on have not landed yet. */
    firstUnlit: computed(() =>
      fanning.value && phases.flight.value < 1 ? fanning.value.first : Number.POSITIVE_INFINITY,
    ),
    isPaused: computed(() => isPaused.value),
    isMoving,
    advance,
    play,
    stop: (): void => play([], []),
    setPaused(pauses: boolean): void {
      isPaused.value = pauses && isUnderWay.peek();
      run();
    },
    close: (): void => cancelAnimationFrame(request),
  };
}
