import { readFileSync } from "node:fs";
import { expect, seededRandom, test } from "./fixture.js";
import { FULL, sample } from "./sample.js";

test("each of the six pours is labelled, and the code and the queue follow", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=2");
  await jugs.button("Look inside").click();
  await jugs.button("Next pour").click();
  await expect(page.locator("[aria-current]")).toHaveText("s = queue.pop_front()");
  await jugs.press(...Array(5).fill("ArrowRight"));
  await expect(page.locator(".trial > :last-child")).toHaveText([
    "no change: A is empty",
    "no change: A is empty",
    "seen before, level 1",
    "seen before, level 0",
    "new",
    "",
  ]);
  expect(await jugs.values("data-queued")).toEqual(["8,2,0", "8,1,1", "1,9,0", "2,8,0"]);
  await expect(page.locator(".variables")).toContainText("t = (2, 8, 0)");
  expect(jugs.fragment).toBe("jugs=8,9,10&state=4&pour=5&step=pour&inside=1");
  await page.getByLabel("Step size").selectOption("state");
  await jugs.button("Next state").click();
  await jugs.expectAmounts("8,2,0");
});

test("every listing marks the running line, and copies whole", async ({ jugs, page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  const files = {
    python: "solution.py",
    cpp: "solution.cpp",
    java: "Main.java",
    rust: "solution.rs",
  };
  for (const [code, file] of sample(Object.entries(files), 3)) {
    for (const [position, line] of [
      ["level=0", /0, 0, cap/],
      ["level=1", /while/],
      ["state=1", /\bs\b.*queue/],
      ["state=1&pour=1", /if .*seen/],
      ["state=1&pour=5", /queue.*\(t\)/],
      ["state=1&pour=6", /found\[t/],
      ["level=end", /found\[c\]|println|<< cap\[2\]/],
    ]) {
      await jugs.visit(`inside=1&code=${code}&${position}`);
      await expect(page.locator("[aria-current]")).toHaveText(line);
      await expect(page.locator("[aria-current]")).toBeInViewport({ ratio: 0.9 });
    }
    await page.locator(".code-panel .copy").click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(readFileSync(`www/features/code/listings/${file}`, "utf8"));
  }
});

test("the comparison has the known figures, and switching search keeps the puzzle", async ({
  jugs,
  page,
}) => {
  await jugs.open("inside=1");
  await jugs.button("Compare").click();
  const row = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(page.getByRole("columnheader").last()).toHaveText("Pours to C = 1");
  await expect(row("Breadth-first search")).toHaveText(["12", "4", "12", "1"]);
  await expect(row("marking late")).toHaveText(["73", "28", "12", "1"]);
  await expect(row("no visited set")).toHaveText(["Its queue never ends"]);
  await expect(row("Depth-first")).toHaveText(["12", "10", "12", "5"]);
  await expect(page.locator(".comparison .aside")).toContainText("up to 200 has 40,401 cells");
  await expect(page.locator(".small-tree").first()).toHaveAccessibleName(/12 states, 4 pours deep/);
  await expect(page.locator(".small-tree").last()).toHaveAccessibleName(/12 states, 9 pours deep/);
  await jugs.enter("C", "12");
  await page.getByLabel("Kind of search").selectOption("dfs");
  await expect(page.locator(".lane")).toContainText("Stack");
  await jugs.expectAmounts("0,0,12");
});

for (const search of ["bfs", "bfs-late", "dfs"]) {
  test(`${search}: forward then back gives the same screen, and so does the link`, async ({
    jugs,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const random = seededRandom(search.length);
    const pick = (choices) => choices[random(choices.length) - 1];
    // Ids are numbered in the order that parts were first drawn, and attributes in the order set.
    const screen = () =>
      jugs.main.evaluate((main) =>
        [main, ...main.querySelectorAll("*")]
          .map((part) =>
            [
              part.tagName,
              ...[...part.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
              part.children.length || part.textContent,
            ].join(" "),
          )
          .join("\n")
          .replace(/jug-\d+/g, "id"),
      );
    for (let round = 0; round < (FULL ? 12 : 1); round++) {
      const view = `step=${pick(["level", "state", "pour"])}&view=${pick(["levels", "map", "table"])}`;
      await jugs.visit(
        `jugs=${random(15)},${random(15)},${10 + random(15)}&inside=1&search=${search}&${view}`,
      );
      const slider = page.locator("[type=range]");
      await slider.fill(String(random(Number(await slider.getAttribute("max"))) - 1));
      await slider.blur();
      const before = await screen();
      const link = jugs.fragment;
      await jugs.press("ArrowRight");
      expect(await screen(), link).not.toBe(before);
      await jugs.press("ArrowLeft");
      await expect.poll(screen, link).toBe(before);
      await jugs.open(link);
      await expect.poll(screen, link).toBe(before);
    }
  });
}

test("a found value replays its route, and any other gets its reason", async ({ jugs, page }) => {
  await jugs.openFrozen("level=end");
  await page.locator('[data-c="9"]').click();
  await jugs.expectAmounts("0,1,9");
  await expect(page.locator(".why .chip")).toHaveText([
    "0, 0, 10",
    "0, 9, 1",
    "8, 1, 1",
    "0, 1, 9",
  ]);
  await page.clock.runFor(1200);
  await expect(page.locator(".route .now")).toHaveText("0, 9, 1");
  await expect(page.locator(".jug-label .amount")).toHaveText(["0", "9", "1"]);
  await expect(jugs.caption).toContainText("(8, 1, 1) becomes (0, 1, 9)");
  await page.clock.runFor(4000);
  await expect(page.locator(".edge.on-route text")).toHaveText(["C→B", "B→A", "A→C"]);

  await page.locator('[data-c="0"]').click();
  await expect(page.locator(".why")).toContainText("B would have to hold the other 10");
  await page.locator('[data-c="3"]').click();
  const island = await page.locator(".map .island title").allTextContents();
  expect(island.sort()).toEqual(["0, 3, 7", "0, 7, 3", "3, 0, 7", "3, 7, 0", "7, 0, 3", "7, 3, 0"]);
  await jugs.press("Escape");
  await expect(page.locator("[data-state]")).toHaveCount(12);

  await page.evaluate(() => location.assign("#jugs=40,60,100"));
  await page.locator('[data-c="55"]').click();
  await expect(page.locator(".why")).toContainText("multiples of 20");
});

test("pointing at a state, or focusing it, marks it in every view", async ({ jugs, page }) => {
  await jugs.open("inside=1&level=2");
  await page.locator('[data-state="0,8,2"]').focus();
  await expect(page.locator(".lane [data-pointed]")).toHaveText("0 8 2");
  await expect(page.locator('[data-c="2"]')).toHaveAttribute("data-pointed");
  await expect(page.locator(".marker")).toHaveCount(3);
  for (const [view, mark] of [
    ["Map", ".spot"],
    ["Table", ".cell"],
  ]) {
    await jugs.button(view).click();
    await page.locator('[data-queued="8,1,1"]').hover();
    await expect(page.locator(`${mark}[data-pointed] title`)).toHaveText("8, 1, 1");
  }
});

test("Map and Table are offered only where they can work", async ({ jugs, page }) => {
  const views = page.getByRole("group", { name: "View" }).getByRole("button");
  await jugs.visit("inside=1");
  await expect(views).toHaveText(["Levels", "Graph", "All answers", "Map", "Table", "Compare"]);
  await jugs.visit("jugs=3,5&tap=1&drain=1&any=4&inside=1");
  await expect(views).toHaveText(["Levels", "Graph", "Compare"]);
});

test("work that no one stopped is not called stopped, and its note covers nothing", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=2,6&tap=1&drain=1&any=5&inside=1&view=compare");
  await expect(page.getByRole("row", { name: "Depth-first" }).getByRole("cell").first()).toHaveText(
    "8",
  );
  await expect(page.locator(".explorer")).not.toContainText("is stopped");
  await jugs.open("jugs=20,34,46,58,62&tap=1&drain=1&any=7");
  const note = page.locator(".search-progress");
  await expect(note).toContainText("The goal is ruled out");
  const tree = await page.locator(".levels-scroller").boundingBox();
  expect((await note.boundingBox()).y).toBeGreaterThanOrEqual(tree.y + tree.height);
});
