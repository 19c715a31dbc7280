// What Run says of a wrong program must have been seen. The programs here are model-written.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { FULL, sample } from "../browser/sample.js";
import { open } from "./harness";
import { providePython, reportUpTo } from "./python";

beforeAll(providePython);

const solution = (name) => readFileSync(new URL(`../programs/${name}.py`, import.meta.url), "utf8");

/** A solution with pieces of its text replaced. `line` is where the first of them was. */
function withSlips(name, ...changes) {
  const right = solution(name);
  let source = right;
  for (const [text, slip] of changes) {
    expect(source).toContain(text);
    source = source.replace(text, slip);
  }
  return { source, line: right.split(changes[0][0])[0].split("\n").length };
}

async function slipped(name, ...changes) {
  const { source, line } = withSlips(name, ...changes);
  return { ...(await run(source)), line };
}

async function run(source, lastPart = "clues") {
  const { model } = open("mode=check");
  model.run.take(source);
  const report = await reportUpTo(lastPart, model.run);
  const seen = report.clues.flatMap(({ lines }) => lines);
  const replay = model.replay.value;
  return { ...report, model, seen, replay, shown: seen.map(({ line }) => line) };
}

test("a wrong amount is followed to its lines, with the values that they had", async () => {
  const { source } = withSlips("right/recursion", ["min(z, b - y)", "min(z, b)"]);
  const { seen, replay, suspects, mends } = await run(source, "mends");
  expect(replay.ownStates().at(-1)).toEqual([0, 2, 0]);
  expect(seen).toContainEqual({ line: 20, values: ["z = 1", "b = 1"], results: ["d = 1"] });
  expect(seen.filter(({ line }) => line >= 10 && line < 20)).toEqual([]);
  expect(suspects).toEqual([20]);
  // A change that only switches the pour off passes every input too, and is not offered.
  expect(mends).toEqual([{ line: 20, text: "    d = min(z, b - y)" }]);
});

test("one result among several in a list owes nothing to the others", async () => {
  const { shown, line } = await slipped("right/packed", ["min(Y, q + r)", "q + r"]);
  expect(shown).toContain(line);
  expect(shown).not.toContain(line - 1);
});

test.each([
  ["right/usaco_class", "        after[target] += moved\n", "", "made", -1],
  ["right/recursion", "    d = min(z, b - y)\n", "", "made", 0],
  ["right/recursion", "go(0, 0, c)", "go(0, 0, b)", "made", 0],
  ["right/branches", "q.append((0, 0, C))", "q.append((0, 0, 0))", "made", 0],
  ["right/branches", "if a == 0:", "if a == 0 and c > 0:", "output", 0],
  // This one runs to a limit, and a quick test below has the same clue.
  ...(FULL ? [["right/branches", "    visited[a][b] = True\n", "", "again", 0]] : []),
  ["right/heap", "if cur[src] == 0:", "if cur[src] <= 1:", "skipped", 0],
  ["right/usaco_undo", "                milk[j] -= t\n", "", "made", -1],
  ["unseen/named_tuples", "                dq.append(t)\n", "", "dropped", -1],
  ["unseen/graph_first", "    return out", "            return out", "skipped", 0],
])("in %s, changing %j to %j gives the clue %s", async (name, text, slip, kind, offset) => {
  const { clues, shown, line } = await slipped(name, [text, slip]);
  expect(clues.map((clue) => clue.kind)).toContain(kind);
  expect(shown).toContain(line + offset);
  expect(shown.length).toBeLessThanOrEqual(8);
});

test("a list that is poured in place, and used again, is followed to the call that changed it", async () => {
  const { shown } = await slipped(
    "right/usaco_class",
    ["after = list(buckets)", "after = buckets"],
    ["self.seen.add(buckets)", "buckets = list(buckets); self.seen.add(tuple(buckets))"],
  );
  expect(shown).toContain(29);
});

test("a program that keeps three amounts is drawn with its own three", async () => {
  const { replay, execution } = await slipped("right/usaco_class", [
    "after[source] -= moved",
    "after[source] = 0",
  ]);
  expect([execution.input.jugs, replay.ownStates()]).toEqual([
    [1, 1, 2],
    [
      [0, 0, 2],
      [1, 0, 0],
    ],
  ]);
  const overwritten = await slipped("right/usaco_class", [
    "after[target] += moved",
    "after[target] = moved",
  ]);
  expect(overwritten.search.review.fault.flaws).toMatchObject([{ kind: "waterLost" }]);
});

test("numbers that are no search are not drawn as one", async () => {
  const { search, suspects } = await run("def up(n):\n    return up(n + 1) + 1\nup(0)", "mends");
  expect([search, suspects]).toEqual([null, [2]]);
});

test.each([
  ["A>B", "d = min(x, b - y)", "d = min(x, b)"],
  ["A>C", "d = min(x, c - z)", "d = min(x, 1)"],
  ["B>A", "d = min(y, a - x)", "d = min(y, a)"],
  ["B>C", "d = min(y, c - z)", "d = min(y, 1)"],
  ["C>A", "d = min(z, a - x)", "d = min(z, a)"],
  ["C>B", "d = min(z, b - y)", "d = min(z, b)"],
])("for a slip in %s, in `%s`, that pour is named", async (name, text, slip) => {
  const { replay, shown, line } = await slipped("right/recursion", [text, slip]);
  const pour = replay.rightPour;
  expect(`${pour?.from}>${pour?.to}`).toBe(name);
  expect(shown).toContain(line);
});

test("water that is poured into the wrong jug is blamed on no sound pour", async () => {
  const { search, replay, shown, line } = await slipped("right/recursion", [
    "go(x, y + d, z - d)",
    "go(x + d, y, z - d)",
  ]);
  expect([search.review.fault.kind, replay.rightPour]).toEqual(["impossible", undefined]);
  expect(shown).toContain(line);
});

test("a search that ignores the input is not drawn", async () => {
  const { search } = await slipped("right/branches", ["map(int, input().split())", "3, 5, 8"]);
  expect(search).toBe(null);
});

test("a key of digits glued together is shown with its value", async () => {
  const source = PLAIN.replace("state in seen", "str(state[0]) + str(state[1]) in seen");
  const { search, seen } = await run(
    source.replace("seen.add(state)", "seen.add(str(state[0]) + str(state[1]))"),
  );
  const [a, b] = search.review.fault.pour.state;
  expect(seen.flatMap(({ values }) => values)).toContain(
    `str(state[0]) + str(state[1]) = '${a}${b}'`,
  );
});

test("a recursion that never ends is explained under a raised limit too", async () => {
  const { search, clues, shown, line } = await slipped("right/recursion", [
    "    check[x][y] = 1\n",
    "",
  ]);
  expect([search.review.fault.kind, clues[0].kind]).toEqual(["endless", "again"]);
  expect(shown).toContain(line);
});

test("a recursion that never ends, and shows no search, is given its last lines", async () => {
  const { clues, shown, line } = await slipped("blind/backtracking_globals", [
    "been[key] = True",
    "0",
  ]);
  expect(clues.map(({ kind }) => kind)).toEqual(["last"]);
  expect(shown).toContain(line - 2);
});

const PLAIN = `from collections import deque
cap = list(map(int, input().split()))
seen = set()
todo = deque()
found = []
def poured(state, i, j):
    after = list(state)
    moved = min(state[i], cap[j] - state[j])
    after[i] -= moved
    after[j] += moved
    return tuple(after)
def search():
    while todo:
        state = todo.popleft()
        if state in seen:
            continue
        seen.add(state)
        if state[0] == 0:
            found.append(state[2])
        for i, j in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]:
            result = poured(state, i, j)
            todo.append(result)
todo.append((0, 0, cap[2]))
search()
print(*sorted(found))`;

/** Each of these runs to a limit of time or memory, which takes seconds. */
const ENDLESS = [
  ["again", "        if state in seen:\n            continue\n", "", 15],
  ["again", "        seen.add(state)\n", "", 15],
  ["cutOff", "        seen.add(state)", "            seen.add(state)", 17],
];

test.each([
  ...sample(ENDLESS, ENDLESS.length),
  ["neverCalled", "\nsearch()", "", 24],
  ["output", "state[0] == 0", "state[0] < 0", 18],
  ["neverLoops", "todo.append((0, 0, cap[2]))", "", 13],
  ["last", "\nprint(*sorted(found))", "", 22],
])("the first clue is %s when %j becomes %j", async (kind, text, slip, line) => {
  const [first] = (await run(PLAIN.replace(text, slip))).clues;
  expect(first.kind).toBe(kind);
  expect(first.lines.map((seen) => seen.line)).toContain(line);
});

test("a test that is never true is shown, and no line that only records an answer", async () => {
  const { clues, shown } = await run(
    PLAIN.replace(
      "            result =",
      "            if state[i] < 0:\n                result =",
    ).replace("            todo.append(result)", "                todo.append(result)"),
  );
  expect([clues.map(({ kind }) => kind), shown]).toEqual([["skipped"], [21]]);
});

test("a wrong layout shows the print, after a table of millions of cells too", async () => {
  const table = "table = [[[0 for _ in range(150)] for _ in range(150)] for _ in range(150)]\n";
  const { search, shown } = await run(table + PLAIN.replace("(found))", "(found), sep='\\n')"));
  expect([search.review.isWhole, search.review.fault]).toEqual([true, undefined]);
  expect(shown).toContain(26);
});

test("a print inside the search's loop is shown, though it repeats amounts", async () => {
  const { shown } = await run(
    PLAIN.replace("\nprint(*sorted(found))", "").replace(
      "        for i, j",
      "        print(*found)\n        for i, j",
    ),
  );
  expect(shown).toContain(20);
});

test("a stack that counts pours is said not to be breadth-first", async () => {
  const { model } = open("mode=check&task=fewest");
  model.run.take(
    PLAIN.replace("state = todo.popleft()", "state, pours = todo.pop()")
      .replace("found.append(state[2])", "found.append((state[2], pours))")
      .replace("append(result)", "append((result, pours + 1))")
      .replace("append((0, 0, cap[2]))", "append(((0, 0, cap[2]), 0))")
      .replace("print(*sorted(found))", "for pair in sorted(found): print(*pair)"),
  );
  const { execution, search, order } = await reportUpTo("search", model.run);
  expect([execution.diagnosis.fault.kind, search.review.detour]).toEqual(["wrongCount", undefined]);
  expect(order.review.detour).toBeDefined();
});

test("a right program that meets its states over and over has no fault", async () => {
  const { model } = open("mode=check&jugs=3,5,8");
  model.run.take(`${PLAIN.split("def search")[0]}known = {(0, 0, cap[2])}
while todo != known:
    todo, known = known, set()
    for state in todo:
        known.add(state)
        known.update([poured(state, i, j) for i in range(3) for j in range(3) if i != j])
print(*sorted(c for a, b, c in known if a == 0))`);
  const { isRight, search } = await reportUpTo("search", model.run);
  expect([isRight, search.review.fault, search.review.different]).toEqual([true, undefined, 16]);
});

test("a guard and a helper that rightly never run are not shown", async () => {
  const guarded = PLAIN.replace("    after =", "    if i == j:\n        return state\n    after =");
  const source = `def show(x):\n    print(x)\n${guarded.replace("+= moved", "= moved")}`;
  expect((await run(source)).clues.map(({ kind }) => kind)).toEqual(["made"]);
});

test.runIf(FULL)(
  "a loop that never moves its index is shown by the lines that keep running",
  async () => {
    const source = PLAIN.replace("while todo:", "head = 0\n    while head < len(todo):");
    const { clues, shown } = await run(source.replace("todo.popleft()", "todo[head]"));
    expect(clues.map(({ kind }) => kind)).toEqual(["last"]);
    expect(shown).toEqual([14, 15, 16, 17]);
  },
);

test("a crash on a container shows the line that wrote into it", async () => {
  const source = PLAIN.replace("print(*sorted(found))", "print(found[len(found)])");
  expect((await run(source)).shown).toEqual(expect.arrayContaining([5, 19, 25]));
});

test("a name that was bound to the wrong thing is followed from the crash to its line", async () => {
  const { shown } = await run("import sys\ninput = sys.stdin.readline()\nx = 1\ninput()");
  expect(shown).toEqual([2, 4]);
});

test("a None is followed to the last line of the function that gave it", async () => {
  expect(
    (await run(PLAIN.replace("    return tuple(after)\n", "").replace("result =", "a, b, c =")))
      .shown,
  ).toContain(10);
});

test("the values of one clue come from one turn of a loop", async () => {
  const { clues } = await slipped("right/usaco_undo", ["                milk[j] -= t\n", ""]);
  const told = clues[0].lines.flatMap(({ values, results }) => [...values, ...results]);
  expect(new Set(told.filter((text) => text.startsWith("j = "))).size).toBe(1);
});

test("where no search was seen, only the print is shown", async () => {
  const { search, suspects, shown } = await run("input()\nprint(7)", "mends");
  expect([search, suspects, shown]).toEqual([null, [], [2]]);
});

const WRITTEN_OUT = `from collections import deque
A, B, C = map(int, input().split())
queue = deque([(0, 0, C)])
seen = {(0, 0, C)}
found = []
def go(a, b, c):
    if (a, b, c) not in seen:
        seen.add((a, b, c))
        queue.append((a, b, c))
while queue:
    a, b, c = queue.popleft()
    m = min(a, B - b); go(a - m, b + m, c)
    m = min(a, C - c); go(a - m, b, c + m)
    m = min(b, A - a); go(a + m, b - m, c)
    m = min(b, C - c); go(a, b - m, c + m)
    m = min(c, A - a); go(a + m, b, c - m)
    m = min(c, B - b); go(a, b + m, c - m)
    if a == 0: found.append(c)
print(*sorted(found))
`;

test("an amount that is repeated because its state is taken twice shows the visited set", async () => {
  const { clues, shown } = await run(WRITTEN_OUT.replace("{(0, 0, C)}", "set()"));
  expect(clues[0].kind).toBe("again");
  expect(shown).toEqual(expect.arrayContaining([7, 8]));
});

test("a state that is computed and dropped is shown with the lines that ran next", async () => {
  const { clues, shown } = await run(WRITTEN_OUT.replace("        queue.append((a, b, c))\n", ""));
  expect(clues[0]).toMatchObject({ kind: "dropped" });
  expect(shown).toContain(8);
});

test("a pour that is left out is named where it makes the order skip a state", async () => {
  const { model } = open("jugs=1,3,4&mode=check");
  model.run.take(WRITTEN_OUT.replace("    m = min(b, A - a); go(a + m, b - m, c)\n", ""));
  const { search } = await reportUpTo("search", model.run);
  const [, pour] = search.review.detour;
  expect(pour).toMatchObject({ before: [0, 3, 1], from: "B", to: "A", state: [1, 2, 1] });
});
