// Be the queue, on a maze or a graph.
import type { ModeContext } from "../../core/model/context";
import { plain } from "../../core/strings/notation";
import { Menu } from "../../core/view/parts/Choice";
import { Measured } from "../../core/view/parts/Measured";
import { Rich, Sentence } from "../../core/view/parts/Rich";
import type { Board } from "../../kit/graph/board";
import { countsCost, STRATEGIES } from "../../kit/graph/sight";
import { VertexLane } from "../../kit/graph/VertexLane";
import { searchWords } from "../../kit/graph/words";
import type { EdgeTried, Strategy } from "../../solver/types";
import { Exchange, Replies } from "./Exchange";
import type { HandSearch } from "./model/hand-search";
import { queueWords } from "./strings";

/** Each search has its own log, so choosing another opens the exercise afresh. */
export function SearchMenu({
  context: { link, changeLink, chooseMode },
}: {
  context: ModeContext;
}) {
  const { names } = searchWords();
  const chosen = link.value.search as Strategy;
  function choose(search: Strategy): void {
    changeLink({ search });
    chooseMode("queue");
  }
  return (
    <Menu
      label={queueWords().search}
      choices={STRATEGIES.filter((name) => name !== "greedy" || name === chosen)}
      chosen={chosen}
      name={(name) => names[name]}
      onChoose={choose}
    />
  );
}

function offerOf({ ids, names }: Board, tried: EdgeTried, strategy: Strategy) {
  const text = queueWords();
  const [from = "", to = ""] = [names[tried.from], names[tried.to]];
  return {
    id: ids[tried.to] ?? "",
    text: countsCost(strategy) ? text.keepWay(from, to, tried.cost) : text.keepEdge(from, to),
  };
}

export function BoardScreen({ search, board }: { search: HandSearch; board: Board }) {
  const text = queueWords();
  const { strategy } = search.problem;
  const { offered } = search.standing.value;
  const sight = search.sight.value;
  const onChoose =
    search.ask.value === "take" ? (vertex: number): void => search.take(vertex) : undefined;
  const marks = {
    ringed: search.ringed.value ?? offered?.to,
    wrong: search.evidence.value.wrong,
    offered: offered?.edge,
  };
  return (
    <>
      <div class="panels hand-search on-board">
        <section class="panel explorer" aria-label={plain(board.aim())}>
          <div class="bar">
            <h2>
              <Rich text={board.aim()} />
            </h2>
            <SearchMenu context={search.context} />
          </div>
          <Sentence class="rule" text={searchWords().rules[strategy]} />
          <Measured>
            {(box) => board.draw({ box, sight, hidesLevels: true, onChoose, ...marks })}
          </Measured>
        </section>
        <VertexLane board={board} sight={sight} isByAge onChoose={onChoose} />
        <Exchange
          search={search}
          opening={board.hasGoal ? text.openingOnBoardWithGoal : text.openingOnBoard}
          offer={offered && offerOf(board, offered, strategy)}
        />
      </div>
      <Replies search={search} />
    </>
  );
}
