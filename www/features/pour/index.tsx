import type { Feature } from "../../core/feature";
import type { Mode } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { Pouring } from "./model/pour";
import { PourScreen } from "./PourScreen";
import { pourWords } from "./strings";

const PLACE_KEYS: Record<string, string> = { T: "tap", X: "drain" };

function open(context: ModeContext): Mode {
  const pouring = new Pouring(context);
  return {
    screen: <PourScreen pouring={pouring} store={context.store} />,
    commands: {
      next: () => pouring.next(),
      back: () => pouring.goBack("undo"),
      start: () => pouring.goBack("restart"),
      end: () => pouring.goForward("redo-all"),
    },
    escape: () => pouring.hand.putDown(),
    actionFor(letter) {
      const place = PLACE_KEYS[letter] ?? letter;
      return context.question.moves.flat().includes(place)
        ? () => pouring.hand.pick(place)
        : undefined;
    },
    status: () => ({ level: pouring.standing.value.levelCount - 1 }),
    content: () => ({
      kind: "exercise",
      drawn: { tree: pouring.tree.value, state: pouring.standing.value.current.state },
      holdsAnswer: false,
    }),
    close: () => pouring.close(),
  };
}

export default {
  order: 10,
  modes: [
    {
      name: "pour",
      label: () => pourWords().label,
      description: () => pourWords().description,
      isExercise: true,
      keyList: () => pourWords().keyList,
      open,
    },
  ],
} satisfies Feature;
