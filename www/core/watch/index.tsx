import type { Mode, ModeEntry } from "../mode";
import type { ModeContext } from "../model/context";
import { words } from "../strings";
import { commandsOf } from "../view/controls/StepControls";
import { Watch } from "./model/watch";
import { HoldButton, WatchScreen, WatchSettings } from "./view/WatchScreen";

function open(context: ModeContext): Mode {
  const watch = new Watch(context);
  return {
    screen: <WatchScreen watch={watch} />,
    presenting: <HoldButton watch={watch} />,
    settings: <WatchSettings watch={watch} />,
    commands: commandsOf(watch),
    escape: () => watch.deselect(),
    status: () => watch.status(),
    problem() {
      const text = watch.unreached.value;
      return text === undefined ? undefined : { code: "linkUnreached", text };
    },
    content: () => ({ kind: "watch", watch }),
    close: () => watch.close(),
  };
}

export const WATCH: ModeEntry = {
  name: "watch",
  label: () => words().header.watch,
  description: () => words().header.watchDescription,
  isStepped: true,
  open,
};
