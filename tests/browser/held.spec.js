// With `reveal=0`, what is held back is in no view, spoken label or export.
import { GifReader } from "omggif";
import { expect, test } from "./fixture.js";
import { FOUNTAIN } from "./views.js";

const VIEWS = ["levels", "answers", "map", "table", "compare", "shortcut", "graph"];
const PANES = ["inside=1&pane=code&step=pour", "inside=1&pane=queue&step=pour"];
const LEVELS_0_AND_1 = ["0,0,10", "8,0,2", "0,9,1"];
/** What the goal puzzle's first level meets, and its goal, which the question itself gives. */
const HALVES = { link: "jugs=3,5,8&goal=0,4,4", met: ["0,0,8", "3,0,5", "0,5,3", "0,4,4"] };

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page: all that can be read or heard in it, or in a saved SVG. Hooks are left out. */
function readable(svg) {
  const root = svg ? new DOMParser().parseFromString(svg, "image/svg+xml") : document.body;
  const texts = [];
  for (const element of root.querySelectorAll("*:not(script, style)")) {
    for (const name of ["aria-label", "aria-valuetext", "title"])
      texts.push(element.getAttribute(name) ?? "");
    if (element.hasAttribute("max")) texts.push(`of ${element.getAttribute("max")}`);
    if (element.matches("p, h2, td, text, title")) texts.push(element.textContent);
    // A card has a text for each jug.
    const own = [...element.children].filter((child) => child.matches("text"));
    if (own.length === 3) texts.push(own.map((text) => text.textContent.trim()).join());
  }
  return texts.join("\n");
}

const statesIn = (text) => [
  ...new Set(
    text.match(/(?<![\d,])\d+, ?\d+, ?\d+(?![\d,])/g)?.map((one) => one.replace(/ /g, "")),
  ),
];

/** The screen, the picture that Share saves, and the deck that it prints. */
async function everything(jugs, fragment) {
  const { page } = jugs;
  await jugs.visit(fragment);
  const texts = [await page.evaluate(readable)];
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await page.locator('[data-open="share"]').click();
  const { bytes } = await jugs.download("Save this picture as SVG");
  texts.push(await page.evaluate(readable, bytes.toString()));
  if (await jugs.button("Print a page for each step").count()) {
    await jugs.button("Print a page for each step").click();
    texts.push(await page.evaluate(readable));
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  }
  await jugs.press("Escape");
  return texts.join("\n");
}

test("no view or export has an answer, or a state that the search has not met", async ({
  jugs,
}) => {
  const signsOfAnswer = /, an answer|1 2 8 9 10|C = \d+: (level|impossible)|Level \d of/;
  for (const screen of [...VIEWS.map((view) => `view=${view}`), ...PANES]) {
    const text = await everything(jugs, `level=1&reveal=0&${screen}`);
    expect(
      statesIn(text).filter((state) => !LEVELS_0_AND_1.includes(state)),
      screen,
    ).toEqual([]);
    expect(text, screen).not.toMatch(signsOfAnswer);
  }
  const revealed = await everything(jugs, "level=1&view=graph");
  expect(statesIn(revealed)).toContain("2,0,8");
  expect(revealed).toMatch(signsOfAnswer);
});

test("nothing gives a goal's depth or a maze's steps", async ({ jugs }) => {
  for (const [link, depth, met] of [
    [`${HALVES.link}&view=compare`, 7, HALVES.met],
    [`${HALVES.link}&inside=1`, 7, HALVES.met],
    [FOUNTAIN, 6, []],
    ["mode=maze&maze=sooooooo-xxxxxxxo-gooooooo", 16, []],
  ]) {
    const figure = new RegExp(`of (${depth}|${depth + 1})$|\\b${depth} (pours|moves|steps)`, "m");
    const revealed = await everything(jugs, `${link}&level=1`);
    expect(revealed, link).toMatch(figure);
    const text = await everything(jugs, `${link}&level=1&reveal=0`);
    // A jug's label says what it holds "of" its capacity.
    expect(text.replace(/(holds \d+|\d\u00a0) ?of \d+/g, ""), link).not.toMatch(figure);
    expect(
      statesIn(text).filter((state) => !met.includes(state)),
      link,
    ).toEqual([]);
  }
});

test("a covered C is nowhere but in the page hooks", async ({ jugs }) => {
  const link = "jugs=23,37,59&level=1&view=table";
  // At level 1, C holds 36 or 22.
  expect(await everything(jugs, link)).toMatch(/\b22\b/);
  for (const screen of ["", ...PANES]) {
    const text = await everything(jugs, `${link}&reveal=0&${screen}`);
    expect(text, screen).not.toMatch(/(, ?|holds |c=|C\s+)(22|36)\b/);
  }
  await jugs.expectAmounts("0,37,22");
  expect(await jugs.values("data-queued")).toEqual(["23,0,36", "0,37,22"]);
});

test("the animation ends where the page stands, and no trace is saved", async ({ jugs, page }) => {
  await jugs.open("level=0&reveal=0");
  await page.locator('[data-open="share"]').click();
  expect(new GifReader((await jugs.download("Animated GIF")).bytes).numFrames()).toBe(1);
  await expect(jugs.button("Trace as JSON")).toHaveAttribute("aria-disabled", "true");
});
