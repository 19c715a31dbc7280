import type { Feature } from "../../core/feature";
import type { Mode } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { Predicting } from "./model/predict";
import { PredictScreen } from "./PredictScreen";
import { predictWords } from "./strings";

function open(context: ModeContext): Mode {
  const predicting = new Predicting(context);
  const { prediction, tree } = predicting;
  return {
    screen: <PredictScreen predicting={predicting} />,
    commands: { next: () => predicting.help(), back: () => predicting.takeBack() },
    status: () => ({ level: prediction.value.lastRow }),
    content: () => ({
      kind: "exercise",
      drawn: { tree: tree.value, state: prediction.value.latest.state },
      holdsAnswer: prediction.value.phase.kind !== "allAsked",
    }),
    close: () => predicting.close(),
  };
}

export default {
  order: 20,
  modes: [
    {
      name: "predict",
      label: () => predictWords().label,
      description: () => predictWords().description,
      isExercise: true,
      keyList: () => predictWords().keyList,
      open,
    },
  ],
} satisfies Feature;
