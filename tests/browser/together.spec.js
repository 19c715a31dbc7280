// The jugs, the queue, the level, the C values and Next are in view together, on every screen.
import { reachable } from "../answers.js";
import { expect, test } from "./fixture.js";
import { sample } from "./sample.js";
import { BEYOND, FOUNTAIN, MILLIONS, SIX_JUGS, THIRDS } from "./views.js";

const NAMED = [
  [390, 664],
  [360, 600],
  [844, 340],
  [683, 325],
  [820, 1106],
  [1024, 640],
  [1366, 657],
  [1920, 1080],
];
const BETWEEN = [
  [430, 739],
  [540, 620],
  [600, 500],
  [740, 360],
  [700, 700],
  [768, 950],
  [960, 470],
  [1100, 560],
  [1280, 720],
];
const LEVELS = {
  "8,9,10": [
    "0,0,10",
    "8,0,2 0,9,1",
    "0,8,2 8,2,0 8,1,1 1,9,0",
    "2,8,0 0,2,8 0,1,9 1,0,9",
    "2,0,8",
  ],
  "3,5,8": [
    "0,0,8",
    "3,0,5 0,5,3",
    "0,3,5 3,5,0 3,2,3",
    "3,3,2 0,2,6",
    "1,5,2 2,0,6",
    "1,0,7 2,5,1",
    "0,1,7 3,4,1",
    "3,1,4 0,4,4",
  ],
};

/** Runs in the page: those of the selectors that match nothing, or something that is not wholly in view. */
function outOfView(selectors) {
  const isInView = (element) => {
    const box = element.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let at = element.parentElement; at; at = at.parentElement)
      if (at.matches(".panel") || getComputedStyle(at).overflow !== "visible")
        frames.push(at.getBoundingClientRect());
    const isWithin = (frame) =>
      box.left > frame.left - 1.5 &&
      box.right < frame.right + 1.5 &&
      box.top > frame.top - 1.5 &&
      box.bottom < frame.bottom + 1.5;
    return box.width > 2 && box.height > 2 && frames.every(isWithin);
  };
  return selectors.filter((selector) => {
    const all = [...document.querySelectorAll(selector)];
    return all.length === 0 || !all.every(isInView);
  });
}

const expectInView = (page, name, selectors) =>
  expect.poll(() => page.evaluate(outOfView, selectors), { message: name }).toEqual([]);
const cards = (states = "") =>
  states
    .split(" ")
    .filter(Boolean)
    .map((state) => `[data-state="${state}"] .face`);
const NEXT = ".controls .primary";

const ANSWERED = [
  [8, 9, 10],
  [13, 17, 20],
  [23, 37, 50],
  [6, 100, 200],
  [97, 103, 200],
];

/** Writes out each run, such as 3–5. */
const withoutRuns = (text) =>
  text.replace(/(\d+)–(\d+)/g, (_, first, last) =>
    Array.from({ length: last - first + 1 }, (_, place) => Number(first) + place).join(" "),
  );

/** The answer in view is all of the amounts, or else their count and the first of them. */
async function expectAnswer(page, amounts) {
  await expectInView(page, `the answer from ${amounts[0]}`, ["[data-answer] b", "[data-copy]"]);
  const shown = withoutRuns(await page.locator("[data-answer] b").textContent()).split(" ");
  const isCut = shown.at(-1) === "…";
  const expected = isCut ? [...amounts.slice(0, Math.max(1, shown.length - 1)), "…"] : amounts;
  expect(shown).toEqual(expected.map(String));
  if (isCut)
    await expect(page.locator("[data-answer]")).toContainText(amounts.length.toLocaleString("en"));
}

async function copied(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.locator("[data-copy]").click();
  await expect(page.locator("[data-copy]")).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

const SCREENS = [...sample(NAMED, 6), ...sample(BETWEEN, BETWEEN.length, 3)];

for (const [turn, [width, height]] of SCREENS.entries()) {
  test.describe(`at ${width}×${height}`, () => {
    const isNamed = NAMED.some((size) => `${size}` === `${width},${height}`);
    test.use({
      viewport: { width, height },
      hasTouch: Math.min(width, height) < 450 && width !== 683,
      contextOptions: { reducedMotion: "reduce" },
    });

    test("every level is in view with its parents, its repeats and the rest", async ({
      jugs,
      page,
    }) => {
      await page.clock.install();
      for (const lang of sample(["en", "ko"], 2, turn)) {
        for (const [capacities, levels] of Object.entries(LEVELS)) {
          await jugs.visit(`jugs=${capacities}&lang=${lang}`);
          const { height: tallest } = await page.locator('[data-glass="C"]').boundingBox();
          expect(tallest).toBeGreaterThanOrEqual(width >= 1024 && isNamed ? 200 : 80);
          for (let level = 0; level <= levels.length; level++) {
            const always = [
              "[data-glass]",
              "[data-c]",
              ".lane",
              ...(levels[level] ? ["[data-queued] .face"] : []),
              ...(level === 0 ? [".rule"] : []),
              ".scrubber input",
              ".readout",
              NEXT,
              ".asking h2",
              ".explorer-head h2",
              ".caption p",
            ];
            const repeats = level >= 2 && levels[level] ? [".dead-end"] : [];
            await expectInView(page, `${capacities} ${lang} level ${level}`, [
              ...always,
              ...repeats,
              ...cards(levels[level]),
              ...cards(levels[level - 1]),
            ]);
            await jugs.press("ArrowRight");
            // A level's story takes seconds, and what counts is the screen after it.
            await page.clock.runFor(50);
            await page.clock.fastForward(20_000);
          }
          expect(
            await page.evaluate(() => [
              document.documentElement.scrollWidth,
              document.documentElement.scrollHeight,
            ]),
          ).toEqual([width, height]);
        }
      }
    });

    if (!isNamed) return;
    test("the answer is in numbers, and Copy copies all of it", async ({ jugs, page, context }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      for (const capacities of sample(ANSWERED, 2, turn)) {
        const amounts = reachable(capacities);
        await jugs.visit(`jugs=${capacities}&level=end`);
        await expectAnswer(page, amounts);
        expect(await copied(page)).toBe(amounts.join(" "));
      }
    });

    test("a huge answer gives its count and its first amounts", async ({ jugs, page, context }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      // The capacities have no common divisor and C = A + B, so B can hold anything.
      const amounts = Array.from({ length: 1_000_004 }, (_, place) => 999_983 + place);
      await jugs.visit(`${MILLIONS}&level=end`);
      await expectAnswer(page, amounts);
      expect((await copied(page)) === amounts.join(" ")).toBe(true);

      await jugs.visit("jugs=1000000007,1000000009,2000000016");
      await expectInView(page, "billions", ["[data-answer] b"]);
      await expect(page.locator("[data-answer]")).toHaveText(/1,000,000,010 .* 1000000007 /);
      await jugs.visit(BEYOND);
      await expectInView(page, "beyond", ["[data-answer] b"]);
      await expect(page.locator("[data-answer] b")).toHaveText(/^\d{15} /);
      await jugs.button("Copy").click();
      await expect(page.locator("dialog .warning")).toContainText("2,000,000");
    });

    test("with four jugs, the header holds every field and the ways in", async ({ jugs, page }) => {
      await jugs.visit(THIRDS);
      await expectInView(page, THIRDS, ["header input", "header .ways"]);
      await jugs.visit(SIX_JUGS);
      await expectInView(page, SIX_JUGS, ["header .ways"]);
      await jugs.chooseWay("Predict");
      await expect(page.locator(".predict")).toBeVisible();
    });

    test("whatever a press changes is in view afterwards", async ({ jugs, page }) => {
      const click = (selector) => () => page.locator(selector).first().click();
      const press =
        (...keys) =>
        () =>
          jugs.press(...keys);
      const isSmall = width < 960 || height < 544;
      const inside = "inside=1&step=pour&state=4&pour=4";
      const parts = {
        tree: cards("0,8,2 2,8,0"),
        queue: ["[data-queued] .face", ".trial.now"],
        code: ["[aria-current]"],
      };
      for (const [fragment, act, changed] of [
        [
          "level=end",
          click('[data-c="9"]'),
          [".why .reason", ".route .chip", ".why-route > button", ...cards("0,1,9")],
        ],
        ["level=end&inside=1", click('[data-c="9"]'), [".route .chip", ".why-route > button"]],
        [`${FOUNTAIN}&inside=1&level=5`, press("PageDown"), [".asking h2", ".outcome > button"]],
        ["level=end", click('[data-c="3"]'), [".why .reason", ".map", ".island.wanted"]],
        [
          "jugs=97,103,200&level=119",
          press("PageDown"),
          ['[data-status="waiting"] .face', ".overview .here", ".ruler"],
        ],
        [
          `${FOUNTAIN}&level=5`,
          press("PageDown"),
          ["[data-state] .answer .face", ".route > * > :last-child"],
        ],
        ["jugs=40,40,5,4&start=40,40,0,0&goal=_,_,2,2", press("End"), [".route > * > :last-child"]],
        ...(isSmall
          ? Object.entries(parts).map(([pane, shown]) => [
              `${inside}&pane=${pane}`,
              press("PageDown"),
              shown,
            ])
          : [[inside, press("PageDown"), Object.values(parts).flat()]]),
        [
          "mode=pour",
          press("c", "a", "a", "b"),
          [...cards("8,0,2 0,8,2"), '[data-c="2"]', ".caption p", ".rule"],
        ],
        [
          "mode=predict",
          press(...Array(5).fill("PageDown")),
          [...cards("8,0,2 0,9,1"), ".card.blank .face", ".reply", ".entry", ".rule"],
        ],
        ["mode=check", click(".mistake button"), [".stage-panel .caption", ".report .verdict"]],
        [
          "jugs=983,991,997,1009,1013,1019&tap=1&drain=1&any=5000",
          press("PageDown"),
          [".search-progress button"],
        ],
      ]) {
        await jugs.visit(fragment);
        await act();
        // On a small screen, what has been opened may take the room of the jugs.
        const isOpened = isSmall && (changed.includes(".map") || fragment.includes("inside"));
        await expectInView(page, fragment, isOpened ? changed : ["[data-glass]", ...changed]);
      }
    });
  });
}

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  for (const [width, height, jugHeight] of [
    [1366, 657, 230],
    [390, 664, 120],
  ]) {
    test.describe(`at ${width}×${height}`, () => {
      test.use({ viewport: { width, height }, hasTouch: width < 450 });

      test("the jugs are large, beside the whole tree of 8 9 10 and its name", async ({
        jugs,
        page,
      }) => {
        for (const lang of ["en", "ko"]) {
          await jugs.visit(`level=end&lang=${lang}`);
          const tree = cards(LEVELS["8,9,10"].join(" "));
          await expectInView(page, lang, [...tree, ".explorer-head h2:not(.unseen) b"]);
          const jug = await page.locator('[data-glass="C"]').boundingBox();
          expect(jug.height).toBeGreaterThanOrEqual(jugHeight);
        }
      });
    });
  }

  test("from 375 to 430 px, Pour gives what was found in numbers", async ({ jugs, page }) => {
    for (const width of [375, 390, 414, 430]) {
      await page.setViewportSize({ width, height: 664 });
      await jugs.visit("jugs=13,17,20&mode=pour");
      await jugs.press("c", "a", "a", "b");
      await expectInView(page, `${width}`, [".amounts-line b"]);
      await expect(page.locator(".amounts-line b")).toHaveText("7 20");
    }
  });

  test("in the narrowest wide window the header shows all three fields", async ({ jugs, page }) => {
    await page.setViewportSize({ width: 960, height: 600 });
    await jugs.open();
    await expectInView(page, "the fields", ["header input"]);
  });

  test("Look inside can be closed on any laptop", async ({ jugs, page }) => {
    for (const width of [960, 1024, 1200, 1264]) {
      await page.setViewportSize({ width, height: 640 });
      await jugs.visit("level=2&inside=1");
      await expectInView(page, `${width}`, [".explorer-head > .icon-only"]);
    }
  });

  test("at 320×225 field C is in view, and Next can be reached", async ({ jugs, page }) => {
    await page.setViewportSize({ width: 320, height: 225 });
    await jugs.open();
    await expectInView(page, "the fields", ["header input", "header .ways"]);
    await page.locator('input[name="C"]').click();
    await jugs.enter("C", "12");
    await page.locator(NEXT).click();
    await jugs.expectAmounts("0,9,3");
  });
});

test.describe("in Present", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  for (const [width, height] of sample(
    [
      [1024, 640],
      [1024, 768],
      [1920, 1080],
    ],
    3,
  )) {
    test(`at ${width}×${height} the room sees all that it needs`, async ({ jugs, page }) => {
      await page.setViewportSize({ width, height });
      for (const [fragment, shown] of [
        ["level=end&reveal=0", cards(LEVELS["8,9,10"].join(" "))],
        ["level=end", cards(LEVELS["8,9,10"].join(" "))],
        ["level=3", ["[data-glass]", "[data-queued] .face", "[data-c]", NEXT]],
        [
          "inside=1&step=pour&state=4&pour=5",
          [...cards("0,8,2 2,8,0"), "[data-queued] .face", "[aria-current]"],
        ],
        [
          "inside=1&step=pour&state=24&pour=3&search=bfs-late",
          ["[data-queued] .face", "[aria-current]"],
        ],
        ["jugs=97,103,200&level=end", ["[data-answer] b"]],
        ["level=end&view=compare&lang=ko", [".comparison tr", ".small-tree"]],
        [
          "jugs=618033988749895,381966011250105,1000000000000000",
          ["[data-answer]", "header button"],
        ],
      ]) {
        await jugs.visit(`${fragment}&present=1`);
        await expectInView(page, fragment, shown);
      }
      const list = await page.locator(".values").boundingBox();
      const header = await page.locator("header").boundingBox();
      expect(header.y).toBeGreaterThanOrEqual(list.y + list.height);
    });
  }

  test("a queue that does not fit counts its middle", async ({ jugs, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await jugs.open("inside=1&step=pour&state=24&pour=3&search=bfs-late&present=1");
    const [length] = await jugs.values("data-waiting");
    const drawn = await jugs.values("data-queued");
    const skipped = await page.locator(".lane > text", { hasText: "+" }).textContent();
    expect(drawn.length + Number(skipped)).toBe(Number(length));
  });
});
