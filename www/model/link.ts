// The link's fragment: the puzzle, the position and the view. docs/links.md lists its keys.
import {
  type Position,
  type QuestionText,
  SEARCHES,
  type SearchName,
  type StepSize,
} from "../solver/types";
import { languageOf } from "../strings";
import type { LinkProblem } from "../strings/notation";
import { pairsIn } from "./pairs";

export const STEPS = ["level", "state", "pour"] as const satisfies StepSize[];
export const VIEWS = ["levels", "map", "table", "compare", "shortcut"] as const;
export const CODES = ["pseudo", "python", "cpp", "java", "rust"] as const;
export const PANES = ["tree", "queue", "code"] as const;
export const MODES = ["watch", "pour", "predict", "check"] as const;

export type View = (typeof VIEWS)[number];
export type Code = (typeof CODES)[number];
export type Pane = (typeof PANES)[number];
export type ModeName = (typeof MODES)[number];

/** The part of a link that says what a mode shows. The others carry it along untouched. */
export interface Cursor {
  position: Position;
  step: StepSize;
  view: View;
  code: Code;
  search: SearchName;
  at: string | undefined;
  why: string | undefined;
  /** Whether an island that `why` names opens the map, in place of `view`. */
  mapsIsland: boolean;
  inside: boolean;
  /** Which part of Look inside a small screen shows. */
  pane: Pane;
  reveal: boolean;
  /** For Check: a program's search, as `jugs test` links to it. */
  states: string | undefined;
}

export interface LessonPlace {
  /** `intro`, `own`, `file`, or a whole lesson. */
  lesson: string | undefined;
  scene: number | undefined;
  beat: number | undefined;
}

export interface Link extends Cursor, LessonPlace {
  question: QuestionText;
  minimize: "moves" | "poured";
  mode: ModeName;
  lang: string | undefined;
  present: boolean;
  embed: boolean;
}

export const START: Position = { level: 0 };
export const UNSELECTED = { at: undefined, why: undefined, mapsIsland: false, states: undefined };

export const NO_LESSON = { lesson: undefined, scene: undefined, beat: undefined };

/** In the order that a link writes them. */
const DEFAULTS = {
  minimize: "moves",
  step: "level",
  view: "levels",
  code: "pseudo",
  search: "bfs",
  mode: "watch",
  at: undefined,
  why: undefined,
  lang: undefined,
  inside: false,
  pane: "tree",
  present: false,
  embed: false,
  reveal: true,
  states: undefined,
  ...NO_LESSON,
} as const;

export const DEFAULT_LINK: Link = {
  ...DEFAULTS,
  ...UNSELECTED,
  question: { jugs: "8,9,10" },
  position: START,
};

const KEYS = [
  ..."jugs start tap drain any goal total level state pour".split(" "),
  ...Object.keys(DEFAULTS),
];
const STATES = /^(-?\d+,-?\d+,-?\d+_)+end$/;
const MAX_FRAGMENT_BYTES = 8192;
const QUOTED_CHARS = 80;
/** Past the end of any search, and still an index that the solver takes. */
const FAR = 2 ** 30;

export function badValue(key: string, text: string): LinkProblem {
  const shown = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS - 1)}…` : text;
  return { code: "linkValue", key, text: shown };
}

/**
 * Reads all but the puzzle's numbers, which are the solver's to judge. The default stands in for a
 * bad value, the first of which is the `problem`, and the rest of the link holds.
 */
export function readLink(fragment: string): { link: Link; problem: LinkProblem | undefined } {
  if (new TextEncoder().encode(fragment).length > MAX_FRAGMENT_BYTES) {
    return { link: DEFAULT_LINK, problem: { code: "linkTooLong" } };
  }
  let { values, problem } = pairsIn(fragment, KEYS);

  const text = (key: string): string | undefined => values.get(key) ?? undefined;
  function parsed<T>(key: string, parse: (value: string) => T | undefined): T | undefined {
    const given = text(key);
    const value = given === undefined ? undefined : parse(given);
    if (given !== undefined && value === undefined) problem ??= badValue(key, given);
    return value;
  }
  const choice = <T extends string>(key: string, choices: readonly T[]): T | undefined =>
    parsed(key, (given) => choices.find((one) => one === given));
  const flag = (key: string): boolean => choice(key, ["0", "1"]) === "1";
  const index = (key: string, least: number): number | undefined =>
    parsed(key, (given) =>
      /^\d+$/.test(given) && Number(given) >= least ? Math.min(Number(given), FAR) : undefined,
    );

  const level: Position = text("level") === "end" ? "end" : { level: index("level", 0) ?? 0 };
  const [state, pour] = [index("state", 1), index("pour", 0) ?? 0];
  if (state === undefined && pour > 0) problem ??= badValue("pour", String(pour));
  const link: Link = {
    question: {
      jugs: text("jugs") ?? DEFAULT_LINK.question.jugs,
      start: text("start"),
      tap: flag("tap"),
      drain: flag("drain"),
      any: text("any"),
      goal: text("goal"),
      total: text("total"),
    },
    minimize: choice("minimize", ["moves", "poured"]) ?? DEFAULTS.minimize,
    position: state === undefined ? level : { state: [state, pour] },
    step: choice("step", STEPS) ?? DEFAULTS.step,
    view: choice("view", VIEWS) ?? DEFAULTS.view,
    code: choice("code", CODES) ?? DEFAULTS.code,
    search: choice("search", SEARCHES) ?? DEFAULTS.search,
    mode: choice("mode", MODES) ?? DEFAULTS.mode,
    at: text("at"),
    why: text("why"),
    mapsIsland: values.has("why") && !values.has("view"),
    lang: parsed("lang", languageOf),
    inside: flag("inside"),
    pane: choice("pane", PANES) ?? DEFAULTS.pane,
    present: flag("present"),
    embed: flag("embed"),
    reveal: choice("reveal", ["0", "1"]) !== "0",
    // A long link that was wrapped has spaces in it.
    states: parsed("states", (given) => STATES.exec(given.replace(/\s/g, ""))?.[0]),
    lesson: text("lesson")?.replace(/\s/g, ""),
    scene: index("scene", 1),
    beat: index("beat", 0),
  };
  return { link, problem };
}

type Values = Record<string, string | number | boolean | undefined>;

function joinPairs(values: Values): string {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined);
  return pairs
    .map(([key, value]) => `${key}=${typeof value === "boolean" ? +value : value}`)
    .join("&");
}

function placeOf(position: Position): Values {
  if (position === "end") return { level: "end" };
  if ("level" in position) return position;
  return { state: position.state[0], pour: position.state[1] || undefined };
}

/** Leaves out what is at its default. Every value has been checked, so none needs escaping. */
export function writeLink(link: Link): string {
  const values = placeOf(link.position);
  const changed: Values = {};
  for (const key of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    changed[key] = link[key] === DEFAULTS[key] ? undefined : link[key];
  }
  if (link.why !== undefined) changed.view = link.mapsIsland ? undefined : link.view;
  return `${questionKey(link.question)}&${joinPairs({ ...values, ...changed })}`;
}

/** Equal questions have equal keys, once the solver has put each in its one written form. */
export function questionKey({ jugs, start, tap, drain, any, goal, total }: QuestionText): string {
  return joinPairs({
    jugs,
    start,
    tap: tap || undefined,
    drain: drain || undefined,
    any,
    goal,
    total,
  });
}

/** If not, it is the three-jug question. */
export function hasGoal({ any, goal, total }: QuestionText): boolean {
  return (any ?? goal ?? total) !== undefined;
}
