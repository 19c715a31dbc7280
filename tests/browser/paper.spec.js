import { expect, test } from "./fixture.js";

/** The textbook search, and its queue once the start and level 1 have been poured from. */
function searchOf(capacities) {
  const queue = [{ state: [0, 0, capacities[2]], level: 0 }];
  const visited = new Set([`${queue[0].state}`]);
  const levels = [];
  let waiting;
  while (queue.length > 0) {
    if (queue[0].level === 2) waiting ??= queue.map(({ state }) => state);
    const { state, level } = queue.shift();
    levels[level] = [...(levels[level] ?? []), state];
    for (const [from, to] of ["01", "02", "10", "12", "20", "21"]) {
      const amount = Math.min(state[from], capacities[to] - state[to]);
      const next = [...state];
      next[from] -= amount;
      next[to] += amount;
      if (!visited.has(`${next}`)) queue.push({ state: next, level: level + 1 });
      visited.add(`${next}`);
    }
  }
  return { levels, waiting };
}

const written = (states) => states.map((state) => `(${state.join(", ")})`).join(", ");

async function classKey(jugs, page, capacities, seed) {
  await jugs.open(`jugs=${capacities}`);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await jugs.button("Share").click();
  await page.getByLabel("Students").fill("61");
  await expect(page.locator("dialog [role=alert]")).toContainText("from 1 to 60");
  await page.getByLabel("Students").fill("60");
  await page.getByLabel("Seed").fill(seed);
  await jugs.button("Print a class set").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("article")).toHaveCount(61);
  return page
    .locator(".class-key tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent)),
    );
}

test("a class set has different puzzles, and a key that equals an independent search", async ({
  jugs,
  page,
}) => {
  const key = await classKey(jugs, page, "8,9,10", "7");
  expect(await classKey(jugs, page, "8,9,10", "7")).toEqual(key);
  const puzzles = [...key, ...(await classKey(jugs, page, "8,9,10", "8"))].map((row) => row[0]);
  expect(new Set(puzzles).size).toBe(120);
  for (const [rows, depth] of [
    [key, 4],
    [await classKey(jugs, page, "3,5,8", "1"), 7],
  ]) {
    expect(new Set(rows.map(([capacities]) => capacities)).size).toBe(60);
    for (const [capacities, ...given] of rows) {
      const { levels, waiting } = searchOf(capacities.split(" ").map(Number));
      const amounts = levels.flat().flatMap(([a, , c]) => (a === 0 ? [c] : []));
      expect(given).toEqual([
        levels.map((states, level) => `${level}: ${written(states)}`).join("; "),
        amounts.sort((one, other) => one - other).join(" "),
        written(waiting),
      ]);
      expect(Math.abs(levels.length - 1 - depth)).toBeLessThanOrEqual(1);
    }
  }
});

test("a class key is legible, and is printed again if the browser asks twice", async ({
  jugs,
  page,
}) => {
  await classKey(jugs, page, "8,9,10", "1");
  await page.evaluate(() => {
    for (const type of ["afterprint", "beforeprint"]) dispatchEvent(new Event(type));
  });
  await page.emulateMedia({ media: "print" });
  const states = await page
    .locator(".class-key .unbroken")
    .evaluateAll((all) =>
      all.map((state) => [state.getClientRects().length, getComputedStyle(state).fontSize]),
    );
  expect([...new Set(states.map(String))]).toEqual(["1,13.3333px"]);

  await page.emulateMedia({ media: "screen" });
  await jugs.press("Escape");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("article")).toHaveCount(2);
});

test("a worksheet hides the depth, and its key has every right answer", async ({ jugs, page }) => {
  const print = async (fragment) => {
    await jugs.visit(fragment);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  };
  for (const capacities of ["1,1,1", "8,9,10", "3,5,8"]) {
    await print(`jugs=${capacities}`);
    await expect(page.locator(".box")).toHaveCount(32);
  }
  await print("jugs=24,13,11,5&start=24,0,0,0&goal=8,8,8,0");
  const key = page.locator("article").last();
  const rows = await key.locator(".crowded").allTextContents();
  expect(Math.max(...rows.map((row) => row.split("(").length - 1))).toBe(67);
  await expect(key).not.toContainText("no other state can be reached");
});
