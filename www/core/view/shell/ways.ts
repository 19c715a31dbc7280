// The ways into the page: its modes, and what features add to them, in groups.
import { features, type WayIn } from "../../feature";
import type { ModeEntry } from "../../mode";
import { sameQuestion } from "../../model/link";
import { lastQuestionOf } from "../../model/log";
import type { Page } from "../../model/page";
import { words } from "../../strings";

/** Watch stands among the features as if it had this order. */
const WATCH_ORDER = 5;

export interface WayGroup {
  label: string;
  ways: WayIn[];
}

/** A way that is not a mode, such as a lesson, shows modes on its way. Only it then counts as open. */
const isOtherWayOpen = (page: Page): boolean =>
  features().some((feature) => feature.ways?.(page).some(({ isOpen }) => isOpen));

function wayOfMode(page: Page, mode: ModeEntry): WayIn {
  return {
    label: mode.label(),
    description: mode.description(),
    group: mode.isExercise ? words().header.practise : mode.subject?.tab(),
    isOpen: page.modeName.value === mode.name && !isOtherWayOpen(page),
    open: () => page.chooseMode(mode.name, mode.resume?.(page.store, page.link.peek())),
  };
}

/** Leads back to the puzzle that an exercise was last worked on, unless that is on screen. */
function wayToContinue(page: Page, mode: ModeEntry): WayIn[] {
  const question = lastQuestionOf(page.store, mode.name);
  if (!question) return [];
  const isOpen = page.modeName.value === mode.name;
  if (isOpen && sameQuestion(question.text, page.question.value.text)) return [];
  const { practise, continueWork, continueDescription } = words().header;
  return [
    {
      label: continueWork(mode.label(), question.capacities.join(" ")),
      description: continueDescription,
      group: practise,
      isOpen: false,
      open: () => page.ask(question.text, { mode: mode.name, on: undefined }),
    },
  ];
}

export function wayGroups(page: Page): WayGroup[] {
  const watch = { order: WATCH_ORDER, modes: page.modes.slice(0, 1), ways: undefined };
  const sources = [watch, ...features()].sort((one, other) => one.order - other.order);
  const ways = sources.flatMap((source) => [
    ...(source.modes ?? []).map((mode) => wayOfMode(page, mode)),
    ...(source.modes ?? []).flatMap((mode) => wayToContinue(page, mode)),
    ...(source.ways?.(page) ?? []),
  ]);
  const groupOf = ({ group, label }: WayIn): string => group ?? label;
  const labels = new Set(ways.map(groupOf));
  return [...labels].map((label) => ({
    label,
    ways: ways.filter((way) => groupOf(way) === label),
  }));
}
