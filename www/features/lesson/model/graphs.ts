// The second built-in lesson: from the jugs to any graph.
import { lending, STRATEGIES } from "../../../kit/graph/sight";
import { SmallGraph } from "../../../solver";
import type { Strategy } from "../../../solver/types";
import { lessonWords } from "../strings";
import type { GraphsFigures, MazeFigures } from "../strings/subjects";
import type { Part, Plan } from "./plan";

const SAMPLE = "8,9,10";

const mazeOf = (rows: string): string => rows.trim().split(/\s+/).join("-");

const WALLED = mazeOf(`
  ooooooxoo
  ooooooxog
  ooooooxoo
  ooosooxoo
  ooooooxxo
  ooooooooo
  ooooooooo`);

const MUDDY = mazeOf(`
  ooooooooo
  ooommmooo
  ooommmooo
  osommmogo
  ooommmooo
  ooommmooo
  ooommmooo`);

const OPEN = mazeOf(`
  ooooooooo
  ooooooooo
  ooooooooo
  ooosooxog
  ooooooooo
  ooooooooo
  ooooooooo`);

/** The level at which the ripples are counted. */
const RIPPLE = 3;
/** How many cells the search for the cheapest has taken when it is first watched. */
const TAKEN_BEFORE_WATCHING = 12;

function measureMaze(maze: string, strategy: Strategy): MazeFigures {
  return lending(() => SmallGraph.ofMaze(maze))((graph) => {
    const {
      route = [],
      cost = "",
      taken = 0,
    } = graph.outcomes()[STRATEGIES.indexOf(strategy)] ?? {};
    const [{ tried, dists, edgeCount }, { lastStop }] = graph.at(strategy, "level", "end");
    const [{ waiting }] = graph.at(strategy, "level", { level: RIPPLE });
    const size = { vertices: dists.split(" ").length, edges: edgeCount };
    return {
      ...size,
      steps: route.length - 1,
      cost: Number(cost),
      taken,
      tried: tried.length,
      presses: lastStop,
      inRipple: waiting.length,
    };
  });
}

function measureJugs(graph: SmallGraph): Pick<GraphsFigures, "jugs" | "lowered"> {
  const { names = [], edges = [] } = graph.outline() ?? {};
  const stateOf = (vertex: number): number[] => names[vertex]?.split(",").map(Number) ?? [];
  const cheaperAfter = (turn: number) =>
    graph
      .at("cheapest", "state", { level: turn })[0]
      .tries.find(({ outcome }) => outcome === "cheaper");
  const turn = [...names.keys()].find(cheaperAfter) ?? 0;
  const { to = 0, known = "", dist = "" } = cheaperAfter(turn) ?? {};
  const neighbours = edges
    .filter(([from]) => from === 0)
    .map(([, neighbour]) => stateOf(neighbour));
  return {
    jugs: { vertices: names.length, edges: edges.length, start: stateOf(0), neighbours },
    lowered: { turn, state: stateOf(to), was: known, now: dist },
  };
}

function measureFigures(): GraphsFigures {
  const plainCost = measureMaze("sg", "bfs").cost;
  return {
    ...lending(() => SmallGraph.ofJugs({ jugs: SAMPLE }))(measureJugs),
    ripple: RIPPLE,
    plainCost,
    mudCost: measureMaze("smg", "bfs").cost - plainCost,
    walled: measureMaze(WALLED, "bfs"),
    wading: measureMaze(MUDDY, "bfs"),
    detour: measureMaze(MUDDY, "cheapest"),
    unaimed: measureMaze(OPEN, "cheapest"),
    aimed: measureMaze(OPEN, "astar"),
  };
}

const MAZE_PARTS: Part[] = ["tools", "caption", "queue", "code", "choice", "counts"];

/** `shown` has what the scene shows beside the maze itself. */
function mazeScene(texts: string[], screen: string, steps: number, shown: Part[]): Plan {
  const without = MAZE_PARTS.filter((part) => !shown.includes(part));
  // A copy of the lesson shows every panel, and the table of searches would answer the scene's question.
  const held = texts.length > 1 ? "&reveal=0" : "";
  return { link: `mode=maze&maze=${screen}${held}`, steps, texts, without };
}

function graphScene(texts: string[], screen: string, steps: number): Plan {
  const link = `jugs=${SAMPLE}&view=graph&${screen}`;
  return { link, steps, texts, without: ["jugs", "queue", "values", "headline"] };
}

/** The position from which so many presses end a search. */
const before = ({ presses }: MazeFigures, steps: number): string => `level=${presses - steps}`;

let figures: GraphsFigures | undefined;

export function graphsPlans(): Plan[] {
  figures ??= measureFigures();
  const text = lessonWords().graphs(figures);
  const { walled, wading, detour, unaimed, lowered } = figures;
  const cheapest = `${MUDDY}&search=cheapest`;
  const leastWater: Plan = {
    link: `jugs=${SAMPLE}&mode=graph&search=cheapest&level=${lowered.turn - 1}`,
    steps: 1,
    texts: text.leastWater,
    without: MAZE_PARTS.filter((part) => part !== "queue"),
  };
  const play = mazeScene(text.play, `${MUDDY}&search=astar&level=end`, 0, [
    "tools",
    "caption",
    "code",
    "choice",
  ]);
  return [
    graphScene(text.graph, "level=end", 0),
    // Of the start's pours, only the last two move water.
    graphScene(text.neighbours, "state=1&pour=4&step=pour", 2),
    mazeScene(text.maze, `${WALLED}&level=0`, RIPPLE, ["queue"]),
    mazeScene(text.code, `${WALLED}&level=${RIPPLE}&inside=1`, 0, ["code"]),
    mazeScene(text.route, `${WALLED}&${before(walled, 1)}`, 1, []),
    mazeScene(text.work, `${WALLED}&${before(walled, 3)}`, 3, ["counts"]),
    mazeScene(text.mud, `${MUDDY}&${before(wading, 4)}`, 4, ["caption"]),
    mazeScene(text.cheapest, `${cheapest}&level=${TAKEN_BEFORE_WATCHING}`, 3, ["queue", "caption"]),
    mazeScene(text.proof, `${cheapest}&${before(detour, 1)}`, 1, ["queue"]),
    leastWater,
    mazeScene(text.astar, `${OPEN}&search=cheapest&versus=astar&${before(unaimed, 1)}`, 1, []),
    { ...play, isOpenEnded: true },
  ];
}
