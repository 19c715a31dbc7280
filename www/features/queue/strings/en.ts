import { action } from "../../../core/strings/english";
import { type Cases, grouped, tuple } from "../../../core/strings/notation";
import type { Decided, EdgeTried, Pour, Slip, Strategy } from "../../../solver/types";

interface Searched {
  strategy: Strategy;
  nameOf(vertex: number): string;
}

const slips: Cases<Slip, "kind", Searched> = {
  notFront: ({ chosen }, { nameOf }) => `**Not yet:** ${nameOf(chosen)} must wait.`,
  takenBefore: ({ chosen }, { nameOf }) => `**Not again:** ${nameOf(chosen)} is done.`,
  stoppedEarly: () => "**Too soon to stop.**",
  wentOn: () => "**It was time to stop.**",
  queuedRepeat: (_, { strategy }) =>
    strategy === "bfs" ? "**That was a repeat.**" : "**That was one to discard.**",
  discardedNew: (_, { strategy }) =>
    strategy === "bfs" ? "**That was no repeat.**" : "**That was one to keep.**",
};

const WHY_TAKEN: Record<Strategy, string> = {
  bfs: "was at the front",
  dfs: "was on top",
  cheapest: "came first by cost",
  astar: "came first by cost + estimate",
  greedy: "came first by estimate",
};

function tryText({ to, dist, known, outcome }: EdgeTried, { strategy, nameOf }: Searched): string {
  const name = nameOf(to);
  if (strategy === "bfs")
    return outcome === "new"
      ? `${name} is new, so it joins the queue.`
      : `${name} is already in the tree, so it is discarded.`;
  if (strategy === "dfs")
    return outcome === "thrownAway"
      ? `${name} has been taken, so it is discarded.`
      : `${name} has not been taken, so it goes on top.`;
  if (outcome === "new") return `${name} is new, and waits at a cost of ${dist}.`;
  return outcome === "cheaper"
    ? `${dist} is less than ${known}, so the cost of ${name} falls.`
    : `${dist} is not less than ${known}, so ${name} stays as it is.`;
}

const decisions: Cases<Decided, "kind", Searched> = {
  take: ({ vertex }, { strategy, nameOf }) =>
    `${nameOf(vertex)} ${WHY_TAKEN[strategy]}, so it is taken.`,
  try: ({ tried }, searched) => tryText(tried, searched),
  stopAtGoal: ({ vertex }, { nameOf }) => `${nameOf(vertex)} meets the goal.`,
  stopEmpty: (_, { strategy }) =>
    `The ${strategy === "dfs" ? "stack" : "queue"} is empty, so nothing is left to take.`,
};

export default {
  label: "Be the queue",
  description: "Run the search yourself, as in an exam.",
  title: "Your search",
  opening: "You run breadth-first search, and you say when it is over.",
  openingWithGoal: "You run breadth-first search. Take no more once a goal state is queued.",
  openingOnBoard: "You run the search, and you say when it is over.",
  openingOnBoardWithGoal:
    "You run the search. Stop once a goal has been taken, or nothing is left.",
  search: "Kind of search",
  keepEdge: (from: string, to: string) =>
    `From ${from} an edge leads to **${to}**. Queue it, or discard it?`,
  keepWay: (from: string, to: string, cost: string) =>
    `From ${from} an edge of cost ${cost} leads to **${to}**. Is that way new or cheaper? Queue it, or discard it.`,
  boardTooLarge: (vertices: number, most: number) =>
    `This maze has ${grouped(vertices)} open cells, which is **too large to search by hand**. The limit is ${most}. Under Graphs, choose the maze “By hand”, or a smaller one of your own.`,
  noGreedy: "There is no exercise for greedy search. Choose another.",
  take: "**Which is taken next?** Choose it, or stop.",
  pointedCard: (name: string) => `Take **${name}**? → takes it, and ← points at another.`,
  pointedStop: "**Stop the search?** → stops it, and ← points at a card.",
  keep: (pour: Pour) =>
    `From ${tuple(pour.before)}, ${action(pour)}: **${tuple(pour.state)}**. Queue it, or discard it?`,
  replies: { queue: "Queue", discard: "Discard", stop: "Stop" },
  right: "**Right.**",
  slips,
  decisions,
  remarks: { take: "was the front", queue: "new", discard: "already here", stopAtGoal: "the goal" },
  score: (right: number, decisions: number) =>
    `**Score: ${grouped(right)} of ${grouped(decisions)}.** Each decision counts once.`,
  again: "Start over",
  undoAgain: "Undo start over",
  similar: "New puzzle",
  tooLarge: (mostStates: number) =>
    `This search meets more than ${grouped(mostStates)} states, which is **too large to run by hand**. Choose smaller jugs, or watch it instead.`,
  keyList: [
    ["←, ↑, PageUp", "Discard; or point at the next choice"],
    ["→, ↓, PageDown", "Queue; or choose what is pointed at"],
    ["Q, D, S", "Queue, discard, stop"],
  ],
};
