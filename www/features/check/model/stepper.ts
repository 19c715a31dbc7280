// The page's step controls, for a list of steps. One step forwards is poured, and any other is a jump.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../../core/geometry/plane";
import { Animation, clipsOfPour } from "../../../core/model/animation";
import { Autoplay, type Steps } from "../../../core/model/steps";
import type { Pour } from "../../../solver/types";

interface List {
  step: ReadonlySignal<number>;
  last(): number;
  /** The pour that gives a step. */
  pourTo(place: number): Pour | undefined;
  set(place: number): void;
}

export class Stepper implements Steps {
  readonly animation: Animation;
  readonly autoplay: Autoplay;
  /** The captions here stand through a whole pour, so Play need not wait for them. */
  readonly caption = signal("");
  readonly scrubber = computed(() => ({ stop: this.list.step.value, last: this.list.last() }));
  readonly isAtStart = computed(() => this.list.step.value === 0);
  readonly canGoOn = computed(() => this.list.step.value < this.list.last());

  constructor(
    speed: ReadonlySignal<number>,
    private readonly list: List,
  ) {
    this.animation = new Animation(speed);
    this.autoplay = new Autoplay(this, speed);
  }

  scrubTo(wanted: number): void {
    const { step, last, pourTo, set } = this.list;
    const place = clamp(wanted, 0, last());
    const pour = place === step.peek() + 1 && pourTo(place);
    batch(() => {
      this.autoplay.stop();
      this.animation.play(pour ? clipsOfPour(pour) : []);
      set(place);
    });
  }

  next = (): void => this.scrubTo(this.list.step.peek() + 1);
  back = (): void => this.scrubTo(this.list.step.peek() - 1);
  goToStart = (): void => this.scrubTo(0);
  goToEnd = (): void => this.scrubTo(this.list.last());
  togglePlay = (): void => this.autoplay.toggle();

  close(): void {
    this.autoplay.close();
    this.animation.close();
  }
}
