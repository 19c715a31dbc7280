// What the rows measured in Chromium share.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/browsers.js";
import { ROOT } from "../scripts/shell.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

export const PAGE = pathToFileURL(join(ROOT, "dist/index.html")).href;
export const ROUNDS = 5;

/**
 * Each use gets a new page, so the wasm is compiled and its memory grown every time.
 * @template T
 * @param {Browser} browser
 * @param {(page: Page) => Promise<T>} use
 */
export async function inNewPage(browser, use) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/**
 * Gives the name and version of the browser that was used.
 * @param {(browser: Browser) => Promise<void>} use
 */
export async function inChromium(use) {
  const browser = await launchChromium();
  try {
    await use(browser);
    return `Chromium ${browser.version()}`;
  } finally {
    await browser.close();
  }
}
