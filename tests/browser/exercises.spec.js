import { reachable } from "../answers.js";
import { expect, PHONE, test } from "./fixture.js";

/** Meets every C value of 8 9 10, and comes back to the start on the way. */
const TOUR = "CA AB BA CB AC BC CB BA AC".split(" ");

async function middle(page, place) {
  const { x, y, width, height } = await page.locator(`[data-body="${place}"]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function expectTourDone(jugs, page) {
  await jugs.expectFound("1 2 8 9 10");
  const rows = await page.locator(".score tr").evaluateAll((all) =>
    all.map((row) =>
      [...row.cells]
        .slice(1)
        .map((cell) => cell.textContent)
        .join(),
    ),
  );
  expect(rows).toEqual(["1,2,8,9,10", "1,2,3,3,0", "1,2,3,3,0"]);
}

test("Pour is finished by dragging", async ({ jugs, page }) => {
  await jugs.open("mode=pour");
  const spots = {
    A: await middle(page, "A"),
    B: await middle(page, "B"),
    C: await middle(page, "C"),
  };
  for (const [from, to] of TOUR) {
    await page.mouse.move(...spots[from]);
    await page.mouse.down();
    await page.mouse.move(...spots[to], { steps: 3 });
    await page.mouse.up();
  }
  await expectTourDone(jugs, page);
});

test("Pour is finished by keyboard alone, with repeats, hints, undo and redo", async ({
  jugs,
  page,
}) => {
  const isFocused = (name) => page.locator("button:focus", { hasText: name }).isVisible();
  await jugs.open();
  while (!(await isFocused("Practise"))) await jugs.press("Tab");
  await jugs.press("Enter");
  while (!(await isFocused("Pour by hand"))) await jugs.press("Tab");
  await jugs.press("Enter", "a", "b");
  await expect(jugs.caption).toContainText("A is empty");
  await jugs.press("c", "a", "a", "c");
  await expect(jugs.caption).toContainText("A repeat: you were at (0, 0, 10) at the start");
  expect(await jugs.values("data-state")).toEqual(["0,0,10", "8,0,2"]);
  await jugs.press("ArrowLeft");
  await jugs.expectAmounts("8,0,2");
  await jugs.button("Hint").press("Enter");
  await expect(jugs.caption).toContainText("pour A into B");
  await jugs.press("ArrowRight");
  await jugs.expectAmounts("0,0,10");
  await jugs.press("Home");
  await jugs.button("C").press("Enter");
  await jugs.button("A").press("Space");
  await page.keyboard.type(TOUR.slice(1).join("").toLowerCase());
  await expectTourDone(jugs, page);
});

async function predict(page, state) {
  await page.locator(".entry input").first().focus();
  for (const [jug, amount] of state.split(" ").entries())
    await page.locator(".entry input").nth(jug).fill(amount);
  await page.keyboard.press("Enter");
}

test("Predict replies to each kind of entry, and ends with a score and a new puzzle", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=predict");
  expect(await jugs.values("data-state")).toEqual(["0,0,10"]);
  for (const [state, reply] of [
    ["0 9 1", "Right"],
    ["0 9 1", "already entered"],
    ["0 0 10", "seen earlier, at level 0"],
    ["0 8 2", "later level"],
    ["0 7 3", "never reached"],
    ["8 0 3", "not conserved"],
    ["9 0 1", "over capacity"],
    ["3 3 4", "No pour stops"],
    ["8 x 2", "not a number"],
  ]) {
    await predict(page, state);
    await expect(page.locator(".reply")).toContainText(reply);
  }
  await jugs.button("Hint").click();
  await expect(page.locator(".reply")).toHaveText("Hint: start from (0, 0, 10) and pour C into A.");
  await jugs.button("Show the answer").click();
  await expect(page.locator(".reply")).toHaveText("It was (8, 0, 2).");
  await page.locator(".entry input").first().focus();
  await page.keyboard.type("1 9 0\n8,1,1\n8 2 0\n0 8 2\n1 0 9\n0 1 9\n0 2 8\n2 8 0\n");
  await jugs.press("PageDown");
  await predict(page, "2 0 8");
  // (0, 8, 2) earns no mark, since an earlier reply told its level.
  await expect(page.locator(".predict")).toContainText(
    "Score: 8 of 11 with no help. After a hint: 1. First guessed too early: 1. Shown: 1. Wrong entries: 6.",
  );
  await jugs.button("New puzzle of like size").click();
  expect(jugs.fragment).not.toContain("jugs=8,9,10");
  await expect(page.locator(".predict")).toContainText("Level 1:");
});

async function check(page, output) {
  const toPasting = page.getByRole("button", { name: /^(Paste an output|출력 붙여 넣기)$/ });
  if (await toPasting.isVisible()) await toPasting.click();
  await page.locator("textarea").fill(output);
  await page.locator(".paste button").click();
}

test("Check diagnoses an output, offers telling inputs, and replays a typical mistake", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=check");
  const findings = page.locator(".check .findings");
  await check(page, "10 3 3 1 8 <b>");
  for (const finding of [
    "Missing 2",
    "C→A",
    "Extra 3",
    "island",
    "Repeated: 3",
    "Wrong order",
    "“<b>”",
    "None of the typical",
  ]) {
    await expect(findings).toContainText(finding);
  }
  await check(page, "1 2 8 9 10 \n");
  await expect(findings).toContainText("telling input 1 of 10");
  await expect(findings).toContainText("A strict judge");
  await jugs.button("Go to it").click();
  await check(page, "1");
  await expect(findings).toContainText("one output is no proof");
  await expect(findings.locator(".mistake")).toHaveCount(0);
  await jugs.button("Go to it").click();
  const capacities = new URLSearchParams(jugs.fragment).get("jugs").split(",").map(Number);
  await check(page, reachable(capacities).filter(Boolean).join(" "));
  await expect(findings.locator(".mistake b")).toHaveText(["Leaves out 0"]);
  await findings.getByRole("button", { name: "Watch: Leaves out 0" }).click();
  await expect(page.locator(".report .outputs code")).toHaveText([
    reachable(capacities).filter(Boolean).join(" "),
    reachable(capacities).join(" "),
  ]);
  await expect(page.locator(".report")).toContainText("the fault is in recording or printing");
  await check(page, reachable(capacities).join(" "));
  await expect(findings).toContainText("telling input 1 of 10");
  await check(page, "1 ".repeat(2 ** 19 + 1));
  await expect(page.locator(".check [role=alert]")).toContainText("1 MiB");
});

test("switching mode or language, or reloading, loses no progress", async ({ jugs, page }) => {
  await jugs.open("level=2");
  await jugs.chooseWay("Pour by hand");
  await page.keyboard.type("caab");
  await jugs.chooseWay("Predict");
  await predict(page, "0 9 1");
  await jugs.chooseWay("Program");
  await page.getByRole("combobox", { name: "Task" }).selectOption("amounts");
  await check(page, "1 8 10");
  await jugs.button("한국어").click();
  await page.reload();
  await expect(page.locator(".check")).toContainText("2가 빠졌습니다");
  await jugs.button("연습").click();
  await page
    .getByRole("button", { name: /^예측 / })
    .first()
    .click();
  await expect(page.locator(".predict")).toContainText("2개 중 1개");
  await jugs.button("연습").click();
  await page
    .getByRole("button", { name: /^직접 붓기 / })
    .first()
    .click();
  await jugs.expectAmounts("0,8,2");
  await jugs.button("보기").click();
  await jugs.expectAmounts("1,9,0");
});

test("progress saved in format 1 opens whole, and damaged progress does no harm", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=pour");
  const store = async (records) => {
    await page.evaluate(() => localStorage.clear());
    await page.evaluate((all) => Object.assign(sessionStorage, all), records);
    await page.reload();
  };
  await store({
    "three-jugs/1/pour/jugs=8,9,10": '{"moves":["C>A","A>B","C>A"],"made":2}',
    "three-jugs/1/predict/jugs=8,9,10":
      '{"level":2,"entered":[4],"hinted":3,"latest":4,"unaided":3,"afterHint":0,"given":0,"wrong":1,"isEnded":false}',
    "three-jugs/1/check/jugs=8,9,10":
      '{"output":"1 2 8 9 10","isSubmitted":true,"mistake":"visitedByC","step":2}',
    "three-jugs/1/passed/all": '{"jugs":["1,1,1"]}',
  });
  await jugs.expectAmounts("0,8,2");
  await jugs.button("Redo").click();
  await jugs.expectAmounts("2,8,0");
  await jugs.chooseWay("Predict");
  await expect(page.locator(".predict")).toContainText(/Level 2.*1 of 4 entered.*pour A into B/);
  await jugs.chooseWay("Program");
  await expect(jugs.main).toContainText(/telling input 2 of 10.*State 3 of 6/);

  await store({
    "three-jugs/1/pour/jugs=8,9,10": '{"moves":[7,"Q>Z",null],"made":3}',
    "three-jugs/1/predict/jugs=8,9,10": '{"level":-4,"entered":"x","latest":1e99}',
    "three-jugs/1/check/jugs=8,9,10": "null",
  });
  for (const mode of ["Pour by hand", "Predict"]) {
    await jugs.chooseWay(mode);
    await jugs.expectAmounts("0,0,10");
  }
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, locale: "ko-KR" });

  test("Pour is finished by touch, tapping and dragging", async ({ jugs, page, context }) => {
    await jugs.open("mode=pour");
    const spots = {
      A: await middle(page, "A"),
      B: await middle(page, "B"),
      C: await middle(page, "C"),
    };
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    for (const place of TOUR.slice(0, -1).join("")) await page.touchscreen.tap(...spots[place]);
    await touch("touchStart", spots.A);
    await touch("touchMove", spots.B);
    await touch("touchMove", spots.C);
    await touch("touchEnd");
    await expectTourDone(jugs, page);
    await expect(page.locator(".values")).toContainText("모두 찾았습니다.");
  });

  test("Predict and Check work", async ({ jugs, page }) => {
    await jugs.open("jugs=1,1,1&mode=predict");
    await predict(page, "0 0 1");
    await expect(page.locator(".reply")).toContainText("(0, 0, 1)은 레벨 0에서");
    await predict(page, "1 0 0");
    await predict(page, "0 1 0");
    await expect(page.locator(".predict")).toContainText("2개 중 2개");
    await jugs.chooseWay("코딩");
    await page.locator(".task-picker select").selectOption("amounts");
    await check(page, "0");
    await expect(page.locator(".check")).toContainText("1이 빠졌습니다");
  });
});
