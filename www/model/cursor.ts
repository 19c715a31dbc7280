// What the solver says about the position in the link. Every view is drawn from these.
import { computed } from "@preact/signals";
import type { Amounts, Card, Explanation, SearchName } from "../solver";
import { isEnd } from "./link";
import { at, isThreeJugs, mode, position, reveal, search, solver, step, why } from "./store";

/** The exercises are about plain breadth-first search, whichever search is being watched. */
export const shownSearch = computed<SearchName>(() =>
  mode.value === "watch" ? search.value : "bfs",
);
export const progress = computed(() => solver().progress(shownSearch.value));
export const frame = computed(() => solver().frame(shownSearch.value, step.value, position.value));
export const details = computed(() => solver().inside(shownSearch.value, frame.value.position));

/** The three-jug question past the state limit, which only the shortcut answers. */
export const isBeyondSearch = computed(
  () => isThreeJugs.value && progress.value.status === "limit",
);
export const isDone = computed(() => isEnd(frame.value.position));

/** The state being poured from, where the position is finer than a level. */
export const turn = computed(() =>
  frame.value.position.state === undefined ? undefined : details.value.turn,
);
export const trial = computed(() => turn.value?.trials.at(-1));

/** The state that the cursor puts on the jugs. */
export const cursorAmounts = computed<Amounts>(
  () =>
    trial.value?.flow.after ??
    turn.value?.amounts ??
    ((isDone.value && progress.value.goal) || frame.value.newest).amounts,
);

export const explanation = computed<Explanation | undefined>(() =>
  why.value === undefined || !reveal.value ? undefined : solver().why(why.value),
);

export const selected = computed<Card | undefined>(() =>
  at.value === undefined ? undefined : solver().find(shownSearch.value, at.value),
);

/** The state whose route is traced in the levels and on the map. */
export const focus = computed<Card>(() => {
  const find = (amounts: Amounts) => solver().find(shownSearch.value, amounts.join());
  const { newest, marked } = frame.value;
  if (selected.value) return selected.value;
  if (explanation.value?.kind === "route") return find(explanation.value.amounts) ?? newest;
  const { goal } = progress.value;
  if (!turn.value && goal && goal.index < marked) return goal;
  const result = trial.value?.outcome === "new" ? trial.value.result : undefined;
  return (result && result.index < marked ? result : turn.value?.card) ?? newest;
});

export interface Find {
  amount: number;
  /** The index of the state that shows it. */
  index: number;
  pours: number;
}

/** Up to 256 of the values that the whole search finds: all of them, while C is below that. */
export const finds = computed<Find[]>(() => {
  const flat = solver().foundSpread(shownSearch.value);
  return Array.from({ length: flat.length / 3 }, (_, place) => {
    const [amount = 0, index = 0, pours = 0] = flat.subarray(3 * place, 3 * place + 3);
    return { amount, index, pours };
  });
});
