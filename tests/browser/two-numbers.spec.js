// Why two numbers are enough, and the pour's arithmetic in the listings.
import { expect, test } from "./fixture.js";

test("the table covers C, asks, and then gives the sum", async ({ jugs, page }) => {
  await jugs.open("inside=1&level=3&view=table");
  await jugs.button("Cover C").click();
  await expect(page.locator(".two-numbers")).toContainText("A holds 1 and B holds 0, of 10 in all");
  expect(new Set(await page.locator(".cell text").allTextContents())).toEqual(new Set(["c=?"]));
  await jugs.button("Uncover").click();
  await expect(page.locator(".two-numbers")).toContainText("= 10 − 1 − 0 = 9");
});

test("impossible cells are hatched, and others are not", async ({ jugs, page }) => {
  await jugs.open("inside=1&view=table");
  const hatchingAt = (a, b) =>
    page.locator("path.barred").evaluateAll(
      (paths, [row, column]) => {
        const { width, height } = paths[0].parentNode.querySelector(".sheet").getBBox();
        const middle = new DOMPoint(((column + 0.5) * width) / 10, ((row + 0.5) * height) / 9);
        return paths.find((path) => path.isPointInFill(middle))?.getAttribute("fill");
      },
      [a, b],
    );
  expect(await hatchingAt(3, 3)).toBe("url(#noPourStops)");
  expect(await hatchingAt(8, 3)).toBe("url(#tooMuchWater)");
  expect(await hatchingAt(8, 2)).toBeUndefined();
});

test("marking late needs no larger table", async ({ jugs, page }) => {
  await jugs.open("inside=1&level=end&view=table&search=bfs-late");
  await expect(page.locator(".table-summary")).toContainText("12 of 40,401 cells");
});

test("the lesson's scene on cost covers C until the next press", async ({ jugs, page }) => {
  await jugs.open("lesson=intro&scene=12");
  await expect(page.locator(".cover")).toBeVisible();
  await expect(page.locator(".lesson-note")).toContainText("what does C hold?");
  await jugs.press("PageDown");
  await expect(page.locator(".cover")).toHaveCount(0);
  await expect(page.locator(".lesson-note")).toContainText("C = 200 − 30 − 103 = 67");
  await jugs.expectAmounts("30,103,67");
});

test("each listing lights the line of the pour that is shown", async ({ jugs, page }) => {
  const languages = ["python", "cpp", "java", "rust"].map((code) => `code=${code}`);
  const searches = ["bfs", "bfs-late", "bfs-unmarked", "dfs"].map((name) => `search=${name}`);
  for (const listing of [...languages, ...searches]) {
    await jugs.visit(`inside=1&step=pour&state=1&pour=5&${listing}`);
    await expect(page.locator("code.pouring")).toHaveText(/moved = \S*min\(has, room\)/);
  }
  await jugs.visit("inside=1&step=pour&state=1");
  await expect(page.locator("code.pouring")).toHaveCount(0);
});
