// The states that the map and the table draw.
import { stateOf } from "../../../core/model/animation";
import type { Cursor } from "../../../core/watch/model/cursor";
import { followedCard } from "../../../core/watch/model/tree";
import type { Watch } from "../../../core/watch/model/watch";
import type { Card, State } from "../../../solver/types";

/** With capacities up to 200 no search has more states than this, and all are drawn. */
const ALL_UP_TO = 1000;
const LATEST = 48;
/** Of a long route only the end is traced, unless it is being explained. More would be a blot. */
const TRACED_POURS = 10;

/** Each different state that is marked or, of a long search, the latest. */
function drawnCards(cursor: Cursor): Card[] {
  const { marked, different } = cursor.frame.value;
  if (cursor.progress.value.stateCount <= ALL_UP_TO) return cursor.search.value.cards(0, marked);
  const isMostlyRepeats = different < marked;
  const cards = isMostlyRepeats
    ? cursor.search.value.cards(0, Math.min(marked, ALL_UP_TO))
    : cursor.search.value.cards(Math.max(0, marked - LATEST), marked);
  return cards.filter(({ isRepeat }) => !isRepeat);
}

function endOfRoute(cursor: Cursor, card: Card): State[] {
  const route = [card.state];
  for (let at: Card | undefined = card; at?.pour && route.length <= TRACED_POURS; ) {
    route.push(at.pour.before);
    const parent: number = at.parent ?? 0;
    at = cursor.search.value.cards(parent, parent + 1)[0];
  }
  return route;
}

function tracedRoute(watch: Watch): State[] {
  const { cursor } = watch;
  const why = watch.explanation.value;
  if (why?.kind === "route")
    return [why.pours[0]?.before ?? why.state, ...why.pours.map((pour) => pour.state)];
  const focus = followedCard(watch);
  return focus.index < cursor.frame.value.marked ? endOfRoute(cursor, focus) : [];
}

export type MapStates = ReturnType<typeof statesOf>;

export function statesOf(watch: Watch) {
  const cursor = watch.drawn.value;
  const jugs = watch.animation.jugs.value;
  const { different, foundCount } = cursor.frame.value;
  const why = watch.explanation.value;
  const trial = cursor.trial.value;
  const cards = drawnCards(cursor);
  const first = cards[0]?.index ?? 0;
  return {
    cards,
    /** How many are drawn, where that is not all of them. */
    onlyShown: cards.length < different ? cards.length : undefined,
    olderAnswers: cursor.search.value.finds.value.filter(({ index }) => index < first),
    count: different,
    foundCount: watch.isHeld.value ? undefined : foundCount,
    tableSides: cursor.progress.value.tableSides,
    current: jugs ? stateOf(jugs) : watch.state.value,
    repeat: trial?.outcome === "seen" ? trial.pour : undefined,
    island: why?.kind === "island" ? why : undefined,
    route: watch.storyPosition.value ? [] : tracedRoute(watch),
  };
}
