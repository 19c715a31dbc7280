import type { ComponentChild } from "preact";
import type { Feature } from "../../core/feature";
import type { Mode } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { Sentence } from "../../core/view/parts/Rich";
import { type Board, boardOf } from "../../kit/graph/board";
import { strategyOf } from "../../kit/graph/sight";
import { BoardScreen, SearchMenu } from "./BoardScreen";
import { JugScreen } from "./JugScreen";
import { HandSearch, type Reply } from "./model/hand-search";
import { jugState, jugStory, jugTree, mostByHand } from "./model/jugs";
import { boardProblem, jugProblem } from "./model/problem";
import { queueWords } from "./strings";

const REPLY_KEYS: Record<string, Reply> = { Q: "queue", D: "discard", S: "stop" };

function Excuse({ text, children }: { text(): string; children?: ComponentChild }) {
  return (
    <div class="panels hand-search on-board">
      <section class="panel explorer" aria-label={queueWords().title}>
        <div class="notice">
          <Sentence text={text()} />
          {children}
        </div>
      </section>
    </div>
  );
}

/** A mode that only says why there is no exercise. */
function excused(text: () => string, remedy?: ComponentChild): Mode {
  return {
    screen: <Excuse text={text}>{remedy}</Excuse>,
    commands: {},
    status: () => ({ level: 0 }),
    content: () => ({ kind: "exercise", holdsAnswer: true }),
    close() {},
  };
}

/** What the exercise is on any subject. */
function modeOf(search: HandSearch): Omit<Mode, "screen" | "status"> {
  return {
    commands: { next: () => search.pressNext(), back: () => search.pressBack() },
    escape: () => search.stopPointing(),
    actionFor(letter) {
      const reply = REPLY_KEYS[letter];
      return reply && (() => search.reply(reply));
    },
    content: () => ({ kind: "exercise", holdsAnswer: search.ask.value !== "done" }),
    close: () => search.close(),
  };
}

function onJugs(context: ModeContext): Mode {
  const problem = jugProblem(context);
  const atStart = problem.mark([]);
  if (!atStart) return excused(() => queueWords().tooLarge(mostByHand().states));
  const search = new HandSearch(problem, atStart, context, (standing) =>
    jugStory(context, standing),
  );
  return {
    ...modeOf(search),
    screen: <JugScreen search={search} />,
    status: () => ({ level: jugTree(search).lastRow }),
    content: () => ({
      kind: "exercise",
      drawn: { tree: jugTree(search), state: jugState(search) },
      holdsAnswer: search.ask.value !== "done",
    }),
  };
}

function onBoard(context: ModeContext, board: Board): Mode {
  const strategy = strategyOf(context.link.peek().search);
  if (strategy === "greedy")
    return excused(() => queueWords().noGreedy, <SearchMenu context={context} />);
  const problem = boardProblem(board, strategy);
  const atStart = problem.mark([]);
  if (!atStart)
    return excused(() => queueWords().boardTooLarge(board.ids.length, mostByHand().vertices));
  const search = new HandSearch(problem, atStart, context);
  return {
    ...modeOf(search),
    screen: <BoardScreen search={search} board={board} />,
    status: () => ({ level: search.sight.value.order.length }),
  };
}

function open(context: ModeContext): Mode {
  const board = boardOf({ ...context, link: context.link.peek() });
  if (board === undefined) return onJugs(context);
  return typeof board === "string" ? excused(() => board) : onBoard(context, board);
}

export default {
  order: 25,
  modes: [
    {
      name: "queue",
      label: () => queueWords().label,
      description: () => queueWords().description,
      isExercise: true,
      borrowsSubject: true,
      keyList: () => queueWords().keyList,
      open,
    },
  ],
} satisfies Feature;
