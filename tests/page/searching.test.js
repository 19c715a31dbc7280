// The search of a maze or a graph, and the ways of changing one.
import { describe, expect, test } from "vitest";
import { READY_GRAPHS } from "../../www/features/graph/model/ready-graphs";
import { READY_MAZES } from "../../www/features/graph/model/ready-mazes";
import { STRATEGIES } from "../../www/kit/graph/sight";
import { installGraphs } from "./graphs";
import { message, open, rest, said, storage } from "./harness";

installGraphs();

function ready(name, level = "end") {
  const mode = name in READY_MAZES ? "maze" : "graph";
  const { plain, search } = READY_MAZES[name] ?? READY_GRAPHS[name];
  return open(`mode=${mode}&${mode}=${plain}&search=${search}&level=${level}`).model.searching;
}
const sightOf = (searching) => searching.runs.value[0].sight;
const figuresOf = ({ route, cost }) => ({ steps: route.length - 1, cost: Number(cost) });

describe("each ready maze or graph makes its point", () => {
  test("levels spread like ripples", () => {
    const sizes = [0, 1, 2, 3].map((level) => sightOf(ready("ripples", level)).waiting.length);
    expect(sizes).toEqual([1, 4, 8, 12]);
  });

  test("breadth-first search wades through the mud, and the cheapest route goes round", () => {
    const mud = ready("mud");
    const { bfs, cheapest } = mud.outcomes.value;
    expect([bfs, cheapest].map(figuresOf)).toEqual([
      { steps: 8, cost: 28 },
      { steps: 14, cost: 14 },
    ]);
    expect(said(mud.caption)).toContain("the cost is 28, and another route costs 14");
  });

  test("depth-first search wanders", () => {
    const { bfs, dfs } = ready("wander").outcomes.value;
    expect(figuresOf(bfs).steps).toBe(4);
    expect(figuresOf(dfs).steps).toBe(24);
  });

  test("A* finds as cheap a route with under a third of the cells", () => {
    const { cheapest, astar } = ready("estimate").outcomes.value;
    expect(astar.cost).toBe(cheapest.cost);
    expect(astar.taken).toBeLessThan(cheapest.taken / 3);
  });

  test("A* takes every cell of the dead end, and none is on its route", () => {
    const trap = ready("trap");
    const { astar, cheapest } = trap.outcomes.value;
    const deadEnd = [2, 3, 4].flatMap((row) =>
      [3, 4, 5, 6, 7].map((column) => trap.shape.value.ids.indexOf(`${row},${column}`)),
    );
    const isWasted = (cell) => sightOf(trap).order.includes(cell) && !astar.route.includes(cell);
    expect(deadEnd.filter(isWasted)).toEqual(deadEnd);
    expect(astar.cost).toBe(cheapest.cost);
  });

  test("with no way through, every search takes every cell in reach", () => {
    const closed = ready("closed");
    const rows = READY_MAZES.closed.plain.split("-");
    const inReach = rows.reduce((sum, row) => sum + row.indexOf("x"), 0);
    for (const outcome of Object.values(closed.outcomes.value))
      expect(outcome).toMatchObject({ taken: inReach, route: [] });
    expect(said(closed.caption)).toMatch(new RegExp(`^There is no route.* ${inReach} vertices`));
  });

  test("a cost is lowered twice", () => {
    expect(said(ready("twice", 2).caption)).toContain("way to a: its cost falls from 9 to 7");
    expect(said(ready("twice", 3).caption)).toContain("way to a: its cost falls from 7 to 5");
  });

  test("too high an estimate misleads A*", () => {
    expect(said(ready("misled").caption)).toContain("cost of 7, where 5 would do");
  });

  test("on the jugs, the cost of (0, 1, 9) falls", () => {
    const { searching } = open("mode=graph&search=cheapest&level=10").model;
    expect(said(searching.caption)).toContain("way to (0, 1, 9): its cost falls from 25 to 20");
  });
});

test.each([
  ["soo-og", "row 0 has 3 cells, and row 1 has 2"],
  ["oog", "no start"],
  ["ssg", "2 starts"],
  ["soo", "no goal"],
  ["sgg", "2 goals"],
  ["s7g", "unknown letter “7”"],
  [`sg${"o".repeat(63)}`, "1 by 65, and the limit is 64 by 64"],
])("the bad maze %s is refused, and the last good one stays", (text, cause) => {
  const tab = open("mode=maze&maze=SoX-mo G");
  tab.page.openLink(`mode=maze&maze=${text}`);
  expect(message(tab.page.problem.value)).toContain(cause);
  expect(tab.model.editor.plain.value).toBe("sox-mog");
});

test.each(["search=astar", "mode=maze&search=bfs-late"])(
  "%s names a search of another subject",
  (fragment) => {
    const { page } = open(fragment);
    expect(page.problem.value).toMatchObject({ code: "linkValue", key: "search" });
    expect(page.link.value.search).toBe("bfs");
  },
);

test("the jugs open at their own start, and the maze is kept for the way back", () => {
  for (const leave of [
    (page) => page.chooseMode("watch"),
    (page) => page.ask({ jugs: "8,9,10" }),
  ]) {
    const tab = open("mode=maze&maze=soog&search=astar&level=2");
    leave(tab.page);
    expect(tab.fragment).toBe("jugs=8,9,10&level=0");
    tab.page.chooseMode("maze");
    expect(tab.fragment).toBe("jugs=8,9,10&level=0&mode=maze&maze=soog");
  }
});

test("Back from between two levels goes to the earlier one, and Next to the later", () => {
  for (const [move, level] of [
    ["back", 1],
    ["next", 2],
  ]) {
    const tab = open("mode=maze&state=3");
    tab.model.searching[move]();
    expect(tab.page.link.value.position).toEqual({ level });
  }
});

test("a level plays cell by cell while the link is already at its end", () => {
  const { searching } = open("mode=maze&level=1").model;
  searching.next();
  expect([searching.drawn.value.order.length, sightOf(searching).order.length]).toEqual([2, 5]);
  rest();
  expect(searching.drawn.value).toBe(sightOf(searching));
});

test.each(STRATEGIES)("Play runs %s to its end, and traces the whole route", (search) => {
  const { searching } = open(`mode=maze&maze=soo-omg&search=${search}`).model;
  searching.togglePlay();
  rest();
  expect(searching.routeOf(searching.runs.value[0])).toHaveLength(4);
});

test("two searches step together, and the shorter waits at its end", () => {
  const { searching } = open("mode=maze&maze=oosoog&search=astar&versus=bfs").model;
  const taken = [];
  while (searching.canGoOn.value) {
    searching.next();
    taken.push(searching.runs.value.map(({ sight }) => sight.order.length).join());
  }
  expect(taken).toEqual(["1,1", "2,2", "3,3", "4,4", "4,5", "4,6"]);
});

test("a search that is past its end stays at the end when an edit makes it longer", () => {
  const { strokes, searching } = open("mode=maze&maze=sog-ooo&level=3").model;
  strokes.press(1);
  expect(searching.runs.value[0]).toMatchObject({ level: 4, isDone: true });
});

test("a dragged start leaves the mud that it passed over, and stops short of a wall", () => {
  const { editor, strokes } = open("mode=maze&maze=smoxg").model;
  strokes.begin(0);
  for (const cell of [1, 2, 3, 4]) strokes.extend([cell]);
  strokes.finish();
  expect(editor.plain.value).toBe("omsxg");
});

test("a wall that is drawn over mud and erased leaves the mud", () => {
  const { editor, strokes } = open("mode=maze&maze=smg").model;
  const mazes = [1, 1].map((cell) => strokes.press(cell) ?? editor.plain.value);
  expect(mazes).toEqual(["sxg", "smg"]);
});

test("a held answer hides the comparison until the end", () => {
  const { searching } = open("mode=maze&reveal=0").model;
  expect(searching.outcomes.value).toBeUndefined();
  searching.goToEnd();
  expect(figuresOf(searching.outcomes.value.bfs).steps).toBe(11);
});

describe("a typed graph", () => {
  test("goes into the link, and comes out of it the same", () => {
    const tab = open("mode=graph");
    tab.model.editor.type("# From the book\n서울 -> b: 2.5\nb, c\ngoal: c");
    expect(open(tab.fragment).model.editor.plain.value).toBe("서울->b 2.5;b-c;goal:c");
  });

  test("that cannot be read leaves the last good one, and is there after a reload", () => {
    const tab = open("mode=graph&graph=a-b");
    tab.model.editor.type("a b\nb c -3");
    const { editor } = open(tab.fragment, tab.lasting).model;
    expect([editor.plain.value, editor.text.value]).toEqual(["a-b", "a b\nb c -3"]);
    expect(editor.reading.value.cause()).toMatch(/^Line 2: “-3” is negative/);
  });

  test.each([
    [true, "1-2;2-3"],
    [false, "3-2;1-2;2-3"],
  ])("may begin with a judge's counts: %s", (isCounts, plain) => {
    const { editor } = open("mode=graph").model;
    editor.type("3 2\n1 2\n2 3");
    editor.settleLine(editor.reading.value.doubtfulLine, isCounts);
    expect(editor.plain.value).toBe(plain);
  });

  test("that is too long for a link is kept in the browser, and another browser is told", () => {
    const name = (number) => `a_rather_long_name_${number % 60}`;
    const lines = Array.from({ length: 400 }, (_, line) => `${name(line)} ${name(line * 7 + 1)}`);
    const tab = open("mode=graph");
    tab.model.editor.type(lines.join("\n"));
    expect(tab.fragment.length).toBeLessThan(100);
    expect(open(tab.fragment, tab.lasting).model.searching.shape.value.edges).toHaveLength(400);
    expect(open(tab.fragment, storage()).model.excuse.value).toContain("too long for a link");
  });
});
