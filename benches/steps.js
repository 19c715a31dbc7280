// How the page feels: its first frame, and what its steps cost.
import { inNewPage, load, open, ROUNDS, takeLongestTask } from "./pages.js";
import { duration, inTurns, median, medianSeconds, printCost, printRow } from "./table.js";
import { MILLIONS } from "./terminal.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {"step" | "scrub" | "animation" | "resize" | "edit"} Action */
/**
 * An action, and where it is taken in the large puzzle and in the small one.
 * @typedef {{ work: string, action: Action, inLarge: string, inSmall: string }} Row
 */

const OPENINGS = 21;
const FRAMES = 100;

/**
 * @param {string} search
 * @param {number} state
 * @returns {Row}
 */
function stepAt(search, state) {
  return {
    work: `A step at 3,999,972 states, \`${search}\``,
    action: "step",
    inLarge: `search=${search}&step=state&state=${state}`,
    inSmall: `search=${search}&step=state&state=8`,
  };
}

const BY_LEVEL = { inLarge: "level=1000000", inSmall: "level=2" };

/** @type {Row[]} */
const ROWS = [
  { work: "A step by level at 3,999,972 states", action: "step", ...BY_LEVEL },
  stepAt("bfs", 1_000_000),
  stepAt("bfs-late", 1_000_000),
  stepAt("dfs", 1_000_000),
  // The search with no visited set stops at a million states.
  stepAt("bfs-unmarked", 100_000),
  { work: "A scrub at 3,999,972 states", action: "scrub", ...BY_LEVEL },
  { work: "A frame of a level at 3,999,972 states", action: "animation", ...BY_LEVEL },
];

/** The largest maze, at the end of its search: a wall with one gap parts the start from the goal. */
const MAZE_ROWS = Array.from({ length: 64 }, (_, row) => {
  if (row === 0) return `s${"o".repeat(63)}`;
  if (row === 63) return `${"o".repeat(63)}g`;
  return row === 32 ? `${"x".repeat(63)}o` : "oomooooo".repeat(8);
});
const MAZE = `mode=maze&level=end&maze=${MAZE_ROWS.join("-")}`;

const ANSWERS = "jugs=97,103,199&level=end&view=answers";

/**
 * Changes to a puzzle. With every answer in view, a change of C moves the open row, or else changes
 * all the rows. The edit to the maze changes the distances of about half of its cells.
 * @type {{ work: string, fragment: string, action: Action }[]}
 */
const CHANGES = [
  {
    work: "A change of C in `97 103 199`, with a row for each C",
    fragment: `${ANSWERS}&vary=C`,
    action: "resize",
  },
  {
    work: "A change of C in `97 103 199`, with a row for each A",
    fragment: `${ANSWERS}&vary=A`,
    action: "resize",
  },
  { work: "An edit to a 64 by 64 maze, searched and drawn", fragment: MAZE, action: "edit" },
];

/**
 * Runs in the page: keeps an action going for some frames.
 * @param {{ action: Action, frames: number }} job
 */
async function act({ action, frames }) {
  const press = (/** @type {string} */ key, /** @type {Element | null} */ target = document.body) =>
    target?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const rim = document.querySelector('[data-rim="C"]');
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
  const maze = document.querySelector("svg.maze");
  if (action === "edit") {
    // The keyboard goes from the start to the wall, where each Enter opens or shuts a second gap.
    press("Tab");
    for (let row = 0; row < 32; row++) press("ArrowDown", maze);
  }
  for (let frame = 0; frame < frames; frame++) {
    if (action === "step") press(frame % 2 ? "ArrowLeft" : "ArrowRight");
    if (action === "resize") press(frame % 2 ? "ArrowDown" : "ArrowUp", rim);
    if (action === "edit") press("Enter", maze);
    if (action === "animation" && frame === 0) press("ArrowRight");
    if (action === "scrub") {
      // Each jump is long, and lands where no earlier one did.
      const share = (frame * 0.37) % 1;
      slider.valueAsNumber = Math.floor(share * Number(slider.max));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
  }
}

/** @param {import("@playwright/test").CDPSession} devtools */
async function busySeconds(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
}

/**
 * The main thread's time for each frame of an action, and its longest tasks before and during it.
 * @param {import("@playwright/test").Page} page
 * @param {string} fragment
 * @param {Action} action
 */
async function cost(page, fragment, action) {
  const devtools = await open(page, fragment);
  const longestOpening = await takeLongestTask(page);
  const before = await busySeconds(devtools);
  await page.evaluate(act, { action, frames: FRAMES });
  const after = await busySeconds(devtools);
  const longestActing = await takeLongestTask(page);
  return { seconds: (after - before) / FRAMES, longestOpening, longestActing };
}

/**
 * @param {string} when
 * @param {number[]} longestTasks
 */
function printLongTasks(when, longestTasks) {
  const longest = Math.max(...longestTasks);
  printRow(`Tasks over 50 ms ${when}`, longest > 0 ? `up to ${longest} ms` : "none");
}

/** @param {Browser} browser */
export async function benchSteps(browser) {
  const allLarge = [];
  for (const { work, action, inLarge, inSmall } of ROWS) {
    const fragments = [`jugs=${MILLIONS}&${inLarge}`, `jugs=8,9,10&${inSmall}`];
    const [large, small] = await inTurns(ROUNDS, fragments, (fragment) =>
      inNewPage(browser, (page) => cost(page, fragment, action)),
    );
    allLarge.push(...large);
    const ours = medianSeconds(large);
    printCost({ work, ours, baseline: "`8 9 10`", theirs: medianSeconds(small) });
  }
  const acting = allLarge.map(({ longestActing }) => longestActing);
  const opening = allLarge.map(({ longestOpening }) => longestOpening);
  printLongTasks("in all of those", acting);
  printLongTasks("while the puzzle opens and is searched", opening);
  await benchChanges(browser);
}

/** @param {Browser} browser */
export async function benchChanges(browser) {
  for (const { work, fragment, action } of CHANGES) {
    /** @type {[string, Action][]} */
    const rivals = [
      [fragment, action],
      [`jugs=8,9,10&${BY_LEVEL.inSmall}`, "step"],
    ];
    const [changes, steps] = await inTurns(ROUNDS, rivals, (rival) =>
      inNewPage(browser, (page) => cost(page, ...rival)),
    );
    const ours = medianSeconds(changes);
    printCost({ work, ours, baseline: "a step of `8 9 10`", theirs: medianSeconds(steps) });
  }
}

/** @param {Browser} browser */
export async function benchFirstFrame(browser) {
  const [times] = await inTurns(OPENINGS, [load], (measure) => inNewPage(browser, measure));
  printRow("Opening the file to the first usable frame", duration(median(times)));
}
