// The first built-in lesson: from the puzzle to "now write it".
import { hasFeature } from "../../../core/feature";
import type { Search } from "../../../core/model/study";
import { readQuestion } from "../../../solver";
import type { SearchName } from "../../../solver/types";
import { lessonWords } from "../strings";
import type { IntroFigures } from "../strings/subjects";
import { type Part, type Plan, withStudy } from "./plan";

const SAMPLE = "8,9,10";
const LONG = "97,103,200";
/** The state of that puzzle in which C is covered. */
const COVERED = "30,103,67";
/** With no visited set, this level has too many states even for dots. */
const FAR_LEVEL = 6;

function measure<T>(jugs: string, search: SearchName, read: (search: Search) => T): T {
  return withStudy({ jugs }, (study) => {
    study.want({ search });
    return read(study.search(search));
  });
}

const unmarkedSize = (level: number): number =>
  measure(SAMPLE, "bfs-unmarked", ({ rows }) => rows(level, level + 1, 2, 0)[0]?.size ?? 0);

function measureFigures(): IntroFigures {
  const { capacities, start, moves } = readQuestion({ jugs: SAMPLE });
  const sample = measure(SAMPLE, "bfs", ({ progress, fan, smallestFound, poursTo }) => {
    const { stateCount: states, lastLevel } = progress.value;
    const tallyOf = (level: number) => fan({ level }) ?? { new: 0, seen: 0 };
    return {
      states,
      lastLevel,
      first: tallyOf(1),
      second: tallyOf(2),
      last: tallyOf(lastLevel),
      answer: smallestFound(states).split(" "),
      poursToNine: poursTo("9") ?? 0,
      poursToOne: poursTo("1") ?? 0,
    };
  });
  const long = measure(LONG, "bfs", ({ progress, find }) => ({
    longStates: progress.value.stateCount,
    covered: find(COVERED)?.state ?? [],
    longWater: readQuestion({ jugs: LONG }).capacities[2] ?? 0,
  }));
  const { lastLevel } = sample;
  return {
    ...sample,
    ...long,
    capacities,
    start,
    moves: moves.length,
    unmarkedLast: unmarkedSize(lastLevel),
    farLevel: FAR_LEVEL,
    unmarkedFar: unmarkedSize(FAR_LEVEL),
    deepPoursToOne: measure(SAMPLE, "dfs", ({ poursTo }) => poursTo("1") ?? 0),
  };
}

let figures: IntroFigures | undefined;

function scene(texts: string[], screen: string, steps: number, without: Part[]): Plan {
  return { link: `jugs=${SAMPLE}&${screen}`, steps, texts, without };
}

/** Where the page has the visited table, holding the answer back covers C there. */
function costScene(plain: string[], withTable: string[]): Plan {
  const link = `jugs=${LONG}&level=end`;
  const without: Part[] = ["caption", "queue", "values"];
  if (!hasFeature("map")) return { link, steps: 0, texts: plain, without };
  return { link: `${link}&at=${COVERED}&view=table&reveal=0`, steps: 1, texts: withTable, without };
}

export function introPlans(): Plan[] {
  figures ??= measureFigures();
  const text = lessonWords().intro(figures);
  const code = scene(text.code, "state=4&step=pour&inside=1&pane=code", 5, [
    "jugsOnPhone",
    "tree",
    "values",
  ]);
  const compare = scene(text.compare, "level=end&view=compare", 0, ["jugs", "queue", "values"]);
  return [
    scene(text.puzzle, "level=0", 0, ["caption", "queue", "tree"]),
    scene(text.state, "level=0", 1, ["caption", "queue", "values"]),
    scene(text.level, "level=1", 1, ["values"]),
    scene(text.repeats, "level=2", 2, ["jugsOnPhone", "values"]),
    scene(text.stop, "level=4", 1, ["jugsOnPhone"]),
    scene(text.forgetting, "level=2&search=bfs-unmarked", FAR_LEVEL - 2, [
      "jugsOnPhone",
      "values",
      "progress",
    ]),
    hasFeature("map")
      ? scene(text.queueOnMap, "level=1&step=state&view=map", 3, ["jugsOnPhone", "values"])
      : scene(text.queue, "level=1&step=state", 3, ["values"]),
    { ...code, needs: "code" },
    hasFeature("graph")
      ? scene(text.fewestOnGraph, "level=end&why=9&view=graph", 1, [
          "jugs",
          "queue",
          "values",
          "headline",
        ])
      : scene(text.fewest, "level=end&why=9", 1, ["jugsOnPhone", "queue", "values"]),
    scene(text.depthFirst, "level=0&search=dfs", 5, ["jugsOnPhone", "values"]),
    { ...compare, needs: "compare" },
    costScene(text.cost, text.costWithTable),
    { ...scene(text.write, "mode=check", 0, []), needs: "check", isOpenEnded: true },
  ];
}
