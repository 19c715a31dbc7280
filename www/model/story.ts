// Which sentence tells what the search is doing, and which line of code is running.
import type { Action } from "../listings";
import type { Card, Trial } from "../solver";
import { words } from "../strings";
import { reasonText } from "../strings/sentences";
import {
  explanation,
  frame,
  isBeyondSearch,
  isDone,
  progress,
  selected,
  shownSearch,
  trial,
  turn,
} from "./cursor";
import { scene } from "./reel";
import { isThreeJugs, reveal, solver, step, why } from "./store";
import { shownRoute } from "./watch";

/** A screen reader hears no more of the values found than this. */
const SPOKEN_VALUES = 20;

/** The figures of the current level, in a few words. */
export function headline(): string {
  const { story } = words();
  const { newest, depth, marked, levelPours, levelSize, totalPours } = frame.value;
  if (isDone.value) return story.total(marked, totalPours);
  if (shownSearch.value === "dfs") return story.entered(marked, depth);
  if (turn.value) return story.underWay(newest.level, marked);
  return newest.level === 0 ? story.levelZero : story.level(newest.level, levelPours, levelSize);
}

function tellTrial({ flow, outcome }: Trial): string {
  const { story } = words();
  if (outcome === "new")
    return (shownSearch.value === "dfs" ? story.enteredAsNew : story.queuedAsNew)(flow);
  return shownSearch.value === "bfs-late"
    ? `${story[outcome](flow)} ${story.queuedAnyway}`
    : story[outcome](flow);
}

function tellPosition(): string {
  const { story } = words();
  const { status } = progress.value;
  if (isBeyondSearch.value) return story.beyond;
  if (isDone.value && status !== "running") return story[status];
  if (trial.value) return tellTrial(trial.value);
  if (turn.value) {
    const tell = { bfs: story.take, "bfs-late": story.takeAndMark, dfs: story.enter }[
      shownSearch.value
    ];
    return (turn.value.card ? tell : story.drop)(turn.value.amounts);
  }
  return tellCard(frame.value.newest);
}

export function tellCard({ flow, amounts }: Pick<Card, "flow" | "amounts">): string {
  return flow ? words().story.pour(flow) : words().story.start(amounts);
}

/** Why C can or cannot hold the value that was asked about. */
export function whyText(): string | undefined {
  const [{ can, cannot, byDepthFirst }, found] = [words().values, explanation.value];
  if (!found) return undefined;
  const isReachable = found.kind === "route" || found.kind === "reachable";
  const detour = shownSearch.value === "dfs" ? solver().poursTo("dfs", why.value) : undefined;
  const aside = detour === undefined ? "" : ` ${byDepthFirst(detour)}`;
  return `${(isReachable ? can : cannot)(why.value ?? "")} ${reasonText(found)}${aside}`;
}

/** The sentence for the pour being animated, if one is. */
export function sceneCaption(): string | undefined {
  const { story } = words();
  return (
    scene.value &&
    (scene.value.cutFrom ? story.cut(scene.value.flow.before) : story.pour(scene.value.flow))
  );
}

/** The sentence under the jugs. */
export function caption(): string {
  const isTrying = step.value === "pour" && !scene.value?.cutFrom && !shownRoute.value;
  const animated = isTrying ? undefined : sceneCaption();
  if (animated) return animated;
  if (selected.value) return tellCard(selected.value);
  const route = shownRoute.value;
  return route ? tellCard({ flow: route.flows.at(-1), amounts: route.amounts }) : tellPosition();
}

/** What a screen reader hears after a step. It does not follow the animation. */
export function announcement(): string {
  const found = solver()
    .smallestFound(shownSearch.value, frame.value.marked)
    .split(" ", SPOKEN_VALUES + 1);
  const list = found.map((amount, place) => (place < SPOKEN_VALUES ? amount : "…")).join(", ");
  const values = isThreeJugs.value && reveal.value ? words().story.found(list) : "";
  return (
    whyText() ??
    `${headline()}. ${selected.value ? tellCard(selected.value) : tellPosition()} ${values}`
  );
}

export function runningAction(): Action {
  if (isDone.value) return "end";
  if (!turn.value) return frame.value.marked === 1 ? "start" : "loop";
  if (!trial.value) return turn.value.card ? "take" : "drop";
  if (trial.value.outcome !== "new") return "seen";
  return trial.value.result?.isAnswer && shownSearch.value === "bfs" && reveal.value
    ? "found"
    : "mark";
}
