import type { Card, Row } from "../../solver";

/** What a levels view draws: a search, a player's own graph, or a level being predicted. */
export interface LevelSource {
  /** How many levels there are to draw now, and the last there will be. */
  levelCount: number;
  lastLevel: number;
  /** The level that is tinted, and the one that is kept in view. */
  currentLevel: number;
  focusLevel: number;
  /** States from this index on have not been met. */
  marked: number;
  /** States from this index on are waiting for their pour to end. */
  firstUnlit: number;
  /** The state on the jugs. */
  current: string;
  /** A pour that led to an earlier state. */
  echo?: { from: string; to: string };
  showsAnswers: boolean;
  /** Whether rows are named by depth, as in depth-first search. */
  isByDepth?: boolean;
  /** What stands in the row after the last. */
  footer?: string;
  rows(first: number, end: number, fit: number): Row[];
  cards(first: number, end: number): Card[];
  isHidden?(index: number): boolean;
  onSelect?(card: Card): void;
}
