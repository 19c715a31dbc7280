// Pour and Predict, used carelessly, by clicker, and from the first screen.
import { expect, PAGE, test } from "./fixture.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const FOUNTAIN = "jugs=3,5&tap=1&drain=1&any=4";

async function middle(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

const typed = (page) =>
  page.locator(".entry input").evaluateAll((all) => all.map(({ value }) => value).join());
const scoreOf = async (jugs) =>
  [await jugs.values("data-score"), await jugs.values("data-out-of")].flat();

async function guess(page, text) {
  await page.locator(".entry input").first().focus();
  await page.keyboard.type(text);
}

test.describe("the jugs of the first screen", () => {
  test("a jug that is chosen is held, and pours into the next that is chosen", async ({
    jugs,
    page,
  }) => {
    await jugs.open();
    await jugs.press("ArrowRight", "ArrowRight");
    await page.mouse.dblclick(...(await middle(page, '[data-glass="B"]')), { delay: 60 });
    await expect(jugs.caption).toHaveText("Now choose where to pour it.");
    await jugs.button("A").click();
    await jugs.expectAmounts("8,2,0");
    await jugs.press("Escape");
    await jugs.expectAmounts("1,9,0");
    await jugs.expectLevel(2);
  });

  test("an empty jug can be chosen, and a rim's drag chooses none", async ({ jugs, page }) => {
    await jugs.open();
    const [x, y] = await middle(page, '[data-rim="A"]');
    const { height } = await page.locator('[data-glass="A"]').boundingBox();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + height / 2, { steps: 3 });
    await page.mouse.up();
    await expect(jugs.main).toHaveAttribute("data-jugs", "4,9,10");
    await expect(page.locator(".by-hand")).toHaveCount(0);
    await page.locator('[data-jug="A"]').click();
    await expect(jugs.caption).toHaveText("Now choose where to pour it.");
  });

  test("they pour in a lesson, in Present and in an embedded page too", async ({ jugs, page }) => {
    for (const link of ["lesson=intro", "present=1", "embed=1"]) {
      await jugs.visit(link);
      for (const jug of "CA") await page.locator(`[data-jug="${jug}"]`).click();
      await jugs.expectAmounts("8,0,2");
      expect(jugs.fragment).not.toContain("mode");
    }
  });
});

test.describe("Pour", () => {
  test("a pour back stays as an arrow, and the arithmetic is on the jugs", async ({
    jugs,
    page,
  }) => {
    await jugs.open("mode=pour");
    await page.keyboard.type("caabbc");
    await expect(page.locator(".arrow-back:not(.faint)")).toBeVisible();
    await page.keyboard.type("cb");
    await expect(page.locator(".arrow-back")).toHaveClass(["arrow-back faint"]);
    await expect(page.locator('[data-has="10"][data-room="9"][data-moved="9"]')).toBeVisible();
    await jugs.press("Home");
    await expect(page.locator(".headline")).toHaveText("Your graph: 4 states and 4 moves");
  });

  test("a clicker finishes it, and Clear hides the answers", async ({ jugs, page }) => {
    await jugs.open(`${FOUNTAIN}&mode=pour&present=1`);
    await expect(jugs.caption).toContainText("Fill from the tap (T). Empty into the drain (X).");
    await jugs.press("PageDown");
    await expect(jugs.caption).toContainText("Hint: fill B");
    expect(await scoreOf(jugs)).toEqual([]);
    await jugs.press(...Array(11).fill("PageDown"));
    expect(await scoreOf(jugs)).toEqual(["1", "1"]);
    await jugs.button("Clear").click();
    expect([await scoreOf(jugs), await jugs.values("data-state")]).toEqual([[], ["0,0"]]);
    await page.reload();
    await jugs.button("Undo clear").click();
    expect(await scoreOf(jugs)).toEqual(["1", "1"]);
  });

  test("Hint leads on to a shorter route", async ({ jugs, page }) => {
    await jugs.open(`${FOUNTAIN}&mode=pour`);
    await page.keyboard.type("taabtaabbxabtaab");
    expect(await scoreOf(jugs)).toEqual(["0", "1"]);
    await jugs.button("Hint").click();
    await expect(jugs.caption).toContainText(/only 6 moves.*undo or restart/);
    await jugs.button("Restart").click();
    await jugs.button("Hint").click();
    await expect(jugs.caption).toHaveText("Hint: fill B. The goal takes only 6 moves.");
  });

  test("a drag pours nothing on the footer, or after Esc", async ({ jugs, page }) => {
    await jugs.open("mode=pour");
    const [x, y] = await middle(page, '[data-glass="A"]');
    const [, footer] = await middle(page, "nav.controls");
    const source = await middle(page, '[data-glass="C"]');
    for (const giveUp of [() => page.mouse.move(x, footer), () => jugs.press("Escape")]) {
      await page.mouse.move(...source);
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 3 });
      await expect(page.locator(".target > .handle")).toHaveCount(1);
      await giveUp();
      await page.mouse.up();
      await expect(jugs.caption).toContainText("Drag one jug");
    }
  });
});

test.describe("Predict", () => {
  test("old text never runs into a new guess", async ({ jugs, page }) => {
    await jugs.open("jugs=3,5,8&mode=predict");
    await guess(page, "3, 0, 5\n1, 1, 6\n");
    expect(await typed(page)).toBe(",,");
    await page.reload();
    await guess(page, "1, 1, 6\n1, x, 6\n0, 5, 3\n");
    await expect(page.locator(".reply")).toHaveText("Right: (0, 5, 3).");
    await page.keyboard.type("1 2");
    await jugs.press(...Array(6).fill("PageDown"));
    await expect(page.locator(".predict")).toContainText("Level 3");
    expect(await typed(page)).toBe(",,");
    await jugs.button("Finish").click();
    await expect(page.locator(".predict")).toContainText("Wrong entries: 1.");
  });

  test("in Present, arrows give and take back an answer, and Esc leaves", async ({
    jugs,
    page,
  }) => {
    await jugs.open("mode=predict&present=1");
    await expect(page.locator(".entry input").first()).toBeFocused();
    await jugs.press("ArrowRight", "ArrowRight");
    expect(await jugs.values("data-state")).toEqual(["0,0,10", "8,0,2"]);
    await jugs.press("PageUp");
    expect(await jugs.values("data-state")).toEqual(["0,0,10"]);
    await jugs.press("ArrowLeft");
    await expect(page.locator(".reply")).toHaveText("");
    await jugs.press("Escape");
    await expect.poll(() => jugs.fragment).not.toContain("present");
  });

  test("one Enter too many leaves the score", async ({ jugs, page }) => {
    await jugs.open("jugs=1,1,1&mode=predict");
    await guess(page, "1 0 0\n0 1 0\n");
    await expect(page.locator("[data-score]")).toBeFocused();
    await jugs.press("Enter");
    expect(await scoreOf(jugs)).toEqual(["2", "2"]);
  });

  test("it can begin at the link's level", async ({ jugs, page }) => {
    await jugs.open("mode=predict&level=2");
    await jugs.button("Skip to level 2").click();
    await expect(page.locator(".predict")).toContainText("Level 2:");
    await jugs.button("Finish").click();
    expect(await scoreOf(jugs)).toEqual(["0", "9"]);
  });

  test("a phone shows the goal, and above its keyboard the longest reason", async ({
    jugs,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await jugs.open(`${FOUNTAIN}&mode=predict`);
    await expect(page.getByText("4 in any jug")).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 390, height: 380 });
    await jugs.open("mode=predict");
    await guess(page, "5 0 5\n");
    await expect(page.locator(".reply .refusal")).toBeInViewport({ ratio: 1 });
  });
});

test("someone who comes back can continue, on the puzzle that they left", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=3,5,8&mode=pour");
  await page.keyboard.type("cb");
  await page.goto(PAGE.href);
  await jugs.chooseWay("Continue Pour by hand: 3 5 8");
  await jugs.expectAmounts("0,5,3");
});
