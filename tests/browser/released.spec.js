// What release 0.1.0 promised in docs/links.md, judged only by the page hooks and the address.
// Add to it, but change nothing to make it pass.
import { readFileSync } from "node:fs";
import { expect, PAGE, test } from "./fixture.js";

const FOUNTAIN = "jugs=3,5&tap=1&drain=1&any=4";
const ALL = "1 2 8 9 10";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** The hooks in one line: the level, the jugs, the values found if there are any, and an error. */
function hooks(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const { level, done } = document.querySelector("main").dataset;
    return [
      done === undefined ? level : `${level} done`,
      all("[data-jug]").map((jug) => jug.dataset.amount),
      document.querySelector("[data-found]")?.dataset.found,
      all("[role=alert]").some((alert) => alert.textContent.trim()) && "error",
    ]
      .filter(Boolean)
      .join(" | ");
  });
}

function go(page, fragment) {
  return page.evaluate(async (hash) => {
    if (location.hash.slice(1) === hash) return;
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    await new Promise((done) => setTimeout(done));
  }, fragment);
}

async function expectLinks(page, common, table) {
  const shown = {};
  for (const fragment of Object.keys(table)) {
    await go(page, [common, fragment].filter(Boolean).join("&"));
    shown[fragment] = await hooks(page);
  }
  expect(shown).toEqual(table);
}

const keysOf = (jugs) => Object.fromEntries(new URLSearchParams(jugs.fragment));
const expectKeys = (jugs, keys) => expect.poll(() => keysOf(jugs)).toMatchObject(keys);

const BY_LEVEL = {
  "level=0": "0 | 0,0,10 | 10",
  "level=1": "1 | 0,9,1 | 1 10",
  "level=2": "2 | 1,9,0 | 1 2 10",
  "level=3": `3 | 1,0,9 | ${ALL}`,
  "level=4": `4 | 2,0,8 | ${ALL}`,
  "level=5": `4 done | 2,0,8 | ${ALL}`,
  "level=end": `4 done | 2,0,8 | ${ALL}`,
};

test("positions, in each search", async ({ jugs, page }) => {
  await jugs.open();
  await expectLinks(page, "search=bfs", {
    ...BY_LEVEL,
    "state=1": "0 | 0,0,10 | 10",
    "state=1&pour=4": "0 | 0,0,10 | 10",
    "state=1&pour=5": "1 | 8,0,2 | 10",
    "state=1&pour=6": "1 | 0,9,1 | 1 10",
    "level=4&state=2": "1 | 8,0,2 | 1 10",
    "state=2&pour=1": "2 | 0,8,2 | 1 2 10",
    "state=2&pour=2": "2 | 0,0,10 | 1 2 10",
    "state=6": "3 | 8,1,1 | 1 2 8 10",
    "state=8&pour=3": `3 | 8,2,0 | ${ALL}`,
    "state=12&pour=6": `4 | 2,8,0 | ${ALL}`,
    "state=13": `4 done | 2,0,8 | ${ALL}`,
  });
  await expectLinks(page, "search=bfs-late", {
    ...BY_LEVEL,
    "state=1&pour=5": "0 | 8,0,2 | 10",
    "state=1&pour=6": "0 | 0,9,1 | 10",
    "state=2": "0 | 0,0,10 | 10",
    "state=6": "1 | 8,0,2 | 10",
    "state=7": "1 | 0,9,1 | 1 10",
    "state=8": "2 | 0,8,2 | 1 2 10",
    "state=8&pour=3": "2 | 8,0,2 | 1 2 10",
    "state=12": "2 | 8,0,2 | 1 2 10",
    "state=13&pour=1": "2 | 1,9,0 | 1 2 10",
    "state=73": `4 | 2,8,0 | ${ALL}`,
    "state=74": `4 done | 2,0,8 | ${ALL}`,
  });
  await expectLinks(page, "search=dfs", {
    "level=0": "0 | 0,0,10 | 10",
    "level=1": "1 | 8,0,2 | 10",
    "level=2": "2 | 0,8,2 | 2 10",
    "level=5": "5 | 0,9,1 | 1 2 10",
    "level=11": `11 | 2,0,8 | ${ALL}`,
    "level=12": `11 done | 2,0,8 | ${ALL}`,
    "state=1&pour=5": "0 | 8,0,2 | 10",
    "state=1&pour=6": `11 | 0,9,1 | ${ALL}`,
    "state=2": "1 | 8,0,2 | 10",
    "state=2&pour=1": "1 | 0,8,2 | 10",
    "state=8": "7 | 0,1,9 | 1 2 9 10",
    "state=8&pour=3": "7 | 1,0,9 | 1 2 9 10",
    "state=13": `11 done | 2,0,8 | ${ALL}`,
  });
});

test("puzzles, rules and goals", async ({ jugs, page }) => {
  await jugs.open();
  await expectLinks(page, FOUNTAIN, {
    "level=0": "0 | 0,0",
    "level=6": "6 | 3,4",
    "level=7": "6 done | 3,4",
    "state=1&pour=3": "1 | 3,0",
    "state=1&pour=4": "1 | 0,5",
    "state=2&pour=1": "2 | 0,3",
    "state=2&pour=5": "2 | 0,0",
    "level=end&search=bfs-late": "6 done | 3,4",
    "level=end&search=dfs": "11 done | 3,4",
    "level=end&minimize=poured": "6 done | 3,4",
  });
  await expectLinks(page, "", {
    "jugs=8,5,3&start=8,0,0&goal=4,4,_&level=end": "7 done | 4,4,0",
    "jugs=3,5&tap=1&total=8&level=end": "2 done | 3,5",
    "jugs=C%3D8+A%3D3+B%3D5": "0 | 0,0,8 | 8",
    "jugs=8;9;10&level=1": BY_LEVEL["level=1"],
    "jugs=1,2,3,4,5,21&any=15&state=1&pour=30": "1 | 0,0,0,0,5,16",
  });
  for (const [name, capacity] of Object.entries({
    A: "1",
    B: "2",
    C: "3",
    D: "4",
    E: "5",
    F: "21",
  }))
    await expect(page.locator(`input[name="${name}"]`)).toHaveValue(capacity);

  await go(page, "jugs=1,2000,2000&level=end");
  await jugs.expectFound([...Array(1000).keys()].join(" "));
  expect(await jugs.values("data-count")).toEqual(["2001"]);
});

test("selections, unknown keys and bad values", async ({ jugs, page }) => {
  await jugs.open();
  await expectLinks(page, "level=end", {
    "at=0,8,2": `4 done | 0,8,2 | ${ALL}`,
    "why=9": `4 done | 0,1,9 | ${ALL}`,
    "reveal=0": BY_LEVEL["level=end"],
    "colour=red": BY_LEVEL["level=end"],
  });
  const bad = "state=0 step=x search=x view=x code=x mode=x lang=x inside=x at=5,5,5 why=x";
  const leftOut = bad.split(" ").map((pair) => [pair, `${BY_LEVEL["level=1"]} | error`]);
  await expectLinks(page, "level=1", Object.fromEntries(leftOut));
  await go(page, "jugs=3,5,8");
  await go(page, `jugs=3,5,8&level=1&padding=${"x".repeat(8192)}`);
  expect(await hooks(page)).toBe("0 | 0,0,10 | 10 | error");

  await go(page, "level=1");
  expect(await jugs.values("data-state")).toEqual(expect.arrayContaining(["0,9,1"]));
  await page.locator('[data-c="9"]').click();
  await expectKeys(jugs, { why: "9" });
  await go(page, "level=end&why=3");
  for (const mode of ["Pour by hand", "Watch"]) await jugs.chooseWay(mode);
  await expectKeys(jugs, { why: "3" });
  await expect(jugs.button("Map")).toHaveAttribute("aria-pressed", "true");
});

test("a step keeps the other keys, and goes as far as `step` says", async ({ jugs, page }) => {
  await jugs.open();
  for (const fragment of [
    "view=map&code=python&lang=ko&inside=1",
    "view=table&code=cpp&lang=en&present=1&reveal=0",
    "view=compare&code=java&embed=1&search=bfs-late",
    "view=shortcut&code=rust&search=dfs",
    `${FOUNTAIN}&minimize=poured`,
    "jugs=8,5,3&start=8,0,0&goal=4,4,_",
    "jugs=3,5&tap=1&total=8",
  ]) {
    await go(page, `${fragment}&level=0`);
    await jugs.press("PageDown");
    await expectKeys(jugs, { ...Object.fromEntries(new URLSearchParams(fragment)), level: "1" });
  }
  for (const [fragment, key, keys] of [
    ["step=level&level=4", "ArrowRight", { level: "end" }],
    ["step=state&state=2", "ArrowRight", { state: "3", step: "state" }],
    ["step=pour&state=2&pour=1", "ArrowRight", { state: "2", pour: "2", step: "pour" }],
    ["view=levels&code=pseudo&mode=watch&level=3", "ArrowLeft", { level: "2" }],
    ["level=4", "PageUp", { level: "3" }],
    ["level=2", "Home", { level: "0" }],
    ["level=1", "End", { level: "end" }],
  ]) {
    await go(page, fragment);
    expect(await hooks(page), fragment).not.toContain("error");
    await jugs.press(key);
    await expectKeys(jugs, keys);
  }
  await go(page, "level=end&reveal=0");
  await jugs.press("PageDown");
  await expect.poll(() => keysOf(jugs).reveal).not.toBe("0");
});

test("a step replaces the history entry, and a new puzzle adds one", async ({ jugs, page }) => {
  await jugs.open("jugs=3,5,8");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await jugs.button("Next level").click();
  await expectKeys(jugs, { jugs: "3,5,8", level: "1" });
  expect(await entries()).toBe(before);
  await jugs.enter("C", "9");
  await expectKeys(jugs, { jugs: "3,5,9", level: "0" });
  expect(await entries()).toBe(before + 1);
  const ways = { Pour: "Pour by hand", Predict: "Predict", Check: "Program" };
  for (const [mode, way] of Object.entries(ways)) {
    await jugs.chooseWay(way);
    await expectKeys(jugs, { mode: mode.toLowerCase() });
  }
});

/** Loads the page with these records as its only progress. */
async function openSaved(page, records, fragment) {
  await page.addInitScript((all) => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, record] of Object.entries(all))
      sessionStorage.setItem(`three-jugs/1/${key}`, JSON.stringify(record));
  }, records);
  await page.goto(`${PAGE}#${fragment}`);
  await page.waitForSelector("main[data-level]");
}

test("saved progress, format 1: Pour and Predict", async ({ jugs, page }) => {
  const records = {
    "pour/jugs=8,9,10": { moves: ["C>A", "A>B", "C>A"], made: 2 },
    [`pour/${FOUNTAIN}`]: { moves: ["tap>B", "B>A", "A>drain"], made: 3, later: true },
    "pour/jugs=3,5,8": { moves: ["C>B"], made: "1" },
    "predict/jugs=8,9,10": {
      level: 2,
      entered: [4],
      hinted: 5,
      latest: 4,
      unaided: 3,
      afterHint: 0,
      given: 0,
      wrong: 1,
      isEnded: false,
    },
    "predict/jugs=3,5,8": { entered: [2], latest: 2, wrong: "many" },
    "predict/jugs=2,5,10": { level: 2, hinted: 3, latest: 1, isEnded: true },
  };
  await openSaved(page, records, "mode=pour");
  await jugs.expectAmounts("0,8,2");
  await jugs.expectFound("2 10");
  await jugs.button("Redo").click();
  await jugs.expectAmounts("2,8,0");
  await go(page, `${FOUNTAIN}&mode=pour`);
  await jugs.expectAmounts("0,2");
  await go(page, "jugs=3,5,8&mode=pour");
  await jugs.expectAmounts("0,0,8");
  await jugs.button("Redo").click();
  await jugs.expectAmounts("0,5,3");

  await go(page, "jugs=3,5,8&mode=predict");
  await jugs.expectAmounts("0,5,3");
  expect(await jugs.values("data-state")).not.toContain("3,0,5");
  await go(page, "mode=predict");
  await jugs.expectAmounts("8,2,0");
  // The hint is already out, so one press gives its state.
  await jugs.press("PageDown");
  await jugs.expectAmounts("8,1,1");
  await go(page, "jugs=2,5,10&mode=predict");
  await jugs.press("PageDown");
  await jugs.expectAmounts("2,0,8");
});

test("saved progress, format 1: Check", async ({ jugs, page }) => {
  const records = {
    "check/jugs=8,9,10": { output: "1 2 8 9 10", isSubmitted: true, mistake: "", step: 0 },
    "check/jugs=3,5,8": { output: "3 4", isSubmitted: false, mistake: "threePoursDeep", step: 1 },
    "passed/all": { jugs: ["1,1,1"] },
  };
  await openSaved(page, records, "jugs=3,5,8&mode=check");
  await expect(page.locator("textarea")).toHaveValue("3 4");
  await jugs.expectAmounts("3,0,5");
  await go(page, "mode=check");
  await expect(page.locator("textarea")).toHaveValue(ALL);
  // A right output leads to the first input that has not been passed.
  await jugs.button("Go to it").click();
  await expectKeys(jugs, { jugs: "1,1,2" });
});

/** Loads the page with these records of format 2 as all that it has stored. */
async function openStored(jugs, records, fragment) {
  await jugs.open();
  await jugs.page.evaluate((all) => {
    for (const [key, record] of Object.entries(all))
      localStorage.setItem(`three-jugs/2/${key}`, JSON.stringify(record));
  }, records);
  await jugs.page.reload();
  await jugs.page.waitForSelector("main[data-level]");
  await go(jugs.page, fragment);
}

test("saved progress, format 2", async ({ jugs, page }) => {
  const predicted = { unaided: 3, afterHint: 0, given: 0, wrong: 1, isEnded: false };
  const records = {
    "pour/jugs=8,9,10": { moves: ["C>A", "A>B", "C>A"], made: 2, left: ["C>B B>A"] },
    "predict/jugs=8,9,10": { level: 2, entered: [4], hinted: 5, latest: 4, ...predicted },
    "check/jugs=8,9,10": {
      output: ALL,
      isSubmitted: true,
      states: "",
      suspects: [],
      mistake: "",
      step: 0,
    },
    "program/all": { source: "print(2)", isWritten: true, replaced: "print(1)", way: "paste" },
    "passed/all": { jugs: ["1,1,1"] },
  };
  await openStored(jugs, records, "mode=pour");
  await jugs.expectAmounts("0,8,2");
  expect(await jugs.values("data-state")).toEqual(expect.arrayContaining(["0,9,1", "8,1,1"]));
  await jugs.button("Redo").click();
  await jugs.expectAmounts("2,8,0");

  await go(page, "mode=predict");
  await jugs.expectAmounts("8,2,0");
  await jugs.press("PageDown");
  await jugs.expectAmounts("8,1,1");
  await jugs.button("Finish").click();
  await expect(jugs.main).toContainText(/3 of 11.*Shown: 1\. Wrong entries: 1\./);

  await go(page, "mode=check");
  await expect(page.locator("textarea")).toHaveValue(ALL);
  await jugs.button("Go to it").click();
  await expectKeys(jugs, { jugs: "1,1,2" });
  await jugs.button("Run Python here").click();
  await expect(page.locator(".editor textarea")).toHaveValue("print(2)");
  await jugs.button("Previous program").click();
  await expect(page.locator(".editor textarea")).toHaveValue("print(1)");
});

const SCENES = [
  { link: "jugs=3,5,8&level=1", steps: 1, note: "What is **next**?", answer: "Three states." },
  { link: "jugs=8,9,10&level=end&why=9", steps: 0, note: "물통 C에 9", answer: "" },
];
const LESSON = `1.${Buffer.from(JSON.stringify(SCENES)).toString("base64url")}`;

for (const [place, records, lesson] of [
  ["a link", {}, LESSON],
  ["storage", { "lesson/own": { encoded: LESSON } }, "own"],
]) {
  test(`a lesson of version 1 opens whole from ${place}`, async ({ jugs, page }) => {
    await openStored(jugs, records, `lesson=${lesson}`);
    await expect(jugs.main).toHaveAttribute("data-scenes", "2");
    await expect(page.getByText("What is next?").first()).toBeVisible();
    await jugs.expectAmounts("0,5,3");
    await jugs.press("PageDown");
    await expect(page.getByText("Three states.").first()).toBeVisible();
    await jugs.expectLevel(2);
    await jugs.press("PageDown");
    await expect(jugs.main).toHaveAttribute("data-scene", "2");
    await expect(page.getByText("물통 C에 9").first()).toBeVisible();
    await jugs.expectAmounts("0,1,9");
  });
}

test("records and links that commit 7545080 wrote open whole", async ({ jugs, page }) => {
  const file = new URL("../released/7545080.json", import.meta.url);
  const { records, links } = JSON.parse(readFileSync(file, "utf8"));
  const drawn = "soomo-oxooo-oooog";
  const source = page.locator(".editor textarea");
  await jugs.open();
  await page.evaluate((all) => Object.assign(localStorage, all), records);
  await jugs.page.reload();
  await page.waitForSelector("main[data-level]");

  // New work comes first, and must replace none of the old.
  await go(page, "mode=maze");
  await page.locator('[data-cell="0,0"]').click();
  await page.getByLabel("Ready mazes").selectOption("Your own");
  await expectKeys(jugs, { maze: drawn });
  await go(page, links.maze);
  await expect(page.locator('[data-cell="1,1"]')).toHaveAttribute("data-status", "wall");

  for (const [link, level] of [
    [links.ownLesson, 1],
    [links.sentLesson, 0],
  ]) {
    await go(page, link);
    await expect(page.getByText("Round the 진흙").first()).toBeVisible();
    await jugs.expectLevel(level);
    await expect(page.locator("[data-cell]")).toHaveCount(15);
  }

  for (const task of ["amounts", "route"]) {
    await go(page, `mode=check&task=${task}`);
    await expect(source).toHaveValue(`print("file ${task}")\n`);
    await jugs.button("Previous program").click();
    await expect(source).toHaveValue(`print("typed ${task}")`);
    await jugs.button("Previous program").click();
    await expect(source).toHaveValue(`print("file ${task}")\n`);
  }

  await go(page, "mode=predict");
  await expect(page.locator('[data-score="2"][data-out-of="11"]')).toBeVisible();
  await go(page, "jugs=2,1,3&mode=queue");
  await expect(page.locator('[data-score="15"][data-out-of="25"]')).toBeVisible();
});

/** Each state is written as: state, level, parent, move, whether it is an answer. */
function traceOf(puzzle, search, status, rows) {
  const states = rows.map(([state, level, parent, move, answer]) => ({
    state,
    level,
    parent,
    move: move && { from: move[0], to: move[1], amount: move[2] },
    answer,
  }));
  const levels = [];
  for (const { state, level } of states) levels[level] = [...(levels[level] ?? []), state];
  return {
    format: "three-jugs-trace",
    version: 1,
    puzzle: { tap: false, drain: false, ...puzzle },
    search,
    status,
    levels,
    states,
  };
}

test("the trace file, version 1", async ({ jugs, page }) => {
  const plain = { capacities: [1, 2, 3], start: [0, 0, 3], aim: { kind: "amounts" } };
  const breadthFirst = [
    [[0, 0, 3], 0, null, null, true],
    [[1, 0, 2], 1, 0, ["C", "A", 1], false],
    [[0, 2, 1], 1, 0, ["C", "B", 2], true],
    [[0, 1, 2], 2, 1, ["A", "B", 1], true],
    [[1, 2, 0], 2, 1, ["C", "B", 2], false],
    [[1, 1, 1], 2, 2, ["B", "A", 1], false],
  ];
  const sink = { capacities: [1, 2], start: [0, 0], tap: true, drain: true };
  const pair = { capacities: [2, 4], start: [0, 4] };
  const traces = {
    "jugs=1,2,3": traceOf(plain, "bfs", "exhausted", breadthFirst),
    "jugs=1,2,3&search=bfs-late": traceOf(plain, "bfs-late", "exhausted", breadthFirst),
    "jugs=1,2,3&search=dfs": traceOf(plain, "dfs", "exhausted", [
      [[0, 0, 3], 0, null, null, true],
      [[1, 0, 2], 1, 0, ["C", "A", 1], false],
      [[0, 1, 2], 2, 1, ["A", "B", 1], true],
      [[1, 1, 1], 3, 2, ["C", "A", 1], false],
      [[0, 2, 1], 4, 3, ["A", "B", 1], true],
      [[1, 2, 0], 5, 4, ["C", "A", 1], false],
    ]),
    "jugs=1,2&tap=1&drain=1&total=3": traceOf(
      { ...sink, aim: { kind: "total", amount: 3 } },
      "bfs",
      "goalMet",
      [
        [[0, 0], 0, null, null, false],
        [[1, 0], 1, 0, ["tap", "A", 1], false],
        [[0, 2], 1, 0, ["tap", "B", 2], false],
        [[0, 1], 2, 1, ["A", "B", 1], false],
        [[1, 2], 2, 1, ["tap", "B", 2], true],
        [[1, 1], 2, 2, ["B", "A", 1], false],
      ],
    ),
    "jugs=2,4&goal=2,_": traceOf(
      { ...pair, aim: { kind: "state", amounts: [2, null] } },
      "bfs",
      "goalMet",
      [
        [[0, 4], 0, null, null, false],
        [[2, 2], 1, 0, ["B", "A", 2], true],
      ],
    ),
    "jugs=2,4&any=1": traceOf({ ...pair, aim: { kind: "any", amount: 1 } }, "bfs", "exhausted", [
      [[0, 4], 0, null, null, false],
      [[2, 2], 1, 0, ["B", "A", 2], false],
    ]),
  };
  await jugs.open();
  for (const [fragment, trace] of Object.entries(traces)) {
    // At level 0, since the file holds the whole search wherever the page stands.
    await go(page, fragment);
    await jugs.button("Share").click();
    expect(JSON.parse((await jugs.download("Trace as JSON")).bytes), fragment).toMatchObject(trace);
    await jugs.press("Escape");
  }
});
