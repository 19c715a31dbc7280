// What storage holds, or refuses, never keeps the page from working.
import { expect, PAGE, test } from "./fixture.js";
import { sample } from "./sample.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a write that storage refuses is announced, and the work stays on the page", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=pour");
  await jugs.press("c", "a");
  await expect(page.getByText("not saving your work")).toHaveCount(0);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await jugs.press("a", "b");
  await expect(page.getByRole("status")).toContainText("not saving your work");
  await jugs.expectAmounts("0,8,2");
});

const FIELDS = {
  "pour/jugs=8,9,10": "moves made left",
  "predict/jugs=8,9,10": "level entered hinted latest unaided afterHint given wrong isEnded",
  "predict-log/jugs=3,5,8": "actions previous",
  "last-puzzle/pour": "puzzle",
  "check/jugs=8,9,10": "output isSubmitted states suspects mistake step",
  "program/all": "source isWritten replaced way",
  "passed/all": "jugs",
  "settings/all": "lang",
  "lesson/own": "encoded",
  "maze/own": "maze",
};
const ODD_VALUES = [2 ** 32 - 1, [2 ** 32 - 1, 0], ["Z>Z", ">"], "9".repeat(40), true];

test("records with odd values in every field open in every mode", async ({ jugs, page }) => {
  await jugs.open();
  for (const value of sample(ODD_VALUES, 3)) {
    const records = Object.entries(FIELDS).map(([key, names]) => [
      `three-jugs/2/${key}`,
      JSON.stringify(Object.fromEntries(names.split(" ").map((name) => [name, value]))),
    ]);
    await page.evaluate((all) => {
      for (const [key, json] of all) localStorage.setItem(key, json);
    }, records);
    await page.reload();
    for (const mode of ["pour", "predict", "predict&jugs=3,5,8", "check", "maze"]) {
      await page.goto(`${PAGE}#mode=${mode}`);
      await expect(page.locator("main .panel").first(), `${mode} ${value}`).toBeVisible();
    }
  }
});

test("a screen that throws says so, and the rest of the page goes on", async ({ page }) => {
  await page.goto(`${PAGE}#level=1`);
  // Pour splits each stored line of moves, and this makes that throw.
  await page.evaluate(() => {
    localStorage.setItem("three-jugs/2/pour/jugs=8,9,10", '{"left":["poison"]}');
    const { split } = String.prototype;
    String.prototype.split = function (...given) {
      if (String(this) === "poison") throw new Error("poison");
      return split.apply(this, given);
    };
    location.hash = "mode=pour";
  });
  await expect(page.locator("main [role=alert]")).toContainText("failed to open");
  await page.getByRole("button", { name: "Watch" }).click();
  await expect(page.getByRole("button", { name: "Next level" })).toBeVisible();
});
