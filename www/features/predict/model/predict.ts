// Predict: the log of what the student did. The solver turns it into all that is shown.

import { batch, computed } from "@preact/signals";
import { Animation, clipsOfPour } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import type { ActionLog } from "../../../core/model/log";
import type { Search } from "../../../core/model/study";
import {
  type Blank,
  plainCard,
  plainRow,
  type Tree,
  type TreeCard,
} from "../../../core/model/tree";
import { checked, readAmounts } from "../../../solver";
import type { Problem } from "../../../solver/types";
import { type PredictAction, predictLog } from "./log";

export class Predicting {
  readonly animation: Animation;
  readonly log: ActionLog<PredictAction>;
  private readonly search: Search;

  readonly prediction = computed(() => this.context.study.solver().predict(this.log.actions.value));
  readonly asked = computed(() => {
    const { phase } = this.prediction.value;
    return phase.kind === "asking" ? phase : undefined;
  });
  /** The link's level is Watch's. A student who has done nothing yet may begin there. */
  readonly linkedLevel = computed(() => {
    const { position } = this.context.link.value;
    if (this.log.isBegun.value || position === "end" || !("level" in position)) return undefined;
    const { level } = position;
    return level > 1 && level <= this.search.progress.value.lastLevel ? level : undefined;
  });

  readonly tree = computed<Tree>(() => {
    const { lastRow, firstHidden, entered, latest } = this.prediction.value;
    const masked = (card: TreeCard): TreeCard | Blank =>
      card.index < firstHidden || entered.includes(card.index) ? card : { index: card.index };
    return {
      question: this.context.question,
      rowCount: lastRow + 1,
      lastRow: this.search.progress.value.lastLevel,
      rowNames: "level",
      focusRow: lastRow,
      rows: (first, end, fit) =>
        this.search
          .rows(first, end, fit, latest.index)
          .map((row) => ({ ...row, cards: plainRow(row, latest.index).cards.map(masked) })),
      cards: (first, end) =>
        this.search.cards(first, end).map((card) => masked(plainCard(card, latest.index))),
      select: ({ index }) => index === latest.index || this.act(`look ${index}`),
    };
  });

  constructor(readonly context: ModeContext) {
    context.study.want({});
    this.search = context.study.search("bfs");
    this.animation = new Animation(context.speed);
    this.log = predictLog(context.store, context.question);
  }

  /** Text that is no state is not a guess, and its problem is given back. */
  enter(cells: string[]): Problem | undefined {
    if (!this.asked.peek() || cells.every((cell) => cell.trim() === "")) return undefined;
    const { value: guess, problem } = checked(() => readAmounts(cells.join(" "), cells.length));
    if (guess) this.act(`guess ${guess.join(" ")}`);
    return problem;
  }

  help(): void {
    if (this.asked.peek()) this.act("help");
  }

  takeBack(): void {
    if (this.prediction.peek().canTakeBack) this.act("take-back");
  }

  act(action: PredictAction): void {
    batch(() => {
      this.log.add(action);
      const { latest, isLatestNew } = this.prediction.peek();
      if (isLatestNew && latest.pour) this.animation.play(clipsOfPour(latest.pour));
      else this.animation.stop();
    });
  }

  startOver(): void {
    this.animation.stop();
    this.log.startOver();
  }

  askSimilar(): void {
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.context.ask(this.context.study.solver().similar(seed));
  }

  close(): void {
    this.animation.close();
  }
}
