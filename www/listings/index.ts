// The code that the page shows. The real listings are whole programs, which the tests run.
import type { Code } from "../model/link";
import type { SearchName } from "../solver";
import java from "./Main.java?raw";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";
import rust from "./solution.rs?raw";

/** What a search can be doing. `drop` is for a repeat, and `found` for a state that answers. */
export type Action = "start" | "loop" | "take" | "drop" | "seen" | "mark" | "found" | "end";

export interface Listing {
  /** All of it, for copying. */
  text: string;
  /** The part that runs. */
  lines: string[];
  lineOf(action: Action): number;
}

/** For each action, text that is first met on its line. */
type Anchors = Record<Exclude<Action, "drop">, string> & { drop?: string };

function listing(text: string, anchors: Anchors, isWhole = false): Listing {
  const all = text.trimEnd().split("\n");
  const find = (lines: string[], anchor: string): number =>
    lines.findIndex((line) => line.includes(anchor));
  const part = isWhole ? all : all.slice(find(all, anchors.start), find(all, anchors.end) + 1);
  const indent = part[0]?.search(/\S/) ?? 0;
  const lines = part.map((line) => line.slice(indent));
  return { text, lines, lineOf: (action) => find(lines, anchors[action] ?? anchors.take) };
}

/** The largest capacity that the real listings' tables hold. */
export const LISTINGS_CAPACITY = 200;

const IN_EVERY_LANGUAGE = { loop: "while", seen: "seen[t[0]][t[1]]", found: "found[t[2]]" };

const REAL: Record<Exclude<Code, "pseudo">, Listing> = {
  python: listing(python, {
    ...IN_EVERY_LANGUAGE,
    start: "deque([",
    take: "popleft",
    mark: "append(t)",
    end: "print(",
  }),
  cpp: listing(cpp, {
    ...IN_EVERY_LANGUAGE,
    start: "push({",
    take: "front()",
    mark: "push(t)",
    end: "if (found[c])",
  }),
  java: listing(java, {
    ...IN_EVERY_LANGUAGE,
    start: "add(new",
    take: "remove()",
    mark: "add(t)",
    end: "println",
  }),
  rust: listing(rust, {
    ...IN_EVERY_LANGUAGE,
    start: "back([",
    take: "pop_front",
    mark: "back(t)",
    end: "let amounts",
  }),
};

function pseudocode(search: SearchName, hasGoal: boolean): Listing {
  const record = (state: string): string =>
    hasGoal
      ? `if goal(${state}): found.add(${state})`
      : `if ${state}.A == 0: found.add(${state}.C)`;
  const ending = hasGoal ? "print(route to found[0])" : "print(sorted(found))";
  const loop = hasGoal ? "while queue:\n  if found and level_over: break" : "while queue:";
  const common = { end: "print(", found: "found.add" };
  if (search === "dfs") {
    const text = `visit(s):
  seen.add(s)
  ${record("s")}${hasGoal ? "; stop" : ""}
  for move in moves:
    t = pour(s, move)
    if t not in seen:
      visit(t)
visit(start)
${ending}`;
    const anchors = {
      start: "visit(start)",
      loop: "seen.add",
      take: "seen.add",
      seen: "not in",
      mark: "visit(t)",
    };
    return listing(text, { ...common, ...anchors }, true);
  }
  if (search === "bfs-late") {
    const text = `queue = [start]
${loop}
  s = queue.pop_front()
  if s in seen: continue
  seen.add(s)
  ${record("s")}
  for move in moves:
    t = pour(s, move)
    queue.push(t)
${ending}`;
    const anchors = {
      start: "seen.add",
      loop: "seen.add",
      take: "seen.add",
      drop: "continue",
      seen: "push",
      mark: "push",
    };
    return listing(text, { ...common, ...anchors }, true);
  }
  const text = `queue = [start]; seen = {start}
${hasGoal ? "found = [start] if goal(start)" : "found = {start.C}"}
${loop}
  s = queue.pop_front()
  for move in moves:
    t = pour(s, move)
    if t not in seen:
      seen.add(t); queue.push(t)
      ${record("t")}
${ending}`;
  return listing(
    text,
    { ...common, start: "[start]", loop: "while", take: "pop_front", seen: "not in", mark: "push" },
    true,
  );
}

/** The real listings solve the three-jug question by the default search, and nothing else. */
export function hasRealListings(search: SearchName, hasGoal: boolean): boolean {
  return search === "bfs" && !hasGoal;
}

export function listingFor(code: Code, search: SearchName, hasGoal: boolean): Listing {
  return code !== "pseudo" && hasRealListings(search, hasGoal)
    ? REAL[code]
    : pseudocode(search, hasGoal);
}
