// The one drag, on each thing that has it.
import { expect, PHONE, test } from "./fixture.js";

const MAZE = "sooo-oooo-ooog";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on one place and moves to another. The button is then up, but no release was sent. */
async function dragAndLoseRelease(page, from, to) {
  await page.evaluate(() =>
    addEventListener("pointerup", (event) => event.stopImmediatePropagation(), true),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** `drag` takes the pointer from one point to another. */
async function expectPourInWatch(jugs, drag) {
  const { page } = jugs;
  await jugs.open("level=1");
  const atRest = await jugs.caption.textContent();
  await jugs.expectAmounts("0,9,1");
  await drag(await middleOf(page, '[data-glass="B"]'), await middleOf(page, '[data-glass="A"]'));
  await jugs.expectAmounts("8,1,1");
  await expect(page.getByText("You are pouring")).toBeVisible();
  await expect(jugs.caption).toContainText("You pour B into A, and get (8, 1, 1).");
  expect(jugs.fragment).toBe("jugs=8,9,10&level=1");
  await jugs.button("Back to the search").click();
  await jugs.expectAmounts("0,9,1");
  await expect(jugs.caption).toHaveText(atRest);
}

test("in Watch a dragged jug pours from the state shown, and one press returns", ({ jugs, page }) =>
  expectPourInWatch(jugs, async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }));

test("after a drag of a rim or a click on a row, a clicker's arrows step", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=1");
  const rim = await middleOf(page, '[data-rim="C"]');
  await page.mouse.move(rim.x, rim.y);
  await page.mouse.down();
  await page.mouse.move(rim.x, rim.y + 22, { steps: 2 });
  await page.mouse.up();
  await jugs.press("ArrowDown");
  await expect.poll(() => jugs.fragment).toBe("jugs=8,9,9&level=2");

  await jugs.visit("level=1&view=answers");
  await page.locator('[data-row="12"]').click();
  await jugs.press("ArrowDown");
  await expect.poll(() => jugs.fragment).toBe("jugs=8,9,12&level=2&view=answers");
});

test("a capacity that was typed is kept when another's rim is dragged", async ({ jugs, page }) => {
  await jugs.open();
  await page.locator('input[name="A"]').fill("12");
  const rim = await middleOf(page, '[data-rim="C"]');
  await page.mouse.move(rim.x, rim.y);
  await page.mouse.down();
  await page.mouse.move(rim.x, rim.y + 22, { steps: 2 });
  await page.mouse.up();
  await expect(jugs.main).toHaveAttribute("data-jugs", "12,9,9");
});

test("when a release is lost, hovering changes nothing more", async ({ jugs, page }) => {
  await jugs.open();
  const rim = await middleOf(page, '[data-rim="C"]');
  await dragAndLoseRelease(page, rim, { x: rim.x, y: rim.y + 22 });
  await page.mouse.move(rim.x, rim.y + 120, { steps: 3 });
  await expect.poll(() => jugs.fragment).toBe("jugs=8,9,9&level=0");

  await jugs.visit(`mode=maze&maze=${MAZE}`);
  const cell = (name) => middleOf(page, `[data-cell="${name}"]`);
  await dragAndLoseRelease(page, await cell("1,0"), await cell("1,1"));
  const far = await cell("1,3");
  await page.mouse.move(far.x, far.y, { steps: 3 });
  await expect.poll(() => jugs.fragment).toContain("maze=sooo-xxoo-ooog");

  await jugs.visit("mode=pour");
  const [a, b, c] = await Promise.all(
    [..."ABC"].map((jug) => middleOf(page, `[data-glass="${jug}"]`)),
  );
  await dragAndLoseRelease(page, c, a);
  await page.mouse.move(b.x, b.y, { steps: 3 });
  await jugs.expectAmounts("0,0,10");
});

test("the right button pours nothing", async ({ jugs, page }) => {
  await jugs.open("mode=pour");
  const [a, c] = await Promise.all([..."AC"].map((jug) => middleOf(page, `[data-glass="${jug}"]`)));
  for (const [button, amounts] of [
    ["right", "0,0,10"],
    ["left", "8,0,2"],
  ]) {
    await page.mouse.move(c.x, c.y);
    await page.mouse.down({ button });
    await page.mouse.move(a.x, a.y, { steps: 3 });
    await page.mouse.up({ button });
    await jugs.expectAmounts(amounts);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in Watch a finger can lift a jug straight up, and then carry it across", ({ jugs, page }) =>
    expectPourInWatch(jugs, async (from, to) => {
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", from);
      for (const lift of [15, 35, 60]) await touch("touchMove", { x: from.x, y: from.y - lift });
      await touch("touchMove", { x: to.x, y: from.y - 60 });
      await touch("touchEnd");
    }));

  test("a second finger calls off a pour or a stroke", async ({ jugs, page, context }) => {
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    async function pinch(...selectors) {
      const [first, second, end] = await Promise.all(selectors.map((one) => middleOf(page, one)));
      await touch("touchStart", first);
      await touch("touchStart", first, second);
      await touch("touchMove", end, end);
      await touch("touchEnd");
    }
    await jugs.open("mode=pour");
    await pinch('[data-glass="C"]', '[data-glass="B"]', '[data-glass="A"]');
    await jugs.expectAmounts("0,0,10");
    await jugs.open(`mode=maze&maze=${MAZE}`);
    await pinch('[data-cell="1,0"]', '[data-cell="1,3"]', '[data-cell="1,1"]');
    await expect(page.locator('[data-status="wall"]')).toHaveCount(0);
  });
});
