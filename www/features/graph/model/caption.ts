// The sentence for a moment of a small graph's search.
import type { Sight } from "../../../kit/graph/sight";
import type { SearchOutcome, Strategy } from "../../../solver/types";
import { graphWords } from "../strings";
import type { Shape } from "./shapes";

export type Outcomes = Record<Strategy, SearchOutcome>;

export const stepsOf = ({ route }: SearchOutcome): number => route.length - 1;

export function endingOf(shape: Shape, sight: Sight, outcomes: Outcomes): string {
  const { story } = graphWords();
  const outcome = outcomes[sight.strategy];
  const reached = new Set(sight.order).size;
  if (outcome.route.length === 0)
    return shape.hasGoal ? story.noRoute(reached) : story.everywhere(reached, sight.vertexCount);
  const found = { steps: stepsOf(outcome), cost: outcome.cost };
  return story.route[sight.strategy](found, {
    steps: stepsOf(outcomes.bfs),
    cost: outcomes.cheapest.cost,
  });
}

export function captionOf({ names }: Shape, sight: Sight, level: number): string {
  const { story } = graphWords();
  const { current, strategy, tries, waiting } = sight;
  const nameOf = (vertex: number | undefined): string => names[vertex ?? 0] ?? "";
  if (current === undefined)
    return level === 0 ? story.start(nameOf(waiting[0])) : story.level(level, waiting.length);
  const taking = story.take[strategy](
    nameOf(current),
    sight.dists[current] ?? "",
    sight.estimates[current] ?? "",
  );
  const [lowered, ...others] = tries.filter(({ outcome }) => outcome === "cheaper");
  if (lowered)
    return `${taking} ${story.lowered(nameOf(lowered.to), lowered.known ?? "", lowered.dist, others.length)}`;
  return `${taking} ${story.added(tries.filter(({ outcome }) => outcome !== "thrownAway").length)}`;
}
