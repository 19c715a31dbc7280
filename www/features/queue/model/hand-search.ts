// The queue exercise: a saved log of actions, which the solver marks, and the clicker's pointer.
import { batch, computed, signal } from "@preact/signals";
import { type Anchor, Animation, type Clip, clipsOfPour } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { hasGoal } from "../../../core/model/link";
import { ActionLog } from "../../../core/model/log";
import { QueueExercise } from "../../../solver";
import type { Card, QueueStanding, State, Waiting } from "../../../solver/types";

/** How long a card takes to leave the queue or to join it. */
const LANE_MS = 320;

export type Reply = "queue" | "discard" | "stop";
type Action = Reply | `take ${number}`;

/** What a clicker can point at: a card, by its index, or the Stop button. */
type Choice = number | "stop";

export const mostStates = (): number => QueueExercise.mostStates();

/** What the last decision does to the queue, and then the pour that is offered next. */
function clipsOf({ reply, ask, lastTaken, newest }: QueueStanding): Clip[] {
  const clips: Clip[] = [];
  const decision = reply?.decision;
  const fly = (card: Card, from: Anchor, to: Anchor): number =>
    clips.push({
      milliseconds: LANE_MS,
      jugs: { kind: "hold", state: card.state },
      flight: { card: { ...card, answer: undefined }, from, to },
    });
  if (decision?.kind === "take") fly(lastTaken, "front", "jugs");
  if (decision?.kind === "queue") fly(newest, "jugs", "back");
  if (ask.kind === "keep") clips.push(...clipsOfPour(ask.pour));
  return clips;
}

export class HandSearch {
  readonly animation: Animation;
  readonly log: ActionLog<Action>;
  private readonly pointer = signal<{ choice: Choice; at: QueueStanding }>();

  readonly standing = computed(() => this.exercise.standing(this.log.actions.value));
  /** What the clicker points at. Each question begins with nothing pointed at, so as to hint nothing. */
  readonly pointed = computed(() => {
    const pointer = this.pointer.value;
    return pointer?.at === this.standing.value ? pointer.choice : undefined;
  });
  readonly frontier = computed(() => {
    const { frontier } = this.standing.value;
    const front = frontier.front.map((waiting) => this.masked(waiting));
    return { ...frontier, front, back: front.at(-1) };
  });
  /** What the jugs hold. */
  readonly state = computed(() => {
    const { ask, lastTaken } = this.standing.value;
    return ask.kind === "keep" ? ask.pour.state : lastTaken.state;
  });

  constructor(
    readonly exercise: QueueExercise,
    readonly context: ModeContext,
  ) {
    this.animation = new Animation(context.speed);
    this.log = new ActionLog(context.store, "queue", context.question);
  }

  /** Amber on a goal state would tell when to stop, so it waits for the end. */
  masked<Shown extends Card | Waiting>(card: Shown): Shown {
    const isTelling =
      hasGoal(this.context.question.text) && this.standing.value.ask.kind !== "done";
    return isTelling ? { ...card, answer: undefined } : card;
  }

  stateAt(index: number): State {
    return this.exercise.cards(index + 1, index, index + 1)[0]?.state ?? [];
  }

  take(index: number): void {
    this.act(`take ${index}`);
  }

  /** `place` counts from the front of the queue. */
  takeWaiting(place: number): void {
    const { statuses, frontier } = this.standing.peek();
    this.take(statuses.length - frontier.count + place);
  }

  reply(reply: Reply): void {
    this.act(reply);
  }

  /** A clicker's forward button queues a result, or chooses what is pointed at. */
  pressNext(): void {
    const pointed = this.pointed.peek();
    if (this.standing.peek().ask.kind === "keep") this.reply("queue");
    else if (pointed === undefined) this.pointAtNextChoice();
    else if (pointed === "stop") this.reply("stop");
    else this.take(pointed);
  }

  /** A clicker's back button discards a result, or moves the pointer. */
  pressBack(): void {
    if (this.standing.peek().ask.kind === "keep") this.reply("discard");
    else this.pointAtNextChoice();
  }

  stopPointing(): boolean {
    const wasPointing = this.pointed.peek() !== undefined;
    this.pointer.value = undefined;
    return wasPointing;
  }

  startOver(): void {
    this.animation.stop();
    this.log.startOver();
  }

  askSimilar(): void {
    const { ask, study } = this.context;
    ask(study.solver().similar(Math.floor(Math.random() * 2 ** 32)));
  }

  close(): void {
    this.animation.close();
    this.exercise.free();
  }

  /**
   * The pointer goes from the newest card back to the one last taken, and then to Stop. So even with
   * an empty queue there is a choice to make.
   */
  private pointAtNextChoice(): void {
    const standing = this.standing.peek();
    if (standing.ask.kind !== "take") return;
    const pointed = this.pointed.peek();
    const index = typeof pointed === "number" ? pointed - 1 : standing.newest.index;
    this.pointer.value = {
      choice: index < standing.lastTaken.index ? "stop" : index,
      at: standing,
    };
  }

  /** An action that is no answer to what is asked is not logged. */
  private act(action: Action): void {
    const next = this.exercise.standing([...this.log.actions.peek(), action]);
    if (next.answered === this.standing.peek().answered) return;
    batch(() => {
      this.log.add(action);
      this.animation.play(clipsOf(next));
    });
  }
}

/** Gives nothing if the puzzle is too large to search by hand. */
export function openHandSearch(context: ModeContext): HandSearch | undefined {
  const exercise = QueueExercise.of(context.study.solver());
  return exercise && new HandSearch(exercise, context);
}
