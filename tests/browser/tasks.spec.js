import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.js";

test.use({ usesPython: true });

const SOLUTION = readFileSync(new URL("../programs/tasks.py", import.meta.url), "utf8");
const editor = (page) => page.getByRole("textbox", { name: /Python/ });
const picker = (page) => page.getByRole("combobox", { name: "Task" });
const cardsIn = (page, way) => page.locator(`[data-way="${way}"] svg`).count();

test("each task has its statement and its own program, and a stack sees its longer way", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=check");
  await editor(page).fill("# mine");
  await picker(page).focus();
  await picker(page).selectOption("route");
  await expect(picker(page)).toBeFocused();
  await expect(page).toHaveURL(/task=route/);
  await expect(page.locator(".statement pre").last()).toContainText("0 0 10");
  await expect(editor(page)).toHaveValue(/parent/);

  await editor(page).fill(SOLUTION.replace("sys.argv[1]", '"route"').replace("popleft", "pop"));
  await page.locator("[data-run]").click();
  await expect(page.locator('[data-verdict="wrong"]')).toBeVisible({ timeout: 120_000 });
  await expect(page.locator("[data-fault]")).toHaveAttribute("data-fault", "longer");
  expect(await cardsIn(page, "taken")).toBeGreaterThan(await cardsIn(page, "shortest"));

  await picker(page).selectOption("fewest");
  await editor(page).fill(SOLUTION.replace("sys.argv[1]", '"fewest"').replace("popleft", "pop"));
  await page.locator("[data-run]").click();
  await expect(page.locator('[data-verdict="wrong"]')).toBeVisible({ timeout: 120_000 });
  expect(await cardsIn(page, "taken")).toBeGreaterThan(await cardsIn(page, "shortest"));
  await expect(page.locator("[data-verdict]")).not.toContainText("goes breadth-first");

  await picker(page).selectOption("amounts");
  await expect(editor(page)).toHaveValue("# mine");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
});

test("the ladder begins at its first task, marks a pass, offers the next and keeps its place", async ({
  jugs,
  page,
}) => {
  await jugs.open();
  await jugs.chooseWay("Program");
  await expect(picker(page)).toHaveValue("pours");
  await editor(page).fill(SOLUTION.replace("sys.argv[1]", '"pours"'));
  await page.locator("[data-run]").click();
  await expect(page.locator('[data-verdict="right"]')).toBeVisible({ timeout: 120_000 });
  await jugs.button("2. The amounts").click();
  await expect(picker(page)).toHaveValue("amounts");
  await picker(page).selectOption("fewest");

  await page.goto(page.url().replace(/#.*/, ""));
  await jugs.chooseWay("Program");
  await expect(picker(page)).toHaveValue("fewest");
  await expect(picker(page).getByText("✓")).toHaveText("1. The six pours ✓");
});

test("a pasted wrong pour is named, and drawn on the jugs", async ({ jugs, page }) => {
  await jugs.open("jugs=1,1,2&mode=check&task=pours");
  await jugs.button("Paste an output").click();
  await page.getByRole("textbox", { name: "Paste its output:" }).focus();
  await page.keyboard.type("0 1 1\n0 1 1\n1 0 1\n0 0 2\n1 1 0\n0 2 0");
  await jugs.button("Check").click();
  await expect(page.locator("[data-wrong-pour]")).toHaveAttribute("data-wrong-pour", "C→B");
  await expect(page.locator("[data-wrong-pour] svg").last()).toHaveAccessibleName(/B\D+2/);
  expect((await jugs.inspect()).faults).toEqual([]);
});
