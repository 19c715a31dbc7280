// Watch: moving the cursor, playing, and looking at one state or one C value.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Amounts, Position, RouteEnd } from "../solver";
import { cursorAmounts, explanation, frame, isDone, selected, trial } from "./cursor";
import { END, type Link, START } from "./link";
import { type Clip, playClips, scene, speed, stopClips } from "./reel";
import { change, inside, key, mode, reveal, search, solver, step, view } from "./store";

/** A level of thousands of states shows only its last few pours. */
const MOST_CLIPS = 6;
const PAUSE_MS = 700;

export const isPlaying = signal(false);
/** The state that is pointed at or focused, marked in every view. */
export const pointed = signal<string>();
const replayed = signal<RouteEnd>();

/** The route to a goal or a C value that the jugs are showing, in place of the search. */
export const shownRoute = computed(
  () => replayed.value ?? (explanation.value?.kind === "route" ? explanation.value : undefined),
);

/** What the jugs hold once any animation is over. */
export const jugAmounts = computed<Amounts>(
  () => (selected.value ?? shownRoute.value)?.amounts ?? cursorAmounts.value,
);

/** Ends whatever is moving on its own. */
export function settle(): void {
  batch(() => {
    stopClips();
    isPlaying.value = false;
    replayed.value = undefined;
  });
}

/** Leaves the map that an island opened, unless the views are on show anyway. */
function unselected(): Partial<Link> {
  const wasOpened =
    explanation.peek()?.kind === "island" && view.peek() === "map" && !inside.peek();
  return { at: undefined, why: undefined, ...(wasOpened && { view: "levels" }) };
}

export function adjust(patch: Partial<Omit<Link, "question">>): void {
  batch(() => {
    settle();
    change(patch);
  });
}

export function goTo(position: Position): void {
  adjust({ ...unselected(), position });
}

export const goToStart = (): void => goTo(START);
export const goToEnd = (): void => goTo(END);

export function scrubTo(stop: number): void {
  goTo(solver().stop(search.peek(), step.peek(), stop));
}

function stepped(forwards: boolean): Position {
  return solver().step(search.peek(), step.peek(), frame.peek().position, forwards);
}

export function back(): void {
  goTo(stepped(false));
}

export function next(): void {
  // A clicker has no other button to reveal the answer with.
  if (isDone.peek()) {
    adjust({ reveal: true });
    return;
  }
  const [before, shown] = [frame.peek().marked, jugAmounts.peek()];
  batch(() => {
    goTo(stepped(true));
    playClips(clipsSince(before), shown);
  });
}

function clipsSince(marked: number): Clip[] {
  const [now, tried] = [frame.peek().marked, trial.peek()];
  if (step.peek() === "pour") {
    const isNew = now > marked;
    return tried?.flow.amount
      ? [{ flow: tried.flow, index: isNew ? tried.result?.index : undefined }]
      : [];
  }
  const cards = solver().cards(search.peek(), Math.max(marked, now - MOST_CLIPS), now);
  return cards.flatMap(({ flow, index }) => (flow ? [{ flow, index }] : []));
}

export function togglePlay(): void {
  if (isPlaying.peek()) {
    isPlaying.value = false;
    return;
  }
  if (isDone.peek()) goToStart();
  else playOn();
  isPlaying.value = !isDone.peek();
}

function playOn(): void {
  batch(() => {
    next();
    isPlaying.value = !isDone.peek();
  });
}

export function selectState(amounts: Amounts): void {
  adjust({ at: amounts.join(), why: undefined });
}

export function explain(amount: number): void {
  if (!reveal.peek()) return;
  const shown = jugAmounts.peek();
  batch(() => {
    adjust({ ...unselected(), why: String(amount) });
    const found = explanation.peek();
    if (found?.kind === "island") change({ view: "map" });
    if (found?.kind === "route")
      playClips(
        found.flows.map((flow) => ({ flow })),
        shown,
      );
  });
}

export function closeExplanation(): void {
  adjust(unselected());
}

export function replay(route: RouteEnd): void {
  const shown = jugAmounts.peek();
  batch(() => {
    adjust({ at: undefined });
    replayed.value = route;
    playClips(
      route.flows.map((flow) => ({ flow })),
      shown,
    );
  });
}

/** Keeps playing while asked to, and stops everything when the question or the mode changes. */
export function startWatching(): void {
  effect(() => {
    frame.value;
    if (!isPlaying.value || scene.value) return;
    const timer = setTimeout(playOn, PAUSE_MS / speed.value);
    return () => clearTimeout(timer);
  });
  effect(() => {
    key.value;
    mode.value;
    settle();
    pointed.value = undefined;
  });
}

export function toggleInside(): void {
  if (!inside.peek()) {
    adjust({ inside: true, step: "pour" });
    return;
  }
  // The first screen is plain breadth-first search, where a depth-first position means nothing.
  const position = search.peek() === "dfs" ? START : { level: frame.peek().newest.level };
  adjust({
    inside: false,
    view: "levels",
    step: "level",
    search: "bfs",
    position: isDone.peek() ? END : position,
  });
}

/** Present has room for the code or the views, not both. Until one is chosen, the link decides. */
export const prefersCode = signal<boolean>();
export const showsCode = computed(() => prefersCode.value ?? view.value === "levels");
