// The queue exercise: a saved log of actions, which the solver marks, and the clicker's pointer.
import { batch, computed, signal } from "@preact/signals";
import { Animation, type Clip } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { ActionLog } from "../../../core/model/log";
import { sightOf } from "../../../kit/graph/sight";
import type { QueueStanding } from "../../../solver/types";
import type { Problem } from "./problem";

export type Reply = "queue" | "discard" | "stop";
type Action = Reply | `take ${number}`;

/** What a clicker can point at: a vertex, or the Stop button. */
type Choice = number | "stop";

export class HandSearch {
  readonly animation: Animation;
  readonly log: ActionLog<Action>;
  private readonly pointer = signal<{ choice: Choice; at: QueueStanding }>();

  readonly standing = computed(() => this.problem.mark(this.log.actions.value) ?? this.atStart);
  readonly sight = computed(() => sightOf(this.standing.value.snapshot, this.problem.strategy));
  /** Taking and stopping are one question, so that it does not tell when the search is over. */
  readonly ask = computed(() => {
    const { isDone, offered } = this.standing.value;
    if (isDone) return "done";
    return offered ? "keep" : "take";
  });
  /** What the clicker points at. Each question begins with nothing pointed at, so as to hint nothing. */
  readonly pointed = computed(() => {
    const pointer = this.pointer.value;
    return pointer?.at === this.standing.value ? pointer.choice : undefined;
  });
  /** After a slip, the vertex that shows why the search decided as it did, and the one chosen instead. */
  readonly evidence = computed(() => {
    const { decision, slip } = this.standing.value;
    const wrong = slip && "chosen" in slip ? slip.chosen : undefined;
    // The pointer's ring must be the only one.
    if (!slip || !decision || decision.kind === "stopEmpty" || this.pointed.value !== undefined)
      return { wrong };
    return { wrong, vertex: decision.kind === "try" ? decision.tried.to : decision.vertex };
  });
  readonly ringed = computed(() =>
    typeof this.pointed.value === "number" ? this.pointed.value : this.evidence.value.vertex,
  );

  /** `storyOf` gives the animation of the decision that has just been made. */
  constructor(
    readonly problem: Problem,
    private readonly atStart: QueueStanding,
    readonly context: ModeContext,
    private readonly storyOf: (standing: QueueStanding) => Clip[] = () => [],
  ) {
    this.animation = new Animation(context.speed);
    this.log = new ActionLog(context.store, ...problem.record);
  }

  take(vertex: number): void {
    this.act(`take ${vertex}`);
  }

  reply(reply: Reply): void {
    this.act(reply);
  }

  /** A clicker's forward button queues a result, or chooses what is pointed at. */
  pressNext(): void {
    const pointed = this.pointed.peek();
    if (this.ask.peek() === "keep") this.reply("queue");
    else if (pointed === undefined) this.pointAtNextChoice();
    else if (pointed === "stop") this.reply("stop");
    else this.take(pointed);
  }

  /** A clicker's back button discards a result, or moves the pointer. */
  pressBack(): void {
    if (this.ask.peek() === "keep") this.reply("discard");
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

  close(): void {
    this.animation.close();
  }

  /**
   * The pointer goes along the lane from its far end, then to the vertex last taken, and then to Stop.
   * So even with an empty lane there is a choice to make.
   */
  private pointAtNextChoice(): void {
    if (this.ask.peek() !== "take") return;
    const { waiting, order } = this.sight.peek();
    const choices: Choice[] = [...new Set([...waiting.toReversed(), ...order.slice(-1)]), "stop"];
    const next = choices.indexOf(this.pointed.peek() ?? "stop") + 1;
    this.pointer.value = {
      choice: choices[next % choices.length] ?? "stop",
      at: this.standing.peek(),
    };
  }

  /** An action that is no answer to what is asked is not logged. */
  private act(action: Action): void {
    const next = this.problem.mark([...this.log.actions.peek(), action]);
    if (!next || next.answered === this.standing.peek().answered) return;
    batch(() => {
      this.log.add(action);
      this.animation.play(this.storyOf(next));
    });
  }
}
