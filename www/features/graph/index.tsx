import { savedMeta, setSavedMeta } from "../../core/browser/offline";
import type { Feature, Slots, ViewEntry } from "../../core/feature";
import type { Mode, ModeEntry, Picture, Subject } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { subjectOf } from "../../core/model/link";
import { commandsOf } from "../../core/view/controls/StepControls";
import { STRATEGIES } from "../../kit/graph/sight";
import { boardFrom } from "./boards";
import { GridDrawing } from "./grid/GridDrawing";
import { type Form, GRAPH, IN_FILE, isElsewhere, MAZE, plainGraphOf } from "./model/forms";
import { GRAPH_KEYS } from "./model/link-keys";
import { graphOf } from "./model/pours";
import { gridOf } from "./model/shapes";
import { networkIn, Workbench } from "./model/workbench";
import { PoursPicture, PoursView } from "./PoursView";
import { SearchScreen, SearchSettings } from "./SearchScreen";
import { graphWords } from "./strings";
import { NetworkDrawing } from "./vertices/NetworkDrawing";

/** In pixels. Even the largest maze is saved with cells that hold their numbers. */
const PICTURE = { cell: 56, axis: 24, width: 900, height: 600, fontSize: 20 };

const graphInFile = (): string => savedMeta("graph");

function pictureOf({ form, searching }: Workbench): Picture {
  function draw() {
    searching.animation.stop();
    const shape = searching.shape.peek();
    const [run] = searching.runs.peek();
    const { cell, axis, fontSize } = PICTURE;
    const props = { sight: run.sight, route: searching.routeOf(run) };
    if (shape.kind === "maze") {
      const box = {
        width: shape.columns * cell + axis,
        height: shape.rows * cell + axis,
        fontSize,
      };
      return <GridDrawing grid={shape} box={box} {...props} />;
    }
    const isHeld = !searching.outcomes.peek();
    return (
      <NetworkDrawing
        network={shape}
        box={PICTURE}
        hidesLevels={isHeld}
        hidesUnseen={isHeld && shape.isOfJugs}
        {...props}
      />
    );
  }
  return { name: form.name, draw };
}

function open(form: Form, context: ModeContext): Mode {
  // A finger has no hover to read a cell with, so it only looks until a brush is chosen.
  const brush = matchMedia("(pointer: coarse)").matches ? "look" : "x";
  const bench = new Workbench(form, context, { inFile: graphInFile(), brush });
  const { searching } = bench;
  return {
    screen: <SearchScreen bench={bench} />,
    settings: <SearchSettings bench={bench} />,
    commands: commandsOf(searching),
    escape: () => bench.editor.undoAtOnce(),
    status: () => ({ level: searching.runs.value[0].level, isDone: searching.isDone.value }),
    content: () =>
      bench.excuse.value
        ? { kind: "exercise", holdsAnswer: true }
        : { kind: "picture", picture: pictureOf(bench) },
    close: () => bench.close(),
  };
}

function modeOf(form: Form, subject: Pick<Subject, "boardOf" | "isOfJugs">): ModeEntry {
  return {
    name: form.name,
    label: () => graphWords()[form.name].label,
    description: () => graphWords()[form.name].description,
    isStepped: true,
    subject: { tab: () => graphWords().tab, searches: STRATEGIES, ...subject },
    open: (context) => open(form, context),
  };
}

const MAZE_MODE: ModeEntry = {
  ...modeOf(MAZE, { boardOf: ({ link }) => boardFrom(gridOf(link.maze)) }),
  keyList: () => graphWords().maze.keyList,
};

const GRAPH_MODE = modeOf(GRAPH, {
  isOfJugs: (link) => link.graph === undefined,
  boardOf(setting) {
    const shape = networkIn(setting, graphInFile());
    return typeof shape === "string" ? shape : boardFrom(shape);
  },
});

const ALL_POURS: ViewEntry = {
  name: "graph",
  label: () => graphWords().pours.label,
  fits: "any",
  followsSearch: true,
  isOfferedAtEnd: true,
  Content: PoursView,
  picture: (watch, box) => graphOf(watch) && <PoursPicture watch={watch} box={box} />,
};

function TooLongForLink({ page }: Slots["share"]) {
  const link = page.link.value;
  const isLeftOut = subjectOf(link) === "graph" && isElsewhere(link.graph);
  return isLeftOut ? <p class="warning">{graphWords().graph.tooLongForLink}</p> : null;
}

export default {
  order: 7,
  linkKeys: GRAPH_KEYS,
  modes: [MAZE_MODE, GRAPH_MODE],
  views: [ALL_POURS],
  slots: { share: TooLongForLink },
  start: ({ store }) => ({
    prepareCopy(copy, link) {
      if (subjectOf(link) !== "graph" || !isElsewhere(link.graph)) return link;
      setSavedMeta(copy, "graph", plainGraphOf(link.graph, store, graphInFile()) ?? "");
      return { ...link, graph: IN_FILE };
    },
  }),
} satisfies Feature;
