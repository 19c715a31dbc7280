// The search as a tree to draw. Its rows are those of the link's position, and each card looks as
// it does at the animation's.
import { type Card, type Row, sameState } from "../../../solver/types";
import { clamp } from "../../geometry/plane";
import type { Repeats, Tree, TreeCard, TreeRow } from "../../model/tree";
import type { Watch } from "./watch";

/** With no visited set the tree has no end, and this many rows show how it grows. */
const ROWS_OF_ENDLESS = 7;
/** A tree of up to this many rows is drawn whole, where the screen allows. */
const MOST_ROWS_AT_ONCE = 8;

/** The card that the position is about: the one just made, or else the one being poured from. */
function cardAtPosition({ cursor }: Watch): Card {
  const { newest } = cursor.frame.value;
  const turn = cursor.turn.value;
  const isJustMade =
    newest.parent === turn?.card?.index && sameState(newest.state, cursor.trial.value?.pour.state);
  return isJustMade ? newest : (turn?.card ?? newest);
}

/** The state whose route is traced, in the tree and in other views. */
export const followedCard = (watch: Watch): Card => watch.card.value ?? cardAtPosition(watch);

/** While a route is replayed, the card that its pour is making. */
function cardOfReplay({ animation, storyPosition, cursor, focus }: Watch): Card | undefined {
  const isReplay = !storyPosition.value && focus.value.kind !== "hand";
  const pour = isReplay ? animation.pour.value : undefined;
  return pour && cursor.search.value.find(pour.state.join());
}

/** The cards to ring: one that was asked about, and any that a pour has just given again. */
function ringedCards(watch: Watch): (number | undefined)[] {
  if (watch.storyPosition.value) return watch.animation.repeated.value ?? [];
  const trial = watch.cursor.trial.value;
  const asked = cardOfReplay(watch) ?? watch.card.value;
  return [asked?.index, trial?.outcome === "seen" ? trial.result?.index : undefined];
}

/** A card's `status` is that at the link, for the page hook. Its `look` follows the story. */
function treeCards(watch: Watch, cards: Card[]): TreeCard[] {
  const { search, frame } = watch.cursor;
  const indices = cards.map(({ index }) => index);
  const statuses = search.value.statuses(frame.value.position, indices);
  const storyPosition = watch.storyPosition.value;
  const looks = storyPosition ? search.value.statuses(storyPosition, indices) : statuses;
  const ringed = ringedCards(watch);
  const awaited = watch.animation.awaitedCard.value;
  const drawn = cards.map((card, place) => ({
    ...card,
    status: statuses[place],
    look: awaited === `card ${card.index}` ? "unseen" : (looks[place] ?? "unseen"),
    isPicked: ringed.includes(card.index),
  }));
  return drawn.filter(({ status }) => status !== "unseen");
}

function treeRows(watch: Watch, rows: Row[]): TreeRow[] {
  const { frame, turn, search } = watch.cursor;
  const cards = treeCards(
    watch,
    rows.flatMap((row) => row.cards),
  );
  // A whole route is marked only on request. Otherwise the one pour that the caption tells of is.
  function isMarked(card: Card, row: Row): boolean {
    if (watch.storyPosition.value) return false;
    if (watch.card.value) return card.index === row.onRoute;
    return turn.value !== undefined && card.index === cardAtPosition(watch).index;
  }
  return rows.map((row) => ({
    ...row,
    size: Math.min(row.size, frame.value.marked - row.first),
    isMostlyRepeats: search.value.facts.marks === "never",
    cards: cards
      .filter(({ level }) => level === row.level)
      .map((card) => ({ ...card, isOnRoute: isMarked(card, row) })),
  }));
}

function repeatsOf({ cursor, drawn }: Watch): Repeats | undefined {
  const fan = cursor.fan.value;
  if (!fan?.seen) return undefined;
  // A search that queues its repeats shows them in the queue or the tree, and drops none.
  const dropsThem = cursor.search.value.facts.queues === "new";
  function droppedFrom({ look }: TreeCard): number {
    if (!dropsThem || look === "waiting") return 0;
    const trials = look === "current" ? drawn.value.turn.value?.trials : undefined;
    return trials?.filter(({ outcome }) => outcome === "seen").length ?? Number.POSITIVE_INFINITY;
  }
  return { all: fan.repeats, droppedFrom };
}

export function treeOf(watch: Watch): Tree {
  const { cursor, question } = watch;
  const search = cursor.search.value;
  const { newest } = cursor.frame.value;
  const { lastLevel, widestLevel, status } = cursor.progress.value;
  const { marks, frontier } = search.facts;
  const followed = cardOfReplay(watch) ?? followedCard(watch);
  const trial = watch.storyPosition.value ? undefined : cursor.trial.value;
  const knownRows = status === "running" || watch.isHeld.value ? 1 : lastLevel + 1;
  return {
    question,
    rowCount: newest.level + 1,
    lastRow: lastLevel,
    wantedRows: marks === "never" ? ROWS_OF_ENDLESS : clamp(knownRows, 1, MOST_ROWS_AT_ONCE),
    widestRow: watch.isThreeJugs || marks === "never" ? undefined : widestLevel,
    rowNames: frontier === "stack" ? "depth" : "level",
    focusRow: Math.min(newest.level, followed.level),
    isFinished: cursor.isDone.value && !watch.storyPosition.value,
    arrow: trial?.outcome === "seen" ? trial.pour : undefined,
    repeats: repeatsOf(watch),
    rows: (first, end, fit) => treeRows(watch, search.rows(first, end, fit, followed.index)),
    cards: (first, end) => treeCards(watch, search.cards(first, end)),
    select: (card) => watch.select(card),
  };
}
