import axe from "axe-core";
import { expect, PHONE, test } from "./fixture.js";
import { OVERLAYS, VIEWS } from "./views.js";

async function expectNoViolations(jugs, page, lang, views) {
  await page.addInitScript(axe.source);
  for (const [fragment, act] of views) {
    await jugs.visit(`${fragment}&lang=${lang}`);
    await act?.(page);
    await expect(page.locator(".unlit")).toHaveCount(0);
    // Of WCAG 2.2 AA, only the size of targets is off by default.
    const { violations } = await page.evaluate(() =>
      axe.run({ rules: { "target-size": { enabled: true } } }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    expect.soft(found, fragment).toEqual([]);
    if (lang === "ko") {
      const prose = await page.locator("body").evaluate((live) => {
        const body = live.cloneNode(true);
        const notProse = "code, textarea, .variables, option, dt, script, noscript, [lang=en]";
        for (const code of body.querySelectorAll(notProse)) code.remove();
        return (
          body.textContent +
          [...body.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel)
        );
      });
      expect
        .soft(prose.replace(/seen|move|abc|Python|Java|[A-Z]{2,}/g, ""), fragment)
        .not.toMatch(/[a-z]{3}/);
    }
  }
}

// Contrast goes by the theme and names by the language, so each theme needs only one language.
for (const [lang, theme, media] of [
  ["en", "light", {}],
  ["ko", "dark", { colorScheme: "dark" }],
]) {
  test(`axe finds nothing in any view: ${lang}, ${theme}`, async ({ jugs, page }) => {
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await expectNoViolations(jugs, page, lang, [...VIEWS, ...OVERLAYS]);
  });
}

test("axe finds nothing in forced colours", async ({ jugs, page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await expectNoViolations(
    jugs,
    page,
    "en",
    VIEWS.filter((_, place) => place % 3 === 0),
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("axe finds nothing in any view, in Korean", async ({ jugs, page }) => {
    await expectNoViolations(jugs, page, "ko", [...VIEWS, ...OVERLAYS]);
  });
});

test("everything that takes the focus shows it", async ({ jugs, page }) => {
  await jugs.open("inside=1&level=2");
  const seen = [];
  for (let presses = 0; presses < 60 && seen.at(-1) !== "Keys"; presses++) {
    await jugs.press("Tab");
    const [name, isShown] = await page.evaluate(() => {
      const { activeElement: focused } = document;
      const face = focused.querySelector(":scope > .face");
      const isMarked = face
        ? getComputedStyle(face).strokeWidth === "4px"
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
