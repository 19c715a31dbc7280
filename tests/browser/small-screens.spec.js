// What is opened gets the room, and can be worked by finger, by keyboard and by the browser's Back.
import { expect, test } from "./fixture.js";
import { FULL } from "./sample.js";
import { BEYOND, FOUNTAIN } from "./views.js";

const UPRIGHT = { width: 375, height: 553 };
const SIDEWAYS = { width: 667, height: 320 };
const OTHERS = [
  { width: 390, height: 664 },
  { width: 750, height: 342 },
  { width: 844, height: 340 },
];
const BY_POUR = "inside=1&step=pour&state=4&pour=4";

/** Each view, what is read in it, and how many of those must be wholly in sight. */
const READABLE = [
  ["level=3&inside=1", "[data-state] .face", 8],
  ["level=end&view=graph", "[data-vertex] text", 36],
  ["level=end&view=answers", "[data-row]", 19],
  ["level=end&why=3", ".map text.cannot", 7],
  ["level=end&view=table", ".cell text", 12],
  ["level=end&view=compare", ".trees svg", 2],
  ["level=end&view=shortcut", ".circle-walk .tag", 5],
  [`${BY_POUR}&pane=queue`, ".trial", 6],
  [`${BY_POUR}&pane=code&code=python`, ".code code", 5],
  [`${BY_POUR}&pane=code&code=python&search=dfs`, ".code code", 5],
];

/** Runs in the page. */
function countInSight(elements) {
  return elements.filter((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    const frame = element.closest(".scroller, .levels-scroller, .panel").getBoundingClientRect();
    return height > 0 && top >= frame.top - 1 && bottom <= frame.bottom + 1;
  }).length;
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("on a phone", () => {
  test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

  for (const size of [UPRIGHT, SIDEWAYS, ...(FULL ? OTHERS : [])]) {
    test(`every view can be read at ${size.width}×${size.height}`, async ({ jugs, page }) => {
      await page.setViewportSize(size);
      for (const [link, selector, least] of READABLE) {
        await jugs.visit(link);
        expect
          .soft(await jugs.inspect(), link)
          .toMatchObject({ faults: [], scrollHeight: size.height });
        const count = await page.locator(selector).evaluateAll(countInSight);
        expect.soft(count, link).toBeGreaterThanOrEqual(least);
      }
    });
  }

  test("the opening is whole, and what is put away keeps its hooks", async ({ jugs, page }) => {
    await jugs.open();
    expect(await page.locator(".opening p").evaluateAll(countInSight)).toBe(2);
    await jugs.visit("level=1&view=map");
    await expect(page.locator(".stage")).toBeHidden();
    await jugs.expectAmounts("0,9,1");
    expect(await jugs.values("data-queued")).toEqual(["8,0,2", "0,9,1"]);
  });

  test("a table is drawn in however little room", async ({ jugs, page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    for (const puzzle of ["jugs=97,103,200", "jugs=999999999999999,999999999999998,5"]) {
      await jugs.visit(`${puzzle}&level=end&view=table&inside=1`);
      await expect(page.locator(".visited")).toBeVisible();
    }
  });

  test("a tap enlarges thin rows, and the next opens one", async ({ jugs, page }) => {
    await jugs.open("jugs=23,37,60&view=answers");
    const row = page.locator('[data-row="30"]');
    await row.tap();
    expect((await row.boundingBox()).height).toBeGreaterThanOrEqual(24);
    await expect(jugs.main).toHaveAttribute("data-jugs", "23,37,60");
    await row.tap();
    await expect(jugs.main).toHaveAttribute("data-jugs", "23,37,30");
    await expect(page.locator("[data-row]")).toHaveCount(62);
  });

  test("closing a reason, or going Back, returns to the pane", async ({ jugs, page }) => {
    await jugs.open("level=end&inside=1&pane=code");
    const entries = await page.evaluate(() => history.length);
    for (const close of [() => jugs.button("Close").tap(), () => page.goBack()]) {
      await jugs.button("Why not 3?").tap();
      await expect(page.locator(".island.wanted")).toBeVisible();
      expect(await page.evaluate(() => history.length)).toBe(entries + 1);
      await close();
      await expect(page.locator(".code-panel")).toBeVisible();
      await expect(page.locator(".why")).toHaveCount(0);
    }
  });
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test("the table has its numbers beside the code", async ({ jugs, page }) => {
    await jugs.open("present=1&inside=1&level=end&view=table");
    await expect(page.locator(".cell text")).toHaveCount(12);
  });

  test("Present can change the size of a step", async ({ jugs, page }) => {
    await jugs.open("present=1");
    await jugs.button("Menu").click();
    await page.getByLabel("Step size").selectOption({ label: "By pour" });
    await expect(page.locator(".stepping .primary")).toHaveText("Next pour");
  });

  test("a long lesson's QR code is whole on the screen", async ({ jugs, page }) => {
    const scenes = Array(3).fill({ link: "level=1", note: "Pour. ".repeat(55) });
    await jugs.open(`lesson=1.${Buffer.from(JSON.stringify(scenes)).toString("base64url")}`);
    await jugs.button("Share").click();
    await expect(page.locator(".qr")).toBeInViewport({ ratio: 1 });
  });
});

test("the moves tried take room from the code only during a turn", async ({ jugs, page }) => {
  await jugs.open("inside=1&step=pour");
  await expect(page.locator(".trials")).toBeHidden();
  await jugs.press("PageDown");
  await expect(page.locator(".trials")).toBeVisible();
});

test("a rim has a slider's keys, and speaks every digit", async ({ jugs, page }) => {
  await jugs.open();
  const rim = page.getByRole("slider", { name: "Rim of A" });
  for (const [key, capacity] of [
    ["ArrowRight", "9"],
    ["ArrowLeft", "8"],
    ["Home", "1"],
    ["End", "1000000000000000"],
    ["ArrowLeft", "999999999999999"],
  ]) {
    await rim.press(key);
    await expect(rim).toHaveAttribute("aria-valuetext", capacity);
  }
});

test("in the dark, a gap of All answers has 3 to 1 against the panel", async ({ jugs, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await jugs.open("view=answers");
  async function luminance(selector, property) {
    const read = (element, name) => getComputedStyle(element)[name];
    const colour = await page.locator(selector).evaluate(read, property);
    const linear = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  }
  const gap = await luminance(".spans", "fill");
  expect(gap / (await luminance(".explorer", "backgroundColor"))).toBeGreaterThanOrEqual(3);
  expect((await luminance(".runs", "fill")) / gap).toBeGreaterThanOrEqual(3);
});

test("with a tap, no sentence calls a step a pour", async ({ jugs }) => {
  const links = ["level=2", "level=end", "state=2&step=pour", "state=2&search=dfs", "view=compare"];
  for (const link of links) {
    await jugs.visit(`${FOUNTAIN}&inside=1&${link}`);
    const sentences = jugs.main.locator(".caption, .headline, .controls, .trials, figcaption");
    expect((await sentences.allTextContents()).join(), link).not.toMatch(
      /\bpours?\b(?! [A-F] into)/i,
    );
  }
});

test("Share saves the view that is open, or else the levels", async ({ jugs }) => {
  for (const [link, name] of [
    ["view=table", "table"],
    [BEYOND, "shortcut"],
    [`${BEYOND}&reveal=0`, "levels"],
    ["jugs=97,103,200&level=end&view=graph", "levels"],
  ]) {
    await jugs.visit(link);
    await jugs.button("Share").click();
    expect((await jugs.download("Save this picture as SVG")).path).toMatch(`-${name}.svg`);
  }
});
