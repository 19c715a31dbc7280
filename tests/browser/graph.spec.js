import { expect, test } from "./fixture.js";

/** Every pour that moves water, as "from to", and the states of each level. */
function searchOf(capacities) {
  const distances = new Map([[`0,0,${capacities[2]}`, 0]]);
  const edges = [];
  const levels = [];
  for (const [name, distance] of distances) {
    levels[distance] = [...(levels[distance] ?? []), name].sort();
    for (const [from, to] of ["01", "02", "10", "12", "20", "21"]) {
      const next = name.split(",").map(Number);
      const amount = Math.min(next[from], capacities[to] - next[to]);
      next[from] -= amount;
      next[to] += amount;
      if (!distances.has(next.join())) distances.set(next.join(), distance + 1);
      if (amount > 0) edges.push(`${name} ${next}`);
    }
  }
  return { edges: edges.sort(), levels };
}

/** Runs in the page: the states of each row, from the top, or of each column, from the left. */
function linesOf(vertices, side) {
  const lines = Map.groupBy(vertices, (vertex) =>
    Math.round(vertex.querySelector(".face").getBoundingClientRect()[side]),
  );
  const inOrder = [...lines].sort(([one], [other]) => one - other);
  return inOrder.map(([, line]) => line.map(({ dataset }) => dataset.vertex).sort());
}

const TRIED = ":not(.untried)";

const drawnEdges = (page, look) =>
  page
    .locator(`.graph-edge${look}`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.edge).sort());

test("the graph has an arrow for every pour, and a line for every level", async ({
  jugs,
  page,
}) => {
  for (const [capacities, search, side] of [
    [[8, 9, 10], "bfs", "top"],
    [[3, 5, 8], "dfs", "top"],
    [[1, 1, 1], "bfs-late", "top"],
  ]) {
    const { edges, levels } = searchOf(capacities);
    await jugs.visit(`jugs=${capacities}&view=graph&search=${search}&level=end`);
    await expect.poll(() => drawnEdges(page, TRIED)).toEqual(edges);
    expect((await jugs.inspect()).faults).toEqual([]);
    expect(await page.locator("[data-vertex]").evaluateAll(linesOf, side)).toEqual(levels);
  }
});

test("the graph marks the pours that were tried, and those of a chosen state", async ({
  jugs,
  page,
}) => {
  const from = (state) => searchOf([8, 9, 10]).edges.filter((edge) => edge.startsWith(`${state} `));
  await jugs.open("view=graph&level=1");
  await expect.poll(() => drawnEdges(page, TRIED)).toEqual(from("0,0,10"));
  await page.locator('[data-vertex="8,0,2"]').click();
  await expect.poll(() => drawnEdges(page, ".current")).toEqual(from("8,0,2"));
});

test("a puzzle with too many states says so", async ({ jugs, page }) => {
  await jugs.open("jugs=97,103,200&view=graph");
  await expect(page.locator(".explorer .notice")).toContainText("more than 60 states");
});
