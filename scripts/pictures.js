// node scripts/pictures.js: retakes the pictures in docs from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { ROOT } from "./shell.js";

const PAGE = pathToFileURL(join(ROOT, "dist/index.html"));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.clock.install();
await page.goto(`${PAGE}#level=2&lang=en`);
await page.waitForSelector("[data-jug]");
await page.clock.pauseAt(Date.now() + 10_000);
await page.keyboard.press("ArrowRight");
// Halfway through the third pour of level 3.
await page.clock.runFor(6550);
await page.screenshot({ path: join(ROOT, "docs/page.png"), animations: "disabled" });

await page.goto(`${PAGE}#view=shortcut&lang=en`);
await page.locator(".shortcut svg").screenshot({ path: join(ROOT, "docs/circle.png") });
await browser.close();
