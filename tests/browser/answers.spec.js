// Every answer at once, and the ways to it.
import { reachable } from "../answers.js";
import { expect, PHONE, seededRandom, test } from "./fixture.js";
import { sample } from "./sample.js";
import { BEYOND } from "./views.js";

const row = (page, capacity) => page.locator(`[data-row="${capacity}"]`);
const expectOpen = (jugs, capacities) => expect(jugs.main).toHaveAttribute("data-jugs", capacities);

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("for each jug, every row equals an independent search's answer", async ({ jugs }) => {
  const random = seededRandom(21);
  for (const most of sample([3, 12, 40, 40, 40, 200], 3, 2)) {
    const capacities = [random(most), random(most), random(most)];
    for (const [jug, vary] of ["A", "B", "C"].entries()) {
      await jugs.visit(`jugs=${capacities}&view=answers&vary=${vary}`);
      const rows = (await jugs.values("data-row")).map(Number);
      const expected = rows.map((capacity) => reachable(capacities.with(jug, capacity)).join(" "));
      expect(await jugs.values("data-amounts"), `${capacities} ${vary}`).toEqual(expected);
      expect(rows).toContain(capacities[jug]);
      if (most > 40) continue;
      const others = capacities.with(jug, 0).reduce((sum, capacity) => sum + capacity);
      expect(rows.slice(0, others)).toEqual(Array.from({ length: others }, (_, at) => at + 1));
    }
  }
});

test("a row opens its puzzle, and an amount in it says why not", async ({ jugs, page }) => {
  await jugs.open("level=end");
  await jugs.button("All answers").click();
  await expect(page.locator(".finding")).toContainText("The gaps close at C = 15");
  await row(page, 14).click();
  await expectOpen(jugs, "8,9,14");
  await jugs.expectFound(reachable([8, 9, 14]).join(" "));
  const column = await page.locator(".every-answer .middle.note", { hasText: /^7$/ }).boundingBox();
  const { y, height } = await row(page, 14).boundingBox();
  await page.mouse.click(column.x + column.width / 2, y + height / 2);
  await expect(page.locator(".why")).toContainText("C cannot hold 7");
  await expect(row(page, 14)).toBeVisible();
  await page.goBack();
  await expect(page.locator(".why")).toHaveCount(0);
  await page.goBack();
  await expectOpen(jugs, "8,9,10");
  await jugs.button("Why?").click();
  await expect(page.locator(".shortcut")).toContainText("the water outside C");
});

test("the open row follows the keys, and the scale holds still meanwhile", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=8,9,40&view=answers");
  const before = await row(page, 5).boundingBox();
  await page.getByRole("slider", { name: "All the answers of 8 9 C" }).focus();
  for (let press = 0; press < 25; press++) await page.keyboard.down("ArrowDown");
  await expectOpen(jugs, "8,9,15");
  await expect(page.locator(".marked.open .capacity")).toHaveText("C = 15");
  expect(await row(page, 5).boundingBox()).toEqual(before);
  await page.keyboard.up("ArrowDown");
  await expect(page.locator("[data-row]")).toHaveCount(19);
});

test("a puzzle too large to search gets a window, and says which", async ({ jugs, page }) => {
  await jugs.open(`${BEYOND}&view=answers`);
  const rows = await jugs.values("data-row");
  expect(rows).toHaveLength(256);
  await expect(page.locator(".reading")).toContainText(`C = ${rows[0]} to 1000000000000000`);
});

test("a held answer is in neither the rows nor their picture", async ({ jugs, page }) => {
  const saved = async (fragment) => {
    await jugs.open(fragment);
    await jugs.fromHeader("Share");
    return String((await jugs.download("Save this picture as SVG")).bytes);
  };
  expect(await saved("view=answers")).toContain("The gaps close at C = 15");
  expect(await saved("view=answers&reveal=0")).not.toMatch(/data-row|gaps/);
  await expect(page.locator("[data-row], .finding")).toHaveCount(0);
});

test("only the end of a search offers the other views and the questions", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=4");
  await expect(page.locator(".offer")).toHaveCount(0);
  await jugs.press("End");
  await expect(page.locator(".offer")).toHaveText([
    "Graph",
    "All answers",
    "Map",
    "Why 8?",
    "Why not 3?",
  ]);
  await jugs.button("Why 8?").click();
  await expect(page.locator(".why")).toContainText("C can hold 8");
});

test("an example opens on the view that it speaks of", async ({ jugs, page }) => {
  await jugs.open();
  for (const [example, fragment] of [
    [/billiard/, "jugs=97,103,200&level=end&view=map"],
    [/All even/, "jugs=4,6,10&level=end&view=answers"],
    [/201 levels/, "jugs=1,200,200&level=0"],
  ]) {
    await jugs.fromHeader("Puzzles");
    await page.getByRole("button", { name: example }).click();
    await expect.poll(() => jugs.fragment).toBe(fragment);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap opens a row of the chosen jug", async ({ jugs, page }) => {
    await jugs.open("level=end&view=answers");
    await jugs.button("B").tap();
    // The first tap enlarges the rows.
    await row(page, 4).tap();
    await row(page, 4).tap();
    await expect.poll(() => jugs.fragment).toBe("jugs=8,4,10&level=end&view=answers&vary=B");
  });
});
