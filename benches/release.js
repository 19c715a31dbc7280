// The rows that the first release's benchmark had, each measured in turns with that release.
import { join } from "node:path";
import { launchChromium } from "../scripts/browsers.js";
import { outputOf } from "../scripts/shell.js";
import { targetFolder } from "../scripts/wasm.js";
import { BASELINE, baselineFolder, baselinePage } from "./baseline.js";
import { solverScript, wasmSearch } from "./browser.js";
import { benchFirstFrame, cost, LARGE, lateShare, SMALL, slowedGaps } from "./feel.js";
import { inNewPage, PAGE } from "./pages.js";
import { compare, duration, median } from "./table.js";
import { buildNative, MILLIONS, timeOnAllInputs } from "./terminal.js";

const ROUNDS = 9;

/**
 * Gives the median of each figure, for today's build and then for the release.
 * @param {(side: number) => number[] | Promise<number[]>} measure
 * @returns {Promise<[number, number][]>}
 */
async function inTurns(measure) {
  const runs = [/** @type {number[][]} */ ([]), /** @type {number[][]} */ ([])];
  for (let round = 0; round < 2 * ROUNDS; round++) runs[round % 2].push(await measure(round % 2));
  const middle = (/** @type {number} */ side, /** @type {number} */ figure) =>
    median(runs[side].map((run) => run[figure]));
  return runs[0][0].map((_, figure) => [middle(0, figure), middle(1, figure)]);
}

/** @type {(work: string, pair: [number, number], format?: (value: number) => string) => void} */
const row = (work, pair, format = duration) => compare(work, BASELINE, pair, { within: 1 }, format);

/**
 * Runs in the page: `wasmSearch`, in the release's names.
 * @param {number[]} capacities
 */
async function releasedSearch(capacities) {
  const { loadSolver, Session } = Reflect.get(globalThis, "solver");
  await loadSolver();
  const started = performance.now();
  const session = new Session({ jugs: capacities.join() });
  while (session.advance(8, "bfs", false, false));
  return { seconds: (performance.now() - started) / 1000, outcome: "" };
}

/** @param {string[]} natives */
async function benchTerminal(natives) {
  const [ours, theirs] = [targetFolder(), join(baselineFolder(), "target")].map((folder) =>
    join(folder, "release/jugs"),
  );
  for (const method of ["auto", "bfs"]) {
    const [now, then] = timeOnAllInputs([
      [ours, "--method", method],
      [theirs, "--method", method],
    ]);
    row(`All 8,000,000 inputs, \`--method ${method}\``, [now, then]);
  }
  for (const [work, job] of Object.entries({
    "Search of `1 200 200`": "search 20000 1 200 200",
    "Search of 3,999,972 states": `search 1 ${MILLIONS.join(" ")}`,
    "Search of five jugs": "search 1 13 17 19 21 23",
    "Count at 10^15": "count 1000000 618033988749895 381966011250105 1000000000000000",
  })) {
    const [seconds] = await inTurns((side) => [
      JSON.parse(outputOf(natives[side], job.split(" "))).seconds,
    ]);
    row(work, seconds);
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} pages
 */
async function benchPage(browser, pages) {
  const scripts = [await solverScript(), await solverScript(baselineFolder())];
  const [search] = await inTurns((side) =>
    inNewPage(browser, async (page) => {
      await page.addScriptTag({ content: scripts[side] });
      return [(await page.evaluate(side ? releasedSearch : wasmSearch, MILLIONS)).seconds];
    }),
  );
  row("3,999,972 states in Chromium", search);
  for (const [where, fragment] of [
    ["at 3,999,972 states", `${LARGE}&level=1000000`],
    ["of `8 9 10`", `${SMALL}&level=2`],
  ]) {
    for (const [work, action] of [
      ["A step", "step"],
      ["A scrub", "scrub"],
      ["A frame", "animation"],
    ]) {
      const [frame, opening] = await inTurns(async (side) => {
        const { seconds, opening } = await inNewPage(browser, (page) =>
          cost(page, fragment, action, pages[side]),
        );
        return [seconds, opening / 1000];
      });
      row(`${work} ${where}`, frame);
      if (action === "step" && opening.some(Boolean))
        row(`The longest task in opening ${where}`, opening);
    }
  }
  await benchFirstFrame(browser);
  const [late] = await inTurns(async (side) => [
    lateShare(await inNewPage(browser, (page) => slowedGaps(page, pages[side], 240))),
  ]);
  row(
    "Late frames of the first 240, CPU slowed four times",
    late,
    (share) => `${(share * 100).toFixed(1)}%`,
  );
}

/** @param {string} native */
export async function benchRelease(native) {
  const pages = [PAGE, baselinePage()];
  await benchTerminal([native, buildNative(baselineFolder())]);
  const browser = await launchChromium();
  try {
    await benchPage(browser, pages);
    return `Chromium ${browser.version()}`;
  } finally {
    await browser.close();
  }
}
