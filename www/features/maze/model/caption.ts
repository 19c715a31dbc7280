import { tuple } from "../../../core/strings/notation";
import type { MazeOutcome, Strategy } from "../../../solver/types";
import { mazeWords } from "../strings";
import { placeOf, type Snapshot } from "./snapshot";

type Outcomes = Record<Strategy, MazeOutcome> | undefined;

export const nameOf = (cell: number, snapshot: Snapshot): string => tuple(placeOf(cell, snapshot));

function endingOf(outcomes: Outcomes, { strategy, taken }: Snapshot): string {
  const { story } = mazeWords();
  const route = outcomes?.[strategy].route;
  if (!route) return story.noRoute(taken);
  const least = { steps: outcomes.bfs.route?.steps ?? 0, cost: outcomes.cheapest.route?.cost ?? 0 };
  return story.route[strategy](route, least);
}

export function captionOf(outcomes: Outcomes, snapshot: Snapshot): string {
  const { story } = mazeWords();
  const { current, strategy, added, level, waiting } = snapshot;
  if (snapshot.isDone) return endingOf(outcomes, snapshot);
  if (current)
    return `${story.take[strategy](nameOf(current.cell, snapshot), current)} ${story.added(added)}`;
  return level === 0 ? story.start : story.level(level, waiting);
}
