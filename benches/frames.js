// How smoothly a level plays on a slow computer.
import { act, open, SMALL } from "./feel.js";
import { inNewPage, PAGE, ROUNDS } from "./pages.js";
import { inTurns, printRow } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Runs in the page: steps to the next level, and gives the times of all its frames. */
async function playLevel() {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  const times = [performance.now()];
  do times.push(await new Promise(requestAnimationFrame));
  while (document.querySelector(".controls")?.textContent?.includes("Pause"));
  return times;
}

/** Runs in an empty page: the least that an animation can ask, for about as long as the level. */
async function moveRectangle() {
  document.body.innerHTML = '<svg width="600"><rect width="50" height="50"/></svg>';
  const times = [];
  for (let frame = 0; frame < 550; frame++) {
    document.querySelector("rect")?.setAttribute("transform", `translate(${frame})`);
    times.push(await new Promise(requestAnimationFrame));
  }
  return times;
}

/**
 * The times between the frames that `play` lists, with the CPU slowed four times.
 * @param {Page} page
 * @param {() => Promise<number[]>} play
 */
async function slowed(page, play) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await play();
  return times.slice(1).map((time, frame) => time - times[frame]);
}

/**
 * Those of a level, or of its first so many frames.
 * @param {Page} page
 */
export async function slowedGaps(page, address = PAGE, frames = 0) {
  await open(page, `${SMALL}&level=2`, address);
  return slowed(page, () =>
    frames ? page.evaluate(act, { action: "animation", frames }) : page.evaluate(playLevel),
  );
}

/**
 * At 60 Hz a frame that takes half as long again has missed its turn.
 * @param {number[]} gaps
 */
export const lateShare = (gaps) => gaps.filter((gap) => gap > 25).length / gaps.length;

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** @param {import("@playwright/test").Browser} browser */
export async function benchLateFrames(browser) {
  const { runs } = await inTurns(ROUNDS, (side) =>
    inNewPage(browser, (page) =>
      side === 0 ? slowedGaps(page) : slowed(page, () => page.evaluate(moveRectangle)),
    ),
  );
  const [[late, least], shares] = [
    runs.map((run) => lateShare(run.flat())),
    runs[0].map(lateShare),
  ];
  printRow(
    "Late frames in a level, CPU slowed four times",
    `${percent(late)}; its pages have ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`,
    `one moving rectangle: ${percent(least)}`,
    "",
    `2% or less: ${late <= 0.02 ? "met" : "MISSED"}`,
  );
}
