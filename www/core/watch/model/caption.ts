// The one sentence under the jugs.
import type { Question, State, Trial } from "../../../solver/types";
import { words } from "../../strings";
import { arrivalText } from "../../strings/sentences";
import type { Cursor } from "./cursor";
import { type Focus, pourIn, stateIn } from "./focus";

function trialText({ pour, outcome, isQueued }: Trial): string {
  const { story } = words();
  if (outcome === "new") return isQueued ? story.queuedAsNew(pour) : story.enteredAsNew(pour);
  if (isQueued) return `${story[outcome](pour)} ${story.queuedAnyway}`;
  return outcome === "seen" ? story.dropped(pour) : story[outcome](pour);
}

function takingText(state: State, isDropped: boolean, { search, move }: Cursor): string {
  const { story } = words();
  return isDropped ? story.drop(state) : story.take[search.value.facts.marks](state, move);
}

function endingText({ progress, search, frame, move }: Cursor): string {
  const { story } = words();
  const { marks, limit, frontier } = search.value.facts;
  switch (progress.value.status) {
    case "noMemory":
      return story.noMemory;
    case "limit":
      return marks === "never" ? story.endless(limit) : story.limit(limit);
    case "goalMet":
      return story.goalMet;
    case "exhausted":
    case "running":
      return story.exhausted[frontier](frame.value.marked, move);
  }
}

function searchText(cursor: Cursor, question: Question): string {
  const { story } = words();
  const { facts } = cursor.search.value;
  const fan = cursor.fan.value;
  const turn = cursor.turn.value;
  if (cursor.isDone.value) return endingText(cursor);
  if (fan && facts.marks === "never") return story.levelUnmarked(fan);
  if (fan) return story.level(fan, question, facts.queues === "new" ? fan.seen : 0);
  if (cursor.trial.value) return trialText(cursor.trial.value);
  if (turn) return takingText(turn.state, !turn.card, cursor);
  return story.startWaits(question.start);
}

function handText({ pour, card }: Extract<Focus, { kind: "hand" }>, cursor: Cursor): string {
  const { story, hand } = words();
  if (pour.amount === 0) return story[pour.emptiesSource ? "sourceEmpty" : "targetFull"](pour);
  const hasLevels = cursor.search.value.facts.frontier === "queue";
  const whereabouts = card ? hand.met(hasLevels ? card.level : undefined) : hand.notMet;
  return `${hand.poured(pour)} ${whereabouts}`;
}

export function captionOf(focus: Focus, cursor: Cursor, question: Question): string {
  if (focus.kind === "hand") return handText(focus, cursor);
  const isRoute = focus.kind === "amount" && focus.explanation.kind === "route";
  if (focus.kind !== "state" && !isRoute) return searchText(cursor, question);
  return arrivalText({ pour: pourIn(focus, cursor), state: stateIn(focus, cursor) });
}
