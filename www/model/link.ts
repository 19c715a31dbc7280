// The link's fragment: the puzzle, the position and the view. docs/links.md lists its keys.
import type { Position, Problem, QuestionText, SearchName, Setup, StepName } from "../solver";

export const STEPS = ["level", "state", "pour"] as const satisfies StepName[];
export const SEARCHES = ["bfs", "bfs-late", "dfs"] as const satisfies SearchName[];
export const VIEWS = ["levels", "map", "table", "compare", "shortcut"] as const;
export const CODES = ["pseudo", "python", "cpp", "java", "rust"] as const;
export const MODES = ["watch", "pour", "predict", "check"] as const;

export type View = (typeof VIEWS)[number];
export type Code = (typeof CODES)[number];
export type Mode = (typeof MODES)[number];

export interface Link {
  question: QuestionText;
  minimize: "moves" | "poured";
  position: Position;
  step: StepName;
  view: View;
  code: Code;
  search: SearchName;
  mode: Mode;
  at: string | undefined;
  why: string | undefined;
  lang: string | undefined;
  inside: boolean;
  present: boolean;
  embed: boolean;
  reveal: boolean;
}

export type LinkProblem =
  | { code: "linkTooLong" }
  | { code: "linkMalformed" }
  | { code: "linkValue"; key: string; text: string }
  | { code: "linkUnreached"; text: string };

export type AnyProblem = Problem | LinkProblem | { code: "crashed" };

export const START: Position = { level: 0 };
export const END: Position = {};

export const DEFAULT_LINK: Link = {
  question: { jugs: "8,9,10" },
  minimize: "moves",
  position: START,
  step: "level",
  view: "levels",
  code: "pseudo",
  search: "bfs",
  mode: "watch",
  at: undefined,
  why: undefined,
  lang: undefined,
  inside: false,
  present: false,
  embed: false,
  reveal: true,
};

const MAX_FRAGMENT_BYTES = 8192;
const QUOTED_CHARS = 80;
/** Past the end of any search, and still an index that the solver takes. */
const FAR = 2 ** 30;

export function isEnd(position: Position): boolean {
  return position.level === undefined && position.state === undefined;
}

function badValue(key: string, text: string): LinkProblem {
  const shown = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS - 1)}…` : text;
  return { code: "linkValue", key, text: shown };
}

export interface ReadLink {
  link: Link;
  /** Whether the link chose a view itself. */
  hasView: boolean;
  /** The first bad value. The default stands in for it, and the rest of the link holds. */
  problem: LinkProblem | undefined;
}

/** Reads all but the puzzle's numbers, which are the solver's to judge. */
export function readLink(fragment: string, languages: readonly string[]): ReadLink {
  if (new TextEncoder().encode(fragment).length > MAX_FRAGMENT_BYTES) {
    return { link: DEFAULT_LINK, hasView: false, problem: { code: "linkTooLong" } };
  }
  const values = new URLSearchParams(fragment);
  let problem: LinkProblem | undefined;
  if (!isWellEncoded(fragment)) problem = { code: "linkMalformed" };

  const text = (key: string): string | undefined => values.get(key) ?? undefined;
  function accepted(key: string, accepts: (value: string) => boolean): string | undefined {
    const value = text(key);
    if (value === undefined || accepts(value)) return value;
    problem ??= badValue(key, value);
    return undefined;
  }
  function choice<T extends string>(key: string, choices: readonly T[]): T | undefined {
    const value = accepted(key, (given) => choices.some((one) => one === given));
    return choices.find((one) => one === value);
  }
  const flag = (key: string): boolean => choice(key, ["0", "1"]) === "1";
  function index(key: string, least: number): number | undefined {
    const value = accepted(key, (given) => /^\d+$/.test(given) && Number(given) >= least);
    return value === undefined ? undefined : Math.min(Number(value), FAR);
  }

  const level = text("level") === "end" ? END : { level: index("level", 0) ?? 0 };
  const [state, pour] = [index("state", 1), index("pour", 0) ?? 0];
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
    minimize: choice("minimize", ["moves", "poured"]) ?? DEFAULT_LINK.minimize,
    position: state === undefined ? level : { state, pour },
    step: choice("step", STEPS) ?? DEFAULT_LINK.step,
    view: choice("view", VIEWS) ?? DEFAULT_LINK.view,
    code: choice("code", CODES) ?? DEFAULT_LINK.code,
    search: choice("search", SEARCHES) ?? DEFAULT_LINK.search,
    mode: choice("mode", MODES) ?? DEFAULT_LINK.mode,
    at: text("at"),
    why: text("why"),
    lang: choice("lang", languages),
    inside: flag("inside"),
    present: flag("present"),
    embed: flag("embed"),
    reveal: choice("reveal", ["0", "1"]) !== "0",
  };
  return { link, hasView: values.has("view"), problem };
}

function isWellEncoded(fragment: string): boolean {
  try {
    decodeURIComponent(fragment);
    return true;
  } catch {
    return false;
  }
}

type Values = Record<string, string | number | boolean | undefined>;

function joinPairs(values: Values): string {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined);
  return pairs
    .map(([key, value]) => `${key}=${typeof value === "boolean" ? +value : value}`)
    .join("&");
}

/** Leaves out what is at its default. Every value has been checked, so none needs escaping. */
export function writeLink(link: Link): string {
  const { question, position, ...rest } = link;
  const changed: Values = Object.fromEntries(
    Object.entries(rest).filter(([key, value]) => value !== DEFAULT_LINK[key as keyof Link]),
  );
  // With no view, a link to an island opens the map.
  if (link.why !== undefined) changed.view = link.view;
  const place: Values = isEnd(position)
    ? { level: "end" }
    : { level: position.level, state: position.state, pour: position.pour || undefined };
  return `${questionKey(question)}&${joinPairs({ ...place, ...changed })}`;
}

/** The one way that a question is written, so that equal questions have equal keys. */
export function textOf({ capacities, start, isUsualStart, tap, drain, aim }: Setup): QuestionText {
  return {
    jugs: capacities.join(),
    start: isUsualStart ? undefined : start.join(),
    tap,
    drain,
    any: aim.kind === "any" ? String(aim.amount) : undefined,
    goal: aim.kind === "state" ? aim.amounts.map((amount) => amount ?? "_").join() : undefined,
    total: aim.kind === "total" ? String(aim.amount) : undefined,
  };
}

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
