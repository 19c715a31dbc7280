import { pathToFileURL } from "node:url";
import { expect, test } from "./fixture.js";
import { sample } from "./sample.js";

const encoded = (scenes) => `1.${Buffer.from(JSON.stringify(scenes)).toString("base64url")}`;
const said = (page) => page.locator(".lesson-note");

const SETTINGS = [
  ["at a desk", 1024, 640, ""],
  ["in Present", 1024, 768, "&present=1"],
  ["in a low Present", 1024, 640, "&present=1"],
  ["on a phone", 360, 600, ""],
  ["on a phone on its side", 667, 340, ""],
];
const SCENE_COUNTS = { intro: 13, graphs: 12 };
const RUNS = Object.keys(SCENE_COUNTS).flatMap((lesson) =>
  SETTINGS.map((setting) => [lesson, ...setting]),
);

for (const [turn, [lesson, name, width, height, extra]] of sample(RUNS, 4, 3).entries()) {
  test.describe(`${lesson} ${name}`, () => {
    test.use({
      viewport: { width, height },
      hasTouch: width < 500,
      contextOptions: { reducedMotion: "reduce" },
    });

    test("a clicker goes through the whole lesson and back, with nothing cut off", async ({
      jugs,
      page,
    }) => {
      for (const lang of sample(["en", "ko"], 2, turn)) {
        await jugs.open(`lesson=${lesson}&lang=${lang}${extra}`);
        const screen = () =>
          page.evaluate(() => {
            const main = document.querySelector("main");
            const note = document.querySelector(".lesson-note .scroller");
            const found = document.querySelector("[data-found]")?.dataset.found;
            return {
              ...main.dataset,
              found,
              taken: document.querySelector("[data-taken]")?.dataset.taken,
              top: main.offsetTop,
              bottom: main.offsetTop + main.offsetHeight,
              note: note.textContent,
              hidden: note.scrollHeight - note.clientHeight,
            };
          });
        const screens = [];
        for (let isOver = false; !isOver; ) {
          if (screens.length > 0) await jugs.press("PageDown");
          await expect(page.locator("progress")).toHaveCount(0, { timeout: 20_000 });
          screens.push(await screen());
          expect.soft(screens.at(-1).hidden, jugs.fragment).toBe(0);
          await expect(page.locator(".notice")).toHaveCount(0);
          isOver = screens.at(-1).scene === screens.at(-1).scenes;
        }
        expect(new Set(screens.map(({ scene }) => scene)).size).toBe(SCENE_COUNTS[lesson]);
        // A note that outgrew its lines would move the page.
        const moved = screens.filter(
          ({ top, bottom }) => top !== screens[0].top || bottom !== screens[0].bottom,
        );
        expect.soft(moved.map(({ note }) => note)).toEqual([]);
        for (const expected of screens.reverse()) {
          expect(await screen()).toEqual(expected);
          // Going back shows each beat at rest, with no card on its way.
          const fits = { faults: [], scrollWidth: width, scrollHeight: height };
          expect.soft(await jugs.inspect(), jugs.fragment).toMatchObject(fits);
          await jugs.press("PageUp");
        }
      }
    });
  });
}

test("the page stays live in a lesson, and Next returns to its path", async ({ jugs, page }) => {
  await jugs.open();
  await jugs.chooseWay("Lesson");
  await jugs.press("PageDown");
  await jugs.button("Explore").click();
  await jugs.enter("C", "12");
  await jugs.button("Next level").click();
  await jugs.button("Practise").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Pour/ }).click();
  await page.reload();
  await expect(said(page)).toContainText("You have changed the puzzle");
  await jugs.expectAmounts("0,0,12");
  await jugs.button("Go on").click();
  await jugs.expectAmounts("0,9,1");
  await expect(said(page)).toContainText("6 pours. Only 2 of them move water");
  await jugs.button("Leave the lesson").click();
  await expect.poll(() => jugs.fragment).toBe("jugs=8,9,10&level=1");
});

test("a scene has its own panels and one set of step controls", async ({ jugs, page }) => {
  await jugs.open("lesson=intro&scene=2");
  const watchOnly = [jugs.button("Next level"), page.locator(".lane-panel")];
  for (const part of watchOnly) await expect(part).toBeHidden();
  await jugs.button("Explore").click();
  for (const part of watchOnly) await expect(part).toBeVisible();
  await expect(jugs.button("Go on")).toBeHidden();
  await jugs.button("Next level").click();
  await jugs.expectLevel(1);
  await jugs.button("Return to the lesson").click();
  await jugs.expectLevel(0);
  for (const part of watchOnly) await expect(part).toBeHidden();
});

test("a teacher's lesson opens the same from its link and its file, in a new profile", async ({
  jugs,
  page,
  browser,
}) => {
  const notes = ['<img src=x onerror="alert(1)"> </script>"물" & 🙂', "Now **you** pour."];
  const edit = async () => {
    await jugs.button("Share").click();
    await jugs.button("Your own lesson").click();
  };
  await jugs.open("jugs=3,5,8&level=1");
  await edit();
  await jugs.button("Add the current screen").click();
  await page.getByLabel("Note").fill(notes[0]);
  await page.getByRole("spinbutton").fill("2");
  await jugs.press("Escape");
  await jugs.button("Practise").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Pour/ }).click();
  await page.reload();
  await edit();
  await jugs.button("Add the current screen").click();
  await page.getByLabel("Note").last().fill(notes[1]);
  const link = await page.getByLabel("Link to the lesson").inputValue();
  const file = await jugs.download("Save for offline");

  for (const address of [link, pathToFileURL(file.path).href]) {
    const profile = await browser.newContext({ offline: true });
    const other = await profile.newPage();
    await other.goto(address);
    await expect(said(other)).toHaveText(notes[0]);
    for (let press = 0; press < 2; press++) await other.keyboard.press("PageDown");
    await expect(other.locator("[data-found]")).toHaveAttribute("data-found", "3 5 6 8");
    await other.keyboard.press("PageDown");
    await expect(said(other)).toHaveText("Now you pour.");
    await expect(other.locator("main")).toHaveAttribute("data-scenes", "2");
    await profile.close();
  }
});

test("Lesson offers both lessons, is the one tab chosen, and the first leads to the second", async ({
  jugs,
  page,
}) => {
  await jugs.open();
  await jugs.button("Lesson").click();
  await expect(page.locator("dialog .example b")).toHaveText([
    "Breadth-first search",
    "From the jugs to any graph",
  ]);
  await jugs.open("lesson=intro&scene=13");
  await expect(page.locator('header [aria-pressed="true"]')).toHaveText(["Lesson"]);
  await jugs.button("Next lesson").click();
  await expect(said(page)).toContainText("12 vertices, joined by 42 edges");
  await expect(page.locator('header [aria-pressed="true"]')).toHaveText(["Lesson"]);
});

test("each figure in the notes on the maze is the one that the maze shows", async ({
  jugs,
  page,
}) => {
  async function endOf(scene) {
    await jugs.visit(`lesson=graphs&scene=${scene + 1}`);
    await jugs.press("PageUp");
    await expect(jugs.main).toHaveAttribute("data-scene", String(scene));
    return page
      .locator("[data-taken]")
      .last()
      .evaluate(({ dataset }) => ({ ...dataset }));
  }
  await endOf(3);
  const waiting = await page.locator('[data-cell][data-status="waiting"]').count();
  await expect(said(page)).toContainText(`The ${waiting} cells of level 3`);
  const walled = await endOf(5);
  await expect(said(page)).toContainText(`these ${walled.routeSteps} steps`);
  await endOf(6);
  const [taken, , tried] = (await page.locator(".board-counts").textContent()).match(/\d+/g);
  await expect(said(page)).toContainText(`${taken} + ${tried}`);
  const wading = await endOf(7);
  await expect(said(page)).toContainText(`cost ${wading.routeCost}.`);
  const detour = await endOf(9);
  expect(Number(detour.routeCost)).toBeLessThan(Number(wading.routeCost));
  await expect(said(page)).toContainText(`costs ${detour.routeCost}, not ${wading.routeCost}`);
  // One press earlier, the note says that G is next out.
  await jugs.press("PageUp");
  await expect.poll(async () => (await jugs.values("data-queued"))[0]).toBe("3,7");
  const aimed = await endOf(11);
  await expect(said(page)).toContainText(`it took ${aimed.taken}, not`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, contextOptions: { reducedMotion: "reduce" } });

  test("the scenes that speak of the whole tree show it from its start", async ({ jugs, page }) => {
    for (const scene of sample([4, 5, 9], 3)) {
      await jugs.open(`lesson=intro&scene=${scene + 1}`);
      await jugs.press("PageUp");
      await expect(jugs.main).toHaveAttribute("data-scene", String(scene));
      const start = page.locator('[data-state="0,0,10"], [data-vertex="0,0,10"]');
      await expect(start).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("the scene that speaks of the queue shows it beside the map", async ({ jugs, page }) => {
    await jugs.open("lesson=intro&scene=7");
    await expect(page.locator("[data-queued]").first()).toBeVisible();
    await expect(page.locator(".map")).toBeVisible();
  });
});

test("a press goes on from an open list, another mode, or a scene with a program", async ({
  jugs,
  page,
}) => {
  await jugs.open("lesson=intro&scene=7");
  await jugs.press("ArrowUp");
  await page
    .getByRole("button", { name: /all \d+ states/ })
    .last()
    .click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await jugs.press("ArrowDown");
  await expect(jugs.main).toHaveAttribute("data-scene", "7");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await jugs.open("lesson=intro&scene=13");
  await jugs.chooseWay("Watch");
  await jugs.press("PageDown");
  await expect.poll(() => jugs.fragment).toContain("lesson=graphs&scene=1");

  await jugs.open("lesson=intro&scene=12&present=1");
  await jugs.press("ArrowRight", "ArrowRight");
  await expect(page.locator("[data-run]")).toBeVisible();
  await jugs.press("ArrowLeft");
  await expect(jugs.main).toHaveAttribute("data-scene", "12");
});

test("a built-in note gives no figures of a puzzle that has been changed", async ({
  jugs,
  page,
}) => {
  await jugs.open("lesson=graphs&scene=7");
  await jugs.press(...Array(4).fill("PageDown"));
  await expect(said(page)).toContainText("Its 6 steps");
  await page.locator('[data-cell="3,4"]').click();
  await expect(said(page)).toContainText("You have changed the puzzle");
  await jugs.press("Escape");
  await expect(said(page)).toContainText("Its 6 steps");

  await jugs.open("lesson=graphs&scene=12");
  await page.locator('[data-cell="0,0"]').click();
  await expect(said(page)).toContainText("Your turn");

  await jugs.open(`lesson=${encoded([{ link: "jugs=8,9,10", steps: 0, note: "Try C = 12." }])}`);
  await jugs.enter("C", "12");
  await jugs.expectAmounts("0,0,12");
  await expect(said(page)).toHaveText("Try C = 12.");
});

test("a maze that was drawn can be opened again after a lesson", async ({ jugs, page }) => {
  const wall = page.locator('[data-cell="0,1"]');
  await jugs.open("mode=maze");
  await wall.click();
  await jugs.chooseWay("Lesson");
  await jugs.button("Leave the lesson").click();
  await jugs.chooseWay("A maze");
  await page.reload();
  await page.getByLabel("Ready mazes").selectOption("Your own");
  await expect(wall).toHaveAttribute("data-status", "wall");
});

test("a press past the last scene keeps the maze that was drawn in it", async ({ jugs, page }) => {
  await jugs.open("lesson=graphs&scene=12");
  const cell = page.locator('[data-cell="0,4"]');
  const { x, y, width, height } = await cell.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await jugs.press("PageDown");
  await expect(cell).toHaveAttribute("data-status", "wall");
});

test("a lesson keeps the code's language, and a hidden answer until the search ends", async ({
  jugs,
  page,
}) => {
  await jugs.open("lesson=intro&scene=8");
  await page.locator(".code-panel select").selectOption("python");
  await jugs.press("PageDown", "PageUp", "PageUp", "PageDown");
  await expect(page.locator(".code-panel select")).toHaveValue("python");

  await jugs.open("lesson=intro&scene=4&present=1");
  await jugs.button("Hide answer").click();
  await jugs.press("PageDown", "PageDown", "PageDown");
  await expect.poll(() => jugs.fragment).toMatch(/reveal=0.*scene=5/);
  await jugs.press("PageDown");
  await jugs.expectFound("1 2 8 9 10");
});

test("a note is shown as it was typed, and whole", async ({ jugs, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const notes = [
    "2**3 = 8, 2**4 = 16, and x ** 2 ** n",
    "**State (0, 0, 8) is the start**, and **A*** is not",
    "one\ntwo",
    "A long note with many words. ".repeat(14).slice(0, 400),
  ];
  await jugs.open(`present=1&lesson=${encoded(notes.map((note) => ({ link: "level=1", note })))}`);
  await expect(said(page)).toHaveText(notes[0]);
  await jugs.press("PageDown");
  await expect(said(page).locator("b")).toHaveText(["State (0, 0, 8) is the start", "A*"]);
  await jugs.press("PageDown");
  await expect.poll(() => said(page).innerText()).toBe("one\ntwo");
  await jugs.press("PageDown");
  await expect(said(page)).toContainText("A long note");
  await expect(said(page).locator("p")).toBeInViewport({ ratio: 1 });
});

test("the editor names bad steps, follows a moved scene, and says what an exercise leaves out", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=pour");
  await jugs.button("Share").click();
  await jugs.button("Your own lesson").click();
  await jugs.button("Start from the lesson on graphs").click();
  const steps = page.getByRole("spinbutton").nth(1);
  const refusal = page.getByRole("dialog").getByRole("alert");
  for (const typed of ["-1", "1.5", "201"]) {
    await steps.fill(typed);
    await expect(refusal).toHaveText("Steps is a whole number from 0 to 200. The scene keeps 2.");
  }
  await steps.fill("3");
  await expect(refusal).toHaveCount(0);

  await jugs.button("Move up").nth(2).focus();
  await jugs.press("Enter", "Enter");
  await expect(page.getByRole("textbox", { name: "Note" }).first()).toHaveValue(
    /a maze is a graph/,
  );

  await jugs.button("Add the current screen").click();
  await expect(page.locator(".scene").last()).toContainText("each student's own work");
  await expect(page.getByText("may cut a link this long")).toBeVisible();
});

test("a teacher's scene on a maze is stepped from its link and its file", async ({
  jugs,
  page,
  browser,
}) => {
  await jugs.open("mode=maze&maze=somg-oooo&search=cheapest&level=1");
  await jugs.button("Share").click();
  await jugs.button("Your own lesson").click();
  await jugs.button("Add the current screen").click();
  await page.getByRole("spinbutton").fill("2");
  const link = await page.getByLabel("Link to the lesson").inputValue();
  const file = await jugs.download("Save for offline");
  for (const address of [link, pathToFileURL(file.path).href]) {
    const profile = await browser.newContext({ offline: true });
    const other = await profile.newPage();
    await other.goto(address);
    await expect(other.locator("[data-cell]")).toHaveCount(8);
    for (let press = 0; press < 3; press++) await other.keyboard.press("PageDown");
    await expect(other.locator("[data-taken]")).toHaveAttribute("data-taken", "3");
    await profile.close();
  }
});
