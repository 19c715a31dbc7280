// The queue and the visited set, against searches that share nothing with the page's.
import { expect, seededRandom, test } from "./fixture.js";
import { puzzleOf } from "./random/reference.js";
import { FULL, sample } from "./sample.js";
import { momentsOf } from "./textbook.js";

const SEARCHES = ["bfs", "bfs-late", "bfs-unmarked", "dfs"];
const random = seededRandom(20);
const PUZZLES = [
  "jugs=8,9,10",
  "jugs=3,5&tap=1&drain=1&any=4",
  "jugs=2,3,4,6&goal=1,1,1,3",
  ...Array.from({ length: FULL ? 4 : 1 }, () => [
    `jugs=${1 + random(8)},${2 + random(9)},${6 + random(9)}`,
    `jugs=${1 + random(4)},${2 + random(5)}&tap=1&drain=1&total=99`,
  ]).flat(),
];
const momentsIn = (puzzle, search) =>
  momentsOf(puzzleOf(Object.fromEntries(new URLSearchParams(puzzle))), search);

/** Runs in the page: what its hooks say, at a link if one is given. */
async function readHooks(fragment) {
  if (fragment) {
    location.replace(`#${fragment}`);
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  const all = (selector) => [...document.querySelectorAll(selector)].map((one) => one.dataset);
  return {
    count: Number(all("[data-waiting]")[0].waiting),
    queued: all("[data-queued]").map(({ queued }) => queued),
    cards: all("[data-state]").map(({ state, status }) => `${state} ${status}`),
  };
}

function isSubsequence(some, all) {
  let from = 0;
  return some.every((one) => {
    from = all.indexOf(one, from) + 1;
    return from > 0;
  });
}

/** A long queue may show only its front and its back, and a large tree only some of its cards. */
function expectMoment({ count, queued, cards }, moment, where) {
  const { waiting } = moment;
  const front = waiting.slice(0, Math.max(1, queued.length));
  const ends = [...front.slice(0, -1), waiting.at(-1)];
  const allowed = waiting.length <= 4 ? [waiting] : [front, ...(front.length > 1 ? [ends] : [])];
  expect(count, where).toBe(waiting.length);
  expect(allowed, where).toContainEqual(queued);
  const expected = moment.cards.map(({ state, status }) => `${state} ${status}`);
  const mayBeCut = expected.length > 4 && cards.length > 0;
  if (!mayBeCut || !isSubsequence(cards, expected)) expect(cards, where).toEqual(expected);
}

for (const [turn, search] of SEARCHES.entries()) {
  test(`${search}: the queue and each card's status are right at every position`, async ({
    jugs,
    page,
  }) => {
    await jugs.open();
    for (const puzzle of [PUZZLES[0], ...sample(PUZZLES.slice(1), SEARCHES.length, turn)]) {
      const moments = momentsIn(puzzle, search);
      const isByLevel = ({ position }) => position.startsWith("level");
      const others = moments.filter((moment) => !isByLevel(moment));
      const chosen = [
        ...sample(moments.filter(isByLevel), search === "dfs" ? 5 : 1),
        ...sample(others, Math.ceil(others.length / 10) | 1, turn),
      ];
      for (const moment of chosen) {
        const fragment = `${puzzle}&search=${search}&${moment.position}`;
        expectMoment(await page.evaluate(readHooks, fragment), moment, fragment);
      }
    }
  });

  test(`${search}: the hooks change at once on a step, ahead of the animation`, async ({
    jugs,
    page,
  }) => {
    await jugs.openFrozen(`search=${search}&step=pour&state=1`);
    const moments = momentsIn("jugs=8,9,10", search).filter(({ position }) =>
      position.startsWith("state"),
    );
    for (const moment of moments.slice(1, FULL ? 60 : 12)) {
      await jugs.press("ArrowRight");
      expectMoment(await page.evaluate(readHooks), moment, moment.position);
    }
  });
}

test("the hooks have the whole next level while its first card is still leaving", async ({
  jugs,
  page,
}) => {
  await jugs.openFrozen();
  const levels = momentsIn("jugs=8,9,10", "bfs").filter(({ position }) =>
    position.startsWith("level"),
  );
  for (const { waiting, cards } of levels.slice(1)) {
    await jugs.press("ArrowRight");
    await expect(jugs.button("Pause")).toBeVisible();
    expect(await page.evaluate(readHooks)).toEqual({
      count: waiting.length,
      queued: waiting,
      cards: cards.map(({ state, status }) => `${state} ${status}`),
    });
  }
});

test("depth-first search shows its stack, from the top", async ({ jugs, page }) => {
  await jugs.open("search=dfs&level=2");
  await expect(page.getByRole("region", { name: "Stack" })).toContainText("top");
  await expect(page.getByRole("region", { name: "Queue" })).toHaveCount(0);
  expect(await jugs.values("data-queued")).toEqual(["0,8,2", "8,0,2", "0,0,10"]);
  await jugs.press("End");
  await expect(jugs.caption).toContainText("The stack is empty");
});

/** Runs in the page: the cards that can be seen in the queue and in the tree. */
function readDrawing() {
  const textOf = (card) => card.textContent.trim().replaceAll(" ", ",");
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    queue: all(".lane .card.waiting").map(textOf).join(" "),
    landed: all(".tree-node:not(.to-come)").length,
    current: all(".levels .card.current").map(textOf).join(),
    repeats: all(".dead-end").length,
    isPouring: document.querySelector(".stream") !== null,
  };
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a level plays in the queue's order, within 7 s (motion: ${reducedMotion})`, async ({
    jugs,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await jugs.openFrozen("level=1");
    await jugs.press("ArrowRight");
    const frames = [];
    for (let elapsed = 0; elapsed <= 7000; elapsed += 100) {
      frames.push(await page.evaluate(readDrawing));
      await page.clock.fastForward(100);
    }
    await expect(jugs.button("Play")).toBeVisible();
    const scenes = frames.map(
      ({ current, queue, landed, repeats }) =>
        `from ${current || "none"}; queue ${queue}; ${landed} cards; ${repeats} dropped`,
    );
    expect([...new Set(scenes)]).toEqual([
      "from 8,0,2; queue 0,9,1; 3 cards; 0 dropped",
      "from 8,0,2; queue 0,9,1 0,8,2; 4 cards; 0 dropped",
      "from 8,0,2; queue 0,9,1 0,8,2; 4 cards; 1 dropped",
      "from 8,0,2; queue 0,9,1 0,8,2 8,2,0; 5 cards; 1 dropped",
      "from 0,9,1; queue 0,8,2 8,2,0; 5 cards; 1 dropped",
      "from 0,9,1; queue 0,8,2 8,2,0 8,1,1; 6 cards; 1 dropped",
      "from 0,9,1; queue 0,8,2 8,2,0 8,1,1; 6 cards; 2 dropped",
      "from 0,9,1; queue 0,8,2 8,2,0 8,1,1 1,9,0; 7 cards; 2 dropped",
      "from none; queue 0,8,2 8,2,0 8,1,1 1,9,0; 7 cards; 2 dropped",
    ]);
    // Each card lands only after its pour.
    const landedAtPours = frames.filter(({ isPouring }) => isPouring).map(({ landed }) => landed);
    expect([...new Set(landedAtPours)]).toEqual(reducedMotion === "reduce" ? [] : [3, 4, 5, 6]);
  });
}

test("a screen reader hears the level's story at once, and only once", async ({ jugs, page }) => {
  await jugs.openFrozen("level=1");
  const live = page.locator("p.unseen[aria-live]");
  await jugs.press("ArrowRight");
  const heard = await live.textContent();
  expect(heard).toMatch(
    /level 1 left the queue.*4 new states.*Visited set.*7 states.*from the front: \(0, 8, 2\)/,
  );
  for (let second = 0; second < 7; second++) {
    await page.clock.fastForward(1000);
    expect(await live.textContent()).toBe(heard);
  }
  await jugs.press("End");
  await expect(live).toContainText("The queue is empty, so the search stops");
});

test("with no visited set, the new states of a row stand out from its repeats", async ({
  jugs,
  page,
}) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await jugs.open("search=bfs-unmarked&level=4");
  const fresh = page.locator(".levels .dot:not(.repeat) title");
  await expect(fresh.last()).toHaveText("2, 0, 8");
  await expect(page.locator(".levels .dot.answer:not(.repeat) title")).toHaveText([
    "0, 2, 8",
    "0, 1, 9",
  ]);
});

test("the search with no visited set stops short of a limit that its heading agrees with", async ({
  jugs,
  page,
}) => {
  await jugs.open("search=bfs-unmarked&level=end");
  await expect(jugs.caption).toContainText("One more level would pass the limit of 1,000,000");
  await expect(page.locator(".visited-count")).toContainText("768,016 queued, 12 different");
  await expect(page.locator("[data-waiting]")).toHaveAttribute("data-waiting", "522719");
});

test("the end has no row after the last level, and the whole tree is in view", async ({
  jugs,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await jugs.open("level=4");
  await expect(page.locator(".readout")).toHaveText("Level 4 of 4");
  await jugs.press("ArrowRight");
  await expect(page.locator(".row-name")).toHaveText([0, 1, 2, 3, 4].map((row) => `Level ${row}`));
  await expect(page.locator("[data-state]")).toHaveCount(12);
});
