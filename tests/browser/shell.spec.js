// The header, its dialogs and the keys, used carelessly.
import { expect, PAGE, test } from "./fixture.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a link with ? for # opens its puzzle, and a site's own query does not", async ({
  jugs,
  page,
}) => {
  await page.goto(`${PAGE}?jugs=7,11,13&level=1`);
  await jugs.expectAmounts("0,11,2");
  await jugs.press("ArrowRight");
  await page.reload();
  await jugs.expectLevel(2);
  await page.goto(`${PAGE}?view=course&token=1`);
  await jugs.expectAmounts("0,0,10");
  await expect(jugs.alert).toBeEmpty();
});

test("Copy works where the command needs a selection, and there is no clipboard API", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=end");
  await page.evaluate(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    const execute = document.execCommand.bind(document);
    document.execCommand = (name) => !getSelection().isCollapsed && execute(name);
  });
  await page.locator("[data-copy]").click();
  await expect(page.locator("[data-copy]")).toHaveText("Copied");
  await page.locator('input[name="A"]').press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toContainText("1 2 8 9 10");
});

test("after capacities are typed with Tab, Space plays", async ({ jugs, page }) => {
  await jugs.openFrozen();
  await page.locator('input[name="A"]').fill("3");
  await jugs.press("Tab", "5", "Tab", "8", "Enter", "Space");
  await page.clock.runFor(15_000);
  expect(Number(await jugs.main.getAttribute("data-level"))).toBeGreaterThan(1);
});

test("Esc closes an explanation while the focus is in a field", async ({ jugs, page }) => {
  await jugs.open("jugs=97,103,200");
  await page.getByLabel("Can C hold").fill("100");
  await jugs.press("Enter");
  await expect(page.locator(".why")).toBeVisible();
  await jugs.press("Escape");
  await expect(page.locator(".why")).toHaveCount(0);
});

test("Rules keeps its form through a click outside, and Reset opens 8 9 10", async ({
  jugs,
  page,
}) => {
  await jugs.open("jugs=3,5&tap=1&drain=1&any=4");
  await jugs.button("Puzzles").click();
  await jugs.button("Change the rules").click();
  await page.getByLabel("Capacities (2 to 6 jugs)").fill("4 9");
  await page.mouse.click(5, 400);
  await expect(page.getByLabel("Capacities (2 to 6 jugs)")).toHaveValue("4 9");
  await jugs.button("Reset to 8 9 10").click();
  await jugs.expectAmounts("0,0,10");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a whole puzzle typed over one with other jugs drops the rules that cannot fit", async ({
  jugs,
}) => {
  for (const [rules, typed, opened] of [
    ["start=24,0,0,0&goal=8,8,8,0", "8 9 10", "jugs=8,9,10&level=0"],
    ["start=24,0,0,0&any=8", "3 5", "jugs=3,5&any=8&level=0"],
  ]) {
    await jugs.visit(`jugs=24,13,11,5&${rules}`);
    await jugs.enter("A", typed);
    await expect.poll(() => jugs.fragment).toBe(opened);
  }
});

test("the first click after typing a capacity is not lost", async ({ jugs, page }) => {
  for (const typed of ["12", "3 5 8", "0000007"]) {
    await jugs.open();
    await page.locator('input[name="A"]').fill(typed);
    await jugs.button("Puzzles").click({ delay: 60 });
    await expect(page.getByRole("dialog", { name: "Puzzles" }), typed).toBeVisible();
  }
});
