// The maze in the built page: its hooks, drawing on it, and how it stands among the jugs.
import { expect, PHONE, test } from "./fixture.js";
import { LARGEST_MAZE, MUDDY_MAZE } from "./views.js";

const OPEN = "mode=maze&maze=soooo-ooooo-oooog";

const cell = (page, place) => page.locator(`[data-cell="${place}"]`);
const mazeOf = (jugs) => new URLSearchParams(jugs.fragment).get("maze");
const historyLength = (page) => page.evaluate(() => history.length);
const cellsThatAre = (page, status) =>
  page
    .locator(`[data-cell][data-status="${status}"]`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.cell));

async function middleOf(page, place) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on one cell and jumps to another, without letting go. */
async function drag(page, from, to) {
  const start = await middleOf(page, from);
  const end = await middleOf(page, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
}

test("the hooks follow each step at once, and the end gives the route", async ({ jugs, page }) => {
  await jugs.openFrozen("mode=maze&maze=sooxo-oxomo-oooog");
  await jugs.press("ArrowRight", "ArrowRight");
  await jugs.expectLevel(2);
  expect(await cellsThatAre(page, "done")).toEqual(["0,0", "0,1", "1,0"]);
  expect(await cellsThatAre(page, "waiting")).toEqual(["0,2", "2,0"]);
  expect(await jugs.values("data-queued")).toEqual(["0,2", "2,0"]);
  expect(await jugs.values("data-taken")).toEqual(["3"]);
  expect(await jugs.values("data-route-steps")).toEqual([]);
  await jugs.press("End");
  await expect(page.locator('[data-route-steps="6"][data-route-cost="10"]')).toBeVisible();
  await jugs.button("cheapest Dijkstra").click();
  await expect(page.locator('[data-route-steps="6"][data-route-cost="6"]')).toBeVisible();
  await expect(page.locator(".on-route text")).toHaveText(["S", "1", "2", "3", "4", "5", "G"]);
});

test("a stroke is searched as it is drawn, and is one entry of the history", async ({
  jugs,
  page,
}) => {
  await jugs.open(`${OPEN}&level=end`);
  const before = await historyLength(page);
  await drag(page, "0,2", "2,2");
  await expect(jugs.caption).toContainText("There is no route");
  await page.mouse.up();
  await expect.poll(() => mazeOf(jugs)).toBe("soxoo-ooxoo-ooxog");
  expect(await historyLength(page)).toBe(before + 1);
  await page.goBack();
  await expect(page.locator("[data-route-steps]")).toHaveAttribute("data-route-steps", "6");
});

test("Esc undoes a stroke, during it or just after", async ({ jugs, page }) => {
  await jugs.open(OPEN);
  await drag(page, "0,2", "1,2");
  await expect.poll(() => cellsThatAre(page, "wall")).toEqual(["0,2", "1,2"]);
  await jugs.press("Escape");
  await page.mouse.move(400, 300);
  await page.mouse.up();
  expect(await cellsThatAre(page, "wall")).toEqual([]);
  await cell(page, "1,3").click();
  await expect(cell(page, "1,3")).toHaveAttribute("data-status", "wall");
  await jugs.press("Escape");
  await expect(cell(page, "1,3")).toHaveAttribute("data-status", "unseen");
});

test("the mouse draws and erases mud, moves the marks, and leaves the arrows to step", async ({
  jugs,
  page,
}) => {
  await jugs.open(OPEN);
  await jugs.button("Mud").click();
  for (const [from, to] of [
    ["1,0", "1,3"],
    ["1,1", "1,1"],
    ["0,0", "0,3"],
    ["2,4", "2,0"],
  ]) {
    await drag(page, from, to);
    await page.mouse.up();
  }
  await expect.poll(() => mazeOf(jugs)).toBe("oooso-mommo-goooo");
  await jugs.press("ArrowRight");
  await jugs.expectLevel(1);
});

test("the keyboard alone draws, and moves the marks", async ({ jugs, page }) => {
  await jugs.open(OPEN);
  await page.locator("[data-edit]").focus();
  await jugs.press(
    "Tab",
    "ArrowRight",
    "Enter",
    "ArrowRight",
    "m",
    "ArrowDown",
    "s",
    "ArrowLeft",
    "g",
  );
  await expect.poll(() => mazeOf(jugs)).toBe("oxmoo-ogsoo-ooooo");
  await expect(page.locator(".board-hint")).toHaveText("(1, 1): Goal");
  await jugs.expectLevel(0);
});

test("a cell too small for its number tells it when it is pointed at", async ({ jugs, page }) => {
  await jugs.open(`${LARGEST_MAZE}&level=end`);
  await cell(page, "0,30").hover();
  await expect(page.locator(".board-hint")).toHaveText(
    "(0, 30): Open, distance 30, parent (0, 29)",
  );
});

test("Graphs leads to the maze and back, and the maze shows no capacities", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=3");
  await jugs.fromHeader("Graphs");
  await page.getByRole("button", { name: /^A maze/ }).click();
  await jugs.expectLevel(0);
  await expect(page.locator("header")).toContainText("A maze");
  await expect(page.locator("header input")).toHaveCount(0);
  await jugs.fromHeader("Puzzles");
  await page.getByRole("button", { name: /^1 1 1/ }).click();
  await expect(page.locator('[data-state="0,0,1"]')).toBeVisible();
});

test("Share saves the maze's picture, and offers nothing that needs jugs", async ({
  jugs,
  page,
}) => {
  await jugs.open(`${MUDDY_MAZE}&level=end`);
  await jugs.fromHeader("Share");
  await expect(page.locator("dialog")).not.toContainText(/GIF|class set|trace/i);
  const svg = await jugs.download("Save this picture as SVG");
  expect(svg.path).toMatch(/three-jugs-maze\.svg$/);
  expect(String(svg.bytes).match(/data-cell/g)).toHaveLength(28);
  const png = await jugs.download("Save this picture as PNG");
  expect(png.bytes.subarray(1, 4).toString()).toBe("PNG");
});

test.describe("on a phone", () => {
  // So low that the page can scroll.
  test.use({ ...PHONE, viewport: { width: 360, height: 480 } });

  test("a finger only looks until it has a brush, and then draws without scrolling", async ({
    jugs,
    page,
  }) => {
    await jugs.open(OPEN);
    await cell(page, "1,3").tap();
    await expect(page.locator(".board-hint")).toHaveText("(1, 3): Open");
    await page.getByLabel("What to draw").selectOption("Wall");
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middleOf(page, "2,2"));
    for (const place of ["1,2", "0,2"]) await touch("touchMove", await middleOf(page, place));
    await touch("touchEnd");
    await expect.poll(() => mazeOf(jugs)).toBe("soxoo-ooxoo-ooxog");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the maze keeps its place through every caption", async ({ jugs, page }) => {
    const places = new Set();
    for (const rest of [
      "level=0",
      "level=2",
      "level=end",
      "level=2&search=astar",
      "level=end&search=dfs",
    ]) {
      await jugs.visit(`${MUDDY_MAZE}&${rest}`);
      places.add(JSON.stringify(await page.locator("svg.maze").boundingBox()));
    }
    expect([...places]).toHaveLength(1);
  });
});

test("the browser's Back returns from the maze to the jugs as they were", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=3,5,8&level=2");
  await jugs.button("Graphs").click();
  await page.getByRole("button", { name: /^A maze/ }).click();
  await expect(cell(page, "0,0")).toBeVisible();
  await page.goBack();
  await jugs.expectLevel(2);
  expect(jugs.fragment).toBe("jugs=3,5,8&level=2");
});

test("a ready maze makes its point only beside the search that it is about", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=maze");
  await expect(page.locator(".board-hint")).toContainText("spread like ripples");
  await jugs.button("cheapest Dijkstra").click();
  await expect(page.locator(".board-hint")).toContainText("Mud costs 5");
});

test("a stroke that is undone leaves the stored maze as it was", async ({ jugs, page }) => {
  const ready = page.getByLabel("Ready mazes");
  await jugs.open(OPEN);
  await cell(page, "1,1").click();
  await ready.selectOption("Mud");
  await cell(page, "0,0").click();
  await jugs.press("Escape");
  await ready.selectOption("Your own");
  await expect.poll(() => mazeOf(jugs)).toBe("soooo-oxooo-oooog");
});

test("a maze too large for Be the queue names a ready one that fits", async ({ jugs, page }) => {
  await jugs.open("mode=queue&on=maze");
  await expect(jugs.main).toContainText("“By hand”");
  await jugs.visit("mode=maze");
  await page.getByLabel("Ready mazes").selectOption("By hand");
  await jugs.chooseWay("Be the queue");
  await expect(page.locator("[data-ask]")).toHaveAttribute("data-ask", "take");
});
