// The modes `maze` and `graph` as their bare models.
import { installFeatures } from "../../www/core/feature";
import { GRAPH, MAZE } from "../../www/features/graph/model/forms";
import { GRAPH_KEYS } from "../../www/features/graph/model/link-keys";
import { Workbench } from "../../www/features/graph/model/workbench";
import { STRATEGIES } from "../../www/kit/graph/sight";

export function installGraphs(otherModes = [], otherKeys = {}) {
  const modes = [MAZE, GRAPH].map((form) => ({
    name: form.name,
    isStepped: true,
    subject: { searches: STRATEGIES },
    open: (context) => new Workbench(form, context, { inFile: "", brush: "x" }),
  }));
  installFeatures({
    graph: { modes: [...modes, ...otherModes], linkKeys: { ...GRAPH_KEYS, ...otherKeys } },
  });
}
