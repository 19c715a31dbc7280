// What release 0.1.0 of the npm package promised. Add to it, but change nothing to make it pass.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import * as jugs from "../../dist/library.js";
import { ROOT } from "../../scripts/shell.js";

const { count, first, has, init, reachable, solve } = jugs;
const SINK = { capacities: [3, 5], tap: true, drain: true };

beforeAll(() => init());

test("the names and the entry points", async () => {
  expect(Object.keys(jugs)).toEqual(
    expect.arrayContaining(["count", "first", "has", "init", "reachable", "solve"]),
  );
  await expect(init()).resolves.toBeUndefined();
  expect(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"))).toMatchObject({
    name: "three-jugs",
    type: "module",
    bin: { "three-jugs": expect.any(String) },
    exports: {
      ".": { types: "./dist/types/library.d.ts", default: "./dist/library.js" },
      "./index.html": "./dist/index.html",
      "./package.json": "./package.json",
    },
  });
});

test("the three-jug answer comes as plain arrays, numbers and booleans", () => {
  expect(reachable(8, 9, 10)).toStrictEqual([1, 2, 8, 9, 10]);
  expect(reachable(1, 1, 1)).toStrictEqual([0, 1]);
  expect(reachable(1e15, 1, 1e15)).toStrictEqual([999999999999999, 1e15]);
  expect([0, 2, 99].map((most) => first(8, 9, 10, most))).toStrictEqual([
    [],
    [1, 2],
    [1, 2, 8, 9, 10],
  ]);
  expect(first(1, 1e15, 1e15, 3)).toStrictEqual([0, 1, 2]);
  expect([count(8, 9, 10), count(1, 1e15, 1e15)]).toStrictEqual([5, 1000000000000001]);
  expect([9, 3, 1e30].map((amount) => has(8, 9, 10, amount))).toStrictEqual([true, false, false]);
});

test("solve gives each move, for each kind of goal and cost", () => {
  expect(solve({ ...SINK, goal: { total: 2 } })).toMatchObject({
    reachable: true,
    poured: 11,
    moves: [
      { from: "tap", to: "B", amount: 5, state: [0, 5] },
      { from: "B", to: "A", amount: 3, state: [3, 2] },
      { from: "A", to: "drain", amount: 3, state: [0, 2] },
    ],
  });
  const far = { ...SINK, capacities: [2, 9], goal: { any: 1 } };
  for (const [puzzle, expected] of [
    [{ capacities: [8, 9, 10], goal: { any: 10 } }, [0, 0, undefined]],
    [{ ...SINK, goal: { any: 4 } }, [6, 19, [3, 4]]],
    [
      { capacities: [8, 5, 3], start: [8, 0, 0], goal: { state: [4, 4, null] } },
      [7, 22, [4, 4, 0]],
    ],
    [{ capacities: [1, 2, 3, 4, 5, 21], goal: { any: 16 } }, [1, 5, [0, 0, 0, 0, 5, 16]]],
    [far, [8, 23, [2, 1]]],
    [{ ...far, minimize: "moves" }, [8, 23, [2, 1]]],
    [{ ...far, minimize: "poured" }, [10, 19, [1, 9]]],
  ]) {
    const { moves, poured } = solve(puzzle);
    expect([moves.length, poured, moves.at(-1)?.state]).toStrictEqual(expected);
  }
});

test("an unreachable goal is a result, with its reason", () => {
  expect(solve({ ...SINK, capacities: [4, 6], goal: { any: 3 } })).toMatchObject({
    reachable: false,
    reason: "The capacities and the start are multiples of 2, so every amount is too.",
  });
  expect(solve({ capacities: [8, 9, 10], goal: { state: [0, 7, 3] } })).toMatchObject({
    reachable: false,
    reason: "Moves lead only among 12 states, and none of them meets the goal.",
  });
});

test("a bad number, bad rules or a passed limit is a RangeError", () => {
  const goal = { any: 1 };
  for (const call of [
    ...[0, -1, 1.5, Number.NaN, 1e15 + 1].map((capacity) => () => count(8, capacity, 10)),
    () => reachable(1, 1e15, 1e15),
    () => first(1, 1e15, 1e15, 100_000_001),
    () => first(8, 9, 10, -1),
    () => has(8, 9, 10, 0.5),
    () => solve({ capacities: [3], goal }),
    () => solve({ capacities: [1, 2, 3, 4, 5, 6, 7], goal }),
    () => solve({ ...SINK, start: [4, 0], goal }),
    () => solve({ ...SINK, start: [0], goal }),
    () => solve({ ...SINK, goal, minimize: "time" }),
    () => solve({ ...SINK, goal: { state: [1] } }),
    () => solve({ ...SINK, goal: { any: 1, total: 2 } }),
    () => solve(SINK),
  ]) {
    expect(call, String(call)).toThrow(RangeError);
  }
});

test("something that is not a number is a TypeError", () => {
  for (const call of [
    () => reachable("8", 9, 10),
    () => count(8, 9),
    () => has(8, 9, 10, null),
    () => first(8, 9, 10, "2"),
    () => solve({ capacities: ["3", 5], goal: { any: 1 } }),
    () => solve({ ...SINK, goal: { any: "4" } }),
  ]) {
    expect(call, String(call)).toThrow(TypeError);
  }
});

test("code written against the released types still checks", () => {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext"];
  const { status, stdout } = spawnSync(
    process.execPath,
    [tsc, ...options, "tests/released/types.ts"],
    { cwd: ROOT, encoding: "utf8" },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
