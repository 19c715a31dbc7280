import type { Feature, ViewEntry } from "../../core/feature";
import { GraphPicture, GraphView } from "./GraphView";
import { graphOf } from "./model/graph";
import { graphWords } from "./strings";

const GRAPH: ViewEntry = {
  name: "graph",
  label: () => graphWords().label,
  fits: "any",
  followsSearch: true,
  isOfferedAtEnd: true,
  Content: GraphView,
  picture: (watch, box) => graphOf(watch) && <GraphPicture watch={watch} box={box} />,
};

export default { order: 52, views: [GRAPH] } satisfies Feature;
