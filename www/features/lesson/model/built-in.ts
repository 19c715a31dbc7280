// The lessons that every copy of the page has.
import { hasFeature } from "../../../core/feature";
import { type Link, readLink, samePuzzle, sameQuestion } from "../../../core/model/link";
import type { Scene } from "./format";
import { graphsPlans } from "./graphs";
import { introPlans } from "./intro";
import type { Part, Plan } from "./plan";

/** In the order that they are taught. */
const NAMES = ["intro", "graphs"] as const;
export type BuiltInName = (typeof NAMES)[number];

const PLANS: Record<BuiltInName, () => Plan[]> = { intro: introPlans, graphs: graphsPlans };

export const isBuiltIn = (name: string | undefined): name is BuiltInName =>
  NAMES.some((builtIn) => builtIn === name);

/** The lessons that this page can play. The one on graphs needs the maze. */
export const offeredLessons = (): BuiltInName[] =>
  NAMES.filter((name) => name !== "graphs" || hasFeature("graph"));

export function lessonAfter(name: string): BuiltInName | undefined {
  return isBuiltIn(name) ? offeredLessons()[NAMES.indexOf(name) + 1] : undefined;
}

const plansOf = (name: BuiltInName): Plan[] =>
  PLANS[name]().filter(({ needs }) => !needs || hasFeature(needs));

export function builtInScenes(name: BuiltInName): Scene[] {
  return plansOf(name).map(({ link, steps, texts: [note = "", answer = ""] }) => {
    return { link, steps, note, answer };
  });
}

/** A scene's note gives figures of its own puzzle and search, which would be false of others. */
export function noteHolds(name: BuiltInName, number: number, shown: Link): boolean {
  const plan = plansOf(name)[number - 1];
  if (!plan || plan.isOpenEnded) return true;
  const planned = readLink(plan.link).link;
  const isSameSearch = planned.search === shown.search && planned.minimize === shown.minimize;
  return isSameSearch && samePuzzle(planned, shown);
}

/** The parts that a scene leaves out. On another screen, its note no longer says what matters. */
export function leftOutOf(name: BuiltInName, number: number, shown: Link): Part[] {
  const plan = plansOf(name)[number - 1];
  if (!plan) return [];
  const planned = readLink(plan.link).link;
  const isOwnScreen = planned.mode === shown.mode && sameQuestion(planned.question, shown.question);
  return isOwnScreen ? plan.without : [];
}
