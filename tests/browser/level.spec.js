// A level as it happens: the tally, the repeats, and what moves.
import { expect, seededRandom, test } from "./fixture.js";
import { FULL, sample } from "./sample.js";

/** Each level's pours, sorted by a search that shares nothing with the page's. */
function fansOf({ capacities, start, tap, drain }) {
  const jugs = [...capacities.keys()];
  const changed = (state, amounts) => state.map((amount, jug) => amounts[jug] ?? amount);
  const results = (state) => [
    ...jugs.flatMap((from) =>
      jugs
        .filter((to) => to !== from)
        .map((to) => {
          const filled = Math.min(capacities[to], state[from] + state[to]);
          return changed(state, { [from]: state[from] + state[to] - filled, [to]: filled });
        }),
    ),
    ...(tap ? jugs.map((jug) => changed(state, { [jug]: capacities[jug] })) : []),
    ...(drain ? jugs.map((jug) => changed(state, { [jug]: 0 })) : []),
  ];
  const fans = [];
  const met = new Set([`${start}`]);
  for (let level = [start]; level.length > 0; level = fans.at(-1).fresh) {
    const fan = { fresh: [], seen: [], unchanged: 0 };
    for (const state of level) {
      for (const result of results(state)) {
        if (`${result}` === `${state}`) fan.unchanged++;
        else if (met.has(`${result}`)) fan.seen.push(`${result}`);
        else fan.fresh.push(result);
        met.add(`${result}`);
      }
    }
    fans.push(fan);
  }
  return fans;
}

test("the tally and the repeats equal an independent search", async ({ jugs, page }) => {
  const random = seededRandom(11);
  await jugs.open();
  for (let round = 0; round < (FULL ? 16 : 4); round++) {
    const isPlain = round % 2 === 0;
    const capacities = Array.from({ length: isPlain ? 3 : 1 + random(3) }, () =>
      random(isPlain ? 12 : 5),
    );
    const start = isPlain ? [0, 0, capacities[2]] : capacities.map((most) => random(most + 1) - 1);
    const tap = !isPlain && random(2) === 1;
    const drain = !isPlain && random(2) === 1;
    // No jug holds 99, so the search runs to its end.
    const rules = isPlain ? "" : `&start=${start}&tap=${+tap}&drain=${+drain}&any=99`;
    for (const [above, { fresh, seen, unchanged }] of fansOf({
      capacities,
      start,
      tap,
      drain,
    }).entries()) {
      const fragment = `#jugs=${capacities}${rules}&level=${above + 1}&inside=1`;
      await page.evaluate((to) => location.replace(to), fragment);
      const all = (fresh.length + seen.length + unchanged).toLocaleString("en");
      // The last step ends the search, whose own figures then stand there.
      const steps = tap || drain ? "moves" : "pours";
      const tally = fresh.length
        ? `${all} ${steps}: ${fresh.length} new, ${seen.length} seen before, ${unchanged} change nothing`
        : new RegExp(`${steps} tried in all$`);
      await expect(page.locator(".headline"), fragment).toHaveText(tally);
      expect((await jugs.values("data-repeat")).sort(), fragment).toEqual(seen.sort());
    }
  }
});

test("a repeat that is pointed at marks the card that it repeats", async ({ jugs, page }) => {
  await jugs.open("level=2");
  await expect(page.locator(".levels [data-pointed]")).toHaveCount(0);
  await page.locator('[data-repeat="0,0,10"]').first().hover();
  await expect(page.locator("[data-state][data-pointed]")).toHaveAttribute("data-state", "0,0,10");
});

test("with no visited set every state is drawn, until a level is a band", async ({
  jugs,
  page,
}) => {
  await jugs.open("search=bfs-unmarked&level=6");
  await expect(page.locator(".levels .solid")).toHaveCount(1);
  const middles = await page.locator(".levels [data-state]").evaluateAll((all) =>
    all.map((one) => {
      const { y, height } = (one.querySelector(".face") ?? one).getBoundingClientRect();
      return Math.round(y + height / 2);
    }),
  );
  const bands = await page
    .locator(".levels .level-band")
    .evaluateAll((all) => all.map((band) => band.getBoundingClientRect().toJSON()));
  const drawn = bands.map(({ top, bottom }) => middles.filter((y) => y > top && y < bottom).length);
  expect(drawn.slice(0, 6)).toEqual([1, 2, 6, 18, 57, 177]);
  const solid = await page.locator(".levels .solid").boundingBox();
  expect(solid.y).toBeGreaterThan(bands[6].top);
  expect(solid.width).toBeGreaterThan(bands[6].width * 0.75);
  await expect(page.locator(".levels")).not.toContainText("+");
});

test("Pause holds a pour in mid-air, and Play lets it go on", async ({ jugs, page }) => {
  await jugs.openFrozen();
  const glass = page.locator('[data-glass="C"]');
  const resting = await glass.boundingBox();
  await jugs.press("ArrowRight");
  await page.clock.runFor(1300);
  await jugs.button("Pause").click();
  const held = await glass.boundingBox();
  await page.clock.runFor(9000);
  expect(await glass.boundingBox()).toEqual(held);
  await expect(page.locator(".stream")).toBeVisible();
  await jugs.button("Play").click();
  await page.clock.runFor(4100);
  expect(await glass.boundingBox()).toEqual(resting);
  await jugs.expectLevel(1);
});

test("the overview marks the place and the finds, and goes where it is pressed", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=97,103,200");
  const dots = async (kind) =>
    (await page.locator(`.overview .${kind}`).getAttribute("d")).split("M").length - 1;
  expect([await dots("so-far"), await dots("later")]).toEqual([1, 103]);
  await page.locator(".overview .whole").click({ force: true });
  await expect(jugs.main).toHaveAttribute("data-level", /^(99|100)$/);
  expect(String(await dots("so-far"))).toBe((await jugs.values("data-count"))[0]);
});

test("the overview of a large puzzle has its finds from top to bottom", async ({ jugs, page }) => {
  await jugs.open("jugs=9973,10007,19980&level=end");
  await expect(jugs.main).toHaveAttribute("data-done");
  const whole = await page.locator(".overview .whole").boundingBox();
  const finds = await page.locator(".overview .so-far").boundingBox();
  expect(finds.height).toBeGreaterThan(whole.height * 0.9);
});

test("a long route keeps the pour that is being replayed marked and in view", async ({
  jugs,
  page,
}) => {
  await jugs.openFrozen("jugs=97,103,200&level=end");
  await page.locator('[data-c="100"]').click();
  await page.clock.runFor(15_000);
  const now = page.locator(".route .now");
  await expect(now).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator("[data-state]:has(.ring)")).toHaveAttribute(
    "data-state",
    (await now.textContent()).replaceAll(" ", ""),
  );
});

test("the map's only numbers are amounts, and its island is labelled", async ({ jugs, page }) => {
  await jugs.open("level=end&why=3");
  expect((await page.locator(".spot text").allTextContents()).sort()).toEqual([
    "1",
    "10",
    "2",
    "8",
    "9",
  ]);
  await expect(page.locator(".cannot")).toHaveText([
    "0,7,3",
    "7,0,3",
    "3,7,0",
    "7,3,0",
    "3,0,7",
    "0,3,7",
    "Island",
  ]);
});

test("the page stays right under a browser's own translation", async ({ jugs, page }) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest("font, svg")) texts.push(walker.currentNode);
    for (const text of texts) {
      const outer = document.createElement("font");
      const inner = document.createElement("font");
      outer.appendChild(inner).textContent = text.data;
      text.replaceWith(outer);
    }
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [fragment, keys] of sample(
    [
      ["", "PageDown ".repeat(5)],
      ["inside=1&step=pour&search=bfs-late", `${"PageDown ".repeat(9)}End`],
      ["jugs=3,5&tap=1&drain=1&any=4&view=compare", "End Home"],
      ["jugs=97,103,200&why=100", "Escape PageDown End"],
      ["mode=pour", "c a a b PageUp a c"],
      ["mode=predict", "PageDown ".repeat(7)],
    ],
    4,
  )) {
    const screens = [];
    for (const isTranslated of [false, true]) {
      await jugs.openFrozen(fragment);
      const texts = [];
      for (const key of keys.trim().split(" ")) {
        if (isTranslated) await page.evaluate(translate);
        await jugs.press(key);
        await page.clock.fastForward(9000);
        texts.push(await page.locator("#page").textContent());
      }
      screens.push(texts);
    }
    expect(screens[1], fragment).toEqual(screens[0]);
  }
});
