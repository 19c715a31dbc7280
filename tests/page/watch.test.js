import { expect, test, vi } from "vitest";
import { GIANTS } from "../../www/core/model/examples";
import { words } from "../../www/core/strings";
import { plain } from "../../www/core/strings/notation";
import { answerOf, marksOf, readAskedAmount } from "../../www/core/watch/model/answer";
import { readoutOf, whyOf } from "../../www/core/watch/model/narration";
import { treeOf } from "../../www/core/watch/model/tree";
import { codeOf, poursOf } from "../../www/features/code/model/code";
import { statesOf } from "../../www/features/map/model/states";
import { traceFile } from "../../www/features/share/model/trace-file";
import { walkOf } from "../../www/features/shortcut/model/walk";
import { FOUNTAIN, MILLIONS, open, playOut, rest, said } from "./harness";

const LONG = "jugs=983,991,997,1009,1013,1019&tap=1&drain=1&goal=500,500,500,500,500,0";

const caption = (watch) => said(watch.caption);
const readout = (watch) => plain(readoutOf(watch.cursor));
const answer = (watch) => answerOf(watch, watch.cursor);

test("a held answer is in nothing that the model gives", () => {
  const { model } = open("level=end&why=3&reveal=0&view=compare");
  rest();
  const tree = treeOf(model);
  expect([answer(model), marksOf(model.cursor).marks]).toEqual([{ kind: "held" }, []]);
  const withheld = [model.explanation.value, model.revealed.value, walkOf(model), whyOf(model)];
  expect([...withheld, traceFile(model)]).toEqual(Array(5).fill(undefined));
  const cards = [
    ...tree.cards(0, 12),
    ...tree.rows(0, 5, 4).flatMap((row) => row.cards),
    ...statesOf(model).cards,
  ];
  expect([cards.length, cards.filter((card) => card.answer)]).toEqual([36, []]);
});

test("a search whose end is not known yet does not say where that is", () => {
  const { model } = open(`${MILLIONS}&level=end`);
  vi.runOnlyPendingTimers();
  expect(readout(model)).toMatch(/^Level [\d,]+$/);
  model.study.close();
});

test("a held answer is not marked in the queue", () => {
  const marked = ["level=3", "level=3&reveal=0"].map((fragment) => {
    const { front, back } = open(fragment).model.cursor.frontier.value;
    return [...front, back].filter((waiting) => waiting.answer).length;
  });
  expect(marked).toEqual([2, 0]);
});

test("a number that is asked about stays the user's own", () => {
  const { model } = open();
  model.explain(readAskedAmount("012345678901234567890").value);
  expect(plain(whyOf(model))).toContain("C cannot hold 12345678901234567890 with");
});

test("a state that is never reached is an error at any size", () => {
  for (const jugs of ["jugs=8,9,10", MILLIONS]) {
    const { model } = open(`${jugs}&at=5,5,5`);
    rest();
    expect(model.unreached.value).toBe("5,5,5");
  }
});

test("the levels give way to a reason, and a view that was chosen stays", () => {
  for (const [chosen, kept] of [
    ["levels", undefined],
    ["table", "table"],
  ]) {
    const tab = open("inside=1");
    tab.model.setView(chosen);
    tab.model.explain("3");
    for (const model of [tab.model, open(tab.fragment).model])
      expect([model.explanation.value.kind, model.viewName.value]).toEqual(["island", kept]);
    tab.model.deselect();
    expect([tab.model.focus.value.kind, tab.model.viewName.value]).toEqual(["search", kept]);
  }
});

test("the levels, chosen while a reason is shown, are in the link", () => {
  const tab = open("why=3");
  tab.model.setView("levels");
  expect(open(tab.fragment).model.viewName.value).toBe("levels");
});

test.each(["why=3", "why=3&view=map&inside=1"])(
  "a goal leaves the map of %s behind",
  (fragment) => {
    const tab = open(fragment);
    tab.page.ask({ jugs: "3,5", tap: true, drain: true, any: "4" });
    expect([tab.model.focus.value.kind, tab.model.viewName.value]).toEqual(["search", undefined]);
  },
);

test("a pour by hand starts from the state shown, and leaves the search where it is", () => {
  const tab = open("level=2");
  const { model, fragment } = tab;
  const atRest = said(model.caption);
  model.hand.pour("B", "C");
  expect([model.state.value, said(model.caption)]).toEqual([
    [1, 0, 9],
    "You pour B into C, and get (1, 0, 9). The search has not got there.",
  ]);
  model.hand.pour("C", "A");
  expect([model.state.value, said(model.caption)]).toEqual([
    [8, 0, 2],
    "You pour C into A, and get (8, 0, 2). The search has it in level 1.",
  ]);
  expect(tab.fragment).toBe(fragment);
  model.deselect();
  expect([model.state.value, said(model.caption)]).toEqual([[1, 9, 0], atRest]);
});

test("closing and reopening Look inside keeps the moment", () => {
  const fragment = "jugs=8,9,10&state=5&pour=2&step=pour&inside=1";
  const tab = open(fragment);
  tab.model.toggleInside();
  tab.model.toggleInside();
  expect(tab.fragment).toBe(fragment);
});

test.each(["bfs-late", "bfs-unmarked", "dfs"])("closing Look inside leaves %s behind", (search) => {
  const tab = open(`level=end&step=pour&search=${search}&inside=1&view=table`);
  rest();
  tab.model.toggleInside();
  expect(tab.fragment).toBe("jugs=8,9,10&level=end");
});

test.each(["bfs-late", "bfs-unmarked", "dfs"])("a look at %s and back keeps any step", (search) => {
  const { model } = open("step=pour&inside=1");
  for (let step = 0; step <= 84; step++) {
    model.scrubTo(step);
    model.setSearch(search);
    rest();
    model.setSearch("bfs");
    expect(readout(model)).toBe(`Step ${step} of 84`);
  }
});

test.each([
  ["level=3", "bfs-late", "level=3"],
  ["level=3", "bfs-unmarked", "level=3"],
  ["level=3", "dfs", "level=10"],
  ["level=10&search=dfs", "bfs", "level=3"],
  ["state=2&pour=3", "bfs-late", "state=6&pour=3"],
  ["state=6&pour=3&search=bfs-late", "bfs", "state=2&pour=3"],
  ["level=end", "dfs", "level=end"],
])("from %s, switching to %s goes to %s", (from, search, place) => {
  const tab = open(from);
  tab.model.setSearch(search);
  expect(tab.fragment).toMatch(new RegExp(`^jugs=8,9,10&${place}(&|$)`));
});

test("past the limit nothing of Look inside is left", () => {
  const tab = open("inside=1&search=dfs&view=table");
  tab.page.ask(GIANTS.beyond);
  expect([tab.model.isInside.value, tab.model.isBeyond.value]).toEqual([false, true]);
});

test("marking late tells one story from its start", () => {
  const tab = open("search=bfs-late&step=pour&inside=1");
  const { frontier, frame } = tab.model.cursor;
  expect(caption(tab.model)).toBe(
    "Take (0, 0, 10) from the queue. It was not marked, so mark it now.",
  );
  expect([frontier.value.count, frame.value.marked]).toEqual([0, 1]);
  tab.model.next();
  expect(tab.fragment).toContain("state=1&pour=1");
});

test("marking late tells a queued state from a marked one", () => {
  const { model } = open("state=13&pour=1&step=pour&search=bfs-late");
  expect(caption(model)).toMatch(/is queued already, and not yet marked/);
  const { pour } = poursOf(model).now;
  expect(statesOf(model).cards.map(({ state }) => state)).not.toContainEqual(pour.state);
});

test("every step of every search moves the readout", () => {
  for (const search of ["bfs", "bfs-late", "dfs"]) {
    const { model } = open(`search=${search}&step=pour`);
    const readouts = [];
    for (; !model.cursor.isDone.value; model.next()) readouts.push(readout(model));
    expect(readouts).toEqual(readouts.map((_, at) => `Step ${at} of ${readouts.length - 1}`));
  }
});

test("with no visited set the search says that it would never end, and settles nothing", () => {
  const { model } = open("search=bfs-unmarked&level=end");
  rest();
  expect(caption(model)).toMatch(/would never end.*1,000,000 states/);
  expect(answer(model)).toMatchObject({ list: "1 2 8 9 10", isComplete: false });
  expect([model.isBeyond.value, statesOf(model).cards.length]).toEqual([false, 12]);
});

test("a stopped search has one status, and nothing pretends to play", () => {
  const { model } = open(`${LONG}&level=end`);
  model.study.setWork("cancelled");
  expect([model.study.job.value.kind, model.cursor.isDone.value, model.canGoOn.value]).toEqual([
    "search",
    false,
    false,
  ]);
  model.back();
  model.togglePlay();
  rest();
  expect(model.autoplay.isMoving.value).toBe(false);
  model.close();
});

test("a stopped comparison is not taken for a stopped search", () => {
  const { model } = open(`${MILLIONS}&level=end&view=compare`);
  // The view asks for this as it opens.
  model.study.setCompared(true);
  while (model.study.job.value.kind !== "comparison") vi.runOnlyPendingTimers();
  model.study.setWork("cancelled");
  expect([readout(model), words().levels.stopped[model.study.job.value.kind]()]).toEqual([
    "Done",
    "The comparison is stopped",
  ]);
  model.study.close();
});

test("routes to a goal wait for the search, and a replay leaves the jugs as the link has them", () => {
  const { model } = open("jugs=2,9&tap=1&drain=1&any=1&minimize=poured");
  expect(answer(model)).toEqual({ kind: "goal" });
  model.goToEnd();
  const { shortest, cheapest } = answer(model);
  const state = model.state.value;
  expect([shortest.poured, cheapest.poured]).toEqual(["23", "19"]);
  model.replay(cheapest);
  expect(playOut(model).at(-1).jugs.pour.state).toEqual(cheapest.state);
  expect(model.state.value).toEqual(state);
});

test("it plays to the end by itself", () => {
  const { model } = open(FOUNTAIN);
  model.togglePlay();
  rest();
  expect([model.cursor.isDone.value, model.autoplay.isMoving.value, model.state.value]).toEqual([
    true,
    false,
    [3, 4],
  ]);
});

test("after Next and Pause, Play goes on to the end", () => {
  const { model } = open();
  model.next();
  model.togglePlay();
  rest();
  expect([model.animation.isUnderWay.value, readout(model)]).toEqual([true, "Level 1 of 4"]);
  model.togglePlay();
  rest();
  expect(readout(model)).toBe("Done");
});

test("Play during a route is about that route, and leaves the search at its end", () => {
  const tab = open("level=end");
  const { model } = tab;
  model.explain("9");
  const fragment = tab.fragment;
  model.togglePlay();
  expect(model.animation.isPaused.value).toBe(true);
  model.togglePlay();
  rest();
  model.togglePlay();
  const pours = playOut(model).filter(({ jugs }) => jugs.kind === "pour");
  expect(pours.map(({ jugs: { pour } }) => pour.from + pour.to)).toEqual(["CB", "BA", "AC"]);
  expect(tab.fragment).toBe(fragment);
});

test.each(["bfs", "bfs-late", "bfs-unmarked", "dfs"])(
  "by level in %s, the marked line never uses an s that has no value",
  (search) => {
    const { model } = open(`search=${search}&inside=1`);
    for (let level = 0; level <= Math.min(9, model.cursor.progress.value.lastLevel); level++) {
      model.goTo({ level });
      const { listing, running, taken } = codeOf(model);
      const line = listing.lines[running];
      expect(taken !== undefined || !/\bs\b/.test(line), `level ${level}: ${line}`).toBe(true);
    }
    model.study.close();
  },
);
