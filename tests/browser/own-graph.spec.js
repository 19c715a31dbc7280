// A teacher's own graph or maze: from text to a trace, an exercise and a key.
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixture.js";

const FROM_THE_BOOK = "from,to,cost\r\ns,a,10\r\ns,b,5\r\nb,a,3\r\na,g,1\r\nb,g,9\r\ngoal: g\r\n";
const LINKED = "graph=s-a 10;s-b 5;b-a 3;a-g 1;b-g 9;goal:g&search=cheapest";

const vertex = (page, name) => page.locator(`[data-vertex="${name}"]`);
const field = (page) => page.locator('textarea[name="subject"]');
const keyOf = (jugs, name) => new URLSearchParams(jugs.fragment).get(name);

async function type(page, text) {
  if (!(await field(page).count())) await page.locator("[data-edit]").click();
  await field(page).fill(text);
}

test("a graph goes from a blank field to Dijkstra's trace", async ({ jugs, page }) => {
  await jugs.open("mode=graph&search=cheapest");
  await type(page, FROM_THE_BOOK);
  await expect(page.getByRole("status")).toContainText("4 vertices and 5 edges");
  await jugs.button("Close").click();
  await jugs.press("ArrowRight");
  await expect(vertex(page, "a")).toHaveAttribute("data-dist", "10");
  await expect(vertex(page, "g")).not.toHaveAttribute("data-dist");
  await jugs.press("ArrowRight");
  await expect(jugs.caption).toContainText("its cost falls from 10 to 8");
  await expect(vertex(page, "a").locator(".was")).toHaveText("10");
  await jugs.press("End");
  await expect(page.locator('[data-route-steps="3"][data-route-cost="9"]')).toBeVisible();
  expect(await jugs.values("data-order")).toEqual(["s b a g"]);
});

test("it becomes an exercise, in which a slip costs one mark", async ({ jugs, page }) => {
  await jugs.open(`mode=graph&${LINKED}`);
  await jugs.chooseWay("Be the queue");
  await expect.poll(() => keyOf(jugs, "on")).toBe("graph");
  await jugs.open(jugs.fragment);
  // The cheaper way to a is wrongly discarded.
  const answers = "s queue queue b discard discard queue a discard discard queue g stop";
  for (const answer of answers.split(" ")) {
    const control =
      answer.length > 1 ? page.locator(`[data-reply="${answer}"]`) : vertex(page, answer);
    await control.press("Enter");
  }
  await expect(page.locator('[data-score="12"][data-out-of="13"]')).toBeVisible();
});

test("it is printed as a worksheet that gives nothing away, and a key", async ({ jugs, page }) => {
  await jugs.open(`mode=graph&${LINKED}&level=end`);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await jugs.fromHeader("Share");
  await page.getByRole("button", { name: /^Print/ }).click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const [sheet, key] = await page.locator("article.sheet").all();
  expect((await sheet.locator("td").allTextContents()).join("")).toBe("");
  await expect(sheet.locator(".level-band, .graph-edge:not(.plain)")).toHaveCount(0);
  await expect(key.locator("td")).toHaveText([
    "s: 0",
    "b: 5, a: 10",
    "b: 5",
    "a: 8, g: 14",
    "a: 8",
    "g: 9",
    "g: 9",
    "–",
  ]);
  await expect(key).toContainText("s → b → a → g");
});

test("a dragged vertex stays where it was put, in the link too", async ({ jugs, page }) => {
  await jugs.open(`mode=graph&${LINKED}`);
  const placeOf = (name) => vertex(page, name).locator(".face").boundingBox();
  await vertex(page, "s").hover();
  await page.mouse.down();
  await page.mouse.move(150, 330);
  await page.mouse.up();
  await expect.poll(() => keyOf(jugs, "graph")).toContain("place:s");
  await jugs.open(jugs.fragment);
  const { x, y, width, height } = await placeOf("s");
  expect(Math.hypot(x + width / 2 - 150, y + height / 2 - 330)).toBeLessThan(10);
});

test("a directed graph that is listed with no arrows is made one way by a press", async ({
  jugs,
  page,
}) => {
  await jugs.open(`mode=graph&search=cheapest&${LINKED}`);
  await type(page, "s t 10\ns y 5\nt y 2\ny t 3");
  await expect(page.getByRole("status")).toContainText("0 one way and 4 both ways");
  await jugs.button("Make every edge one way").click();
  await expect(field(page)).toHaveValue("s->t 10\ns->y 5\nt->y 2\ny->t 3");
  await jugs.press("End");
  await expect(page.locator('[data-vertex="t"]')).toHaveAttribute("data-dist", "8");
});

test("bad text gets its line and cause, as text, and the last good graph stays", async ({
  jugs,
  page,
}) => {
  await jugs.open(`mode=graph&${LINKED}`);
  await type(page, "a b\n<img src=x> **c**");
  await expect(page.locator(".subject-text .refusal")).toContainText(
    "Line 2: “<img src=x> **c**” is not an edge",
  );
  expect(await jugs.values("data-vertex")).toEqual(["s", "a", "b", "g"]);
  await page.reload();
  await page.locator("[data-edit]").click();
  await expect(field(page)).toHaveValue("a b\n<img src=x> **c**");
});

test("a judge's maze of digits opens from a file, once the page is told what they mean", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=maze&level=end");
  await page.locator("[data-edit]").click();
  const buffer = Buffer.from("\ufeff3 4\r\n1101\r\n0111\r\n1001\r\n", "utf16le");
  await page
    .locator('input[name="subject-file"]')
    .setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("What 1 stands for").selectOption("Open");
  await page.getByLabel("What 0 stands for").selectOption("Wall");
  await expect.poll(() => keyOf(jugs, "maze")).toBe("soxo-xooo-oxxg");
  await expect(page.getByRole("status")).toContainText("the first open cell is the start");
  expect(await jugs.values("data-route-steps")).toEqual(["5"]);
});

test("a graph that is too long for a link travels in a saved copy", async ({ jugs, page }) => {
  const name = (number) => `a_rather_long_name_${number % 60}`;
  await jugs.open("mode=graph");
  await type(
    page,
    Array.from({ length: 400 }, (_, line) => `${name(line)} ${name(line + 1)}`).join("\n"),
  );
  await expect(page.locator("[data-vertex]")).toHaveCount(60);
  await jugs.fromHeader("Share");
  await expect(page.locator("dialog")).toContainText("too long for a link");
  const { path } = await jugs.download("Save for offline");
  await jugs.open("", pathToFileURL(path));
  await expect(page.locator("[data-vertex]")).toHaveCount(60);
});
