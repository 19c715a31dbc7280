import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { sample } from "../browser/sample.js";
import { open } from "./harness";
import { providePython, reportUpTo } from "./python";

const RIGHT = new URL("../programs/right/", import.meta.url);
const DEPTH_FIRST = /recursion|stack|usaco/;
const solution = (name) => readFileSync(new URL(name, RIGHT), "utf8");

beforeAll(providePython);

async function run(source, { fragment = "", lastPart = "suspects" } = {}) {
  const { model } = open(`mode=check&${fragment}`);
  model.run.take(source);
  return { model, ...(await reportUpTo(lastPart, model.run)) };
}

/** A solution with one piece of text changed, and the line that it is on. */
function slipped(name, right, wrong) {
  const source = solution(name);
  expect(source).toContain(right);
  return [source.replace(right, wrong), source.split(right)[0].split("\n").length];
}

test.each(sample(readdirSync(RIGHT), 3, 1))(
  "%s passes, and its search is followed",
  async (name) => {
    const { isRight, isUsaco, search } = await run(solution(name).replaceAll("\n", "\r\n"), {
      fragment: "jugs=3,5,8",
    });
    const { fault, different, detour } = search.review;
    expect([isRight, isUsaco, fault, different]).toEqual([
      true,
      name.startsWith("usaco"),
      undefined,
      16,
    ]);
    expect(detour !== undefined).toBe(DEPTH_FIRST.test(name));
  },
);

test.each(
  sample(
    [
      ["branches.py", "q.append((A, b, c + a - A))", "q.append((A, b, c + a))", "impossible"],
      ["heap.py", "nxt[src] = total - nxt[dst]", "nxt[src] = total + nxt[dst]", "impossible"],
      ["branches.py", "continue", "break", "missing"],
      [
        "recursion.py",
        "[[0 for _ in range(201)] for _ in range(201)]",
        "[[0] * 201] * 201",
        "missing",
      ],
      ["queue_module.py", "print(*sorted(result))", "print(sorted(result))", undefined],
      ["usaco_undo.py", "if milk[0] == 0:", "if milk[1] == 0:", undefined],
    ],
    3,
  ),
)("in %s, a slip in `%s` is traced to its line and mended", async (name, right, wrong, kind) => {
  const [source, line] = slipped(name, right, wrong);
  const { model, isRight, search, suspects, change } = await run(source);
  expect([isRight, search.review.fault?.kind, change]).toEqual([false, kind, undefined]);
  expect(suspects).toContain(line);
  await model.run.suggest();
  model.run.accept(model.run.report.value.change);
  await model.run.start();
  expect(model.run.report.value.isRight).toBe(true);
});

test("the change that is offered mends the pour, and does not merely switch it off", async () => {
  const [source, line] = slipped("recursion.py", "d = min(z, b - y)", "d = min(z, a - x)");
  const { model } = await run(source);
  await model.run.suggest();
  expect(model.run.report.value.change).toEqual({ line, text: "    d = min(z, b - y)" });
});

test("a state that is overwritten in the queue does not count as reached", async () => {
  const source = readFileSync(
    new URL("../../www/features/code/listings/solution.py", import.meta.url),
    "utf8",
  );
  const { search, suspects } = await run(source.replace("s.copy()", "s"));
  expect([search.review.fault !== undefined, suspects[0]]).toEqual([true, 15]);
});

test("a table that is one too small fails only on the largest jugs", async () => {
  const [source, line] = slipped(
    "recursion.py",
    "range(201)] for _ in range(201)",
    "range(200)] for _ in range(200)",
  );
  const { execution, suspects } = await run(source);
  expect([Math.max(...execution.input.jugs), execution.ending.error, suspects[0]]).toEqual([
    200,
    "IndexError",
    line,
  ]);
});

test.each([
  ["x = 1\nif x\n  pass", "syntax", "SyntaxError", 2],
  ["def f():\n    return 1 // 0\n\nf()", "crash", "ZeroDivisionError", 2],
  ["input()\ninput()", "crash", "EOFError", 2],
  ["def f():\n    f()\nf()", "crash", "RecursionError", 2],
  ["import sys\nsys.exit(3)", "crash", "SystemExit", 2],
  ["while 1:\n    print('x' * 9999)", "flood", "", 2],
  ["f = open('f', 'w')\nf.truncate(10 ** 9)", "flood", "", 2],
])("%j ends as %s at its line", async (source, kind, error, line) => {
  const { execution, search } = await run(source, { lastPart: "search" });
  expect([
    execution.ending.kind,
    execution.ending.error,
    execution.ending.lines[0],
    search,
  ]).toEqual([kind, error, line, null]);
});

test("the habits of judge solutions all work, and none outlasts its run", async () => {
  const habits = [
    "import os\nos.write(1, os.read(0, 9)[:3])",
    "import sys\nopen(1, 'w').write(sys.stdin.buffer.readline()[:3].decode())",
    "import io, sys, atexit\nsys.stdout = b = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(b.getvalue()))\nprint('1 1')",
    "import builtins, sys\nprint('1 1')\nbuiltins.print = None\nsys.stdin.close()\nquit()",
    "import os\nprint(input()[:3], flush=True)\nos._exit(0)",
    "print('1 1', file=open('/dev/stdout', 'w'))",
  ];
  for (const source of habits) {
    const { execution } = await run(source, { lastPart: "execution" });
    expect([execution.ending.kind, execution.output.trim()], source).toEqual(["ended", "1 1"]);
  }
});

test("a right program with no search is judged, and not followed", async () => {
  const { isRight, search } = await run(`A, B, C = map(int, input().split())
x, y = min(A, C), min(B, C)
top, found = min(C, x + y), set()
for origin in 0, top:
    for step in x, y:
        total = origin
        for _ in range(x + y):
            if total > top:
                break
            if total <= y:
                found.add(C - total)
            total = (total + step) % (x + y)
if top == x + y:
    found.add(C - y)
print(*sorted(found))`);
  expect([isRight, search]).toEqual([true, null]);
});

test("a long search is followed up to the limit, and a puzzle too large for a program gives way", async () => {
  const long = await run(solution("heap.py"), { fragment: "jugs=30011,30013,60024" });
  expect([long.isRight, long.search.review.isWhole, long.search.review.fault]).toEqual([
    true,
    false,
    undefined,
  ]);
  const { isRight, execution } = await run(solution("packed.py"), { fragment: "jugs=300,400,500" });
  expect([isRight, execution.input.jugs]).toEqual([true, [8, 9, 10]]);
});

test("a search whose amounts grow past any capacity is still followed to its first fault", async () => {
  const { search } = await run(
    `A, B, C = map(int, input().split())
queue = [(0, 0, C)]
seen = set(queue)
while queue:
    a, b, c = queue.pop(0)
    x, y = min(c, A - a), min(c, B - b)
    for state in (a + x, b, c - x), (a, b + y, c - y), (a * 10 ** 9, b, c):
        if state not in seen and a < 10 ** 20:
            seen.add(state)
            queue.append(state)
print(7)`,
    { lastPart: "search" },
  );
  const { kind, state } = search.review.fault;
  expect([kind, state[0]]).toEqual(["impossible", 10 ** 9]);
});
