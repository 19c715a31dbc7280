// What a mode hands to the drawings that every mode shares.
import type { Card, CardStatus, Pour, Question, Row, State } from "../../solver/types";

/**
 * A card looks like its status in a search, and one that is `unseen` is not drawn. Outside a search
 * it is `plain`, or `ahead` if it is still to be reached, or `wrong` if it should not be there.
 */
export type CardLook = CardStatus | "plain" | "ahead" | "wrong";

export interface TreeCard extends Card {
  look: CardLook;
  /** For the page hook, which is ahead of any animation. */
  status?: CardStatus;
  /** Whether it has a ring, as the card that the jugs or the words are about. */
  isPicked?: boolean;
  /** Whether the edge from its parent is marked. */
  isOnRoute?: boolean;
  /** Stands beside that edge, in place of the pour's name. */
  edgeLabel?: string;
  /** A few words under the card. */
  remark?: string;
}

/** A card that the student has still to predict. Nothing of its state is in it. */
export interface Blank {
  index: number;
  state?: undefined;
}

export const isBlank = (card: TreeCard | Blank): card is Blank => card.state === undefined;

export interface TreeRow extends Pick<Row, "level" | "depth" | "first" | "size"> {
  cards: (TreeCard | Blank)[];
  isMostlyRepeats?: boolean;
}

/** The pours from one row that gave a state that was in the tree already. */
export interface Repeats {
  /** Each one's parent and state. */
  all: [parent: number, state: State][];
  /** How many of a parent's have been dropped by now. */
  droppedFrom(parent: TreeCard): number;
}

/** A search, a player's own graph, or the levels being predicted. */
export interface Tree {
  question: Question;
  /** How many rows there are to draw now, and the last that there will be. */
  rowCount: number;
  lastRow: number;
  /** How many rows should be in view at once, if more than five. */
  wantedRows?: number;
  /** The most cards that a row will have, where that may be more than four. */
  widestRow?: number;
  rowNames: "level" | "depth";
  /** The row that is kept in view. */
  focusRow: number;
  /** If so, its answers stand out. */
  isFinished?: boolean;
  /** A pour that led back to an earlier state. */
  arrow?: Pour;
  /** All such pours, where they stay in the picture. */
  faintArrows?: Pour[];
  repeats?: Repeats;
  /** Whether a card of the last row has a remark, which needs a line under it. */
  hasRemark?: boolean;
  /** Of a row with more than `fit` cards, only those that stand out are given. */
  rows(first: number, end: number, fit: number): TreeRow[];
  /** For the list of a wide row. With none, the row has no list. */
  cards?(first: number, end: number): (TreeCard | Blank)[];
  select?(card: Card): void;
}

/** A card with no status, for a tree that is not a search under way. */
export const plainCard = (card: Card, picked?: number): TreeCard => ({
  ...card,
  look: "plain",
  isPicked: card.index === picked,
});

/** A row of such cards, with the route to the row's focus marked. */
export function plainRow(row: Row, picked?: number): TreeRow & { cards: TreeCard[] } {
  const cards = row.cards.map((card) => ({
    ...plainCard(card, picked),
    isOnRoute: card.index === row.onRoute,
  }));
  return { ...row, cards };
}

/** A C value that has been found. */
export interface Mark {
  amount: number;
  state: State;
  /** When it was found, for a screen reader. */
  note: string;
  isFresh: boolean;
}
