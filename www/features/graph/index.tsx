import type { Feature, ViewEntry } from "../../core/feature";
import { GraphView } from "./GraphView";
import { graphWords } from "./strings";

const GRAPH: ViewEntry = {
  name: "graph",
  label: () => graphWords().label,
  fits: "threeJugs",
  followsSearch: true,
  isUnlisted: true,
  Content: GraphView,
};

export default { order: 85, views: [GRAPH] } satisfies Feature;
