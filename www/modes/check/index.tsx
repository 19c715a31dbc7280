import type { ModeContext } from "../../model/page";
import { words } from "../../strings";
import type { Mode } from "../../view/mode";
import { createCheck } from "./model/check";
import { CheckScreen } from "./view/CheckScreen";

export function checkMode(context: ModeContext): Mode {
  const check = createCheck(context);
  const { goToStep, step } = check;
  return {
    screen: <CheckScreen check={check} store={context.store} />,
    commands: {
      next: () => goToStep(step.peek() + 1),
      back: () => goToStep(step.peek() - 1),
      start: () => goToStep(0),
      end: () => goToStep(Number.POSITIVE_INFINITY),
    },
    status: () => ({ level: 0 }),
    sharing: () => ({ linkLabel: words().share.exerciseLink, pictures: {} }),
    close: check.close,
  };
}
