// The search as a tree to draw. Its rows are those of the link's position, and each card looks as
// it does at the animation's.
import { type Card, type CardStatus, type Row, sameState } from "../../../solver/types";
import { pourOf } from "../../model/animation";
import type { Repeat, Repeats, Tree, TreeCard, TreeRow } from "../../model/tree";
import { words } from "../../strings";
import type { Watch } from "./watch";

/** The card that the user has asked about: one that they chose, or the end of a route. */
function askedCard(watch: Watch): Card | undefined {
  const { search, progress, frame, turn } = watch.cursor;
  const route = watch.route.value;
  if (watch.selected.value) return watch.selected.value;
  if (route) return search.value.find(route.state.join());
  const { goal } = progress.value;
  return goal && goal.index < frame.value.marked && !turn.value ? goal : undefined;
}

/** The card that the position is about: the one just made, or else the one being poured from. */
function cardAtPosition({ cursor }: Watch): Card {
  const { newest } = cursor.frame.value;
  const turn = cursor.turn.value;
  const isJustMade =
    newest.parent === turn?.card?.index && sameState(newest.state, cursor.trial.value?.pour.state);
  return isJustMade ? newest : (turn?.card ?? newest);
}

/** The state whose route is traced, in the tree and in other views. */
export const focusOf = (watch: Watch): Card => askedCard(watch) ?? cardAtPosition(watch);

/** While a route is replayed, the card that its pour is making. */
function cardOfReplay({ animation, storyPosition, cursor }: Watch): Card | undefined {
  const pour = storyPosition.value ? undefined : pourOf(animation.clip.value);
  return pour && cursor.search.value.find(pour.state.join());
}

/** The cards to ring: one that was asked about, and any that a pour has just given again. */
function pickedCards(watch: Watch): (number | undefined)[] {
  const clip = watch.animation.clip.value;
  if (clip?.repeated) return clip.repeated;
  const trial = watch.drawn.value.trial.value;
  const isRepeat = trial?.outcome === "seen" && watch.cursor.step.value === "pour";
  const asked = watch.storyPosition.value ? undefined : (cardOfReplay(watch) ?? askedCard(watch));
  return [asked?.index, isRepeat ? trial.result?.index : undefined];
}

/** A card's `status` is that at the link, for the page hook. Its `look` follows the story. */
function treeCards(watch: Watch, cards: Card[]): TreeCard[] {
  const { search, frame } = watch.cursor;
  const indices = cards.map(({ index }) => index);
  const statuses = search.value.statuses(frame.value.position, indices);
  const storyPosition = watch.storyPosition.value;
  const looks = storyPosition ? search.value.statuses(storyPosition, indices) : statuses;
  const picked = pickedCards(watch);
  const drawn = cards.map((card, place) => ({
    ...card,
    status: statuses[place],
    look: looks[place] ?? "unseen",
    isPicked: picked.includes(card.index),
  }));
  return drawn.filter(({ status }) => status !== "unseen");
}

/** The one status that a row's drawn cards share, if they do. */
function statusOfRow(cards: TreeCard[]): CardStatus | undefined {
  const looks = new Set(cards.map(({ look }) => look).filter((look) => look !== "unseen"));
  if (looks.has("current")) return "current";
  return (["waiting", "done"] as const).find((status) => looks.size === 1 && looks.has(status));
}

/** Each look is named once, on the lowest row that has it. */
function withNotes(rows: (TreeRow & { cards: TreeCard[] })[], watch: Watch): TreeRow[] {
  const { kind } = watch.cursor.frontier.value;
  const { statuses } = words().levels;
  const names = { ...statuses, waiting: statuses.waiting[kind], unseen: undefined };
  const ofRows = rows.map(({ cards }) => statusOfRow(cards));
  return rows.map((row, place) => {
    const status = ofRows[place];
    return status && ofRows.lastIndexOf(status) === place ? { ...row, note: names[status] } : row;
  });
}

function treeRows(watch: Watch, rows: Row[]): TreeRow[] {
  const { marked } = watch.cursor.frame.value;
  const isStoryPlaying = watch.storyPosition.value !== undefined;
  const cards = treeCards(
    watch,
    rows.flatMap((row) => row.cards),
  );
  // A whole route is marked only on request. Otherwise the one pour that the caption tells of is.
  const isRouteShown = !isStoryPlaying && askedCard(watch) !== undefined;
  const told = isStoryPlaying ? watch.animation.clip.value?.arriving : cardAtPosition(watch).index;
  const isMarked = (card: Card, row: Row): boolean =>
    isRouteShown ? card.index === row.onRoute : card.index === told && !watch.cursor.isDone.value;
  const drawn = rows.map((row) => ({
    ...row,
    size: Math.min(row.size, marked - row.first),
    cards: cards
      .filter(({ level }) => level === row.level)
      .map((card) => ({ ...card, isOnRoute: isMarked(card, row) })),
  }));
  return withNotes(drawn, watch);
}

/** The repeats of one parent that have happened by the animation's position. */
function repeatsFrom(watch: Watch, parent: number): Repeat[] {
  const search = watch.cursor.search.value;
  const position = watch.storyPosition.value;
  const turn = watch.drawn.value.turn.value;
  const isPouring = position !== undefined && turn?.card?.index === parent;
  const isToCome = position !== undefined && search.statuses(position, [parent])[0] === "waiting";
  if (isToCome) return [];
  const trials = isPouring ? turn.trials : search.repeatsFrom(parent);
  return trials.flatMap(({ outcome, pour, result }) =>
    outcome === "seen" && result ? [{ pour, original: result }] : [],
  );
}

function repeatsOf(watch: Watch): Repeats | undefined {
  const { fan, search } = watch.cursor;
  if (!fan.value?.seen) return undefined;
  // A search that queues its repeats shows them in the queue or the tree, and drops none here.
  const dropsThem = search.value.facts.queues === "new";
  return {
    parentRow: fan.value.level - 1,
    all: fan.value.repeats,
    from: dropsThem ? (parent) => repeatsFrom(watch, parent) : undefined,
    chosen: watch.chosenRepeat.value,
    choose: (repeat) => watch.chooseRepeat(repeat),
  };
}

export function treeOf(watch: Watch): Tree {
  const { cursor, question } = watch;
  const { newest } = cursor.frame.value;
  const { marks, frontier } = cursor.search.value.facts;
  const followed = cardOfReplay(watch) ?? focusOf(watch);
  const trial = cursor.step.value === "pour" ? watch.drawn.value.trial.value : undefined;
  const repeated = trial?.outcome === "seen" ? trial.pour : undefined;
  const canBeWide = marks === "never" || !watch.isThreeJugs;
  return {
    question,
    rowCount: newest.level + 1,
    lastRow: cursor.progress.value.lastLevel,
    widestRow: canBeWide ? cursor.progress.value.widestLevel : undefined,
    rowNames: frontier === "stack" ? "depth" : "level",
    focusRow: Math.min(newest.level, followed.level),
    tintedRow: cursor.isDone.value ? undefined : newest.level,
    arrow: watch.chosenRepeat.value?.pour ?? repeated,
    repeats: repeatsOf(watch),
    rows: (first, end, fit) =>
      treeRows(watch, cursor.search.value.rows(first, end, fit, followed.index)),
    cards: (first, end) => treeCards(watch, cursor.search.value.cards(first, end)),
    select: (card) => watch.select(card),
  };
}
