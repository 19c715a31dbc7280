// The lists of kept work, in the browser. tests/page/kept.test.js has the rules.
import { expect, PAGE, test } from "./fixture.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SCENES = [{ link: "jugs=3,5,8&level=1", note: "From a colleague" }];
const LESSON = `1.${Buffer.from(JSON.stringify(SCENES)).toString("base64url")}`;

test("a maze, a program and a linked lesson are each found again", async ({ jugs, page }) => {
  const dialog = page.getByRole("dialog");
  await jugs.open("mode=maze&maze=sooog");
  await page.locator('[data-cell="0,1"]').click();
  await page.getByLabel("Ready mazes").selectOption("Mud");
  await page.locator('[data-cell="0,0"]').click();
  await page.getByLabel("Ready mazes").selectOption("Your mazes…");
  await dialog.getByRole("button", { name: "1 by 5, with 1 wall" }).click();
  await expect.poll(() => jugs.fragment).toContain("maze=sxoog");

  await page.goto(`${PAGE}#lesson=${LESSON}`);
  await jugs.button("Leave the lesson").click();
  await jugs.button("Lesson").click();
  await dialog.getByRole("button", { name: "From a colleague" }).click();
  await expect(jugs.main).toHaveAttribute("data-scenes", "1");

  await page.goto(`${PAGE}#mode=check`);
  const source = page.locator(".editor textarea");
  await source.fill("print('typed')");
  for (let file = 1; file <= 20; file++) {
    const buffer = Buffer.from(`print(${file})`);
    await page
      .locator("[name=program]")
      .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
    await expect(source).toHaveValue(`print(${file})`);
  }
  await expect(dialog).toContainText("Which may go?");
  await jugs.press("Escape");
  await jugs.button("Your programs").click();
  await expect(dialog.getByRole("listitem")).toHaveCount(21);
  await jugs.button("Delete “Program 2”").click();
  await jugs.button("Delete for good").click();
  await expect(dialog.getByRole("listitem")).toHaveCount(20);
  await dialog.getByRole("button", { name: "typed" }).click();
  await expect(source).toHaveValue("print('typed')");
});

test("a held key counts once in an exercise, and goes on stepping Watch", async ({
  jugs,
  page,
}) => {
  async function hold(key) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  const actions = (mode) =>
    page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key)).actions,
      `three-jugs/2/${mode}-log/jugs=8,9,10`,
    );
  await jugs.open();
  await hold("ArrowRight");
  await jugs.expectLevel(4);
  for (const mode of ["queue", "pour", "predict"]) {
    await jugs.visit(`mode=${mode}`);
    // In Be the queue, the first press only brings the pointer.
    if (mode === "queue") await jugs.press("ArrowRight");
    await hold("ArrowRight");
    expect(await actions(mode), mode).toHaveLength(1);
  }
  await jugs.button("Show the answer").focus();
  await hold("Enter");
  expect(await actions("predict")).toEqual(["help", "help"]);
});

test("with a tap, Predict and the worksheet speak of moves", async ({ jugs, page }) => {
  await jugs.open("jugs=3,5&tap=1&drain=1&any=4&mode=predict");
  await page.locator(".entry input").first().focus();
  await page.keyboard.type("3 5\n");
  await expect(page.locator(".predict")).toContainText(/one more move reach.*it takes 2 moves/);
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await jugs.button("Share").click();
  await jugs.button("Print a worksheet").click();
  await expect(page.locator(".sheet").first()).toContainText(/one more move.*Moves are tried/);
  await expect(page.locator(".sheet h3", { hasText: /pour/i })).toHaveCount(0);
});
