// node scripts/pictures.js: retakes the pictures in docs from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { ROOT } from "./shell.js";

const PAGE = pathToFileURL(join(ROOT, "dist/index.html"));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.goto(`${PAGE}#lang=en`);
await page.locator('[data-open="share"]').click();
await page.locator('[data-export="gif"]').click();
const gif = await page.waitForEvent("download", { timeout: 300_000 });
await gif.saveAs(join(ROOT, "docs/search.gif"));

await page.goto(`${PAGE}#view=shortcut&lang=en`);
await page.locator(".shortcut svg").screenshot({ path: join(ROOT, "docs/circle.png") });
await browser.close();
