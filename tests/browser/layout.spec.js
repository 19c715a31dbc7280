// No view overlaps, is cut off or scrolls, on any screen and in either language.
import { expect, PHONE, test } from "./fixture.js";
import { sample } from "./sample.js";
import { MILLIONS, OVERLAYS, SIX_JUGS, VIEWS } from "./views.js";

const SCREENS = [
  [1366, 768],
  [1024, 640],
  [820, 1106],
  [844, 340],
  [360, 600],
];
const PROJECTORS = [
  [1024, 768],
  [1920, 1080],
];
const INSIDE = ["8,9,10", "3,5,8", "97,103,200"].flatMap((capacities) =>
  ["levels", "answers", "map", "table", "compare", "shortcut"].map((view) => [
    `jugs=${capacities}&inside=1&view=${view}&state=11&pour=4`,
  ]),
);
const ODD_SHAPES = ["1,1,1", "200,200,1", "200,3,17"].flatMap((capacities) =>
  ["levels", "answers", "map", "table"].map((view) => [
    `jugs=${capacities}&level=end&view=${view}`,
  ]),
);

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A sample holds each view in one language, on one of the screens. */
function inBothLanguages(views, turn) {
  return sample(views, SCREENS.length, turn).flatMap(([fragment, act], place) =>
    sample(["en", "ko"], 2, place).map((lang) => [`${fragment}&lang=${lang}`, act]),
  );
}

/** Shows a view, checks what must hold on every screen, and gives the measurements. */
async function inspectView(jugs, fragment, act) {
  const { page } = jugs;
  await jugs.visit(fragment);
  await act?.(page);
  await page.evaluate(() => scrollTo(0, 0));
  const report = await jugs.inspect();
  expect.soft(report.faults, fragment).toEqual([]);
  expect.soft(report.scrollWidth, fragment).toBe(page.viewportSize().width);
  return report;
}

for (const [turn, [width, height]] of SCREENS.entries()) {
  test(`at ${width}×${height} nothing overlaps, is cut off or scrolls`, async ({ jugs, page }) => {
    await page.setViewportSize({ width, height });
    for (const [fragment, act] of inBothLanguages([...VIEWS, ...INSIDE, ...ODD_SHAPES], turn)) {
      const { scrollHeight } = await inspectView(jugs, fragment, act);
      expect.soft(scrollHeight, fragment).toBe(height);
    }
  });
}

for (const [turn, [width, height]] of PROJECTORS.entries()) {
  test(`Present at ${width}×${height} needs no scrolling, and reads from the back row`, async ({
    jugs,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    // Numbers of 7 digits or more, and the labels of six jugs, cannot be that large.
    const views = [...VIEWS, ...INSIDE].filter(
      ([fragment]) => !/embed|\d{7}/.test(fragment) && !fragment.startsWith(SIX_JUGS),
    );
    const measured = new Set();
    for (const [fragment, act] of inBothLanguages(views, 2 * turn)) {
      const report = await inspectView(jugs, `${fragment}&present=1`, act);
      expect.soft(report.scrollHeight, fragment).toBe(height);
      expect.soft(report.smallestText, fragment).toBeGreaterThanOrEqual(20);
      for (const [place, size] of Object.entries(report.smallestAmounts)) {
        expect.soft(size, `${fragment} ${place}`).toBeGreaterThanOrEqual(32);
        measured.add(place);
      }
    }
    expect([...measured].sort()).toEqual(["onCards", "onJugs", "onTiles"]);
  });
}

test("the last of two million levels can be read in the overview", async ({ jugs, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await jugs.open(`${MILLIONS}&level=1`);
  await expect(page.locator(".overview text").last()).toHaveText("≈2e6");
  expect((await jugs.inspect()).smallestText).toBeGreaterThan(11);
});

test("at 200% zoom nothing overlaps or scrolls sideways", async ({ jugs, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [fragment, act] of inBothLanguages(VIEWS, 0)) {
    const { smallestText } = await inspectView(jugs, fragment, act);
    expect.soft(smallestText, fragment).toBeGreaterThan(11);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const TARGETS =
    "button:not(.tile), select, a, textarea, input:not([type=checkbox], [type=file]), label:is(.option, .file), [role=button]";

  async function expectLargeTargets(page, fragment) {
    await expect(page.locator(TARGETS), fragment).not.toHaveCount(0);
    const small = await page.locator(TARGETS).evaluateAll((targets) =>
      targets
        .map((target) => [target.ariaLabel ?? target.textContent, target.getBoundingClientRect()])
        .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.9)
        .map(([label, { width, height }]) => `${label}: ${width}×${height}`),
    );
    expect.soft(small, fragment).toEqual([]);
  }

  test("nothing scrolls sideways, and targets are 44 px", async ({ jugs, page }) => {
    for (const [fragment, act] of inBothLanguages(VIEWS, 2)) {
      await inspectView(jugs, fragment, act);
      await expectLargeTargets(page, fragment);
    }
    for (const [fragment, act] of sample(OVERLAYS, 2)) {
      await jugs.open(fragment);
      await act(page);
      await expectLargeTargets(page, fragment);
      const scrollsSideways = await page
        .locator("dialog, html")
        .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
      expect(scrollsSideways, fragment).toBe(false);
    }
  });
});
