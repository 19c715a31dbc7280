import { beforeAll, expect, test } from "vitest";
import { wayOf } from "../../www/features/check/model/task";
import { open, storage } from "./harness";
import { providePython, reportUpTo } from "./python";

beforeAll(providePython);

const POUR = `for i, j in [(2, 0), (1, 2), (0, 1), (2, 1), (1, 0), (0, 2)]:
        new = [a, b, c]
        moved = min(new[i], (A, B, C)[j] - new[j])
        new[i] -= moved
        new[j] += moved
        new = tuple(new)`;
const keepNew = (table, value) => `${POUR}
        if new not in ${table}:
            ${table}[new] = ${value}
            queue.append(new)`;
/** What a student writes in place of each comment of a starter. */
const WRITTEN = {
  pours: [
    `moved = min(state[i], size[j] - state[j])
    after[i] -= moved
    after[j] += moved`,
  ],
  fewest: [keepNew("pours", "pours[a, b, c] + 1")],
  route: [
    keepNew("parent", "(a, b, c)"),
    `way = [goal]
    while parent[way[0]]:
        way.insert(0, parent[way[0]])
    for state in way[:-1]:
        print(*state)`,
  ],
};

async function run(task, change = (source) => source, lastPart = "search") {
  const { model } = open(`mode=check&task=${task}`);
  const parts = [...WRITTEN[task]];
  const source = change(model.program.source.value.replace(/#.*(\n +#.*)*/g, () => parts.shift()));
  model.run.take(source);
  const report = await reportUpTo(lastPart, model.run);
  const lineOf = (text) => source.split(text)[0].split("\n").length;
  return { ...report, fault: report.execution.diagnosis?.fault, lineOf };
}

test.each(["pours", "fewest", "route"])("the starter of %s can be finished", async (task) => {
  const { isRight, search } = await run(task);
  expect([isRight, search === null, search?.review.fault]).toEqual([
    true,
    task === "pours",
    undefined,
  ]);
});

test.each([
  ["fewest", "wrongCount"],
  ["route", "longer"],
])("a stack fails %s, and its longer way is known", async (task, kind) => {
  const { fault, search } = await run(task, (source) => source.replace("popleft", "pop"));
  expect([fault.kind, search.review.fault]).toEqual([kind, undefined]);
  expect(wayOf(fault, search).length).toBeGreaterThan(fault.shortest.length);
});

test("a count that is merely off by one is given no way", async () => {
  const { fault, search } = await run("fewest", (source) => source.replace("): 0}", "): 1}"));
  expect([fault.kind, wayOf(fault, search)]).toEqual(["wrongCount", undefined]);
});

test("a search for a route may stop at its amount, and no edit is blamed by its text", async () => {
  const stopsEarly = (source) =>
    source.replace("while queue", "while queue and goal not in parent");
  const right = await run("route", stopsEarly);
  expect([right.isRight, right.search.review.fault]).toEqual([true, undefined]);
  const { fault, suspects, strays } = await run(
    "route",
    (source) => stopsEarly(source).replace("way[:-1]", "way[1:-1]"),
    "suspects",
  );
  expect([fault.kind, suspects, strays]).toEqual(["wrongStart", [], undefined]);
});

test("a slip in a pour is named, and traced to its line", async () => {
  const { fault, suspects, lineOf } = await run(
    "pours",
    (source) => source.replace("size[j] - state[j]", "size[j] + state[j]"),
    "suspects",
  );
  expect([fault.kind, fault.flaws[0].kind]).toEqual(["wrongPour", "overfull"]);
  expect(suspects).toContain(lineOf("moved = min"));
});

test("each task keeps its own program and paste, and an old program is that of amounts", () => {
  const old = JSON.stringify({ source: "old", isWritten: true });
  const tab = open("mode=check", storage({ "three-jugs/2/program/all": old }));
  for (const task of ["pours", "fewest", "route"]) {
    tab.model.chooseTask(task);
    expect(tab.model.program.source.value).toContain("input()");
    tab.model.program.edit(`${task} program`);
    tab.model.output.edit(`${task} output`);
  }
  expect(tab.fragment).toContain("task=route");
  const kept = (task) => {
    const { program, output } = open(`mode=check&task=${task}`, tab.lasting).model;
    return [program.source.value, output.text.value];
  };
  expect(kept("amounts")).toEqual(["old", ""]);
  for (const task of ["pours", "fewest", "route"])
    expect(kept(task)).toEqual([`${task} program`, `${task} output`]);
});

test.each([
  ["pours", "jugs=1,1,2", "1 1 2\n0 1 1", "0 1 1\n0 1 1\n1 0 1\n0 0 2\n1 1 0\n0 1 1"],
  ["fewest", "jugs=1,1,2", "1 1 2", "1 1\n2 0"],
  ["route", "jugs=1,1,2", "1 1 2\n0", "-1"],
  ["fewest", "jugs=999983,1000003,1999986", "8 9 10", "1 1\n2 2\n8 3\n9 3\n10 0"],
])("a pasted output is judged for %s on %s", (task, puzzle, input, right) => {
  const { model } = open(`mode=check&task=${task}&${puzzle}`);
  const verdicts = [right, `${right}\n7`].map((text) => {
    model.output.edit(text);
    model.output.submit();
    return model.output.diagnosis.value.value.isRight;
  });
  expect([model.input.text, verdicts]).toEqual([input, [true, false]]);
});
