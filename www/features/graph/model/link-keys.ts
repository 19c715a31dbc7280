import { type LinkKey, optionalKey } from "../../../core/model/link-key";
import type { WordedProblem } from "../../../core/strings/notation";
import { STRATEGIES } from "../../../kit/graph/sight";
import type { Strategy } from "../../../solver/types";
import { graphWords } from "../strings";
import { type Reading, readGraphKey, readMazeKey } from "./forms";
import { READY_MAZES } from "./ready-mazes";

declare module "../../../core/model/link" {
  interface FeatureKeys {
    /** Its rows, in small letters, joined by `-`. */
    maze: string;
    /** Its plain form, or where that is kept. With none, the open jug puzzle is the graph. */
    graph: string | undefined;
    /** A second search, shown beside the first. */
    versus: Strategy | undefined;
  }
}

function subjectKey(
  name: "maze" | "graph",
  usual: string | undefined,
  read: (text: string) => Reading,
): LinkKey<string | undefined> {
  return {
    usual,
    read: (text) => read(text).plain,
    refusal(text): WordedProblem | undefined {
      const { cause } = read(text);
      return (
        cause && { code: "badSubject", sentence: () => `${graphWords()[name].refused} ${cause()}` }
      );
    },
    namesPuzzle: true,
    subjects: [name],
  };
}

export const GRAPH_KEYS = {
  maze: subjectKey("maze", READY_MAZES.ripples.plain, readMazeKey),
  graph: subjectKey("graph", undefined, readGraphKey),
  versus: {
    ...optionalKey((text) => STRATEGIES.find((name) => name === text)),
    subjects: ["maze", "graph"],
  },
};
