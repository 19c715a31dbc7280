// What the step controls need of a mode, and Play, which presses Next for the user.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Animation } from "./animation";

/** At 1×: the least rest between two steps while playing, and the time to read a word of a caption. */
const REST_MS = 700;
const WORD_MS = 260;

/** How long to rest after a step's animation, so that its caption has stood long enough to be read. */
export function restAfter({ animation, caption }: Pick<Steps, "animation" | "caption">): number {
  const reading = caption.peek().split(/\s+/).length * WORD_MS;
  return Math.max(REST_MS, reading - animation.length.peek());
}

export interface Steps {
  readonly animation: Animation;
  readonly autoplay: Autoplay;
  /** The one sentence of a step, which stays from its press to the next. */
  readonly caption: ReadonlySignal<string>;
  /** The scrubber's place, and its last one, unless that is held back. */
  readonly scrubber: ReadonlySignal<{ stop: number; last: number | undefined }>;
  readonly isAtStart: ReadonlySignal<boolean>;
  readonly canGoOn: ReadonlySignal<boolean>;
  next(): void;
  back(): void;
  scrubTo(stop: number): void;
  goToStart(): void;
  goToEnd(): void;
  togglePlay(): void;
}

type Stepped = Pick<Steps, "animation" | "caption" | "scrubber" | "canGoOn" | "next" | "goToStart">;

export class Autoplay {
  private readonly isOn = signal(false);
  private readonly isGoingOn = computed(() => this.isOn.value && this.steps.canGoOn.value);
  /** Whether the button should say Pause. */
  readonly isMoving = computed(() => {
    const { isPaused, isUnderWay } = this.steps.animation;
    return !isPaused.value && (this.isGoingOn.value || isUnderWay.value);
  });
  readonly close: () => void;

  /** A step by any other means should call `stop`. */
  constructor(
    private readonly steps: Stepped,
    speed: ReadonlySignal<number>,
  ) {
    let lastRead = "";
    this.close = effect(() => {
      if (!this.isGoingOn.value || steps.animation.isUnderWay.value) return;
      // A step with no animation changes only the scrubber, and must start the next rest too.
      steps.scrubber.value;
      const caption = steps.caption.peek();
      const rest = caption === lastRead ? REST_MS : restAfter(steps);
      const timer = setTimeout(() => {
        lastRead = caption;
        this.step();
      }, rest / speed.value);
      return () => clearTimeout(timer);
    });
  }

  stop(): void {
    this.isOn.value = false;
  }

  toggle(): void {
    const { animation, canGoOn } = this.steps;
    if (this.isMoving.peek()) {
      animation.setPaused(true);
      this.stop();
    } else if (animation.isUnderWay.peek()) {
      animation.setPaused(false);
      this.isOn.value = canGoOn.peek();
    } else if (canGoOn.peek()) {
      this.step();
    } else {
      this.steps.goToStart();
      this.isOn.value = true;
    }
  }

  private step(): void {
    this.steps.next();
    this.isOn.value = true;
  }
}
