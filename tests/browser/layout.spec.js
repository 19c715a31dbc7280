import { expect, PHONE, test } from "./fixture.js";
import { inspect } from "./inspect.js";
import { OVERLAYS, VIEWS } from "./views.js";

async function* inspected(jugs, page, views, extra = "") {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const lang of ["en", "ko"]) {
    for (const [fragment, act] of views) {
      const name = `${fragment}&lang=${lang}${extra}`;
      await jugs.visit(name);
      await act?.(page);
      await page.evaluate(() => scrollTo(0, 0));
      const report = await page.evaluate(inspect);
      expect.soft(report.faults, name).toEqual([]);
      expect.soft(report.scrollWidth, name).toBe(page.viewportSize().width);
      yield [name, report];
    }
  }
}

const INSIDE = ["8,9,10", "3,5,8", "97,103,200"].flatMap((capacities) =>
  ["levels", "map", "table", "compare", "shortcut"].map((view) => [
    `jugs=${capacities}&inside=1&view=${view}&state=11&pour=4`,
  ]),
);
const ODD_SHAPES = ["1,1,1", "200,200,1", "200,3,17"].flatMap((capacities) =>
  ["levels", "map", "table"].map((view) => [`jugs=${capacities}&level=end&view=${view}`]),
);

for (const [width, height] of [
  [1366, 768],
  [1024, 640],
  [820, 1106],
  [844, 340],
  [360, 600],
]) {
  test(`at ${width}×${height} nothing overlaps, is cut off or scrolls`, async ({ jugs, page }) => {
    await page.setViewportSize({ width, height });
    for await (const [name, { scrollHeight }] of inspected(jugs, page, [
      ...VIEWS,
      ...INSIDE,
      ...ODD_SHAPES,
    ])) {
      expect.soft(scrollHeight, name).toBe(height);
    }
  });
}

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`Present at ${width}×${height} needs no scrolling, and reads from the back row`, async ({
    jugs,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    // Numbers of 15 digits cannot be that large.
    const views = [...VIEWS, ...INSIDE].filter(([fragment]) => !/embed|\d{15}/.test(fragment));
    for await (const [name, report] of inspected(jugs, page, views, "&present=1")) {
      expect.soft(report.scrollHeight, name).toBe(height);
      expect.soft(report.smallestText, name).toBeGreaterThanOrEqual(20);
      expect.soft(report.smallestAmount, name).toBeGreaterThanOrEqual(32);
    }
  });
}

test("at 200% zoom nothing overlaps or scrolls sideways", async ({ jugs, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for await (const [name, { smallestText }] of inspected(jugs, page, VIEWS))
    expect.soft(smallestText, name).toBeGreaterThan(11);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function expectLargeTargets(page, name) {
    const small = await page
      .locator(
        "button:not(.tile), select, a, textarea, input:not([type=checkbox], [type=file]), label:is(.option, .file), [role=button]",
      )
      .evaluateAll((all) =>
        all
          .map((target) => [target.ariaLabel ?? target.textContent, target.getBoundingClientRect()])
          .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9)
          .map(([label, { width, height }]) => `${label}: ${width}×${height}`),
      );
    expect.soft(small, name).toEqual([]);
  }

  test("nothing scrolls sideways, and targets are 44 px", async ({ jugs, page }) => {
    for await (const [name] of inspected(jugs, page, VIEWS)) await expectLargeTargets(page, name);
    for (const [fragment, act] of OVERLAYS) {
      await jugs.open(fragment);
      await act(page);
      await expectLargeTargets(page, fragment);
      expect(
        await page
          .locator("dialog, html")
          .evaluateAll((all) => all.every((box) => box.scrollWidth <= box.clientWidth)),
      ).toBe(true);
    }
  });
});
