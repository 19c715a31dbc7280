// The right search in outline, filled in as the program reaches its states.
import type { Tree, TreeCard, TreeRow } from "../../../core/model/tree";
import { type Card, type Row, sameState } from "../../../solver/types";
import { checkWords } from "../strings";
import type { Replay } from "./replay";

/** The index of a state that cannot be, which the right search has no card for. */
const STRAY = -1;

/** The card as the program made it: from its own parent, and numbered in its own order. */
function ownCard(replay: Replay, card: Card, cards: Card[]): TreeCard {
  const now = replay.now.value;
  const fault = replay.faultNow.value;
  const isStray = card.index === STRAY;
  const isNow = fault?.kind === "impossible" ? isStray : sameState(card.state, now.state);
  const reachedAt = isStray ? undefined : replay.reachedAt(card.state);
  const made = isNow ? now : replay.steps[reachedAt ?? -1];
  const pour = made?.pour ?? card.pour;
  const from = made?.from ?? pour?.before;
  const isFault = isNow && fault !== undefined;
  const isReached = reachedAt !== undefined;
  const isPicked = !isFault && sameState(card.state, replay.source.value ?? now.state) && isReached;
  const usualLook = isReached ? "plain" : "ahead";
  return {
    ...card,
    pour,
    parent: cards.find(({ state }) => sameState(state, from))?.index,
    answer: isReached ? card.answer : undefined,
    look: isFault ? "wrong" : usualLook,
    isPicked,
    isOnRoute: isPicked,
    edgeLabel: isReached && pour ? String(reachedAt + 1) : "",
    remark: isFault ? checkWords().search.marks[fault.kind] : undefined,
  };
}

/** The rows, with a state that cannot be added under the state that it came from. */
function withStray(replay: Replay, rows: Row[], end: number): Row[] {
  const level = replay.level.value;
  if (replay.faultNow.value?.kind !== "impossible" || level >= end) return rows;
  const { state, pour } = replay.now.value;
  const stray = {
    index: STRAY,
    level,
    depth: level,
    state,
    pour,
    parent: undefined,
    isRepeat: false,
    answer: undefined,
  };
  const others = rows.find((row) => row.level === level)?.cards ?? [];
  const row = {
    level,
    depth: level,
    first: 0,
    size: 0,
    onRoute: undefined,
    cards: [...others, stray],
  };
  return [...rows.filter((one) => one.level < level), row];
}

/** A row that does not fit keeps the current pour's two states, and then those reached. */
function fitted(replay: Replay, cards: TreeCard[], fit: number): TreeCard[] {
  const { state, from } = replay.now.value;
  function rank(card: TreeCard): number {
    if (card.isPicked || sameState(card.state, state) || sameState(card.state, from)) return 0;
    return card.look === "ahead" ? 2 : 1;
  }
  const kept = cards.toSorted((one, other) => rank(one) - rank(other)).slice(0, fit);
  return cards.filter((card) => kept.includes(card));
}

function ownRows(replay: Replay, first: number, end: number, fit: number): TreeRow[] {
  const rows = withStray(replay, replay.rows(first, end), end);
  const all = rows.flatMap(({ cards }) => cards).filter(({ index }) => index !== STRAY);
  return rows.map((row) => {
    const cards = fitted(
      replay,
      row.cards.map((card) => ownCard(replay, card, all)),
      fit,
    );
    return { ...row, cards, size: cards.length };
  });
}

export function ownTree(replay: Replay): Tree {
  const level = replay.level.value;
  const source = replay.source.value;
  const hasFault = replay.faultNow.value !== undefined;
  // Nothing is drawn under a fault, where its remark goes.
  const lastRow = hasFault ? level : replay.lastLevel.value;
  return {
    question: replay.question,
    rowCount: lastRow + 1,
    lastRow,
    rowNames: "level",
    focusRow: source && !hasFault ? replay.levelOf(source) : level,
    hasRemark: hasFault,
    rows: (first, end, fit) => ownRows(replay, first, end, fit),
  };
}

/** A state that cannot be may have more digits than any that can. */
export function longestAmounts({ question, review }: Replay): string[] {
  const stray = review.fault?.kind === "impossible" ? review.fault.state : [];
  return question.capacities.map((capacity, jug) => {
    const claimed = String(stray[jug] ?? "");
    return claimed.length > String(capacity).length ? claimed : String(capacity);
  });
}
