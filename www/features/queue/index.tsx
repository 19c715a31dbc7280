import type { Feature } from "../../core/feature";
import type { Mode } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { mostStates, openHandSearch, type Reply } from "./model/hand-search";
import { treeOf } from "./model/tree";
import { QueueScreen, TooLarge } from "./QueueScreen";
import { queueWords } from "./strings";

const REPLY_KEYS: Record<string, Reply> = { Q: "queue", D: "discard", S: "stop" };

function tooLarge({ question }: ModeContext): Mode {
  return {
    screen: <TooLarge question={question} mostStates={mostStates()} />,
    commands: {},
    status: () => ({ level: 0 }),
    content: () => ({ kind: "exercise", holdsAnswer: true }),
    close() {},
  };
}

function open(context: ModeContext): Mode {
  const search = openHandSearch(context);
  if (!search) return tooLarge(context);
  return {
    screen: <QueueScreen search={search} store={context.store} />,
    commands: { next: () => search.pressNext(), back: () => search.pressBack() },
    escape: () => search.stopPointing(),
    actionFor(letter) {
      const reply = REPLY_KEYS[letter];
      return reply && (() => search.reply(reply));
    },
    status: () => ({ level: search.standing.value.newest.level }),
    content: () => ({
      kind: "exercise",
      drawn: { tree: treeOf(search), state: search.state.value },
      holdsAnswer: search.standing.value.ask.kind !== "done",
    }),
    close: () => search.close(),
  };
}

export default {
  order: 25,
  modes: [
    {
      name: "queue",
      label: () => queueWords().label,
      description: () => queueWords().description,
      isExercise: true,
      keyList: () => queueWords().keyList,
      open,
    },
  ],
} satisfies Feature;
