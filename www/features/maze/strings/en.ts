import { counted } from "../../../core/strings/english";
import { type Cases, grouped } from "../../../core/strings/notation";
import type { MazeEntry, MazeError, MazeMoment, MazeRoute, Strategy } from "../../../solver/types";

const errors: Cases<MazeError, "code"> = {
  tooLarge: ({ rows, columns }) => `It is ${rows} by ${columns}, and the limit is 40 by 40.`,
  unknownLetter: ({ row, letter }) =>
    `Row ${row} has the unknown letter “${letter}”. Use o (open), x (wall), m (mud), s (start) and g (goal).`,
  ragged: ({ row, given, wanted }) =>
    `Its rows differ in length: row 0 has ${counted(wanted, "cell")}, and row ${row} has ${given}.`,
  startCount: ({ given }) =>
    given === 0 ? "It has no start (s)." : `It has ${given} starts (s), and needs one.`,
  goalCount: ({ given }) =>
    given === 0 ? "It has no goal (g)." : `It has ${given} goals (g), and needs one.`,
};

const take: Record<Strategy, (cell: string, entry: MazeEntry) => string> = {
  bfs: (cell) => `Take **${cell}**, the oldest in the queue.`,
  dfs: (cell) => `Take **${cell}**, the newest on the stack.`,
  cheapest: (cell, { dist }) => `Take **${cell}**: its cost, ${dist}, is the lowest.`,
  astar: (cell, { dist, estimate }) =>
    `Take **${cell}**: its cost ${dist} + estimate ${estimate} is the lowest.`,
};

const traced = "Parents lead from G to S:";
const cheapestRoute = ({ steps, cost }: MazeRoute): string =>
  `${traced} ${counted(steps, "step")} that **cost ${cost}**, the least possible.`;

/** `least` has the fewest steps of any route, and the least cost of any. */
const route: Record<Strategy, (found: MazeRoute, least: MazeRoute) => string> = {
  bfs: ({ steps, cost }, least) =>
    cost > least.cost
      ? `${traced} **${counted(steps, "step")}**, the fewest. But they cost ${cost}, and another route costs ${least.cost}.`
      : `${traced} **${counted(steps, "step")}**, the fewest possible.`,
  dfs: ({ steps }, least) =>
    steps > least.steps
      ? `${traced} **${counted(steps, "step")}**, where ${least.steps} would do.`
      : `${traced} **${counted(steps, "step")}**. That is the fewest, but only by luck.`,
  cheapest: cheapestRoute,
  astar: cheapestRoute,
};

export default {
  label: "A maze",
  description: "The same search on another graph. Draw walls and mud, and compare four searches.",
  question: "Find a route from **S** to **G**",
  picture: "Maze",
  board: (rows: number, columns: number) =>
    `A maze of ${counted(rows, "row")} and ${counted(columns, "column")}. Arrows move, and Enter draws.`,
  errors,
  refused: (cause: string) => `The link's maze was not opened. ${cause}`,

  ready: "Ready mazes",
  given: "This maze",
  kept: {
    title: "Your mazes",
    summary: (rows: number, columns: number, walls: number, mud: number) =>
      `${rows} by ${columns}, with ${counted(walls, "wall")} and ${counted(mud, "cell")} of mud`,
  },
  shipped: {
    own: {
      name: "Your own",
      point: "Draw walls or mud, and drag S and G. Mud costs 5 to enter, and any other cell 1.",
    },
    ripples: {
      name: "Ripples",
      point: "Breadth-first levels spread like ripples. Draw walls or mud, and drag S and G.",
    },
    mud: {
      name: "Mud",
      point: "Mud costs 5 to enter. Breadth-first search ignores that, and wades through.",
    },
    wander: {
      name: "Wandering",
      point: "G is 4 steps away, but depth-first search wanders off, and its route is long.",
    },
    estimate: {
      name: "A good guess",
      point: "A* estimates the steps left as if there were no walls, and so takes fewer cells.",
    },
    trap: {
      name: "A trap",
      point: "The estimate lures A* into the dead end. Its route is still a cheapest one.",
    },
    closed: {
      name: "No way through",
      point: "The search can tell that there is no route only by taking every cell in reach.",
    },
    blank: {
      name: "Blank",
      point: "Draw walls or mud, and drag S and G. Mud costs 5 to enter, and any other cell 1.",
    },
  },
  brush: "What to draw",
  tiles: { o: "Open", x: "Wall", m: "Mud", s: "Start", g: "Goal" },
  cell: (name: string, tile: string, dist: number | undefined, parent: string | undefined) =>
    [`${name}: ${tile}`, dist !== undefined && `dist ${dist}`, parent && `parent ${parent}`]
      .filter(Boolean)
      .join(", "),

  story: {
    start:
      "Only **S** waits. Each cell that is reached will show its distance from S, and point at its parent.",
    level: (level: number, count: number) =>
      `**Level ${level}** waits in the queue: ${counted(count, "cell")}, ${counted(level, "step")} from S.`,
    take,
    added: (count: number) =>
      count === 0 ? "It adds no neighbour." : `It adds ${counted(count, "neighbour")}.`,
    route,
    noRoute: (taken: number) =>
      `**There is no route.** Nothing is left to take: walls shut G off from the ${counted(taken, "cell")} in reach.`,
  },

  takeNext: "Take next",
  choices: { bfs: "oldest", dfs: "newest", cheapest: "cheapest", astar: "cheapest + estimate" },
  textbookNames: { bfs: "breadth-first", dfs: "depth-first", cheapest: "Dijkstra", astar: "A*" },
  figures: { steps: "Steps", cost: "Cost", taken: "Taken" },
  counts: ({ taken, vertices, tried, edges }: MazeMoment) =>
    `Vertices taken: **${grouped(taken)}** of ${grouped(vertices)}. Edges tried: **${grouped(tried)}** of ${grouped(edges)}.`,

  code: {
    button: "Code",
    title: "The same search",
    tables: "As for the jugs: dist is the visited set, and parent is the tree.",
    differs: "differs from the jugs",
    changes: "changes with “take next”",
  },

  nextCell: "Next cell",
  byCell: "By cell",
  keyList: [
    ["Tab, then arrows", "Move over the maze"],
    ["Enter, Space", "Draw on the cell, or erase it"],
    ["W, M", "Draw a wall, or mud"],
    ["S, G", "Bring the start, or the goal"],
    ["Esc", "Undo the stroke"],
  ],
};
