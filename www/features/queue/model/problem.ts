// What a student searches by hand: the jugs, or a maze or a graph.
import type { ModeContext } from "../../../core/model/context";
import { questionKey } from "../../../core/model/link";
import { tuple } from "../../../core/strings/notation";
import type { Board } from "../../../kit/graph/board";
import { lending } from "../../../kit/graph/sight";
import { poursFrom, SmallGraph } from "../../../solver";
import type { Card, EdgeTried, Pour, QueueStanding, Strategy } from "../../../solver/types";

export interface Problem {
  /** Where its log is stored: the kind of exercise, and the puzzle. */
  record: [exercise: string, puzzle: string];
  strategy: Strategy;
  /** Gives nothing if the search is too large to run by hand. */
  mark(log: string[]): QueueStanding | undefined;
  nameOf(vertex: number): string;
}

export function boardProblem(board: Board, strategy: Strategy): Problem {
  return {
    record: ["graph-queue", `search=${strategy}&${board.key}`],
    strategy,
    mark: (log) => board.withGraph((graph) => graph.standing(strategy, log)),
    nameOf: (vertex) => board.names[vertex] ?? "",
  };
}

/** A vertex of the jugs' graph has the number of its card in breadth-first search. */
export function jugCard({ study }: ModeContext, vertex: number): Card | undefined {
  return study.search("bfs").cards(vertex, vertex + 1)[0];
}

export function jugPour(context: ModeContext, { from, to }: EdgeTried): Pour | undefined {
  const [before, after] = [from, to].map((vertex) => jugCard(context, vertex)?.state.join());
  return before
    ? poursFrom(context.question.text, before).find(({ state }) => state.join() === after)
    : undefined;
}

export function jugProblem(context: ModeContext): Problem {
  const { question, study } = context;
  study.want({});
  const withGraph = lending(() => SmallGraph.ofJugs(question.text));
  return {
    record: ["queue", questionKey(question.text)],
    strategy: "bfs",
    mark: (log) => withGraph((graph) => graph.standing(undefined, log)),
    nameOf: (vertex) => tuple(jugCard(context, vertex)?.state ?? []),
  };
}
