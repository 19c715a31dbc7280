// What must work in every engine, from disk: the main flow, small screens, the lesson, exports and Run.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { ENGINES, testIn } from "./engines.js";
import { inspect } from "./inspect.js";

const RIGHT = readFileSync(new URL("../programs/right/recursion.py", import.meta.url), "utf8");

/** The ways out that a program has, each with the error that must stop it. */
const waysOut = (address) => [
  // The frame's policy forbids making code from text, so the program can run no JavaScript.
  [`pyodide_js.runPython.constructor("fetch('${address}/eval')")()`, "EvalError"],
  [`js.fetch("${address}/fetch")`, "AttributeError"],
  ["js.localStorage", "AttributeError"],
  ["js.document", "AttributeError"],
  [
    `socket.create_connection(("127.0.0.1", "${new URL(address).port}"), 0.2).send(b"x")`,
    "OSError",
  ],
  // A package is loaded later, so only the server can tell that nothing came.
  [`pyodide_js.loadPackage("${address}/x-1-py3-none-any.whl")`, "none"],
];

/** Tries each way out, and prints the name of each error, after markup that must stay text. */
const leaky = (address) => `import js, pyodide_js, socket
from pyodide.ffi import JsException

def error_of(attempt):
    try:
        attempt()
    except JsException as error:
        return error.name
    except Exception as error:
        return type(error).__name__
    return "none"

attempts = [${waysOut(address).map(([attempt]) => `lambda: ${attempt}`)}]
print("<img/src=${address}/markup>", *map(error_of, attempts))
`;

async function stepAndPour({ click, press, hook, evaluate }) {
  await click(".controls .primary");
  await press("ArrowRight");
  await hook("data-amount").toBe("1,9,0");
  await press("End");
  await hook("data-found").toBe("1 2 8 9 10");
  await click('[data-c="9"]');
  await hook("data-amount").toBe("0,1,9");

  await press("Home");
  await click('input[name="A"]');
  await evaluate(() => document.activeElement.select());
  for (const key of [..."3 5 8", "Enter", "PageDown"]) await press(key);
  await hook("data-found").toBe("3 8");
  await click("header .ways .trailing:nth-child(4)");
  await click("dialog .example");
  await click('[data-place="C"]');
  await click('[data-place="A"]');
  await hook("data-amount").toBe("3,0,5");
}

async function goThroughLesson({ open, hook, read, press }) {
  await open("lesson=intro");
  await hook("data-scene").toBe("1");
  for (let presses = 0; (await read("main", "data-scene")) !== "13"; presses++) {
    expect(presses).toBeLessThan(100);
    await press("PageDown");
  }
}

async function exportPictures({ open, hook, evaluate, click }) {
  await open("jugs=1,1,1&level=1");
  await hook("data-found").toBe("0 1");
  // Each driver saves downloads in its own way, so the file is taken as the page hands it over.
  await evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      const reader = new FileReader();
      reader.onload = () => Object.assign(globalThis, { saved: reader.result });
      reader.readAsDataURL(blob);
    };
  });
  async function saved(selector, type) {
    await click(selector);
    const address = () => evaluate(() => globalThis.saved ?? "");
    await expect
      .poll(async () => (await address()).slice(0, 30), { timeout: 120_000 })
      .toContain(type);
    return Buffer.from((await address()).split(",")[1], "base64");
  }
  await click('[data-open="share"]');
  const { data } = PNG.sync.read(await saved("dialog .row > .small:nth-child(2)", "image/png"));
  const isWater = (red, at) => at % 4 === 0 && red < 100 && data[at + 2] > 200;
  expect(data.filter(isWater).length).toBeGreaterThan(5000);
  expect(
    new GifReader(await saved('[data-export="gif"]', "image/gif")).numFrames(),
  ).toBeGreaterThan(10);
}

/** Each link, with something that shows once it has opened. */
const SMALL_SCREEN_VIEWS = [
  ["level=2", '[data-level="2"]'],
  ["level=end&lang=ko", "[data-done]"],
  ["inside=1&step=pour&state=4&pour=5", '[data-level="3"]'],
  ["mode=pour", "[data-place]"],
  ["mode=predict", ".predict"],
  ["mode=check&states=0,0,10_0,8,2_end", ".own"],
  ["lesson=intro&scene=3", "[data-scene]"],
];

async function expectViewsToFit({ resize, open, evaluate }, width, height) {
  await resize(width, height);
  for (const [fragment, ready] of SMALL_SCREEN_VIEWS) {
    await open(fragment);
    await expect(async () => {
      expect(await evaluate((part) => document.querySelector(part) !== null, ready)).toBe(true);
      const fits = { faults: [], scrollWidth: width, scrollHeight: height };
      expect(await evaluate(inspect), `${width} ${fragment}`).toMatchObject(fits);
    }).toPass({ timeout: 5000 });
  }
}

/** A server on loopback that notes the path of every request. */
async function listen() {
  const arrived = [];
  const server = createServer((request, response) => {
    arrived.push(request.url);
    response.end();
  }).listen(0, "127.0.0.1");
  server.on("upgrade", (request) => arrived.push(request.url));
  await once(server, "listening");
  return { server, arrived, address: `http://127.0.0.1:${server.address().port}` };
}

async function expectVerdict(engine, source, verdict, words) {
  await engine.evaluate((text) => {
    const area = document.querySelector("textarea");
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }, source);
  await engine.hook("data-verdict").toBe("");
  await engine.click("[data-run]");
  await engine.hook("data-verdict", 120_000).toBe(verdict);
  expect(await engine.read("[data-verdict]")).toContain(words);
}

async function runUnrulyPrograms(engine, name, address) {
  const run = (source, verdict, words) => expectVerdict(engine, source, verdict, words);
  await engine.open("mode=check");
  await engine.hook("data-run").toBe("true");
  const errors = waysOut(address).map(([, error]) => error);
  await run(leaky(address), "wrong", `<img/src=${address}/markup> ${errors.join(" ")}`);
  await run("while True:\n    print('x' * 999)", "crashed", "more than 1 MiB");
  await run("while True:\n    pass", "timeout", "Still running");
  // Python starts afresh after a hog, which takes longest in WebKit. There the hog goes last.
  const hog = "hog = []\nwhile True:\n    hog.append(bytearray(1 << 28))";
  if (name !== "WebKit") await run(hog, "crashed", "out of memory");
  await run(RIGHT, "right", "not breadth-first");
  await engine.hook("data-followed").toBe("12");
  if (name === "WebKit") await run(hog, "crashed", "out of memory");
}

for (const kind of ENGINES) {
  const { name } = kind;
  const test = testIn(kind);

  // Chromium has fuller tests of these in the other files.
  if (name !== "Chromium") {
    test(`${name}: the main flow, the lesson, the exports and small screens`, async ({
      engine,
    }) => {
      test.setTimeout(300_000);
      await test.step("the main flow", () => stepAndPour(engine));
      await test.step("the lesson", () => goThroughLesson(engine));
      await test.step("the exports", () => exportPictures(engine));
      await engine.press("Escape");
      // The window of WebKitGTK's browser goes no narrower than 448 px.
      await expectViewsToFit(engine, name === "WebKit" ? 448 : 390, 664);
      await expectViewsToFit(engine, 844, 340);
      await expectViewsToFit(engine, 820, 1106);
    });
  }

  test(`${name}: a program that loops, floods, eats memory or calls out is stopped, and Run goes on`, async ({
    engine,
  }) => {
    test.setTimeout(400_000);
    const { server, arrived, address } = await listen();
    try {
      await runUnrulyPrograms(engine, name, address);
      // The page itself can reach the server, so the program was not stopped by chance.
      await engine.evaluate((src) => void Object.assign(new Image(), { src }), `${address}/page`);
      await expect.poll(() => arrived).toEqual(["/page"]);
    } finally {
      server.close().closeAllConnections();
    }
  });
}
