import axe from "axe-core";
import { expect, PHONE, test } from "./fixture.js";
import { sample } from "./sample.js";
import { OVERLAYS, VIEWS } from "./views.js";

const EVERY_VIEW = [...VIEWS, ...OVERLAYS];

// Contrast goes by the theme and names by the language, so each theme needs only one language.
const SETTINGS = [
  { name: "in English", lang: "en", options: {} },
  { name: "in Korean, in the dark theme", lang: "ko", options: { colorScheme: "dark" } },
  { name: "in Korean, on a phone", lang: "ko", options: PHONE },
];

async function violationsIn(page) {
  // Of WCAG 2.2 AA, only the size of targets is off by default.
  const rules = { "target-size": { enabled: true } };
  return page.evaluate(async (rules) => {
    // Describing each element that passes, and sending that back, would only take time.
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
  }, rules);
}

/** Runs in the page: all that is read or spoken, but for code and what is marked as English. */
function proseOf(liveBody) {
  const body = liveBody.cloneNode(true);
  const notProse =
    "code, .pce-wrapper, textarea, .variables, option, dt, script, noscript, [lang=en]";
  for (const code of body.querySelectorAll(notProse)) code.remove();
  const labels = [...body.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel);
  return body.textContent + labels.join();
}

async function expectNoEnglish(page, fragment) {
  const prose = await page.locator("body").evaluate(proseOf);
  const untranslated = /min\(|seen|move|abc|Python|Java|[A-Z]{2,}/g;
  expect.soft(prose.replace(untranslated, ""), fragment).not.toMatch(/[a-z]{3}/);
}

async function expectAccessible(jugs, lang, views) {
  const { page } = jugs;
  await page.addInitScript(axe.source);
  for (const [fragment, act] of views) {
    await jugs.visit(`${fragment}&lang=${lang}`);
    await act?.(page);
    expect.soft(await violationsIn(page), fragment).toEqual([]);
    if (lang === "ko") await expectNoEnglish(page, fragment);
  }
}

for (const [turn, { name, lang, options }] of SETTINGS.entries()) {
  test.describe(name, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    // A sample holds every view, each in one of the settings.
    test("axe finds nothing in the views", async ({ jugs }) => {
      await expectAccessible(jugs, lang, sample(EVERY_VIEW, SETTINGS.length, turn));
    });
  });
}

test("axe finds nothing in forced colours", async ({ jugs, page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  // Forced colours change only the palette, so a third of the views will do.
  const views = VIEWS.filter((_, index) => index % 3 === 0);
  await expectAccessible(jugs, "en", sample(views, 4, 1));
});

test("everything that takes the focus shows it", async ({ jugs, page }) => {
  await jugs.open("inside=1&level=2");
  const seen = [];
  for (let presses = 0; presses < 70 && seen.at(-1) !== "Keys"; presses++) {
    await jugs.press("Tab");
    const [name, isShown] = await page.evaluate(() => {
      const { activeElement: focused } = document;
      const face = focused.matches("g") && focused.querySelector(".face, .handle");
      const strokeWidth = focused.matches("[data-place]") ? "2px" : "4px";
      const isMarked = face
        ? getComputedStyle(face).strokeWidth === strokeWidth
        : getComputedStyle(focused).outlineStyle !== "none";
      return [focused.ariaLabel ?? focused.textContent, isMarked];
    });
    expect(isShown, name).toBe(true);
    seen.push(name);
  }
  expect(seen).toEqual(
    expect.arrayContaining(["Capacity of A", "Map", "Kind of search", "C = 3: not yet", "Keys"]),
  );
});
