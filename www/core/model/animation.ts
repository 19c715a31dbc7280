// An animation is a list of clips, in each of which one thing moves. It is decoration between two
// resting screens, and is dropped whenever the screen changes, so input never waits.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Position, Pour, State, Waiting } from "../../solver/types";
import { eased } from "../geometry/plane";

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** The jugs take this long to make room for a pour, and to take it back. */
const DRAW_BACK_MS = 260;

/**
 * What the large jugs do. After a `pour` the source is `poised` over its target, until it makes its
 * `return`, or the pour is undone by a `rewind`. To `become` a state is no pour either.
 */
export type JugAction =
  | { kind: "hold"; state: State }
  | { kind: "become"; from: State; state: State; isGoingBack: boolean }
  | { kind: "pour" | "poised" | "return" | "rewind"; pour: Pour };

/** A place on the screen: the jugs, the state being tried, an end of the queue, or a card of the tree. */
export type Anchor = "jugs" | "tried" | "front" | "back" | `card ${number}`;

/** A card on its way. A repeat stops `beside` the card that it repeats and is `refused` there, or is `hurried` through both. */
export interface Flight {
  card: Waiting;
  from: Anchor;
  to: Anchor;
  repeat?: "beside" | "refused" | "hurried";
}

export interface Clip {
  milliseconds: number;
  /** Absent where the screen has no jugs. */
  jugs?: JugAction;
  flight?: Flight;
  /** The place in the search that the rest of the screen shows meanwhile. */
  position?: Position;
  /** The indices of the cards that this clip's pours have given again. */
  repeated?: number[];
}

/** The state that the jugs are labelled with during an action. */
export function stateOf(jugs: JugAction): State {
  if ("state" in jugs) return jugs.state;
  return jugs.kind === "pour" || jugs.kind === "rewind" ? jugs.pour.before : jugs.pour.state;
}

/** The pour that is being made, or has just been. */
function pourOf(clip: Clip | undefined): Pour | undefined {
  const jugs = clip?.jugs;
  return jugs && "pour" in jugs && jugs.kind !== "rewind" ? jugs.pour : undefined;
}

export const lengthOf = (clips: Clip[]): number =>
  clips.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

/** One pour, at its natural pace. */
export function clipsOfPour(pour: Pour): Clip[] {
  return [
    { milliseconds: 900, jugs: { kind: "pour", pour } },
    { milliseconds: 450, jugs: { kind: "return", pour } },
  ];
}

function momentAt(clips: Clip[], time: number): { clip: Clip; share: number } | undefined {
  let elapsed = time;
  for (const clip of clips) {
    if (elapsed < clip.milliseconds) return { clip, share: elapsed / clip.milliseconds };
    elapsed -= clip.milliseconds;
  }
  return undefined;
}

/** When the first pour begins, and when the last ends. */
function pouringSpan(clips: Clip[]): [start: number, end: number] | undefined {
  const isPouring = ({ jugs }: Clip): boolean => jugs !== undefined && "pour" in jugs;
  const first = clips.findIndex(isPouring);
  if (first < 0) return undefined;
  const end = clips.findLastIndex(isPouring) + 1;
  return [lengthOf(clips.slice(0, first)), lengthOf(clips.slice(0, end))];
}

/** Plays clips on the browser's frames. */
export class Animation {
  private readonly clips = signal<Clip[]>([]);
  private readonly time = signal(0);
  private readonly paused = signal(false);
  private readonly moment = computed(() => momentAt(this.clips.value, this.time.value));
  private readonly pouring = computed(() => pouringSpan(this.clips.value));
  private request = 0;

  readonly clip = computed(() => this.moment.value?.clip);
  // The parts of the clip, so that a drawing is drawn again only when its own part changes.
  readonly jugs = computed(() => this.clip.value?.jugs);
  readonly pour = computed(() => pourOf(this.clip.value));
  readonly flight = computed(() => this.clip.value?.flight);
  readonly repeated = computed(() => this.clip.value?.repeated);
  /** The place that a card is on its way to, which is empty until it lands. */
  private readonly awaited = computed(() =>
    this.flight.value?.repeat ? undefined : this.flight.value?.to,
  );
  readonly awaitsTried = computed(() => this.awaited.value === "tried");
  readonly awaitsBack = computed(() => this.awaited.value === "back");
  readonly awaitedCard = computed(() =>
    this.awaited.value?.startsWith("card") ? this.awaited.value : undefined,
  );
  /** How far the clip has got, from 0 to 1. It changes with every frame, so only what moves reads it. */
  readonly share = computed(() => this.moment.value?.share ?? 1);
  /** How far the jugs have drawn back to make room for pouring, from 0 to 1. */
  readonly drawBack = computed(() => {
    const [start, end] = this.pouring.value ?? [0, 0];
    const time = this.time.value;
    return Math.min(eased(time - start, 0, DRAW_BACK_MS), eased(end - time, 0, DRAW_BACK_MS));
  });
  /** The length of what was last played, at 1×. */
  readonly length = computed(() => lengthOf(this.clips.value));
  readonly isUnderWay = computed(() => this.clip.value !== undefined);
  readonly isPaused = computed(() => this.paused.value);

  constructor(private readonly speed: ReadonlySignal<number>) {}

  play(clips: Clip[]): void {
    batch(() => {
      this.clips.value = clips;
      this.time.value = 0;
      this.paused.value = false;
    });
    this.requestFrame();
  }

  stop(): void {
    if (this.isUnderWay.peek()) this.play([]);
  }

  /** Pause holds a pour where it is. */
  setPaused(isPaused: boolean): void {
    this.paused.value = isPaused && this.isUnderWay.peek();
    this.requestFrame();
  }

  advance(milliseconds: number): void {
    this.time.value = this.time.peek() + milliseconds;
  }

  close(): void {
    cancelAnimationFrame(this.request);
  }

  private requestFrame(last?: number): void {
    cancelAnimationFrame(this.request);
    if (this.paused.peek() || !this.isUnderWay.peek()) return;
    this.request = requestAnimationFrame((now) => {
      this.advance((now - (last ?? now)) * this.speed.peek());
      this.requestFrame(now);
    });
  }
}
