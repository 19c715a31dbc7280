import type { Feature } from "../../core/feature";
import type { Command, Mode } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { commandsOf } from "../../core/view/controls/StepControls";
import { Check } from "./model/check";
import { placeOnLadder } from "./model/ladder";
import { CHECK_KEYS } from "./model/link-keys";
import { python, removeFromCopy } from "./sandbox";
import { checkWords } from "./strings";
import { CheckScreen } from "./view/CheckScreen";
import { PythonSection } from "./view/PythonSection";

function open(context: ModeContext): Mode {
  const check = new Check(context, python);
  function command(name: Command): () => void {
    return () => {
      const stepper = check.stepper();
      if (stepper) commandsOf(stepper)[name]();
    };
  }
  return {
    screen: <CheckScreen check={check} store={context.store} />,
    commands: {
      next: command("next"),
      back: command("back"),
      start: command("start"),
      end: command("end"),
      play: command("play"),
    },
    escape: () => check.leaveWalk(),
    status: () => ({ level: 0 }),
    content: () => ({ kind: "exercise", holdsAnswer: false }),
    close: () => check.close(),
  };
}

export default {
  order: 40,
  modes: [
    {
      name: "check",
      label: () => checkWords().label,
      description: () => checkWords().description,
      resume: placeOnLadder,
      open,
    },
  ],
  linkKeys: CHECK_KEYS,
  slots: { share: PythonSection },
  start: () => ({
    // Python makes a copy 9 MB, so it is there only if it is asked for.
    prepareCopy(copy, link) {
      removeFromCopy(copy);
      return link;
    },
  }),
} satisfies Feature;
