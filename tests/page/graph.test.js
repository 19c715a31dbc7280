// The graph of every pour, against searches that share nothing with the page's.
import { expect, test } from "vitest";
import { graphOf } from "../../www/features/graph/model/pours";
import { open } from "./harness";

/** What each of the six pours gives, in the order tried. */
function resultsOf(name, capacities) {
  return ["01", "02", "10", "12", "20", "21"].map(([from, to]) => {
    const next = name.split(",").map(Number);
    const amount = Math.min(next[from], capacities[to] - next[to]);
    next[from] -= amount;
    next[to] += amount;
    return next.join();
  });
}

/** Every pour that a recursion tries, in order, as "from to". One that moves no water is null. */
function triedByRecursion(capacities) {
  const visited = new Set();
  const tried = [];
  function visit(name) {
    visited.add(name);
    for (const next of resultsOf(name, capacities)) {
      tried.push(next === name ? null : `${name} ${next}`);
      if (!visited.has(next)) visit(next);
    }
  }
  visit(`0,0,${capacities[2]}`);
  return tried;
}

const triedEdges = (watch) =>
  graphOf(watch)
    .edges.filter(({ look }) => look !== "untried")
    .map(({ id }) => id)
    .sort();

test("of the 42 pours of 8 9 10, none goes down two levels", () => {
  const { edges, tally } = graphOf(open("level=end").model);
  const pours = triedByRecursion([8, 9, 10]).filter(Boolean);
  expect(edges.map(({ id }) => id).sort()).toEqual(pours.sort());
  expect([edges.length, tally]).toEqual([42, { down: 12, along: 5, up: 25, further: 0 }]);
});

test.each(["8,9,10", "3,5,8", "1,1,1", "2,5,10"])(
  "at every position of depth-first search in %s, the tried pours are the recursion's",
  (jugs) => {
    const tried = triedByRecursion(jugs.split(",").map(Number));
    const tab = open(`jugs=${jugs}&search=dfs&step=pour`);
    const { cursor } = tab.model;
    let pours = 0;
    for (; !cursor.isDone.value; tab.model.scrubTo(cursor.frame.value.stop + 1)) {
      // A step either tries one pour or enters a state.
      if (cursor.trial.value) pours++;
      const expected = tried.slice(0, pours).filter(Boolean);
      expect(triedEdges(tab.model), tab.fragment).toEqual(expected.sort());
    }
    expect(pours).toBe(tried.length);
    expect(triedEdges(tab.model)).toEqual(tried.filter(Boolean).sort());
  },
);
