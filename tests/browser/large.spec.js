import { expect, seededRandom, test } from "./fixture.js";
import { FULL, sample } from "./sample.js";
import { BEYOND, MILLIONS } from "./views.js";

const elements = (page) => page.evaluate(() => document.querySelectorAll("*").length);

/** The height of each of the ruler's bars, as a share of the most that it can be. */
async function barShares(page) {
  const track = Number(await page.locator(".ruler .track").getAttribute("height"));
  const bars = await page.locator(".ruler .marks").getAttribute("d");
  return [...bars.matchAll(/v-([\d.]+)/g)].map(([, height]) => height / (track - 3));
}

test("the ruler does not look solid where amounts are missing", async ({ jugs, page }) => {
  await jugs.open("jugs=998,1002,2000&level=end");
  await expect(jugs.main).toHaveAttribute("data-done");
  expect(Math.max(...(await barShares(page)))).toBeLessThan(0.6);
  await jugs.open("jugs=9973,10007,19980&level=1000");
  await jugs.expectLevel(1000);
  expect(Math.max(...(await barShares(page)))).toBeLessThan(0.5);
});

test("four million states are searched, and only what is visible is drawn", async ({
  jugs,
  page,
}) => {
  for (const view of sample(["levels", "map", "table"], 3)) {
    await jugs.open(`${MILLIONS}&level=end&inside=1&view=${view}`);
    await expect(jugs.main).toHaveAttribute("data-done");
    await expect(page.locator("[data-count]")).toHaveAttribute("data-count", "1000004");
    await expect(page.locator("p.unseen[aria-live]")).toContainText("3,999,972 states");
    expect(await elements(page)).toBeLessThan(1000);
  }
  const [found] = await jugs.values("data-found");
  expect(found).toBe(Array.from({ length: 1000 }, (_, at) => 999983 + at).join(" "));
  await expect(page.locator("[data-answer]")).toHaveText(
    /^Answer, 1,000,004 amounts: 999983 999984 [\d ]*…$/,
  );
  await expect(page.locator(".ruler")).toHaveAccessibleName(/1,000,004 amounts marked/);
  // Every amount in the upper half is an answer, so the bars there are as high as they can be.
  const shares = await barShares(page);
  expect(shares.length).toBeGreaterThan(120);
  expect(shares.slice(1).filter((share) => share < 0.99)).toEqual([]);
  await jugs.button("Levels").click();
  await page.locator("[type=range]").fill("1500000");
  await expect(page.locator('[data-status="waiting"]').last()).toBeInViewport({ ratio: 0.99 });
  await page
    .locator(".levels-scroller")
    .evaluate((box) => new Promise(requestAnimationFrame).then(() => box.scrollTo(0, 0)));
  await expect(page.locator('[data-state="0,0,1999986"]')).toBeInViewport();
});

const PAST_THE_LIMIT = "jugs=983,991,997,1009,1013,1019&tap=1&drain=1&goal=500,500,500,500,500,0";

test("a long search shows progress, can be stepped at once, cancelled and resumed", async ({
  jugs,
  page,
}) => {
  await jugs.open();
  await page.evaluate((fragment) => location.assign(`#${fragment}`), PAST_THE_LIMIT);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await jugs.press("ArrowRight", "ArrowRight");
  await jugs.expectLevel(2);
  await jugs.button("Cancel").click();
  const stopped = await page.locator(".search-progress > span").textContent();
  await jugs.press("ArrowLeft");
  await page.waitForTimeout(500);
  await expect(page.locator(".search-progress > span")).toHaveText(stopped);
  await jugs.button("Resume").click();
  await expect(jugs.button("Cancel")).toBeVisible();
  await expect(page.locator(".search-progress > span")).not.toHaveText(stopped);
});

test("a resumed search goes on to the limit, and says so", { tag: "@full" }, async ({ jugs }) => {
  await jugs.open(PAST_THE_LIMIT);
  await jugs.button("Cancel").click();
  await jugs.button("Resume").click();
  await jugs.press("End");
  await expect(jugs.caption).toContainText("going on would pass its limit of 5,000,000 states", {
    timeout: 120_000,
  });
});

test("past the limit there are still the count, the first amounts and membership", async ({
  jugs,
  page,
}) => {
  await jugs.open(BEYOND);
  await expect(page.locator("[data-count]")).toHaveAttribute("data-count", "76393202250022");
  await expect(page.locator("[data-answer]")).toContainText("618033988749895 618033988749900");
  await expect(jugs.caption).toContainText("more than 5,000,000 states");
  for (const [amount, reply] of [
    ["700000000000005", "C can hold"],
    ["700000000000001", "multiples of 5"],
  ]) {
    await page.getByLabel("Can C hold").fill(amount);
    await jugs.press("Enter");
    await expect(page.locator(".why")).toContainText(reply);
  }
});

test("the walk's answer stands beside the search's", async ({ jugs, page }) => {
  await jugs.open("view=shortcut");
  await expect(page.locator(".shortcut dd b")).toHaveText(["1 2 8 9 10", "1 2 8 9 10"]);
  await expect(page.locator(".shortcut .spot")).toHaveCount(6);
});

const exposeMemory = (page) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      globalThis.wasmMemory = (made.instance ?? made).exports.memory;
      return made;
    };
  });

/** The solver's allocator does not know of these pages, so they are as good as refused. */
const leaveOnly32MiB = (page) =>
  page.evaluate(() =>
    wasmMemory.grow((2 ** 29 - 2 ** 25 - wasmMemory.buffer.byteLength) / 2 ** 16),
  );

test("all the searches together stay within 512 MiB, and one that would not says why it stops", {
  tag: "@full",
}, async ({ jugs, page }) => {
  const widest =
    "983000000000001,991000000300000,997000020000000,100900000000000,101300007000000,101900900000000";
  await exposeMemory(page);
  await jugs.open(
    `jugs=${widest}&tap=1&drain=1&goal=500,500,500,500,500,0&minimize=poured&search=dfs&view=compare`,
  );
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 170_000 });
  await expect(page.locator(".explorer")).toContainText("(out of memory)");
  expect(await page.evaluate(() => wasmMemory.buffer.byteLength)).toBeLessThanOrEqual(2 ** 29);
  await page.evaluate((fragment) => location.replace(`#${fragment}&level=end`), MILLIONS);
  await expect(page.locator("[data-count]")).toHaveAttribute("data-count", "1000004");
});

test("where the browser gives less, the levels so far stay", async ({ jugs, page }) => {
  await exposeMemory(page);
  await jugs.open();
  await leaveOnly32MiB(page);
  await page.evaluate((fragment) => location.replace(`#${fragment}&level=end`), MILLIONS);
  await expect(page.locator("main [role=alert]")).toContainText("Out of memory");
  await expect(jugs.caption).toContainText("for want of memory");
  const [level] = await jugs.values("data-level");
  expect(Number(level)).toBeGreaterThan(10_000);
  await jugs.press("ArrowLeft", "ArrowLeft");
  await jugs.expectLevel(level - 1);
});

test("a search that runs out of memory does not say that its goal is impossible", async ({
  jugs,
  page,
}) => {
  await exposeMemory(page);
  await jugs.open();
  await leaveOnly32MiB(page);
  // The goal takes 1,399,988 moves.
  for (const goal of ["any=1", "any=1&minimize=poured"]) {
    await page.evaluate(
      (hash) => location.replace(hash),
      `#jugs=999983,1000003&tap=1&drain=1&${goal}&level=end`,
    );
    await expect(page.locator(".goal")).toContainText("ran out of memory before it could tell");
    await expect(page.locator(".goal")).not.toContainText("cannot be done");
  }
});

test("a report on a huge puzzle is short", async ({ jugs, page }) => {
  await jugs.open(`${MILLIONS}&mode=check`);
  await jugs.button("Paste an output").click();
  await page.locator("textarea").fill("0 1 2");
  await jugs.press("Enter");
  await expect(page.locator(".faults")).toContainText("Missing 999983");
  expect(await elements(page)).toBeLessThan(1000);
});

test("over many puzzles, wasm memory and the DOM stop growing", async ({ jugs, page, context }) => {
  await exposeMemory(page);
  await jugs.open();
  const devtools = await context.newCDPSession(page);
  async function openManyPuzzles() {
    const random = seededRandom(7);
    for (let round = 0; round < (FULL ? 250 : 30); round++) {
      const size = round % 10 === 0 ? 100_000 : 200;
      const a = random(size);
      const b = random(size);
      await page.evaluate(
        async (fragment) => {
          location.replace(fragment);
          await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
          do await new Promise((resolve) => setTimeout(resolve));
          while (!document.querySelector("main[data-done]"));
        },
        `#jugs=${a},${b},${a + b}&level=end`,
      );
    }
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    return { nodes, bytes: await page.evaluate(() => wasmMemory.buffer.byteLength) };
  }
  const first = await openManyPuzzles();
  const second = await openManyPuzzles();
  expect(second.bytes).toBe(first.bytes);
  expect(second.nodes).toBeLessThanOrEqual(first.nodes + 20);
});
