// Stepping through a recorded run. The programs here are model-written.
import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { open } from "./harness";
import { providePython, reportUpTo } from "./python";

beforeAll(providePython);

const SEARCH = `sizes = [int(word) for word in input().split()]
def tip(jugs, out, into):
    flow = min(jugs[out], sizes[into] - jugs[into])
    jugs[out] -= flow
    jugs[into] += flow
    return jugs
waiting = [[0, 0, sizes[2]]]
met = {(0, 0, sizes[2])}
while waiting:
    here = waiting.pop(0)
    for out, into in (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1):
        there = tip(here[:], out, into)
        if tuple(there) not in met:
            met.add(tuple(there))
            waiting.append(there)
print(*sorted(c for a, b, c in met if a == 0))
`;
const LEAKING = SEARCH.replace("jugs[out] -= flow", "jugs[out] = 0");

async function walked(source) {
  const { model } = open("mode=check");
  model.run.take(source);
  await reportUpTo("clues", model.run);
  await model.startWalk();
  return { model, walk: model.walk.value, replay: model.replay.value, stepper: model.stepper() };
}

const variable = (step, name) =>
  step.scopes.flatMap(({ variables }) => variables).find((one) => one.name === name);

/** Each line that CPython's own tracer reports, with the module's variables before it. */
const TRACER = `import json, sys
steps = []
def trace(frame, event, _):
    if event == "line" and frame.f_code.co_name in ("<module>", "tip"):
        names = [name for name in ("here", "there", "waiting") if name in frame.f_globals]
        steps.append([frame.f_lineno, *(repr(frame.f_globals[name]) for name in names)])
    return trace if frame.f_code.co_filename == "mine" else None
code = compile(sys.argv[1], "mine", "exec")
sys.settrace(trace)
exec(code, {})
sys.settrace(None)
json.dump(steps, sys.stderr)`;
const hasCPython = !spawnSync("python3", ["--version"]).error;

test.runIf(hasCPython)("the lines and values are those that CPython's tracer sees", async () => {
  const { model, walk } = await walked(LEAKING);
  const input = model.run.report.value.execution.input.text;
  const { stderr } = spawnSync("python3", ["-c", TRACER, LEAKING], { input, encoding: "utf8" });
  // The tracer reports each turn of a comprehension, which is one step here.
  const traced = JSON.parse(stderr).filter(([line], at, all) => line !== all[at - 1]?.[0]);
  const steps = walk.record.steps.map((step) => [
    step.line,
    ...["here", "there", "waiting"].flatMap((name) => variable(step, name)?.value ?? []),
  ]);
  expect(steps).toEqual(traced);
});

test("it opens just before a state that no pour gives, and the tree follows both ways", async () => {
  const { model, walk, replay, stepper } = await walked(LEAKING);
  const { state, from } = replay.review.fault;
  const shown = () => [replay.faultNow.value?.kind, replay.source.value];
  expect([walk.now.value.line, ...shown()]).toEqual([15, undefined, from]);
  expect(variable(walk.now.value, "there").value).toBe(`[${state.join(", ")}]`);
  stepper.next();
  expect(shown()).toEqual(["impossible", undefined]);
  stepper.back();
  expect(shown()).toEqual([undefined, from]);
  stepper.goToStart();
  expect([walk.now.value.line, replay.step.value]).toEqual([1, 0]);
  model.program.edit(`${LEAKING}#`);
  expect([model.walk.value, replay.faultNow.value.kind]).toEqual([undefined, "impossible"]);
});

test("a forgotten copy shows as one list with several names, from the turn that loses a state", async () => {
  const { walk } = await walked(
    SEARCH.replace("here[:]", "here").replace("met if a == 0", "met if a == b == 0"),
  );
  expect(walk.now.value.line).toBe(10);
  const sharing = walk.record.steps.map((step) => variable(step, "here")?.shared?.names.join());
  expect(sharing).toEqual(expect.arrayContaining(["jugs,here", "here,there,waiting[0]"]));

  const copying = await walked(SEARCH);
  expect(copying.walk.step.value).toBe(0);
  expect(copying.walk.record.steps.some((step) => variable(step, "here")?.shared)).toBe(false);
});

test("after a long start, the steps that are kept are those near the fault", async () => {
  const table =
    "table = []\nfor x in range(400):\n    table.append([])\n    for y in range(400):\n        table[x].append(y)\n";
  const { walk } = await walked(table + LEAKING);
  expect([walk.now.value.line, walk.record.hasStart]).toEqual([20, false]);
  const rows = variable(walk.now.value, "table").value;
  expect([rows.slice(0, 11), rows.length, rows.at(-1)]).toEqual(["[[0, 1, 2, ", 101, "…"]);
});

test("a crash opens at the line that raised, with the items that it names", async () => {
  const { walk, replay } = await walked(
    "class Jug:\n    def __init__(self):\n        self.held = {'a': (1,)}\njug = Jug()\nrows = [[0, 5]] * 2\nprint(1 // rows[1][0])",
  );
  const now = walk.now.value;
  expect([replay, now.line, now.items]).toEqual([
    undefined,
    6,
    [{ name: "rows[1][0]", value: "0" }],
  ]);
  expect(variable(now, "jug").value).toBe("Jug(held={'a': (1,)})");
  expect(variable(now, "rows").shared).toEqual({ kind: "list", names: ["rows[0]", "rows[1]"] });
});

test("in a recursion the jugs go back to the caller's state when a call returns", async () => {
  const { walk } = await walked(`sizes = [int(word) for word in input().split()]
met = set()
def go(jugs):
    met.add(jugs)
    for out, into in (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1):
        there = list(jugs)
        flow = min(jugs[out], sizes[into] - jugs[into])
        there[out] -= flow
        there[into] += flow
        if tuple(there) not in met:
            go(tuple(there))
go((0, 0, sizes[2]))
print(sorted(c for a, b, c in met if a == 0))`);
  const inside = walk.record.steps.filter(({ line }) => line >= 4 && line <= 11);
  expect(new Set(inside.map(({ source }) => String(source))).size).toBe(3);
  for (const step of inside)
    expect(`(${step.source.join(", ")})`).toBe(variable(step, "jugs").value);
  expect(Math.max(...walk.record.steps.map(({ line }) => line))).toBe(13);
});
