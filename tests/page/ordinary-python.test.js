// Run against what CPython does with the same program, and the words for how a run ends.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { findStrayPrints } from "../../www/features/check/model/stray-prints";
import { safeFor } from "../../www/features/check/python/safari";
import { open } from "./harness";
import { providePython } from "./python";

beforeAll(providePython);

const SOLVE = `def solve(line):
    cap = [int(word) for word in line.split()]
    states = [(0, 0, cap[2])]
    seen = set(states)
    for state in states:
        for i, j in (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1):
            after = list(state)
            moved = min(state[i], cap[j] - state[j])
            after[i] -= moved
            after[j] += moved
            if tuple(after) not in seen:
                seen.add(tuple(after))
                states.append(tuple(after))
    return " ".join(map(str, sorted(c for a, b, c in seen if a == 0)))
`;
/** The first line after `SOLVE`. */
const NEXT = SOLVE.split("\n").length;

async function tryOn(source, input = "8 9 10") {
  const { model } = open("mode=check");
  model.run.take(source);
  model.console.edit(input);
  await model.console.start();
  const printout = model.console.printout.value;
  const { pieces } = printout.transcript;
  return { ...printout, pieces, printed: pieces.map(({ text }) => text).join("") };
}

async function judged(source) {
  const { model } = open("mode=check");
  model.run.take(source);
  await model.run.start();
  return model.run.report.value;
}

test("the console has both streams in the order printed, with their lines, up to a crash", async () => {
  const { pieces, ending } = await tryOn(
    `import os, sys
print(input("first? "), input())
print("물", file=sys.stderr)
os.write(1, b"raw\\n")
sys.stdout.buffer.write(b"bytes\\n")
os.write(2, b"raw error\\n")
1 / 0`,
    "a\nb",
  );
  expect(pieces.map(({ stream, line, text }) => [stream, line, text])).toEqual([
    ["prompt", 2, "first? "],
    ["stdout", 2, "a b\n"],
    ["stderr", 3, "물\n"],
    ["stdout", 0, "raw\n"],
    ["stdout", 5, "bytes\n"],
    ["stderr", 0, "raw error\n"],
  ]);
  expect([ending.error, ending.lines]).toEqual(["ZeroDivisionError", [7]]);
});

test.each([
  [2 ** 16, false],
  [2 ** 16 + 1, true],
  [2 ** 21, true],
])("of %i bytes on stderr, the console keeps 64 KiB", async (size, isCut) => {
  const { printed, transcript, ending } = await tryOn(
    `import sys\nsys.stderr.write("x" * ${size})`,
  );
  expect([printed.length, transcript.isCut, ending.kind]).toEqual([2 ** 16, isCut, "ended"]);
});

test("the console shows the report's run, and a trial leaves the report", async () => {
  const { model } = open("mode=check");
  model.run.take("print(input()[::-1], 5)");
  await model.run.start();
  const shown = () => model.console.printout.value.transcript.pieces[0].text;
  expect([model.console.input.value, shown()]).toEqual(["1 1 1", "1 1 1 5\n"]);
  model.console.edit("1 2 3");
  await model.console.start();
  expect([shown(), model.run.report.value.isRight]).toEqual(["3 2 1 5\n", false]);
  model.console.edit("1".repeat(2 ** 16 + 1));
  await model.console.start();
  expect([shown(), model.console.problem.value.code]).toEqual(["3 2 1 5\n", "inputTooLong"]);
});

test.each([
  ['line = input()\nprint("read", line)\nprint(solve(line))', [[1, "print"]], true],
  ["line = input()\nprint(line)\nprint(solve(line))", [[1, "print"]], true],
  ['print(solve(input()))\nprint("done")', [[1, "print"]], true],
  ['print(solve(input("Jugs: ")))', [[0, "prompt"]], true],
  [
    "print([1])\nfor c in solve(input()).split():\n    print(c, end=' ')\nprint()",
    [[0, "print"]],
    true,
  ],
  ['print("start")\nprint(solve(input()), 7)', [[0, "print"]], false],
])("the stray prints of %j are named", async (ending, prints, isRestRight) => {
  const { strays, suspects } = await judged(SOLVE + ending);
  expect(strays.prints.map(({ line, kind }) => [line - NEXT, kind])).toEqual(prints);
  expect([strays.isRestRight, suspects]).toEqual([isRestRight, prints.map(([at]) => NEXT + at)]);
});

test.each([
  "print(solve(input()).split())",
  "print(*solve(input()).split(), sep='\\n')",
  "print(7, end=' ')\nprint(8)",
])("%j is a wrong answer, and no debugging print", async (ending) => {
  const { transcript } = await tryOn(SOLVE + ending);
  expect(findStrayPrints(transcript, "1 2 8 9 10")).toBeUndefined();
});

test.each([
  "import atexit\natexit.register(print, *solve(input()).split(), sep=' ')",
  "import fileinput\nprint(solve(fileinput.input().readline()))",
  "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2 ** 29, -1))\nprint(solve(input()))",
  "import logging, sys\nlogging.basicConfig(stream=sys.stdout, format='%(message)s')\nlogging.error(solve(input()))",
  "from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as pool:\n    print(*pool.map(solve, [input()]))",
  "import asyncio\nasync def main():\n    await asyncio.sleep(0.001)\n    print(*await asyncio.gather(asyncio.to_thread(solve, input())))\nasyncio.run(main())",
  "import sys, threading\ndef main():\n    print(solve(input()))\n    sys.exit(1)\nthreading.Thread(target=main).start()",
  "import functools\n@functools.cache\ndef down(n):\n    return down(n - 1) if n else solve(input())\nprint(down(950))",
  "import functools, sys\nsys.setrecursionlimit(10 ** 6)\n@functools.lru_cache(9)\ndef down(n):\n    return down(n - 1) if n else solve(input())\nprint(down(3000))",
])("%j prints the answer, run after run", async (ending) => {
  for (const _ of ["first", "second"]) {
    const ran = await tryOn(SOLVE + ending);
    expect([ran.ending.message, ran.printed]).toEqual(["", "1 2 8 9 10\n"]);
  }
});

test.each([
  ["import math\nmath.inf = 5", "import math\nprint(math.inf)"],
  ["import heapq\ndel heapq.heappush", "import heapq\nprint(heapq.heappush.__name__)"],
  ["import builtins\nbuiltins.extra = 1", "import builtins\nprint(hasattr(builtins, 'extra'))"],
  [
    "import collections as c\nc.Counter.total = None",
    "import collections as c\nprint(c.Counter('ab').total())",
  ],
  ["import queue\nqueue.Queue.get = None", "import queue\nprint(callable(queue.Queue.get))"],
  [
    "import fileinput\nfor line in fileinput.input(): 1 / 0",
    "import fileinput\nprint(*fileinput.input())",
  ],
  [
    "import decimal\ndecimal.getcontext().prec = 2",
    "import decimal\nprint(decimal.Decimal(1) / 3)",
  ],
  [
    "import random\nrandom.seed(1)",
    "import random\nprint(random.random() == random.Random(1).random())",
  ],
  ["import os\nos.environ['LOCAL'] = '1'", "import os\nprint(os.getenv('LOCAL'))"],
  [
    "import gc, sys\ngc.disable()\nsys.path.clear()",
    "import gc, bisect, fractions\nprint(gc.isenabled())",
  ],
  ["import sys\nsys.modules['json'] = None", "import json\nprint(json.dumps([]))"],
  ["open('notes', 'w').write('x')", "import os\nprint(os.listdir())"],
])("%j does not change the next run", async (meddler, witness) => {
  const before = await tryOn(witness);
  await tryOn(meddler);
  const after = await tryOn(witness);
  expect([before.ending.kind, after.ending.kind]).toEqual(["ended", "ended"]);
  expect(after.printed).toBe(before.printed);
});

test.each([
  ["import os\nprint(solve(input()))\nos._exit(0)", "unflushed"],
  ["print(solve(open('milk3.in').read()))", "answerNotInFile"],
  ["import pathlib\nprint(solve(pathlib.Path('milk3.in').read_text()))", "answerNotInFile"],
])("%j is refused, as a judge refuses it", async (ending, reason) => {
  const { isRight, execution } = await judged(SOLVE + ending);
  expect([isRight, execution.ending.cause]).toEqual([false, reason]);
});

test("a recursion limit of sys.maxsize overflows, as on a 64-bit judge", async () => {
  const { ending } = await tryOn("import sys\nsys.setrecursionlimit(sys.maxsize)");
  expect(ending.error).toBe("OverflowError");
});

test.each([
  ["import tkinter", "tkinter"],
  ["import multiprocessing\nmultiprocessing.Pool(2)", "multiprocessing"],
  ["import signal\nsignal.alarm(2)", "signal.alarm"],
  ["import subprocess\nsubprocess.run(['ls'])", "subprocess"],
  ["import queue, threading\nthreading.Thread(target=queue.Queue().get).start()", "threading"],
])("%j is beyond a browser, and no line is blamed", async (source, part) => {
  const { execution, suspects } = await judged(source);
  const { kind, message } = execution.ending;
  expect([kind, message, suspects]).toEqual(["unsupported", part, []]);
});

test.each([
  ["if 1:\n\u00a0\u00a0pass", "oddSpace"],
  ["print(“a”)", "curlyQuote"],
  [">>> x = 1", "shellPrompt"],
  ["print 1, 2", "python2"],
  ["import sys\nprint >>sys.stdout, 1", undefined],
  ["raw_input()", "python2"],
  ["import Queue", "python2"],
  ["moves = [(0, 1)]\nfor i, j in moves:\n  print(ii)", undefined],
  ["if 1 > 2:\n\nprint()  # for each jug in turn", undefined],
  [new TextDecoder().decode(Uint8Array.of(0xb9, 0xb0, 0xc5, 0xeb, 0x3d, 0x31)), "encoding"],
  ["def search(): pass\nserch()", undefined],
  ["import numpy", undefined],
  ["print((1)", undefined],
])("the cause of %j is %s", async (source, kind) => {
  const { ending } = await tryOn(source);
  expect([["crash", "syntax"].includes(ending.kind), ending.cause ?? undefined]).toEqual([
    true,
    kind,
  ]);
});

test("the untouched starter is known as that", async () => {
  const { model } = open("mode=check");
  await model.run.start();
  expect(model.run.report.value).toMatchObject({ isRight: false, search: null, suspects: [] });
});

test("a report waits while Check is left, for its own puzzle, until all work is erased", async () => {
  const tab = open("mode=check");
  const visitWatch = () => {
    tab.page.chooseMode("watch");
    tab.page.chooseMode("check");
  };
  await tab.model.run.start();
  const report = tab.model.run.report.value;
  visitWatch();
  expect(tab.model.run.report.value).toBe(report);
  tab.page.ask({ jugs: "3,5,8" });
  expect(tab.model.run.report.value).toBeUndefined();

  await tab.model.run.start();
  tab.page.store.forgetAll();
  expect([tab.model.run.report.value, tab.model.console.printout.value]).toEqual([
    undefined,
    undefined,
  ]);
  visitWatch();
  expect(tab.model.run.report.value).toBeUndefined();
});

test("only Apple's WebKit gets Pyodide's runtime without the wasm-GC adaptor", () => {
  const runtime = readFileSync("node_modules/pyodide/pyodide.asm.mjs", "utf8");
  const isChanged = (system, browser) =>
    safeFor(`Mozilla/5.0 (${system}) AppleWebKit/605.1.15 ${browser}`, runtime) !== runtime;
  expect([
    isChanged("iPhone; CPU iPhone OS 18_3 like Mac OS X", "CriOS/133.0 Safari/604.1"),
    isChanged("Macintosh; Intel Mac OS X 10_15_7", "Version/18.3 Safari/605.1.15"),
    isChanged("Macintosh; Intel Mac OS X 10_15_7", "Chrome/133.0 Safari/537.36"),
  ]).toEqual([true, true, false]);
});
