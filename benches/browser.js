// The rows measured in Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/browsers.js";
import { ROOT } from "../scripts/shell.js";
import { benchRun } from "./python.js";
import { compare, duration, median, printRow, requireEqual } from "./table.js";
import { MILLIONS, measure } from "./terminal.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

const PAGE = pathToFileURL(join(ROOT, "dist/index.html")).href;
const SMALL = "jugs=8,9,10&level=2";
const LARGE = `jugs=${MILLIONS}&level=1000000`;
const ROUNDS = 5;

/**
 * Each use gets a new page, so the wasm is compiled and its memory grown every time.
 * @template T
 * @param {Browser} browser
 * @param {(page: Page) => Promise<T>} use
 */
async function inNewPage(browser, use) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/**
 * Runs in the page: the search as it is usually written in JavaScript, with parents kept.
 * @param {number[]} capacities
 */
function plainSearch(capacities) {
  const started = performance.now();
  const [queue, parents, seen] = [[[0, 0, capacities[2]]], [0], new Set([0])];
  for (let head = 0; head < queue.length; head++) {
    for (let from = 0; from < 3; from++) {
      for (let to = 0; to < 3; to++) {
        const amount = Math.min(queue[head][from], capacities[to] - queue[head][to]);
        if (from === to || amount === 0) continue;
        const next = queue[head].slice();
        next[from] -= amount;
        next[to] += amount;
        const key = next[0] * (capacities[1] + 1) + next[1];
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push(next);
        parents.push(head);
      }
    }
  }
  return {
    seconds: (performance.now() - started) / 1000,
    outcome: `${queue.length} ${queue.at(-1)}`,
  };
}

/**
 * Runs in the page: the page's own solver, in the page's own slices.
 * @param {number[]} capacities
 */
async function wasmSearch(capacities) {
  /** @type {typeof import("../www/solver")} */
  const { loadSolver, Study } = Reflect.get(globalThis, "solver");
  await loadSolver();
  const started = performance.now();
  const study = new Study({ jugs: capacities.join() });
  while (study.advance({ search: 0, comparison: false, cheapest: false }, 8));
  const seconds = (performance.now() - started) / 1000;
  const { marked, newest } = study.frame(0, "level", "end");
  return { seconds, outcome: `${marked} ${newest.state}` };
}

/**
 * @param {Browser} browser
 * @param {string} native
 */
async function benchSearch(browser, native) {
  const { build } = await import("vite");
  const lib = {
    entry: join(ROOT, "www/solver/index.ts"),
    name: "solver",
    formats: [/** @type {const} */ ("iife")],
  };
  const [built] = [
    await build({ configFile: false, logLevel: "error", build: { write: false, lib } }),
  ].flat();
  const content = "output" in built ? built.output[0].code : "";
  const [ours, plain] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    const wasm = await inNewPage(browser, (page) =>
      page.addScriptTag({ content }).then(() => page.evaluate(wasmSearch, MILLIONS)),
    );
    const script = await inNewPage(browser, (page) => page.evaluate(plainSearch, MILLIONS));
    requireEqual("The search in Chromium", wasm.outcome, script.outcome);
    ours.push(wasm.seconds);
    plain.push(script.seconds);
  }
  const work = "3,999,972 states in Chromium";
  compare(work, "JavaScript with a `Set`", [median(ours), median(plain)], { faster: 10 });
  compare(work, "native", [median(ours), measure(native, ["study", 1, MILLIONS])[0].seconds], {
    within: 2,
  });
}

/**
 * Runs in the page: does one thing in each frame, and gives the frames' times.
 * @param {{ action: string, frames: number }} job
 */
async function act({ action, frames }) {
  const press = (/** @type {string} */ key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    if (action === "step") press(frame % 2 ? "ArrowLeft" : "ArrowRight");
    if (action === "animation" && frame === 0) press("ArrowRight");
    if (action === "scrub") {
      slider.valueAsNumber = Math.floor(((frame * 0.37) % 1) * Number(slider.max));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    times.push(await new Promise(requestAnimationFrame));
  }
  return /** @type {number[]} */ (times);
}

/** Runs in the page: steps to the next level, and gives the times of all its frames. */
async function playLevel() {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  const times = [performance.now()];
  do times.push(await new Promise(requestAnimationFrame));
  while (document.querySelector(".controls")?.textContent?.includes("Pause"));
  return times;
}

/**
 * Opens the page, waits for its search, and gives a session with its developer tools.
 * @param {Page} page
 * @param {string} fragment
 */
async function open(page, fragment) {
  await page.addInitScript(() => {
    const notes = Object.assign(globalThis, { longestTask: 0, firstFrame: 0 });
    new PerformanceObserver((tasks) => {
      notes.longestTask = Math.max(
        notes.longestTask,
        ...tasks.getEntries().map((task) => task.duration),
      );
    }).observe({ type: "longtask" });
    const watch = () => {
      // The frame that this runs before is the first with jugs in it.
      if (document.querySelector("[data-jug]"))
        setTimeout(() => (notes.firstFrame = performance.now()));
      else requestAnimationFrame(watch);
    };
    watch();
  });
  await page.goto(PAGE);
  await page.waitForFunction("firstFrame > 0");
  await page.waitForTimeout(200);
  await page.evaluate(`longestTask = 0; location.hash = "${fragment}"`);
  await page.waitForSelector(
    `main[data-level="${fragment.split("=").at(-1)}"]:not(:has(progress))`,
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return devtools;
}

/**
 * The main thread's time for each frame of an action, and its longest task since the puzzle was set.
 * @param {Page} page
 * @param {string} fragment
 * @param {string} action
 */
async function cost(page, fragment, action) {
  const devtools = await open(page, fragment);
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )?.value ?? 0;
  const [frames, before] = [100, await busy()];
  await page.evaluate(act, { action, frames });
  return {
    seconds: ((await busy()) - before) / frames,
    longest: Number(await page.evaluate("longestTask")),
  };
}

/** @param {Browser} browser */
async function benchInteraction(browser) {
  let longest = 0;
  for (const action of ["step", "scrub", "animation"]) {
    const runs = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < ROUNDS; round++) {
      const large = await inNewPage(browser, (page) => cost(page, LARGE, action));
      runs[0].push(large.seconds);
      runs[1].push((await inNewPage(browser, (page) => cost(page, SMALL, action))).seconds);
      longest = Math.max(longest, large.longest);
    }
    const work = `A ${action === "animation" ? "frame of a level" : action} at 3,999,972 states`;
    compare(work, "`8 9 10`", [median(runs[0]), median(runs[1])], { within: 1.5 });
  }
  printRow(
    "Tasks over 50 ms in all of those, search included",
    longest ? `up to ${longest} ms` : "none",
    "",
    "",
    `none: ${longest ? "MISSED" : "met"}`,
  );
}

/** @param {Browser} browser */
async function benchFeel(browser) {
  const [firstFrames, gaps] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    await inNewPage(browser, async (page) => {
      const devtools = await open(page, SMALL);
      firstFrames.push(Number(await page.evaluate("firstFrame")) / 1000);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const times = await page.evaluate(playLevel);
      gaps.push(...times.slice(1).map((time, frame) => time - times[frame]));
    });
  }
  // At 60 Hz a frame that takes half as long again has missed its turn.
  const late = gaps.filter((gap) => gap > 25).length / gaps.length;
  printRow("Opening the file to the first usable frame", duration(median(firstFrames)), "", "", "");
  printRow(
    "Late frames in a level, CPU slowed four times",
    `${(late * 100).toFixed(1)}% of ${gaps.length.toLocaleString("en")}`,
    "",
    "",
    `2% or less: ${late <= 0.02 ? "met" : "MISSED"}`,
  );
}

/** @param {string} native */
export async function benchBrowser(native) {
  const browser = await launchChromium();
  try {
    await benchSearch(browser, native);
    await benchInteraction(browser);
    await benchFeel(browser);
    await benchRun(browser);
    return `Chromium ${browser.version()}`;
  } finally {
    await browser.close();
  }
}
