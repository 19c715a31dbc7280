// Run, in the built page.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath, outputOf, ROOT } from "../scripts/shell.js";
import { targetFolder } from "../scripts/wasm.js";
import { PAGE } from "./pages.js";
import { duration, median, printRow, requireEqual } from "./table.js";

/** @param {import("@playwright/test").Browser} browser */
export async function openCheck(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${PAGE}#mode=check`);
  return page;
}

/**
 * The time is from the moment that Python has started.
 * @param {import("@playwright/test").Page} page
 * @param {string} source
 */
export async function runProgram(page, source) {
  const file = { name: "program.py", mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.locator('input[name="program"]').setInputFiles(file);
  await page.waitForSelector("[data-verdict]", { state: "detached" });
  await page.waitForFunction((text) => document.querySelector("textarea")?.value === text, source);
  const { verdict, lines, followed, seconds } = await page.evaluate(
    () =>
      /** @type {Promise<DOMStringMap>} */ (
        new Promise((resolve) => {
          let started = performance.now();
          let wasStarting = true;
          new MutationObserver((_, observer) => {
            if (wasStarting) started = performance.now();
            wasStarting = /Starting/.test(
              document.querySelector(".search-progress")?.textContent ?? "",
            );
            const report = document.querySelector("[data-verdict]");
            if (!(report instanceof HTMLElement)) return;
            observer.disconnect();
            resolve({ ...report.dataset, seconds: String((performance.now() - started) / 1000) });
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
          document.querySelector("[data-run]")?.dispatchEvent(new MouseEvent("click"));
        })
      ),
  );
  return {
    verdict,
    lines: (lines?.match(/\d+/g) ?? []).map(Number),
    followed: Number(followed),
    seconds: Number(seconds),
  };
}

/**
 * A usual solution and a wrong one, beside `jugs test` with CPython, which gives no line.
 * @param {import("@playwright/test").Browser} browser
 */
export async function benchRun(browser) {
  if (!onPath("python3")) return printRow("Run", "skipped: python3 is missing", "", "", "");
  const python = outputOf("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  const right = readFileSync(join(ROOT, "tests/programs/right/recursion.py"), "utf8");
  const wrong = right.replace("d = min(z, b - y)", "d = min(z, a - x)");
  const page = await openCheck(browser);
  for (const [work, source, most] of /** @type {const} */ ([
    ["Run: a right solution's verdict", right, 3],
    ["Run: a wrong solution's line", wrong, 10],
  ])) {
    const [ours, theirs] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 3; round++) {
      const { verdict, lines, seconds } = await runProgram(page, source);
      const started = performance.now();
      const { status } = spawnSync(join(targetFolder(), "release/jugs"), [
        "test",
        "--",
        python,
        "-S",
        "-c",
        source,
      ]);
      theirs.push((performance.now() - started) / 1000);
      requireEqual(work, `${verdict} ${lines[0]}`, status === 0 ? "right undefined" : "wrong 20");
      ours.push(seconds);
    }
    const [time, peer] = [median(ours), median(theirs)];
    const ratio = `${(time / peer).toPrecision(2)}× as much`;
    printRow(
      work,
      duration(time),
      `\`jugs test\`: ${duration(peer)}`,
      ratio,
      `${most} s or less: ${time <= most ? "met" : "MISSED"}`,
    );
  }
  await page.close();
}
