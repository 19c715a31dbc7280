// Pour: the log of what the player did. The solver turns it into all that is shown.

import { batch, computed } from "@preact/signals";
import { Animation, clipsOfPour } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { Hand } from "../../../core/model/hand";
import type { ActionLog } from "../../../core/model/log";
import type { Study } from "../../../core/model/study";
import { type Mark, plainCard, plainRow, type Tree } from "../../../core/model/tree";
import { words } from "../../../core/strings";
import { Attempt } from "../../../solver";
import type { Place, Question } from "../../../solver/types";
import { type PourAction, pourLog } from "./log";

export class Pouring {
  readonly question: Question;
  readonly animation: Animation;
  readonly log: ActionLog<PourAction>;
  private readonly study: Study;
  private readonly play: (log: string[]) => Attempt;
  private toFree?: Attempt;
  readonly hand = new Hand(
    (from, to) => this.pour(from, to),
    () => this.animation.stop(),
  );

  private readonly attempt = computed(() => {
    this.toFree?.free();
    this.toFree = undefined;
    this.toFree = this.play(this.log.actions.value);
    return this.toFree;
  });
  readonly standing = computed(() => this.attempt.value.standing());
  /** Of an exercise that is done. */
  readonly score = computed(() => this.attempt.value.score(this.study.solver()));

  readonly marks = computed<Mark[]>(() => {
    const { finds, current } = this.standing.value;
    return finds.map(({ amount, state, index, pours }) => ({
      amount,
      state,
      note: words().values.after(pours),
      isFresh: index === current.index,
    }));
  });

  readonly tree = computed<Tree>(() => {
    const { current, levelCount, lastBack, poursBack } = this.standing.value;
    const attempt = () => this.attempt.peek();
    return {
      question: this.question,
      rowCount: levelCount,
      lastRow: levelCount,
      rowNames: "depth",
      focusRow: current.level,
      arrow: lastBack,
      faintArrows: poursBack,
      rows: (first, end, fit) =>
        attempt()
          .rows(first, end, fit, current.index)
          .map((row) => plainRow(row, current.index)),
      cards: (first, end) =>
        attempt()
          .cards(first, end)
          .map((card) => plainCard(card, current.index)),
    };
  });

  constructor({ question, study, store, link, speed }: ModeContext) {
    const isByWater = link.peek().minimize === "poured";
    study.want({ cheapest: isByWater });
    const solver = study.solver();
    this.play = (log) => new Attempt(solver, isByWater, log);
    this.question = question;
    this.study = study;
    this.animation = new Animation(speed);
    this.log = pourLog(store, question);
  }

  pour(from: Place, to: Place): void {
    batch(() => {
      this.hand.putDown();
      this.log.add(`${from}>${to}`);
      const { last, message } = this.standing.peek();
      if (last && message.kind !== "refused") this.animation.play(clipsOfPour(last));
    });
  }

  goBack(action: "undo" | "restart"): void {
    if (this.standing.peek().last) this.change(() => this.log.add(action));
  }

  goForward(action: "redo" | "redo-all"): void {
    if (this.standing.peek().canRedo) this.change(() => this.log.add(action));
  }

  askForHint(): void {
    this.change(() => this.standing.peek().message.kind === "hint" || this.log.add("hint"));
  }

  /** A clicker has one button for going on: it redoes, or gives a hint, or makes the hint's pour. */
  next(): void {
    const { canRedo, message } = this.standing.peek();
    const hinted = message.kind === "hint" && "pour" in message.hint && message.hint.pour;
    if (canRedo) this.goForward("redo");
    else if (hinted) this.pour(hinted.from, hinted.to);
    else this.askForHint();
  }

  startOver(): void {
    this.change(() => this.log.startOver());
  }

  undoStartOver(): void {
    this.change(() => this.log.undoStartOver());
  }

  close(): void {
    this.animation.close();
    this.toFree?.free();
  }

  /** Changes the log with the jugs at rest, and none in the hand. */
  private change(write: () => void): void {
    batch(() => {
      this.hand.putDown();
      this.animation.stop();
      write();
    });
  }
}
