// What `reveal=0` holds back. Watch hands this search to its views in place of the whole one, so no
// view, spoken label or export has anything to leak.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Card, Position, Progress, State, Trial } from "../../../solver/types";
import type { Search } from "../../model/study";
import { COVERED } from "../../strings/notation";

/**
 * A search that seems to have got no further than `position`, and to have found no answer. If it
 * `coversLastJug`, no state tells what that jug holds, and there are no pours to tell it either.
 */
export function heldSearch(
  whole: Search,
  position: ReadonlySignal<Position>,
  coversLastJug: boolean,
): Search {
  const reached = computed(() => whole.frame("level", position.value));
  const isMet = ({ index }: Card): boolean => index < reached.value.marked;
  const stateOf = (state: State): State => (coversLastJug ? state.with(-1, COVERED) : state);

  function masked<Shown extends Pick<Card, "state" | "answer">>(shown: Shown): Shown {
    const withoutPour = coversLastJug && { pour: undefined };
    return { ...shown, ...withoutPour, state: stateOf(shown.state), answer: undefined };
  }
  const maskedTrial = (trial: Trial): Trial => ({
    ...trial,
    result: trial.result && masked(trial.result),
  });

  const progress = computed<Progress>(() => {
    const { position: at, newest, marked } = reached.value;
    const status = at === "end" ? whole.progress.value.status : "running";
    const soFar = { status, lastLevel: newest.level, stateCount: marked, goal: undefined };
    return { ...whole.progress.value, ...soFar };
  });

  return {
    name: whole.name,
    facts: whole.facts,
    progress,
    finds: computed(() => []),
    frame(size, at) {
      const frame = whole.frame(size, at);
      const totalPours = frame.position === "end" ? frame.totalPours : 0;
      const soFar = { stopCount: frame.stop + 1, totalPours, foundCount: 0 };
      return { ...frame, ...soFar, newest: masked(frame.newest) };
    },
    turn(at) {
      const turn = coversLastJug ? undefined : whole.turn(at);
      return (
        turn && {
          ...turn,
          card: turn.card && masked(turn.card),
          trials: turn.trials.map(maskedTrial),
        }
      );
    },
    frontier(at) {
      const { front, back, ...rest } = whole.frontier(at);
      return { ...rest, front: front.map(masked), back: back && masked(back) };
    },
    events: (from, to) =>
      (coversLastJug ? [] : whole.events(from, to)).map(({ act, ...event }) => ({
        ...event,
        act: act.kind === "pour" ? { ...act, trial: maskedTrial(act.trial) } : act,
      })),
    statuses: whole.statuses,
    fan: whole.fan,
    repeatsFrom: (index) => (coversLastJug ? [] : whole.repeatsFrom(index).map(maskedTrial)),
    cards: (first, end) => whole.cards(first, Math.min(end, reached.value.marked)).map(masked),
    find(state) {
      const card = whole.find(state);
      return card && isMet(card) ? masked(card) : undefined;
    },
    rows: (first, end, fit, focus) =>
      whole.rows(first, Math.min(end, progress.value.lastLevel + 1), fit, focus).map((row) => ({
        ...row,
        size: Math.min(row.size, reached.value.marked - row.first),
        cards: row.cards.filter(isMet).map(masked),
      })),
    smallestFound: () => "",
    foundPerSlot: () => whole.foundPerSlot(0),
    poursTo: () => undefined,
  };
}
