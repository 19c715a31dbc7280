// The words of Watch, other than its caption.
import { isCutShort, settledBy } from "../../../solver/types";
import { words } from "../../strings";
import { reasonText } from "../../strings/sentences";
import { answerOf } from "./answer";
import type { Cursor } from "./cursor";
import type { Watch } from "./watch";

/** A screen reader hears no more than this many of the values found, or of the waiting states. */
const SPOKEN_VALUES = 20;
const SPOKEN_STATES = 4;

/** Which search this is, and where it has got to. */
export function titleOf({ search, isDone, frame }: Cursor): string {
  const { story, searches } = words();
  const name = searches[search.value.name];
  if (isDone.value) return story.titleAtEnd(name);
  const hasLevels = search.value.facts.frontier === "queue";
  return story.title(name, hasLevels ? frame.value.newest.level : undefined);
}

/** What the tree is: the visited set, or what a search holds for want of one. */
export function headlineOf({ search, frame }: Cursor): string {
  const { story } = words();
  const { marked, different } = frame.value;
  return search.value.facts.marks === "never"
    ? story.noVisitedSet(marked, different)
    : story.visited(marked);
}

/** The figures of a whole level or, at the end, of the whole search. */
export function tallyOf({ search, frame, fan, isDone, move }: Cursor): string | undefined {
  const { story } = words();
  if (isDone.value) return story.total(frame.value.marked, frame.value.totalPours, move);
  if (!fan.value) return undefined;
  return search.value.facts.marks === "never"
    ? story.tallyOfKept(fan.value, move)
    : story.tally(fan.value, move);
}

/** Why C can or cannot hold the value that was asked about. */
export function whyOf(watch: Watch): string | undefined {
  const { can, cannot, byDepthFirst } = words().values;
  const { cursor, question } = watch;
  const focus = watch.focus.value;
  if (focus.kind !== "amount") return undefined;
  const { amount, explanation: reason } = focus;
  const verdicts = { reachable: can(amount), impossible: cannot(amount), unknown: "" };
  const search = cursor.search.value;
  const detour = search.facts.frontier === "stack" ? search.poursTo(amount) : undefined;
  const aside = detour === undefined ? "" : ` ${byDepthFirst(detour)}`;
  return `${verdicts[settledBy(reason)]} ${reasonText(reason, question)}${aside}`;
}

/** Where the scrubber is. */
export function readoutOf({ frame, progress, isDone, step, search }: Cursor): string {
  const { controls } = words();
  const { stop, stopCount, newest } = frame.value;
  if (isDone.value) return isCutShort(progress.value) ? controls.atLimit : controls.done;
  // With no visited set, the last level is only where the page gives up.
  const isEndKnown = progress.value.status !== "running" && search.value.facts.marks !== "never";
  if (step.value === "level" && search.value.facts.frontier === "queue")
    return controls.level(newest.level, isEndKnown ? progress.value.lastLevel : undefined);
  // The start is step 0, and the end is not counted.
  return controls.step(stop, isEndKnown ? stopCount - 2 : undefined);
}

export function nextLabelOf({ step, search, move }: Cursor): string {
  const isByState = step.value === "level" && search.value.facts.frontier === "stack";
  const size = isByState ? "state" : step.value;
  return words().controls.next[size === "pour" ? move : size];
}

/** What a screen reader hears after a step: the story that the animation tells, all at once. */
export function announcementOf(watch: Watch): string {
  const why = whyOf(watch);
  if (why) return why;
  if (watch.focus.value.kind === "hand") return watch.caption.value;
  const { story, lane } = words();
  const { cursor } = watch;
  const { kind, count, front } = cursor.frontier.value;
  const fan = cursor.search.value.facts.marks === "whenQueued" ? cursor.fan.value : undefined;
  const answer = answerOf(watch, cursor);
  const amounts = answer.kind === "amounts" ? answer.list.split(" ", SPOKEN_VALUES + 1) : [];
  const spoken = amounts.map((amount, place) => (place < SPOKEN_VALUES ? amount : "…"));
  const waiting = front.slice(0, SPOKEN_STATES).map(({ state }) => state);
  const sentences = [
    `${titleOf(cursor)}.`,
    fan && story.levelTold(fan, cursor.move),
    watch.caption.value,
    headlineOf(cursor),
    count > 0 && lane.spoken[kind](count, waiting),
    spoken.length > 0 && story.found(spoken.join(", ")),
  ];
  return sentences.filter(Boolean).join(" ");
}
