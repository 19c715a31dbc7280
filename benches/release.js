// The rows that the first release's benchmark had, each measured in turns with that release.
import { join } from "node:path";
import { outputOf } from "../scripts/shell.js";
import { targetFolder } from "../scripts/wasm.js";
import { BASELINE, baselineFolder, baselinePage } from "./baseline.js";
import { solverScript, wasmSearch } from "./browser.js";
import { benchFirstFrame, cost, LARGE, SMALL } from "./feel.js";
import { lateShare, percent, slowedGaps } from "./frames.js";
import { inChromium, inNewPage, PAGE } from "./pages.js";
import { compare, duration, inTurns } from "./table.js";
import { buildNative, MILLIONS, timeOnAllInputs } from "./terminal.js";

const ROUNDS = 9;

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
  const seconds = (performance.now() - started) / 1000;
  const { marked, newest } = session.frame("bfs", "level", {});
  return { seconds, outcome: `${marked} ${newest.amounts}` };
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
    const turns = await inTurns(ROUNDS, (side) =>
      JSON.parse(outputOf(natives[side], job.split(" "))),
    );
    turns.requireEqual(work, (run) => `${run.states} ${run.checksum}`);
    row(
      work,
      turns.medians((run) => run.seconds),
    );
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} pages
 */
async function benchPage(browser, pages) {
  const scripts = [await solverScript(), await solverScript(baselineFolder())];
  const search = await inTurns(ROUNDS, (side) =>
    inNewPage(browser, async (page) => {
      await page.addScriptTag({ content: scripts[side] });
      return page.evaluate(side ? releasedSearch : wasmSearch, MILLIONS);
    }),
  );
  search.requireEqual("The search in Chromium", (run) => run.outcome);
  row(
    "3,999,972 states in Chromium",
    search.medians((run) => run.seconds),
  );
  for (const [where, fragment] of [
    ["at 3,999,972 states", `${LARGE}&level=1000000`],
    ["of `8 9 10`", `${SMALL}&level=2`],
  ]) {
    for (const [work, action] of [
      ["A step", "step"],
      ["A scrub", "scrub"],
      ["A frame", "animation"],
    ]) {
      const { medians } = await inTurns(ROUNDS, (side) =>
        inNewPage(browser, (page) => cost(page, fragment, action, pages[side])),
      );
      row(
        `${work} ${where}`,
        medians((run) => run.seconds),
      );
      const opening = medians((run) => run.opening / 1000);
      if (action === "step" && opening.some(Boolean))
        row(`The longest task in opening ${where}`, opening);
    }
  }
  await benchFirstFrame(browser);
  const slowed = await inTurns(ROUNDS, (side) =>
    inNewPage(browser, (page) => slowedGaps(page, pages[side], 240)),
  );
  row("Late frames of the first 240, CPU slowed four times", slowed.medians(lateShare), percent);
}

/** @param {string} native */
export async function benchRelease(native) {
  const pages = [PAGE, baselinePage()];
  await benchTerminal([native, buildNative(baselineFolder())]);
  return inChromium((browser) => benchPage(browser, pages));
}
