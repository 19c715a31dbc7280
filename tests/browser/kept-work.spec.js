// A teacher's lesson is not lost, and what is sent to others holds no secret of the address.
import { pathToFileURL } from "node:url";
import { expect, PAGE, test } from "./fixture.js";

const OWN_LESSON = "three-jugs/2/lesson/own";
const SCENE = { link: "jugs=3,5,8&level=1", steps: 0, note: "Mine", answer: "" };

const encoded = (scenes) => `1.${Buffer.from(JSON.stringify(scenes)).toString("base64url")}`;

async function openEditor(page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Your own lesson" }).click();
}

async function storeLesson(page, lesson) {
  const record = JSON.stringify({ encoded: lesson });
  await page.evaluate(([key, json]) => localStorage.setItem(key, json), [OWN_LESSON, record]);
  await page.reload();
}

for (const [name, opened, typed, home] of [
  ["the page's own address", `${PAGE}?token=SECRET`, "", PAGE.href],
  [
    "a typed public address",
    PAGE.href,
    "https://SECRET:SECRET@example.org/jugs.html;jsessionid=SECRET?token=SECRET#SECRET",
    "https://example.org/jugs.html",
  ],
]) {
  test(`no link carries the secrets of ${name}`, async ({ jugs, page }) => {
    await jugs.open("level=1", opened);
    await storeLesson(page, encoded([SCENE]));
    await jugs.button("Share").click();
    await page.getByLabel("Public address").fill(typed);
    const link = `${home}#jugs=8,9,10&level=1`;
    await expect(page.getByLabel("Link to this step")).toHaveValue(link);
    expect(await page.getByLabel("To embed").inputValue()).toContain(`src="${home}#jugs=`);
    await expect(page.getByRole("dialog")).toContainText("Links leave out");
    const qrCode = await page.locator(".qr path").getAttribute("d");

    await jugs.button("Your own lesson").click();
    const [lessonHome] = (await page.getByLabel("Link to the lesson").inputValue()).split("#");
    expect(lessonHome).toBe(home);

    await jugs.open("level=1");
    await jugs.button("Share").click();
    await page.getByLabel("Public address").fill(typed && home);
    await expect(page.locator(".qr path")).toHaveAttribute("d", qrCode);
    await expect(page.getByRole("dialog")).not.toContainText("Links leave out");
  });
}

test("an embedded page's link to the full page carries no query", async ({ jugs, page }) => {
  await jugs.open("embed=1", `${PAGE}?token=SECRET`);
  await expect(page.locator("header a")).toHaveAttribute("href", `${PAGE}#jugs=8,9,10&level=0`);
});

for (const where of ["this tab", "another tab"]) {
  test(`Undo brings back nothing that was forgotten in ${where}`, async ({ jugs, page }) => {
    await jugs.open();
    await openEditor(page);
    await jugs.button("Add the current screen").click();
    await page.getByLabel("Note").fill("Private");
    // The lesson is now as empty as an erased one, and only Undo holds the scene.
    await jugs.button("Delete").click();
    await jugs.press("Escape");

    const forgetting = where === "this tab" ? page : await page.context().newPage();
    await forgetting.goto(`${PAGE}#mode=pour`);
    await forgetting.getByRole("button", { name: "Forget my work" }).click();
    await forgetting.getByRole("button", { name: "Erase it all" }).click();

    await openEditor(page);
    await expect(jugs.button("Undo").last()).toBeDisabled();
    await jugs.button("Undo").last().click({ force: true });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test("the editor says that the lesson is kept only while storage takes it", async ({
  jugs,
  page,
}) => {
  const editor = page.getByRole("dialog");
  await jugs.open();
  await openEditor(page);
  await jugs.button("Add the current screen").click();
  await expect(editor).toContainText(
    /This browser keeps the lesson.*Keep the link or the saved file/,
  );

  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // This much does not fit, and half of it may.
      }
    }
  });
  await jugs.button("Add the current screen").click();
  await expect(editor).toContainText("refuses to store work");
  await expect(editor).not.toContainText("This browser keeps");
  await expect(page.getByLabel("Note")).toHaveCount(2);
});

for (const [stored, cause] of [
  ["1.!!!", "is damaged"],
  [encoded([SCENE, { link: "jugs=0,x" }]), "is damaged"],
  ["2.later", "newer Three Jugs"],
]) {
  test(`the unreadable lesson ${stored.slice(0, 7)} stays when another is begun`, async ({
    jugs,
    page,
  }) => {
    await jugs.open();
    await storeLesson(page, stored);
    await openEditor(page);
    await expect(page.getByRole("dialog")).toContainText(cause);
    await jugs.button("Start from nothing").click();
    await jugs.button("Add the current screen").click();
    await expect(page.getByLabel("Note")).toHaveCount(1);
    await page.getByText("Your lessons (2)").click();
    await page.getByRole("button", { name: "Cannot be opened" }).click();
    await expect(page.getByLabel("as it is stored")).toHaveValue(stored);
  });
}

test("a copy saved outside a lesson holds the teacher's own, and leads back to it", async ({
  jugs,
  page,
}) => {
  await jugs.open("level=2");
  await storeLesson(page, encoded([SCENE]));
  await jugs.button("Share").click();
  const file = await jugs.download("Save for offline");

  await jugs.open("", pathToFileURL(file.path));
  await jugs.expectLevel(2);
  for (const [choice, scenes] of [
    ["The lesson in this file", "1"],
    ["Breadth-first search", "13"],
    ["The lesson in this file", "1"],
  ]) {
    await jugs.button("Lesson").click();
    await page.getByRole("dialog").getByRole("button", { name: choice }).click();
    await expect(jugs.main).toHaveAttribute("data-scenes", scenes);
    await jugs.button("Leave the lesson").click();
  }
});
