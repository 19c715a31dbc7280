import { expect, test } from "./fixture.js";
import { sample } from "./sample.js";
import { FOUNTAIN, THIRDS } from "./views.js";

test("the rules are edited behind one control", async ({ jugs, page }) => {
  await jugs.open();
  await jugs.button("Puzzles").click();
  await jugs.button("Change the rules").click();
  await page.getByLabel("Capacities (2 to 6").fill("3 5");
  await page.getByLabel("A tap:").check();
  await page.getByLabel("A drain").check();
  await jugs.button("Apply").click();
  await expect(page.locator("dialog [role=alert]")).toContainText("need a goal");
  await page.getByLabel("Amount or state").fill("4");
  await jugs.press("Enter");
  expect(jugs.fragment).toBe(`${FOUNTAIN}&level=0`);
  await expect(page.locator(".plumbing")).toHaveCount(2);
  await jugs.press("End");
  await jugs.expectAmounts("3,4");
  await expect(page.locator(".goal")).toContainText("6 moves, 19 poured");
});

test("each classic in the gallery is solved in its stated length", async ({ jugs, page }) => {
  await jugs.open();
  for (const [name, moves] of sample(
    [
      ["3 5", 6],
      ["8 5 3", 7],
      ["10 7 3", 9],
      ["12 7 5", 11],
      ["24 13 11 5", 6],
      ["40 40 5 4", 9],
    ],
    4,
  )) {
    await jugs.button("Puzzles").click();
    await page.getByRole("button", { name: `${name} Best: ${moves} moves` }).click();
    await jugs.press("End");
    await jugs.expectLevel(moves);
  }
});

test("a capacity can be changed without losing the other rules", async ({ jugs }) => {
  await jugs.open("jugs=8,5,3&start=8,0,0&goal=4,4,0");
  await jugs.enter("A", "10");
  await jugs.expectAmounts("10,0,0");
  // Three capacities at once ask the three-jug question.
  await jugs.enter("B", "12,7,5");
  await jugs.expectAmounts("0,0,5");
  await jugs.open(FOUNTAIN);
  await jugs.enter("A", "1,200");
  await expect(jugs.alert).toContainText("ambiguous");
});

test("the cheapest route stands beside the shortest", async ({ jugs, page }) => {
  await jugs.open("jugs=2,9&tap=1&drain=1&any=1&minimize=poured&level=end");
  await expect(page.locator(".outcome .final")).toHaveText([
    "8 moves, 23 poured",
    "10 moves, 19 poured",
  ]);
  await page.getByRole("button", { name: "Replay: Least water" }).click();
  await expect(page.locator(".stream")).toBeVisible();
  expect(await jugs.values("data-amount")).toContain("1");
});

test("a plainly impossible goal has its reason at once", async ({ jugs, page }) => {
  await jugs.visit("jugs=4,6&tap=1&drain=1&any=3");
  await expect(page.locator(".goal")).toContainText("multiples of 2");
  await jugs.visit("jugs=983,991,997,1009,1013,1019&tap=1&drain=1&any=5000");
  await expect(page.locator(".goal")).toContainText("too much for these jugs");
  await expect(jugs.button("Run it")).toBeVisible();
});

test("a wide level is drawn as dots, and opens on demand", async ({ jugs, page }) => {
  await jugs.open(`${THIRDS}&level=6`);
  // The state that meets the goal keeps its card.
  await expect(page.locator('[data-status="waiting"]')).toHaveCount(67);
  await expect(page.locator(".dot.waiting")).toHaveCount(66);
  await page.getByRole("button", { name: "Level 6: all 67 states" }).click();
  await jugs.button("Later").click();
  await expect(page.locator(".state-list button")).toHaveCount(7);
  await jugs.button("Earlier").click();
  const state = page.locator(".state-list button").nth(20);
  const amounts = (await state.textContent()).replaceAll(" ", "");
  await state.click();
  await jugs.expectAmounts(amounts);
  await expect(page.locator(`[data-state="${amounts}"]`)).toBeInViewport();
});

test("views that fit only three jugs say so", async ({ jugs }) => {
  for (const [view, notice = "only the three-jug question"] of [
    ["view=map"],
    ["view=table"],
    ["view=shortcut"],
    ["inside=1&code=java", "Only pseudocode covers this search and question"],
    ["mode=check"],
  ]) {
    await jugs.visit(`${FOUNTAIN}&${view}`);
    await expect(jugs.main).toContainText(notice);
  }
});

test("Pour and Predict work with a tap and a drain", async ({ jugs, page }) => {
  await jugs.open(`${FOUNTAIN}&mode=pour`);
  await jugs.button("tap").locator(".handle").click();
  await jugs.button("B").click();
  await page.keyboard.type("baaxbatbbaax");
  await expect(page.locator(".result")).toContainText("You did it in 6 moves, with 19 poured");
  await jugs.chooseWay("Predict");
  await page.locator(".entry input").first().focus();
  await page.keyboard.type("0 5\n3 0\n1 1\n");
  await expect(page.locator(".predict")).toContainText(/Level 2.*No move stops at \(1, 1\)/);
});
