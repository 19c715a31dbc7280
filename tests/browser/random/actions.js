// What fast-check generates: links, and actions that name no control, so that any page can take them.
import fc from "fast-check";

const PUZZLES = [
  "jugs=8,9,10",
  "jugs=3,5,8",
  "jugs=1,1,1",
  "jugs=4,6,10",
  "jugs=13,17,40",
  "jugs=3,5&tap=1&drain=1&any=4",
  "jugs=2,4&tap=1&drain=1&any=3",
  "jugs=2,9&tap=1&drain=1&total=1&minimize=poured",
  "jugs=8,5,3&start=8,0,0&goal=4,4,_",
  "jugs=5,11,13,24&goal=0,8,8,8",
];
const BOARDS = [
  "mode=maze&search=astar",
  "mode=maze&search=bfs&versus=cheapest",
  "mode=graph&search=cheapest",
  "mode=queue&on=maze&search=bfs",
  "mode=queue&on=graph&search=dfs",
];
const BAD_PAIRS = ["jugs=0,9,10", "jugs=3,5", "level=x", "view=none", "at=99,99,99", "why=x"];
const BAD_TEXTS = ["", "0", "-3", "8.5", "1o3", "3 5", "3 0 8", "<b>", "99999999999999999999"];
const STEPPING_KEYS = ["ArrowRight", "PageDown"];
const OTHER_KEYS = ["ArrowLeft", "PageUp", "Home", "End", "Escape", "Enter", ..." ?abcdtx"];

const weighted = (weight, arbitrary) => ({ weight, arbitrary });
const from1To = (max) => fc.integer({ min: 1, max });
const oneOf = (values) => fc.constantFrom(...values);
const pair = (key, values) => values.map((value) => `${key}=${value}`);

/** The value one time in `odds`, and otherwise nothing, which is also what it shrinks to. */
function oneIn(odds, arbitrary) {
  const choices = [weighted(odds - 1, fc.constant(undefined)), weighted(1, arbitrary)];
  return fc.oneof({ withCrossShrink: true }, ...choices);
}

/** Of pairs with the same key, the first is kept. */
function fragmentOf(parts) {
  const pairs = parts.filter(Boolean).flatMap((part) => part.split("&"));
  const byKey = Map.groupBy(pairs, (text) => text.split("=")[0]);
  return [...byKey.values()].map(([first]) => first).join("&");
}

/** Every link has the pairs `kept`. */
export function links(searches, kept) {
  const anyPuzzle = pair("jugs", fc.tuple(from1To(9), from1To(12), from1To(16)));
  const atPour = fc.tuple(pair("state", from1To(14)), pair("pour", fc.nat(6)));
  const position = fc.oneof(
    weighted(2, pair("level", fc.nat(6))),
    weighted(1, fc.constant("level=end")),
    weighted(1, atPour.map(fragmentOf)),
  );
  const parts = fc.tuple(
    fc.constant(kept),
    oneIn(15, oneOf(BAD_PAIRS)),
    kept ? fc.constant(undefined) : oneIn(6, oneOf(BOARDS)),
    fc.oneof(weighted(3, oneOf(PUZZLES)), weighted(1, anyPuzzle)),
    position,
    oneIn(2, pair("mode", oneOf(["pour", "predict", "predict", "check"]))),
    oneIn(3, pair("step", oneOf(["state", "pour"]))),
    oneIn(2, pair("search", oneOf(searches))),
    oneIn(3, pair("view", oneOf(["map", "table", "compare", "shortcut"]))),
    oneIn(6, pair("code", oneOf(["python", "cpp", "java", "rust"]))),
    oneIn(6, pair("why", fc.nat(11))),
    oneIn(3, fc.constant("inside=1")),
    oneIn(3, fc.constant("reveal=0")),
    oneIn(10, oneOf(["present=1", "present=1", "embed=1"])),
    oneIn(10, pair("lang", oneOf(["ko", "en"]))),
  );
  return parts.map(fragmentOf);
}

/** Stands for one of whatever the page offers at the time. A lower one is no simpler. */
const choice = fc.noShrink(fc.nat(9999));

/** An action of this kind. `User` has a method of the same name, which takes its details. */
function action(weight, kind, details = {}) {
  return weighted(weight, fc.record({ kind: fc.constant(kind), ...details }));
}

/** An action that does not apply is skipped, so those that seldom apply have large weights. */
export function actions(searches, kept) {
  const key = fc.oneof(weighted(1, oneOf(STEPPING_KEYS)), weighted(2, oneOf(OTHER_KEYS)));
  const place = oneOf([..."abctx"]);
  const numbers = fc.oneof(
    weighted(3, fc.tuple(from1To(12))),
    weighted(1, fc.tuple(from1To(12), from1To(12), from1To(12))),
  );
  const typing = fc.record({
    numbers,
    badText: oneIn(4, oneOf(BAD_TEXTS)),
    pressesEnter: oneOf([true, true, true, false]),
  });
  return fc.oneof(
    action(90, "press", { key: fc.noShrink(key) }),
    action(180, "useControl", {
      group: choice,
      member: choice,
      setting: choice,
      typing: fc.noShrink(typing),
    }),
    action(12, "clickShape", { shape: choice }),
    action(21, "openLink", { fragment: links(searches, kept) }),
    action(1, "reload"),
    action(100, "leaveLargePuzzle", { fragment: links(searches, kept) }),
    action(30, "saveExport", { button: choice }),
    action(130, "predict", { state: choice }),
    action(130, "pour", { from: place, to: place }),
  );
}

/** What happens between an action and its judgement. */
export const afterwards = fc.record({
  stopsMidAnimation: oneIn(4, fc.constant(true)),
  reloadsTwin: oneIn(60, fc.constant(true)),
});
