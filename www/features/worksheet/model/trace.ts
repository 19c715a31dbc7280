// The worksheet of a maze or a graph: a table with a row for each turn of its search.
import type { Page } from "../../../core/model/page";
import { type Board, boardOf } from "../../../kit/graph/board";
import {
  countsCost,
  priorityOf,
  type Sight,
  STRATEGIES,
  sightOf,
  strategyOf,
} from "../../../kit/graph/sight";
import { graphLimits } from "../../../solver";

export interface Trace {
  board: Board;
  start: Sight;
  /** The vertex taken in each turn, and the frontier after it, in the order that it would be taken. */
  turns: { taken: string; frontier: string }[];
  /** How many blank rows there are. It does not tell how long the search is. */
  rows: number;
  route: string[];
  cost: string;
}

export const mostVertices = (): number => graphLimits()[0] ?? 0;

/** The page's maze or graph, if it has one that is small enough for paper. */
export function printableBoard({ link, question, store }: Page): Board | undefined {
  const board = boardOf({ link: link.value, question: question.value, store });
  return typeof board === "object" && board.ids.length <= mostVertices() ? board : undefined;
}

export function traceOf(board: Board, search: string): Trace {
  const strategy = strategyOf(search);
  const { names } = board;
  return board.withGraph((graph) => {
    const after = (turns: number): Sight =>
      sightOf(graph.at(strategy, "state", { state: [turns, 0] })[0], strategy);
    const {
      taken = 0,
      route = [],
      cost = "",
    } = graph.outcomes()[STRATEGIES.indexOf(strategy)] ?? {};
    function turnOf(sight: Sight) {
      const written = (vertex = 0): string =>
        names[vertex] + (countsCost(strategy) ? `:\u00a0${priorityOf(sight, vertex)}` : "");
      return {
        taken: written(sight.order.at(-1)),
        frontier: Array.from(sight.waiting, written).join(", "),
      };
    }
    return {
      board,
      start: after(0),
      turns: Array.from({ length: taken }, (_, turn) => turnOf(after(turn + 1))),
      rows: Math.max(names.length, taken),
      route: route.map((vertex) => names[vertex] ?? ""),
      cost,
    };
  });
}
