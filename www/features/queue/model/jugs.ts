// A student's search of the jugs, as the jugs, the queue and the tree show it.
import { type Anchor, type Clip, clipsOfPour } from "../../../core/model/animation";
import type { ModeContext } from "../../../core/model/context";
import { hasGoal } from "../../../core/model/link";
import type { Tree, TreeCard } from "../../../core/model/tree";
import { graphLimits } from "../../../solver";
import type { Card, Frontier, QueueStanding, State } from "../../../solver/types";
import { queueWords } from "../strings";
import type { HandSearch } from "./hand-search";
import { jugCard, jugPour } from "./problem";

/** How long a card takes to leave the queue or to join it. */
const FLIGHT_MS = 320;

export const mostByHand = (): Record<"vertices" | "states", number> => {
  const [vertices = 0, , states = 0] = graphLimits();
  return { vertices, states };
};

/** What the last decision does to the queue, and then the pour that is offered next. */
export function jugStory(context: ModeContext, { decision, offered }: QueueStanding): Clip[] {
  function flight(vertex: number, from: Anchor, to: Anchor): Clip[] {
    const card = jugCard(context, vertex);
    if (!card) return [];
    const jugs = { kind: "hold", state: card.state } as const;
    return [
      { milliseconds: FLIGHT_MS, jugs, flight: { card: { ...card, answer: undefined }, from, to } },
    ];
  }
  const isQueued = decision?.kind === "try" && decision.tried.outcome === "new";
  const pour = offered && jugPour(context, offered);
  return [
    ...(decision?.kind === "take" ? flight(decision.vertex, "front", "jugs") : []),
    ...(isQueued ? flight(decision.tried.to, "jugs", "back") : []),
    ...(pour ? clipsOfPour(pour) : []),
  ];
}

/** Amber on a goal state would tell when to stop, so it waits for the end. */
function masked({ context, ask }: HandSearch, card: Card): Card {
  return hasGoal(context.question.text) && ask.value !== "done"
    ? { ...card, answer: undefined }
    : card;
}

/** The states are numbered in the order queued, so those met are the first so many. */
const metCount = ({ sight }: HandSearch): number =>
  sight.value.order.length + sight.value.waiting.length;

export function jugState({ context, standing, sight }: HandSearch): State {
  const vertex = standing.value.offered?.to ?? sight.value.order.at(-1) ?? 0;
  return jugCard(context, vertex)?.state ?? context.question.start;
}

export function jugFrontier(search: HandSearch): Frontier {
  const cards = search.context.study
    .search("bfs")
    .cards(search.sight.value.order.length, metCount(search));
  const front = cards.map((card) => masked(search, card));
  return { kind: "queue", count: front.length, front, back: front.at(-1) };
}

function remarkOf({ decision }: QueueStanding): string | undefined {
  const { remarks } = queueWords();
  if (decision?.kind === "try")
    return decision.tried.outcome === "new" ? remarks.queue : remarks.discard;
  return decision?.kind === "take" ? remarks.take : remarks.stopAtGoal;
}

/** The tree so far, with the last slip pointed out on it. */
export function jugTree(search: HandSearch): Tree {
  const { context } = search;
  const { question } = context;
  const whole = context.study.search("bfs");
  const sight = search.sight.value;
  const met = metCount(search);
  const { vertex: evidence, wrong } = search.evidence.value;
  const ringed = search.ringed.value;
  // A row that is too wide to draw whole keeps the card that is poured from, or that will be.
  const focus = ringed ?? sight.current ?? sight.waiting[0] ?? met - 1;
  const lastRow = jugCard(context, met - 1)?.level ?? 0;
  const drawn = (card: Card): TreeCard => ({
    ...masked(search, card),
    status: sight.statusOf(card.index),
    look: card.index === wrong ? "wrong" : sight.statusOf(card.index),
    isPicked: card.index === ringed,
    remark: card.index === evidence ? remarkOf(search.standing.value) : undefined,
  });
  return {
    question,
    rowCount: lastRow + 1,
    // The true last row would tell how long the search is.
    lastRow,
    widestRow: question.capacities.length > 3 ? question.moves.length : undefined,
    rowNames: "level",
    focusRow: jugCard(context, focus)?.level ?? 0,
    hasRemark: true,
    rows: (first, end) =>
      whole.rows(first, end, 0, focus).map((row) => {
        const cards = whole.cards(row.first, Math.min(row.first + row.size, met));
        return { ...row, size: cards.length, cards: cards.map(drawn) };
      }),
    cards: (first, end) => whole.cards(first, Math.min(end, met)).map(drawn),
    select: search.ask.value === "take" ? ({ index }) => search.take(index) : undefined,
  };
}

export function askSimilar({ ask, study }: ModeContext): void {
  ask(study.solver().similar(Math.floor(Math.random() * 2 ** 32)));
}
