import { focus, frame, isDone, progress, shownSearch, trial } from "../../model/cursor";
import { firstUnlit, scene } from "../../model/reel";
import { reveal, solver } from "../../model/store";
import { jugAmounts, selectState } from "../../model/watch";
import { words } from "../../strings";
import type { LevelSource } from "../levels/source";

/** The state that the jugs show now, which follows the animation. */
export function currentState(): string {
  const playing = scene.value;
  return (playing?.flow[playing.cutFrom ? "before" : "after"] ?? jugAmounts.value).join();
}

/** The levels of the search being watched, down to the cursor. */
export function searchLevels(): LevelSource {
  const { newest, marked, position } = frame.value;
  const { lastLevel, status } = progress.value;
  const { teaser, nothingNew } = words().levels;
  const search = shownSearch.value;
  const traced = scene.value?.index ?? focus.value.index;
  const hasMore = newest.level < lastLevel || status === "exhausted" || status === "running";
  const isAsking = position.state === undefined && search !== "dfs" && hasMore;
  const seen = trial.value?.outcome === "seen" ? trial.value.flow : undefined;
  return {
    levelCount: newest.level + 1,
    lastLevel,
    currentLevel: isDone.value ? -1 : newest.level,
    focusLevel: Math.min(newest.level, focus.value.level),
    marked,
    firstUnlit: firstUnlit.value,
    current: currentState(),
    echo: seen && { from: seen.before.join(), to: seen.after.join() },
    showsAnswers: reveal.value,
    isByDepth: search === "dfs",
    footer: isAsking ? (isDone.value ? nothingNew : teaser) : undefined,
    rows: (first, end, fit) => solver().rows(search, first, end, fit, traced),
    cards: (first, end) => solver().cards(search, first, end),
    onSelect: (card) => selectState(card.amounts),
  };
}
