import { counted } from "../../../core/strings/english";
import type { CardStatus, Strategy } from "../../../solver/types";
import pours from "./pours-en";
import text from "./text-en";

/** A route that was found or, as `least`, the fewest steps of any route and the least cost of any. */
interface Route {
  steps: number;
  cost: string;
}
interface Taken {
  name: string;
  taken: number;
}

const vertices = (count: number): string => (count === 1 ? "1 vertex" : `${count} vertices`);
const traced = "Parents lead back from the goal:";
const priced = ({ steps, cost }: Route): string =>
  `${traced} ${counted(steps, "step")}, at a **cost of ${cost}**`;

const take: Record<Strategy, (name: string, dist: string, estimate: string) => string> = {
  bfs: (name) => `Take **${name}**, the oldest in the queue.`,
  dfs: (name) => `Take **${name}**, the newest on the stack.`,
  cheapest: (name, dist) => `Take **${name}**: its cost, ${dist}, is the lowest.`,
  astar: (name, dist, estimate) =>
    `Take **${name}**: its cost ${dist} + estimate ${estimate} is the lowest.`,
  greedy: (name, _, estimate) => `Take **${name}**: its estimate, ${estimate}, is the lowest.`,
};

const route: Record<Strategy, (found: Route, least: Route) => string> = {
  bfs: ({ steps, cost }, least) =>
    cost === least.cost
      ? `${traced} **${counted(steps, "step")}**, the fewest possible.`
      : `${traced} **${counted(steps, "step")}**, the fewest. But the cost is ${cost}, and another route costs ${least.cost}.`,
  dfs: ({ steps }, least) =>
    `${traced} **${counted(steps, "step")}**, ${steps > least.steps ? `where ${least.steps} would do` : "the fewest here, which depth-first search does not promise"}.`,
  cheapest: (found) => `${priced(found)}, the least possible.`,
  astar: (found, least) =>
    `${priced(found)}, ${found.cost === least.cost ? "the least possible" : `where ${least.cost} would do. An estimate was too high`}.`,
  greedy: (found, least) =>
    `${priced(found)}, ${found.cost === least.cost ? "the least here, which greedy search does not promise" : `where ${least.cost} would do`}.`,
};

const STATUSES: Record<CardStatus, string> = {
  unseen: "not reached",
  waiting: "waiting",
  current: "being taken",
  done: "done",
};
const howToDraw =
  "Draw walls or mud, and drag S and G. Mud costs 5 to enter, and any other cell 1.";

/** Each ready maze or graph: its name, and the point that it makes. */
const ready: Record<string, [name: string, point: string]> = {
  ripples: [
    "Ripples",
    "Breadth-first levels spread like ripples. Draw walls or mud, and drag S and G.",
  ],
  mud: ["Mud", "Mud costs 5 to enter. Breadth-first search ignores that, and wades through."],
  wander: [
    "Wandering",
    "G is 4 steps away, but depth-first search wanders off, and its route is long.",
  ],
  estimate: [
    "A good guess",
    "A* estimates the steps left as if there were no walls, and so takes fewer cells.",
  ],
  trap: ["A trap", "The estimate lures A* into the dead end. Its route is still a cheapest one."],
  closed: [
    "No way through",
    "The search can tell that there is no route only by taking every cell in reach.",
  ],
  small: ["By hand", "Small enough for Be the queue, under Practise, and for a worksheet."],
  blank: ["Blank", howToDraw],
  towns: [
    "Eight towns",
    "With no goal, the search goes everywhere. Compare its order with depth-first search's.",
  ],
  twice: ["Cheaper twice", "The first way to a is not the cheapest, and nor is the second."],
  misled: ["A bad estimate", "The estimate at b is too high, so A* never tries the cheapest way."],
};

export default {
  pours,
  text,
  ready,
  tab: "Graphs",
  own: (number: number) => (number > 1 ? `Your own ${number}` : "Your own"),
  aim: (start: string, goals: string[]) => {
    if (goals.length === 0) return `Search everywhere from **${start}**`;
    return `Find a route from **${start}** to ${goals.length > 3 ? "a goal" : goals.map((goal) => `**${goal}**`).join(" or ")}`;
  },
  undo: "Undo",
  code: "Code",
  listing: "The same search, in Python",

  maze: {
    label: "A maze",
    description:
      "The same search on a grid. Draw one, or paste your assignment's, and compare five searches.",
    ready: "Ready mazes",
    given: "This maze",
    kept: "Your mazes",
    summary: (rows: number, columns: number, walls: number, mud: number) =>
      `${rows} by ${columns}, with ${counted(walls, "wall")} and ${counted(mud, "cell")} of mud`,
    refused: "The link's maze was not opened.",
    hint: howToDraw,
    rules:
      "A cell is (row, column). Its neighbours are up, right, down, left. Mud costs 5 to enter, and any other cell 1. The estimate is the steps to G with no walls.",
    next: "Next cell",
    byOne: "By cell",
    drawing: (rows: number, columns: number) =>
      `A maze of ${counted(rows, "row")} and ${counted(columns, "column")}.`,
    keys: "Arrows move, and Enter draws.",
    brush: "What to draw",
    tiles: { look: "Look", o: "Open", x: "Wall", m: "Mud", s: "Start", g: "Goal" },
    dist: (strategy: Strategy, dist: string, estimate: string | undefined) => {
      const name = {
        bfs: "distance",
        dfs: "depth",
        cheapest: "cost",
        astar: "cost",
        greedy: "cost",
      }[strategy];
      return `${name} ${dist}${estimate ? `, estimate ${estimate}` : ""}`;
    },
    parent: (name: string) => `parent ${name}`,
    keyList: [
      ["Tab, then arrows", "Move over the maze"],
      ["Enter, Space", "Draw on the cell, or erase it"],
      ["W, M", "Draw a wall, or mud"],
      ["S, G", "Bring the start, or the goal"],
      ["Esc", "Undo the stroke"],
    ],
  },

  graph: {
    label: "A graph",
    description:
      "Type your textbook's graph, or search the jugs for the least water, and watch costs fall.",
    ready: "Ready graphs",
    given: "This graph",
    kept: "Your graphs",
    refused: "The link's graph was not opened.",
    hint: "Drag the vertices to where you want them.",
    rules: "A vertex's edges are in the order that they are given. One with no number costs 1.",
    next: "Next vertex",
    byOne: "By vertex",
    jugs: "The jugs",
    jugRules: "Each vertex is a state of the jugs, and a move costs the water that runs.",
    jugsTooLarge: (most: number, edges: number) =>
      `These jugs have more than ${most} states or ${edges} moves between them, too many to draw. Choose smaller jugs, or watch these.`,
    notHere:
      "This graph was too long for a link, and this browser does not have it. Ask for its saved file.",
    tooLongForLink:
      "The graph is too long for a link. “Save for offline” gives a file that holds it.",
    vertex: (name: string, status: CardStatus, dist: string | undefined) =>
      `${name}${dist ? ` ${dist}` : ""}: ${STATUSES[status]}`,
  },

  story: {
    start: (name: string) => `Only the start, **${name}**, waits.`,
    level: (level: number, count: number) =>
      `**Level ${level}** waits in the queue: ${vertices(count)}, ${counted(level, "step")} from the start.`,
    take,
    added: (count: number) =>
      count === 0 ? "It adds no neighbour." : `It adds ${counted(count, "neighbour")}.`,
    lowered: (name: string, was: string, now: string, others: number) =>
      `A cheaper way to **${name}**: its cost falls **from ${was} to ${now}**${others > 0 ? `, and ${others} more fall` : ""}.`,
    route,
    noRoute: (reached: number) =>
      `**There is no route.** Nothing is left to take, and the goal is not among the ${vertices(reached)} in reach.`,
    everywhere: (reached: number, all: number) =>
      `**Nothing is left to take.** The search has reached ${reached === all ? "all" : `${reached} of the`} ${vertices(all)}.`,
    both: "At each step, both searches take one vertex.",
    bothDone: (one: Taken, other: Taken) =>
      `${one.name} took **${vertices(one.taken)}**, and ${other.name} **${other.taken}**.`,
  },
  run: (name: string, taken: number, cost: string | undefined) =>
    `**${name}**: ${taken} taken${cost ? `, cost ${cost}` : ""}`,

  takeNext: "Take next",
  choices: {
    bfs: "oldest",
    dfs: "newest",
    cheapest: "cheapest",
    astar: "cost + estimate",
    greedy: "lowest estimate",
  },
  figures: { steps: "Steps", cost: "Cost", taken: "Taken" },
  versus: "A second search",
  alone: "Alone",
  beside: (name: string) => `Beside ${name}`,
  counts: ([taken, vertices, tried, edges]: string[]) =>
    `Taken: **${taken}** of ${vertices}. Edges\u00a0tried:\u00a0**${tried}**\u00a0of\u00a0${edges}.`,
};
