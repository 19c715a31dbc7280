// One way to drive three engines. Playwright needs patched builds of Firefox and WebKit, so the
// stock Firefox is driven by Puppeteer, and WebKitGTK by plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox, findWebKit, launchChromium } from "../../scripts/browsers.js";
import { PAGE } from "./fixture.js";
import { FULL } from "./sample.js";

async function chromium() {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return {
    ...common(page),
    resize: (width, height) => page.setViewportSize({ width, height }),
    close: () => browser.close(),
  };
}

async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    ...common(page),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close(),
  };
}

const common = (page) => ({
  goto: (address) => page.goto(address),
  evaluate: (call, value) => page.evaluate(call, value),
  click: async (selector) => (await page.$(selector)).click(),
  press: (key) => page.keyboard.press(key),
});

const WEBDRIVER_KEYS = {
  Enter: "\ue007",
  PageDown: "\ue00f",
  End: "\ue010",
  Home: "\ue011",
  ArrowRight: "\ue014",
  Escape: "\ue00c",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(driverPath) {
  const port = await freePort();
  // WebKit's own sandbox needs namespaces, which containers seldom allow.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const screen = ["-a", "-s", "-screen 0 1920x1200x24"];
  const driver = spawn("xvfb-run", [...screen, driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env,
  });
  let address = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const { value } = await (
      await fetch(address + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 60_000 });
    address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  const evaluate = (call, value) =>
    send("/execute/sync", { script: `return (${call})(arguments[0])`, args: [value ?? null] });
  return {
    evaluate,
    goto: (url) => send("/url", { url }),
    // The driver's own click refuses an SVG group, which WebKit never lists as under the pointer.
    async click(selector) {
      const middle = await evaluate((wanted) => {
        const target = document.querySelector(wanted);
        target.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
      const actions = [
        { type: "pointerMove", ...middle },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({
        type,
        value: WEBDRIVER_KEYS[key] ?? key,
      }));
      return send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    async resize(width, height) {
      await expect(async () => {
        const outer = await send("/window/rect", undefined, "GET");
        const inner = await evaluate(() => ({ width: innerWidth, height: innerHeight }));
        await send("/window/rect", {
          width: width + outer.width - inner.width,
          height: height + outer.height - inner.height,
        });
        expect(await evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
      }).toPass({ timeout: 15_000 });
    },
    screenshot: async () => Buffer.from(await send("/screenshot", undefined, "GET"), "base64"),
    async close() {
      await send("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
}

const CHROMIUM = { name: "Chromium", find: findChromium, launch: chromium };
const FIREFOX = { name: "Firefox", find: findFirefox, launch: firefox };
const WEBKIT = { name: "WebKit", find: findWebKit, launch: webkit };

export const ENGINES = FULL ? [CHROMIUM, FIREFOX, WEBKIT] : [CHROMIUM];

/** Runs in the page: that attribute, or else the text, of everything that a selector matches. */
function readAll([selector, attribute]) {
  return [...document.querySelectorAll(selector)]
    .map((element) => (attribute ? element.getAttribute(attribute) : element.textContent))
    .join();
}

/** Runs in the page. */
function collectErrors() {
  globalThis.errors = [];
  // A ResizeObserver that has more to tell in the next frame is an error event with no error.
  addEventListener("error", ({ error }) => error && errors.push(String(error)));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

/** A `test` whose `engine` has the page open. An uncaught error in the page fails the test. */
export function testIn({ name, find, launch }) {
  return test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures needed from this pattern
    engine: async ({}, use) => {
      const path = await find();
      test.skip(!path && !process.env.REQUIRE_ALL_TOOLS, `${name} is missing`);
      const engine = await launch(path);
      const read = (selector, attribute) => engine.evaluate(readAll, [selector, attribute]);
      const hook = (key, timeout) => expect.poll(() => read(`[${key}]`, key), { timeout });
      const open = (fragment) =>
        engine.evaluate((hash) => void location.replace(`#${hash}`), fragment);
      try {
        await engine.goto(`${PAGE}#lang=en`);
        await engine.resize(1366, 657);
        await hook("data-level").toBe("0");
        await engine.evaluate(collectErrors);
        await use({ ...engine, read, hook, open });
        expect(await engine.evaluate(() => errors)).toEqual([]);
      } finally {
        await engine.close();
      }
    },
  });
}
