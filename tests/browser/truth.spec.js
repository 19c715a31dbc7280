// What only a browser shows of errors, leaks and lost work. The models' own tests have the rest.
import { expect, test } from "./fixture.js";
import { BEYOND } from "./views.js";

test("a field's error stays through a step, and Esc restores the field", async ({ jugs, page }) => {
  await jugs.open();
  for (const [name, text] of Object.entries({ A: "3", B: "5", C: "8.5" }))
    await page.locator(`input[name="${name}"]`).fill(text);
  await jugs.button("End").click();
  await expect(jugs.alert).toContainText("C: “8.5” is a fraction");
  await page.locator('input[name="C"]').press("Escape");
  await expect(jugs.alert).toHaveText("");
  await expect(page.locator('input[name="C"]')).toHaveValue("10");
});

test("a bad number in Can C hold is refused by its own field", async ({ jugs, page }) => {
  await jugs.open("jugs=97,103,200");
  const field = page.getByLabel("Can C hold");
  await field.fill("1o3");
  await jugs.press("Enter", "PageDown");
  await expect(field).toHaveAccessibleDescription(/“1o3” is not a number/);
  await expect(page.locator("header [role=alert]")).toHaveText("");
  await field.fill("103");
  await expect(field).toHaveAccessibleDescription("");
});

test("Predict's exports and its wide levels keep what is still to predict", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=end&mode=predict");
  await jugs.button("Share").click();
  await expect(jugs.button("Trace as JSON")).toBeDisabled();
  await expect(page.getByLabel("Link to this exercise, without your work")).toBeVisible();
  expect(
    String((await jugs.download("Save this picture as SVG")).bytes).match(/data-state/g),
  ).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("article")).toHaveCount(1);
  await page.emulateMedia({ media: "screen" });

  await jugs.open("jugs=5,11,13,24&goal=0,8,8,8&mode=predict");
  await jugs.press(...Array(6).fill("PageDown"));
  const before = (await jugs.values("data-amount")).join();
  await page.getByRole("button", { name: "Level 2: all 9 states" }).click();
  await page.locator("dialog").getByText("?").first().click();
  await expect(page.locator(".state-list")).toHaveText("?".repeat(9));
  await jugs.expectAmounts(before);
});

test("PageDown scrolls an open dialog, and leaves the page behind it alone", async ({
  jugs,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 490 });
  await jugs.open("mode=predict");
  await jugs.fromHeader("Share");
  await jugs.press("PageDown", "PageDown");
  await expect
    .poll(() => page.locator("dialog").evaluate((box) => box.scrollTop))
    .toBeGreaterThan(0);
  expect(await jugs.values("data-state")).toEqual(["0,0,10"]);
});

test("sentences that were false", async ({ jugs, page }) => {
  await jugs.visit("state=13&pour=1&step=pour&view=table&search=bfs-late&inside=1");
  await expect(page.locator(".trial.now")).toContainText("queued, not yet marked");
  await expect(page.locator(".table-summary")).toContainText(
    /seen\[201\]\[201\] .*no larger table/,
  );
  await jugs.visit("search=dfs&level=11");
  await expect(page.locator('[data-state][data-status="current"]').last()).toHaveAccessibleName(
    /: depth \d,/,
  );
  await jugs.visit("any=2&view=map");
  await expect(page.locator(".notice")).toContainText("has no goal");
  await jugs.button("Puzzles").click();
  await expect(page.getByRole("button", { name: /^2 5 10/ })).toContainText("with A empty");
  await jugs.visit(`${BEYOND}&inside=1`);
  await expect(page.locator(".trials, .code-panel")).toHaveCount(0);
});

test("the search with no visited set fills every view with its repeats", async ({ jugs, page }) => {
  await jugs.open("search=bfs-unmarked&level=2&inside=1");
  await expect(page.locator("[data-state]:has(.repeat)").first()).toHaveAccessibleName(/a repeat/);
  await expect(page.locator("[data-waiting]")).toHaveAttribute("data-waiting", "6");
  await expect(page.locator('[data-status="waiting"] .repeat')).toHaveCount(2);
  await jugs.expectFound("1 2 10");
  await jugs.press("End");
  await expect(jugs.caption).toContainText("would never end");
  await expect(page.locator('[data-c="3"]')).toHaveAccessibleName("C = 3: not yet");
  await jugs.open("search=bfs-unmarked&view=table");
  await expect(page.locator(".notice")).toContainText("no visited set");
});

test("Predict's buttons stay put, and a double click is one click", async ({ jugs, page }) => {
  await jugs.open("mode=predict");
  const places = () =>
    page
      .locator(".buttons button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
  const before = await places();
  await jugs.button("Hint").dblclick();
  await expect(page.locator(".reply")).toContainText("Hint:");
  expect(await places()).toEqual(before);
  await jugs.button("Show the answer").click();
  await jugs.button("Finish").dblclick();
  await expect(page.locator(".predict")).toContainText("Score: 0 of 11");
  expect([await places(), jugs.fragment]).toEqual([before, "mode=predict"]);
  await jugs.button("Go on").click();
  for (const [jug, amount] of ["3", "3", "4"].entries())
    await page.locator(".entry input").nth(jug).fill(amount);
  await jugs.button("Enter").dblclick();
  await jugs.button("Finish").click();
  await expect(page.locator(".predict")).toContainText("Wrong entries: 1.");
  await jugs.button("Puzzles").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
  await jugs.open();
  await jugs.button("Next level").dblclick();
  await jugs.expectLevel(2);
});

test("progress outlives the tab until it is forgotten", async ({ jugs, page, context }) => {
  await jugs.open("mode=pour");
  await page.keyboard.type("caab");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator('[data-jug="B"]')).toHaveAttribute("data-amount", "8");
  await other.getByRole("button", { name: "Forget my work" }).click();
  await other.getByRole("button", { name: "Erase it all" }).click();
  await jugs.expectAmounts("0,0,10");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the focus lands on what comes next", async ({ jugs, page }) => {
  await jugs.open();
  await jugs.enter("C", "12");
  await jugs.press("ArrowRight");
  await jugs.expectLevel(1);
  await page.locator('[data-c="4"]').press("Enter");
  await page.locator(".why").getByRole("button", { name: "Close" }).press("Enter");
  await expect(jugs.button("Next level")).toBeFocused();
  await jugs.open("mode=check");
  await jugs.button("Paste an output").click();
  await page.locator("textarea").fill("1 2 8 9 10");
  await jugs.press("Enter");
  await jugs.button("Go to it").press("Enter");
  await expect(page.locator("textarea")).toBeFocused();
});

test("a link that removes the fields drops their draft", async ({ jugs, page }) => {
  await jugs.open();
  await page.locator('input[name="B"]').fill("2");
  await page.evaluate(() => location.replace("#jugs=0,9,10&mode=predict&present=1"));
  await expect(jugs.button("Exit")).toBeVisible();
  await expect(page.locator(".stage")).toHaveAccessibleName(/B holds 0 of 9/);
});
