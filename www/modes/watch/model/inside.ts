// What the inner views show: the code and its variables, the map, the table, the figures, the walk.
import { computed, type ReadonlySignal } from "@preact/signals";
import { type Action, listingFor } from "../../../listings";
import { type Code, hasGoal } from "../../../model/link";
import type { ModeContext } from "../../../model/page";
import type { Reel } from "../../../model/reel";
import { withAnswer } from "../../../solver";
import { type Card, SEARCHES, type State } from "../../../solver/types";
import type { Cursor } from "./cursor";

/** With capacities up to 200 no search has more states than this, and all are drawn. */
const ALL_UP_TO = 1000;
const LATEST = 48;
/** Of a long route only the end is traced, unless it is being explained. More would be a blot. */
const TRACED_POURS = 10;
const COMPARED_AMOUNTS = 12;
const WALK_STEPS = 240;
const WALK_LISTED = 36;

export type Inside = ReturnType<typeof createInside>;

export function createInside(
  { question, study, link, moveCursor }: ModeContext,
  cursor: Cursor,
  reel: Reel,
  current: ReadonlySignal<State>,
) {
  const { search, frame, progress, turn, trial, explanation, isHeld } = cursor;
  const isAmounts = !hasGoal(question.text);

  function runningAction(): Action {
    if (cursor.isDone.value) return "end";
    if (!turn.value) return frame.value.marked === 1 ? "start" : "loop";
    if (!trial.value) return turn.value.card ? "take" : "drop";
    const { outcome, isQueued, result } = trial.value;
    if (!isQueued && outcome !== "new") return "skip";
    return result?.answer && !isHeld.value ? "found" : "keep";
  }

  /** Each different state that is marked or, of a long search, the latest. */
  const cards = computed(() => {
    const { marked, different } = frame.value;
    if (progress.value.stateCount <= ALL_UP_TO) return cursor.cards(0, marked);
    const isMostlyRepeats = different < marked;
    const [first, end] = isMostlyRepeats
      ? [0, Math.min(marked, ALL_UP_TO)]
      : [marked - LATEST, marked];
    return cursor.cards(Math.max(0, first), end).filter(({ isRepeat }) => !isRepeat);
  });

  function routeTo(card: Card): State[] {
    const route = [card.state];
    for (let at: Card | undefined = card; at?.pour && route.length <= TRACED_POURS; ) {
      route.push(at.pour.before);
      at = cursor.cards(at.parent ?? 0, (at.parent ?? 0) + 1)[0];
    }
    return route;
  }

  return {
    facts: computed(() => search.value.facts),
    setCode: (code: Code): void => moveCursor({ code }),

    code: computed(() => {
      const listing = listingFor(link.value.code, search.value.name, !isAmounts);
      return {
        chosen: link.value.code,
        listing,
        running: listing.lineOf(runningAction()),
        taken: turn.value?.taken,
        pour: trial.value?.pour,
      };
    }),

    queue: computed(() => {
      const { waiting, waitingCount } = cursor.inside.value;
      const seen = search.value.facts.marks === "never" ? undefined : frame.value.marked;
      return { waiting, count: waitingCount, isJoined: trial.value?.isQueued ?? false, seen };
    }),

    /** Absent beside a state that is picked out on the jugs, whose pours they would be taken for. */
    trials: computed(() => {
      const { card, trials } = cursor.inside.value;
      return card && !cursor.selected.value
        ? { from: card.state, trials, now: trial.value }
        : undefined;
    }),

    states: computed(() => {
      const [{ marked, different, foundCount }, why] = [frame.value, explanation.value];
      const first = cards.value[0]?.index ?? 0;
      return {
        cards: cards.value.filter(({ index }) => index < reel.firstUnlit.value),
        /** How many are drawn, where that is not all of them. */
        onlyShown: cards.value.length < different ? cards.value.length : undefined,
        olderAnswers: search.value.finds.value.filter(
          ({ index }) => !isHeld.value && index < first,
        ),
        count: different,
        foundCount: isHeld.value ? undefined : foundCount,
        lastLevel: progress.value.lastLevel,
        tableSides: progress.value.tableSides,
        current: current.value,
        echo: trial.value?.outcome === "seen" ? trial.value.pour : undefined,
        island: why?.kind === "island" ? why : undefined,
        route:
          why?.kind === "route"
            ? [why.pours[0]?.before ?? why.state, ...why.pours.map((pour) => pour.state)]
            : cursor.focus.value.index < marked
              ? routeTo(cursor.focus.value)
              : [],
      };
    }),

    comparison: computed(() => {
      const { count, amounts } =
        isAmounts && !isHeld.value
          ? withAnswer(question.capacities, (answer) => ({
              count: answer.count(),
              amounts: Array.from(answer.first(String(COMPARED_AMOUNTS)), String),
            }))
          : { count: 0, amounts: [] };
      /** With no amount, it is the goal. */
      const targets: (string | undefined)[] = isAmounts || isHeld.value ? amounts : [undefined];
      const columns = SEARCHES.map(study.search).map(({ name, progress, figures, poursTo }) => ({
        name,
        ...figures(),
        ...progress.value,
        pours: targets.map(poursTo),
      }));
      return { columns, targets, unlisted: count - amounts.length };
    }),

    shortcut: computed(() =>
      withAnswer(question.capacities, (answer) => {
        const [bfs, walk] = [study.search("bfs"), answer.walk(WALK_STEPS)];
        if (isHeld.value) return undefined;
        const { status, stateCount } = bfs.progress.value;
        const count = bfs.frame("level", "end").foundCount;
        return {
          walk,
          byWalk: { list: answer.first(String(WALK_LISTED)).join(" "), count: answer.count() },
          bySearch:
            status === "exhausted" ? { list: bfs.smallestFound(stateCount), count } : undefined,
        };
      }),
    ),
  };
}
