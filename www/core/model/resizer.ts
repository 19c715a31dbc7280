// Changing one capacity by hand, while the screen follows: by dragging a rim, or with ↑ and ↓.
import { computed, signal } from "@preact/signals";
import { checked, withCapacities } from "../../solver";
import type { Question, QuestionText } from "../../solver/types";
import type { Asker } from "./asker";
import type { Capacities } from "./capacities";
import { type Link, writeLink } from "./link";

/**
 * The question with that capacity or, where the rules refuse it, the nearest on the way there that they
 * allow: a jug cannot be smaller than what it starts with. It is undefined if that is no change.
 */
function nearestAllowed(open: Question, jug: number, wanted: number): QuestionText | undefined {
  const withCapacity = (capacity: number): QuestionText | undefined =>
    checked(() => withCapacities(open.text, open.capacities.with(jug, capacity).join(" "))).value;
  const current = open.capacities[jug] ?? wanted;
  let allowed = withCapacity(wanted) ? wanted : current;
  let refused = wanted;
  while (Math.abs(refused - allowed) > 1) {
    const middle = Math.round((allowed + refused) / 2);
    if (withCapacity(middle)) allowed = middle;
    else refused = middle;
  }
  return allowed === current ? undefined : withCapacity(allowed);
}

export class Resizer {
  /** The link at which the gesture began, with the position that each of its puzzles opens at. */
  private readonly origin = signal<Link>();
  /** A gesture is one entry in the browser's history, so the address waits until it is over. */
  readonly isUnderWay = computed(() => this.origin.value !== undefined);

  constructor(
    private readonly page: Asker,
    private readonly fields: Capacities,
  ) {}

  /** Begins a gesture, unless one is under way. The capacity stops where the rules stop it. */
  resize(jug: number, wanted: number): void {
    const { page } = this;
    if (!this.takeTyped()) return;
    const resized = nearestAllowed(page.question.peek(), jug, Math.round(wanted));
    if (!resized) return;
    const origin = this.origin.peek() ?? page.linkAsShown();
    this.origin.value = origin;
    const { position, view, why } = origin;
    page.ask(resized, { position, view, why });
  }

  nudge(jug: number, by: number): void {
    if (!this.takeTyped()) return;
    this.resize(jug, (this.page.question.peek().capacities[jug] ?? 0) + by);
  }

  finish(): void {
    this.origin.value = undefined;
  }

  /** Puts back the puzzle that the gesture began with. */
  cancel(): void {
    const origin = this.origin.peek();
    if (origin) this.page.openLink(writeLink(origin));
    this.finish();
  }

  /** A capacity that is typed and not yet applied comes first. A bad one stays, with its error. */
  private takeTyped(): boolean {
    return !this.fields.isPending.peek() || this.fields.apply();
  }
}
