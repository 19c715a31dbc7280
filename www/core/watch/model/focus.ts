// What the person is looking at, and so what the jugs hold.
import type { Card, Explanation, Pour, State } from "../../../solver/types";
import type { Cursor } from "./cursor";

export type Focus =
  /** The search, where the link has it. */
  | { kind: "search" }
  /** A state that they have chosen. */
  | { kind: "state"; card: Card }
  /** A C value that they have asked about. */
  | { kind: "amount"; amount: string; explanation: Explanation }
  /** A pour of their own, and the card of its result if the search has met that. */
  | { kind: "hand"; pour: Pour; card: Card | undefined };

/** While an island is explained, the jugs hold a state of it. */
export function stateIn(focus: Focus, cursor: Cursor): State {
  if (focus.kind === "state") return focus.card.state;
  if (focus.kind === "hand") return focus.pour.state;
  const why = focus.kind === "amount" ? focus.explanation : undefined;
  if (why?.kind === "route") return why.state;
  return (why?.kind === "island" && why.states[0]) || cursor.state.value;
}

/** The pour that gave that state, if one did. */
export function pourIn(focus: Focus, { trial, turn, isDone, frame }: Cursor): Pour | undefined {
  switch (focus.kind) {
    case "state":
      return focus.card.pour;
    case "hand":
      return focus.pour;
    case "amount":
      return focus.explanation.kind === "route" ? focus.explanation.pours.at(-1) : undefined;
    case "search":
      return turn.value || isDone.value ? trial.value?.pour : frame.value.newest.pour;
  }
}

/** The card whose route is marked: one that they have asked about, or else a goal that has been met. */
export function cardIn(focus: Focus, { search, progress, frame, turn }: Cursor): Card | undefined {
  if (focus.kind === "state" || focus.kind === "hand") return focus.card;
  if (focus.kind === "amount" && focus.explanation.kind === "route")
    return search.value.find(focus.explanation.state.join());
  const { goal } = progress.value;
  return goal && goal.index < frame.value.marked && !turn.value ? goal : undefined;
}
