// The link's fragment: the puzzle, the position and the view. docs/links.md lists its keys.
import {
  type Position,
  type QuestionText,
  SEARCHES,
  type SearchName,
  type StepSize,
} from "../../solver/types";
import { languageOf } from "../strings";
import type { AnyProblem, LinkProblem } from "../strings/notation";
import { choiceKey, flagKey, indexKey, type LinkKey, optionalKey } from "./link-key";
import { pairsIn } from "./pairs";

export const STEPS = ["level", "state", "pour"] as const satisfies StepSize[];

const MOST_FRAGMENT_BYTES = 8192;
const QUOTED_CHARS = 80;
const QUESTION_KEYS = ["jugs", "start", "tap", "drain", "any", "goal", "total"];
const POSITION_KEYS = ["level", "state", "pour"];

/** What the features add to what a link can say. */
export interface LinkAdditions {
  views: string[];
  panes: string[];
  modes: string[];
  /** For each mode that searches something other than the jugs, its searches, the default first. */
  searches: Record<string, readonly [string, ...string[]] | undefined>;
  /** The modes that can work on another's subject, which the link's `on` then names. */
  borrowers: string[];
  keys: Record<string, LinkKey<unknown>>;
}

let added: LinkAdditions = {
  views: [],
  panes: [],
  modes: [],
  searches: {},
  borrowers: [],
  keys: {},
};

/** Comes before the first link is read. */
export function addToLinks(additions: LinkAdditions): void {
  added = additions;
}

type Place = { mode: string; on?: string };

/** What a link searches: "jugs", or the name of the mode whose subject it is. */
export function subjectOf({ mode, on }: Place): string {
  const name = added.borrowers.includes(mode) ? on : mode;
  return name !== undefined && Array.isArray(added.searches[name]) ? name : "jugs";
}

/** All the core's keys but those of the question and the position, in the order that they are written. */
function coreKeys(subject = "jugs") {
  return {
    minimize: choiceKey(["moves", "poured"] as const),
    step: choiceKey(STEPS),
    /** With none, it is the levels, or the view that suits what is being explained. */
    view: optionalKey(choiceKey<string>(["levels", ...added.views]).read),
    search: choiceKey<string>(added.searches[subject] ?? SEARCHES),
    mode: choiceKey<string>(["watch", ...added.modes]),
    on: optionalKey((text) =>
      subjectOf({ mode: text }) === text && text !== "jugs" ? text : undefined,
    ),
    at: { ...optionalKey(String), belongsToPuzzle: true },
    why: { ...optionalKey(String), belongsToPuzzle: true },
    lang: optionalKey(languageOf),
    inside: flagKey(false),
    /** Which part of Look inside a small screen shows. */
    pane: choiceKey<string>(["tree", ...added.panes]),
    present: flagKey(false),
    embed: flagKey(false),
    reveal: flagKey(true),
  };
}

function allKeys(subject?: string): [name: string, key: LinkKey<unknown>][] {
  return Object.entries<LinkKey<unknown>>({ ...coreKeys(subject), ...added.keys });
}

type CoreKeys = ReturnType<typeof coreKeys>;
type CoreValues = { [Name in keyof CoreKeys]: CoreKeys[Name]["usual"] };

/** A feature that has `linkKeys` adds their types here, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface FeatureKeys {}

export interface Link extends CoreValues, FeatureKeys {
  question: QuestionText;
  position: Position;
}

/** What can change while a mode stays open. */
export type LinkChange = Partial<Omit<Link, "question" | "minimize" | "mode" | "on">>;

export const SAMPLE: QuestionText = { jugs: "8,9,10" };
export const START: Position = { level: 0 };
export const UNSELECTED = { at: undefined, why: undefined };

export const defaultLink = (): Link => readLink("").link;

/** What a link says about its own puzzle, and would be false of another. */
export function placeInPuzzle(link: Link): LinkChange {
  const names = allKeys().flatMap(([name, key]) => (key.belongsToPuzzle ? [name] : []));
  const values = Object.entries(link).filter(([name]) => names.includes(name));
  return { ...Object.fromEntries(values), position: link.position };
}

/** The link's search, in a mode that searches the jugs. */
export const jugSearchOf = ({ search }: Link): SearchName =>
  SEARCHES.find((name) => name === search) ?? "bfs";

/** The link in another mode. A search and a place in it mean nothing to another subject. */
export function withMode(link: Link, mode: string): Link {
  const subject = subjectOf(link);
  const on = added.borrowers.includes(mode) && subject !== "jugs" ? subject : undefined;
  if (subjectOf({ mode, on }) === subject) return { ...link, mode, on };
  const fresh = defaultLink();
  const { search, step, inside } = fresh;
  return { ...link, ...placeInPuzzle(fresh), search, step, inside, mode, on };
}

/** The preferences in which a link differs from an earlier one. */
export function changedPreferences(link: Link, earlier: Link): LinkChange {
  const names = allKeys().flatMap(([name, key]) => (key.isPreference ? [name] : []));
  const before: Values = { ...earlier };
  return Object.fromEntries(
    Object.entries(link).filter(([name, value]) => names.includes(name) && value !== before[name]),
  );
}

export function badValue(key: string, text: string): LinkProblem {
  const shown = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS - 1)}…` : text;
  return { code: "linkValue", key, text: shown };
}

/**
 * Reads all but the puzzle's numbers, which are the solver's to judge. The default stands in for a
 * bad value, the first of which is the `problem`, and the rest of the link holds. A key with a
 * `refusal` keeps its value from the `last` link instead.
 */
export function readLink(
  fragment: string,
  last?: Link,
): { link: Link; problem: AnyProblem | undefined } {
  if (new TextEncoder().encode(fragment).length > MOST_FRAGMENT_BYTES) {
    return { link: defaultLink(), problem: { code: "linkTooLong" } };
  }
  const known = [...QUESTION_KEYS, ...POSITION_KEYS, ...allKeys().map(([name]) => name)];
  const { texts, problem: damage } = pairsIn(fragment, known);
  const keys = allKeys(subjectOf({ mode: texts.get("mode") ?? "", on: texts.get("on") }));
  const lastValues: Values = { ...last };
  let problem: AnyProblem | undefined = damage;

  function readValue<Value>(name: string, { usual, read, refusal }: LinkKey<Value>): Value {
    const text = texts.get(name);
    if (text === undefined) return usual;
    const value = read(text);
    if (value !== undefined) return value;
    problem ??= refusal?.(text) ?? badValue(name, text);
    return (refusal && (lastValues[name] as Value | undefined)) ?? usual;
  }

  function readPosition(): Position {
    const level = texts.get("level") === "end" ? "end" : (readValue("level", indexKey(0)) ?? 0);
    const state = readValue("state", indexKey(1));
    const pour = readValue("pour", indexKey(0)) ?? 0;
    if (state !== undefined) return { state: [state, pour] };
    if (pour > 0) problem ??= badValue("pour", String(pour));
    return level === "end" ? level : { level };
  }

  const position = readPosition();
  const question = {
    jugs: texts.get("jugs") ?? SAMPLE.jugs,
    start: texts.get("start"),
    tap: readValue("tap", flagKey(false)),
    drain: readValue("drain", flagKey(false)),
    any: texts.get("any"),
    goal: texts.get("goal"),
    total: texts.get("total"),
  };
  const values = Object.fromEntries(keys.map(([name, key]) => [name, readValue(name, key)]));
  return { link: { ...values, question, position } as Link, problem };
}

type Values = Record<string, unknown>;

/** No value holds `&`, `#` or `+`. A typed graph has spaces, arrows and letters of any script. */
const escaped = (value: unknown): string => encodeURI(String(value)).replaceAll("%20", "+");

function joinPairs(values: Values): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${typeof value === "boolean" ? Number(value) : escaped(value)}`)
    .join("&");
}

function valuesOfPosition(position: Position): Values {
  if (position === "end") return { level: "end" };
  if ("level" in position) return { level: position.level };
  const [state, pour] = position.state;
  return { state, pour: pour || undefined };
}

/** Leaves out what is at its default. */
export function writeLink(link: Link): string {
  const values: Values = { ...link };
  const written = valuesOfPosition(link.position);
  for (const [name, { usual, subjects }] of allKeys()) {
    const isOfOtherSubject = subjects !== undefined && !subjects.includes(subjectOf(link));
    written[name] = values[name] === usual || isOfOtherSubject ? undefined : values[name];
  }
  // Only beside `why` does a missing view mean anything but the levels.
  if (link.why === undefined && link.view === "levels") written.view = undefined;
  return `${questionKey(link.question)}&${joinPairs(written)}`;
}

/** Equal questions have equal keys, once the solver has put each in its one written form. */
export function questionKey({ jugs, start, tap, drain, any, goal, total }: QuestionText): string {
  const plumbing = { tap: tap || undefined, drain: drain || undefined };
  return joinPairs({ jugs, start, ...plumbing, any, goal, total });
}

export const sameQuestion = (one: QuestionText, other: QuestionText): boolean =>
  questionKey(one) === questionKey(other);

export function samePuzzle(one: Link, other: Link): boolean {
  const names = allKeys().flatMap(([name, key]) => (key.namesPuzzle ? [name as keyof Link] : []));
  return (
    subjectOf(one) === subjectOf(other) &&
    sameQuestion(one.question, other.question) &&
    names.every((name) => one[name] === other[name])
  );
}

/** A question with no goal is the three-jug question. */
export function hasGoal({ any, goal, total }: QuestionText): boolean {
  return (any ?? goal ?? total) !== undefined;
}
