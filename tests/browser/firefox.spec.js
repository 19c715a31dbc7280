// Playwright needs a patched Firefox, so the stock one is driven by Puppeteer.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { PAGE } from "./fixture.js";

test("the main flow passes in Firefox", async () => {
  const executablePath = findFirefox();
  test.skip(!executablePath && !process.env.REQUIRE_ALL_TOOLS, "Firefox is missing");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const hook = (name) =>
      expect.poll(() =>
        page.evaluate(
          (key) =>
            [...document.querySelectorAll(`[${key}]`)].map((part) => part.getAttribute(key)).join(),
          name,
        ),
      );

    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(`${PAGE}#lang=en`);
    await hook("data-level").toBe("0");
    await page.click(".controls .primary");
    await page.keyboard.press("ArrowRight");
    await hook("data-amount").toBe("1,9,0");
    await page.keyboard.press("End");
    await hook("data-found").toBe("1 2 8 9 10");
    await page.click('[data-c="9"]');
    await hook("data-amount").toBe("0,1,9");

    await page.click('input[name="A"]', { count: 3 });
    await page.keyboard.type("3 5 8\n");
    await page.keyboard.press("PageDown");
    await hook("data-found").toBe("3 8");
    await page.click("header .segmented button:nth-child(2)");
    await page.click('[data-place="C"]');
    await page.click('[data-place="A"]');
    await hook("data-amount").toBe("3,0,5");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
