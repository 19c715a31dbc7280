// Random use of the built page, judged after each action. VISITS sets how many, and SEED which.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, PAGE, test } from "./fixture.js";
import { isolate } from "./random/isolate.js";
import { FULL } from "./sample.js";

const VISITS = Number(process.env.VISITS ?? (FULL ? 5 : 1));
const SEED = Number(process.env.SEED ?? 1);
/** A visit takes a few seconds. The rest is for shrinking a failure. */
const MILLISECONDS = 120_000 + VISITS * 20_000;
const MOST_ACTIONS = FULL || process.env.VISITS ? 600 : 200;
/** An oracle that seldom got its turn would pass in silence, so short visits follow until it has. */
const EXTRA = { mostVisits: 20, mostActions: 100 };

const ANYWHERE = { link: 40, fields: 40, answer: 40, twin: 15 };
/** `kept` is in every link that is opened, and `least` has the turns that each oracle must get. */
const KINDS = [
  { name: "with motion", motion: "no-preference", visits: VISITS, least: ANYWHERE },
  { name: "without motion", tag: "@full", visits: VISITS, least: ANYWHERE },
  { name: "with the answer held", kept: "mode=watch&reveal=0", least: { reveal: 20, export: 2 } },
  { name: "in Predict", kept: "mode=predict", least: { predict: 20, export: 2 } },
];

// Enter may press Run. The server then has no Python to give, which the page must survive.
test.use({ usesPython: true });

async function bundleDriver() {
  const entry = fileURLToPath(new URL("random/visit.js", import.meta.url));
  const lib = { entry, name: "driver", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

/** The driver runs in an empty host page, which holds the page and its twin in frames. */
async function serve(ownAddresses) {
  const pages = {
    "/": '<!doctype html><link rel="icon" href="data:,">',
    "/page": readFileSync(PAGE),
  };
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html").end(pages[request.url]);
  }).unref();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  ownAddresses.push(`http://127.0.0.1:${server.address().port}/`);
  return ownAddresses.at(-1);
}

for (const [turn, kind] of KINDS.entries()) {
  const { name, tag, motion = "reduce", visits = Math.ceil(VISITS / 5), kept, least } = kind;

  test(`random actions break no oracle, ${name}`, { tag }, async ({
    jugs: _,
    page,
    ownAddresses,
  }) => {
    test.setTimeout(MILLISECONDS + 60_000);
    await page.emulateMedia({ reducedMotion: motion });
    await page.addInitScript(isolate);
    await page.goto(await serve(ownAddresses));
    await page.addScriptTag({ content: await bundleDriver() });
    const unseenSigns = await page.evaluate(() => driver.unseenSigns());
    expect(unseenSigns, "signs that the page no longer has").toEqual([]);

    let turns = {};
    let seed = 1000 * (KINDS.length * SEED + turn);
    async function visit(visits, mostActions) {
      const job = { seed: seed++, visits, mostActions, kept, turns, milliseconds: MILLISECONDS };
      const { failure, ...counted } = await page.evaluate((job) => driver.visitAtRandom(job), job);
      const replay = FULL || process.env.VISITS ? `SEED=${SEED} VISITS=${VISITS}` : `SEED=${SEED}`;
      if (failure) throw new Error(`${failure}\nReplay with ${replay}`);
      turns = counted.turns;
    }
    const starved = () => Object.keys(least).filter((name) => (turns[name] ?? 0) < least[name]);

    await visit(visits, MOST_ACTIONS);
    for (let count = 0; count < EXTRA.mostVisits && starved().length > 0; count++)
      await visit(1, EXTRA.mostActions);
    if (process.env.VISITS) console.log(turns);
    expect(starved(), `oracles with too few turns, of ${JSON.stringify(turns)}`).toEqual([]);
  });
}
