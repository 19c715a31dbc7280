import { expect, test } from "./fixture.js";

const LEVELS = [
  ["0,0,10"],
  ["8,0,2", "0,9,1"],
  ["0,8,2", "8,2,0", "8,1,1", "1,9,0"],
  ["2,8,0", "0,2,8", "0,1,9", "1,0,9"],
  ["2,0,8"],
];
const FOUND = ["10", "1 10", "1 2 10", "1 2 8 9 10", "1 2 8 9 10"];

async function finishAnimation(page) {
  await page.clock.runFor(40);
  await page.clock.fastForward(7000);
}

test("the sample steps forwards and back through its five levels", async ({
  jugs,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await jugs.openFrozen();
  async function expectAt(level) {
    await jugs.expectLevel(level);
    await jugs.expectFound(FOUND[level]);
    await jugs.expectAmounts(LEVELS[level].at(-1));
    expect(await jugs.values("data-state")).toEqual(LEVELS.slice(0, level + 1).flat());
  }
  for (const level of [0, 1, 2, 3, 4]) {
    await expectAt(level);
    await expect(jugs.main).not.toHaveAttribute("data-done");
    await finishAnimation(page);
    if (level === 2)
      await expect(page.locator(".visited-count")).toHaveText("Visited set: 7 states.");
    await jugs.button("Next level").click();
  }
  await expect(jugs.main).toHaveAttribute("data-done");
  await finishAnimation(page);
  await expect(jugs.caption).toContainText("the search stops");
  await expect(page.locator("[data-answer]")).toHaveText("Answer: 1 2 8 9 10");
  await expect(page.locator('[data-c="3"]')).toHaveAccessibleName("C = 3: impossible");
  await jugs.button("Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1 2 8 9 10");
  for (const level of [4, 3, 2, 1, 0]) {
    await jugs.press("ArrowLeft");
    await expectAt(level);
  }
  await expect(page.locator('[data-c="3"]')).toHaveAccessibleName("C = 3: not yet");
});

test("every reference value holds, and the current level stays in view", async ({ jugs, page }) => {
  for (const [capacities, answer, states, lastLevel] of [
    ["2,5,10", "5 6 7 8 9 10", 14, 6],
    ["3,5,8", "3 4 5 6 7 8", 16, 7],
    ["1,4,4", "0 1 2 3 4", 9, 4],
    ["1,1,1", "0 1", 3, 1],
    ["200,200,1", "0 1", 3, 1],
    ["199,200,200", "0 1 199 200", 8, 4],
    ["1,200,200", [...Array(201).keys()].join(" "), 401, 200],
  ]) {
    await jugs.visit(`jugs=${capacities}`);
    await jugs.press("End");
    await jugs.expectFound(answer);
    await jugs.expectLevel(lastLevel);
    await expect(jugs.caption).toContainText(`${states} states`);
    await expect(page.locator("[data-state]").last()).toBeInViewport({ ratio: 0.99 });
  }
  await page
    .locator(".levels-scroller")
    .evaluate((box) => new Promise(requestAnimationFrame).then(() => box.scrollTo(0, 0)));
  await expect(page.locator('[data-state="0,0,200"]')).toBeInViewport({ ratio: 0.99 });
  await page.locator("[type=range]").fill("77");
  await jugs.expectLevel(77);
  await expect(page.locator('[data-status="waiting"]').last()).toBeInViewport({ ratio: 0.99 });
});

test("it plays to the end, and pauses", async ({ jugs, page }) => {
  await jugs.openFrozen();
  await jugs.press("Space");
  await jugs.expectLevel(1);
  await jugs.press("Space");
  await page.clock.runFor(8000);
  await jugs.expectLevel(1);
  await page.getByLabel("Speed").selectOption("16");
  await jugs.button("Play").click();
  await page.clock.runFor(4000);
  await expect(jugs.main).toHaveAttribute("data-done");
  await expect(jugs.button("Play")).toBeVisible();
});

test("mid-pour a jug has moved and the water drawn is conserved", async ({ jugs, page }) => {
  const CAPTION = "2 new states are exactly 1 pour from the start.";
  await jugs.openFrozen();
  const body = page.locator('[data-body="C"]');
  await jugs.press("ArrowRight");
  await page.clock.runFor(100);
  await expect(jugs.caption).toHaveText(CAPTION);
  await expect(page.locator('[data-c="1"]')).not.toHaveClass(/found/);
  const resting = await body.boundingBox();
  const [, , all] = await jugs.water();
  await page.clock.runFor(1140);
  const lifted = await body.boundingBox();
  const [a, b, c] = await jugs.water();
  expect(lifted.x).toBeLessThan(resting.x - 100);
  expect(lifted.y).toBeLessThan(resting.y - 100);
  expect(a).toBeGreaterThan(all / 5);
  expect(b).toBe(0);
  expect(c).toBeGreaterThan(all / 4);
  expect((a + c) / all).toBeCloseTo(1, 2);
  await expect(page.locator(".stream")).toBeVisible();
  await expect(page.locator(".trying .choice.now")).toHaveText("C→A");
  // The hooks are ahead of the water.
  await jugs.expectAmounts("0,9,1");

  // Going back to the state being tried is no pour: it has a sign, and no stream.
  await page.clock.runFor(1360);
  await expect(page.locator(".going-back")).toBeVisible();
  await expect(page.locator(".stream")).toHaveCount(0);
  await expect(page.locator(".trying .card, .levels .card.current")).toHaveText([
    "0 0 10",
    "0 0 10",
  ]);
  await expect(page.locator(".jug-label .amount")).toHaveText(["0", "0", "10"]);
  await page.clock.runFor(500);
  await expect(page.locator(".trying .choice.now")).toHaveText("C→B");
  await expect(jugs.caption).toHaveText(CAPTION);
  await finishAnimation(page);
  expect(await body.boundingBox()).toEqual(resting);
  await expect(page.locator('[data-c="1"]')).toHaveAccessibleName("C = 1: level 1");
  await expect(jugs.caption).toHaveText(CAPTION);
});

test("ten quick presses and a change of puzzle during a pour leave the right water", async ({
  jugs,
  page,
}) => {
  const shares = async () => {
    const areas = await jugs.water();
    return areas.map((area) => Math.round((area / areas.reduce((sum, one) => sum + one)) * 1000));
  };
  await jugs.openFrozen("jugs=1,20,20");
  for (let press = 0; press < 10; press++) {
    await jugs.press("ArrowRight");
    await page.clock.runFor(60);
  }
  await jugs.expectLevel(10);
  await finishAnimation(page);
  const lastQueued = (await jugs.values("data-queued")).at(-1);
  await jugs.expectAmounts(lastQueued);
  expect(await shares()).toEqual(lastQueued.split(",").map((amount) => amount * 50));

  await jugs.press("ArrowRight");
  await page.clock.runFor(1500);
  await jugs.enter("C", "25");
  await jugs.expectLevel(0);
  expect(await shares()).toEqual([0, 0, 1000]);
  await page.clock.runFor(5000);
  expect(await shares()).toEqual([0, 0, 1000]);
});

/** Runs in the page: the part of the story that is shown, and where the things that can move are. */
function storyNow() {
  const textsOf = (selector) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim()).join();
  const flight = document.querySelector(".flight");
  const parts = [".choice.now", ".jug-label .amount", ".flight .card", ".lane .card"];
  return {
    shown: parts.map(textsOf).join(" | "),
    jugs: [...document.querySelectorAll("[data-body]")]
      .map((body) => body.getAttribute("transform"))
      .join(),
    card: flight.querySelector(".card") && flight.style.transform,
  };
}

test("with reduced motion the story is the same, and nothing travels", async ({ jugs, page }) => {
  await jugs.openFrozen();
  const films = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await jugs.press("Home", "ArrowRight");
    const frames = [];
    // The first pour, its result's way to the tree and the queue, and the going back.
    for (let frame = 0; frame < 19; frame++) {
      await page.clock.runFor(160);
      frames.push(await page.evaluate(storyNow));
    }
    films.push(frames);
  }
  const [moving, still] = films;
  const different = (frames, part) => [...new Set(frames.map((frame) => frame[part]))];
  expect(different(still, "shown")).toEqual(different(moving, "shown"));
  expect(different(still, "jugs")).toHaveLength(1);
  expect(different(moving, "jugs").length).toBeGreaterThan(5);
  // Each of the three flights is at its end from the first.
  expect(different(still, "card").filter(Boolean)).toHaveLength(3);
  expect(different(moving, "card").filter(Boolean).length).toBeGreaterThan(6);
});

/** Runs in the page: the left and right edges of a standing repeat's parts and of its original. */
function edgesOfRepeat() {
  const selectors = ['[data-state="0,0,10"] .face', ".equals", ".flight .face", ".cross"];
  const boxes = selectors.map((one) => document.querySelector(one)?.getBoundingClientRect());
  return boxes.every(Boolean) ? boxes.map(({ left, right }) => [left, right]) : undefined;
}

for (const [width, height, link] of [
  [1366, 657, "level=1"],
  [1024, 768, "level=1&present=1"],
  [320, 568, "level=1"],
]) {
  test(`at ${width}×${height} a repeat stands clear of its original`, async ({ jugs, page }) => {
    await page.setViewportSize({ width, height });
    await jugs.openFrozen(link);
    await jugs.press("ArrowRight");
    let edges;
    for (let frame = 0; frame < 30 && !edges; frame++) {
      await page.clock.runFor(160);
      edges = await page.evaluate(edgesOfRepeat);
    }
    // The original, the equals sign, the repeat and the cross stand in a row, either way round.
    const row = edges[0][0] < edges[3][0] ? edges : edges.toReversed();
    const places = [0, ...row.flat(), width];
    expect(places).toEqual(places.toSorted((one, other) => one - other));
  });
}

test("a click on a state puts it on the jugs", async ({ jugs, page }) => {
  await jugs.open("level=3");
  await page.locator('[data-state="8,1,1"]').click();
  await jugs.expectAmounts("8,1,1");
  expect(jugs.fragment).toBe("jugs=8,9,10&level=3&at=8,1,1");
});

test("keys work after a click, and controls reached by keyboard keep theirs", async ({
  jugs,
  page,
}) => {
  await jugs.openFrozen();
  await jugs.button("End").click();
  await jugs.press("Home", "Space");
  await expect(jugs.button("Pause")).toBeVisible();
  await jugs.press("Home");
  await page.locator('input[name="A"]').click();
  await jugs.press("ArrowRight", "End");
  await jugs.expectLevel(0);
  await jugs.press("PageDown", "PageDown", "PageUp");
  await jugs.expectLevel(1);
  await jugs.press("Tab", "Tab", "Tab", "Space");
  await expect(page.getByRole("dialog", { name: "Puzzles" })).toBeVisible();
  await jugs.press("Escape");
  await expect(jugs.button("Puzzles")).toBeFocused();
  await jugs.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test("each step is announced, and each picture has words", async ({ jugs, page }) => {
  await jugs.open();
  await jugs.press("ArrowRight");
  await expect(page.locator("p.unseen[aria-live]")).toHaveText(
    /^Breadth-first search, level 1\. .*2 new states.*Found so far: 1, 10\.$/,
  );
  await expect(page.locator(".stage")).toHaveAccessibleName(
    "A holds 0 of 8, B holds 9 of 9, C holds 1 of 10",
  );
});

test("a route is marked at rest, and not while a level plays", async ({ jugs, page }) => {
  await jugs.openFrozen("level=1&at=0,9,1");
  const marked = page.locator(".edge.on-route text");
  await expect(marked).toHaveText(["C→B"]);
  await jugs.press("ArrowRight");
  await page.clock.runFor(1250);
  await expect(marked).toHaveCount(0);
});
