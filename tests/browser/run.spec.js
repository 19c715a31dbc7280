import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axeCore from "axe-core";
import { expect, PAGE, test } from "./fixture.js";
import { inspect } from "./inspect.js";
import { sample } from "./sample.js";

const RIGHT = readFileSync(new URL("../programs/right/recursion.py", import.meta.url), "utf8");
const SLIPPED = RIGHT.replace("d = min(z, b - y)", "d = min(z, a - x)");

/** “#물통” and a line end, as Korean Windows saves them. */
const CP949_COMMENT = Buffer.from([0x23, 0xb9, 0xb0, 0xc5, 0xeb, 13, 10]);

const editor = (page) => page.getByRole("textbox", { name: /Python/ });
const report = (page) => page.locator("[data-verdict]");

const openFile = (page, text) =>
  page
    .locator('input[type="file"][name="program"]')
    .setInputFiles({ name: "mine.py", mimeType: "text/plain", buffer: Buffer.from(text) });

async function run(page, verdict) {
  await page.locator("[data-run]").dblclick();
  await expect(report(page)).toHaveAttribute("data-verdict", verdict, { timeout: 120_000 });
}

async function expectNextRunToWork(page) {
  await openFile(page, "print(\n");
  await run(page, "crashed");
  await expect(report(page)).toHaveAttribute("data-lines", "1");
}

async function expectEveryScreenToFit(page) {
  const usual = page.viewportSize();
  await page.evaluate(axeCore.source);
  expect(
    (await page.evaluate(() => axe.run({ iframes: false }))).violations.map(({ id }) => id),
  ).toEqual([]);
  for (const [width, height] of sample(
    [
      [360, 600],
      [844, 340],
      [683, 325],
      [820, 1106],
      [1024, 640],
      [1920, 1080],
    ],
    3,
  )) {
    await page.setViewportSize({ width, height });
    for (const _ of ["one pane", "the other"]) {
      await expect
        .poll(() => page.evaluate(inspect), `${width}×${height}`)
        .toMatchObject({ faults: [], scrollWidth: width, scrollHeight: height });
      if (await page.locator(".swap").isVisible()) await page.locator(".swap").click();
    }
  }
  await page.setViewportSize(usual);
}

test("a program is edited, opened or dropped, and is neither lost nor run", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=check");
  await expect(editor(page)).toHaveValue(/while queue:/);
  await editor(page).focus();
  await jugs.press("Tab");
  await expect(editor(page)).not.toBeFocused();

  await editor(page).fill("");
  await page.keyboard.type("if a:\nb\nc");
  await jugs.press("Shift+Tab", "Enter", "Tab", "d");
  await expect(editor(page)).toHaveValue("if a:\n    b\nc\n    d");
  await jugs.press("ControlOrMeta+a", "Tab");
  await expect(editor(page)).toHaveValue("    if a:\n        b\n    c\n        d");
  await jugs.press("ControlOrMeta+z", "Escape", "Tab");
  await expect(editor(page)).not.toBeFocused();
  await expect(page.locator(".editor .keyword")).toHaveText("if");
  await editor(page).fill("#".repeat(256 * 1024 + 1));
  await expect(page.locator("main [role=alert]")).toContainText("256 KiB");
  await expect(editor(page)).toHaveValue("if a:\n    b\nc\n    d");

  await openFile(page, "#물통\r\n");
  await expect(editor(page)).toHaveValue("#물통\n");
  await openFile(page, "#".repeat(256 * 1024 + 1));
  await expect(page.locator("main [role=alert]")).toContainText("256 KiB");
  await page.reload();
  await expect(editor(page)).toHaveValue("#물통\n");
  await jugs.button("Previous program").click();
  await expect(editor(page)).toHaveValue("if a:\n    b\nc\n    d");

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["print(1)"], "mine.py"));
    return dropped;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveValue("print(1)");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a program that is indented with tabs goes on with tabs, and its text stays text", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=check");
  await editor(page).fill("if a:\n\tif '<b>':");
  await page.keyboard.type("\nb");
  await expect(editor(page)).toHaveValue("if a:\n\tif '<b>':\n\t\tb");
  await expect(page.locator(".editor .string")).toHaveText("'<b>'");
});

test("the editor follows the program's indentation, and keeps the caret in view", async ({
  jugs,
  page,
}) => {
  await jugs.open("mode=check");
  await editor(page).fill("if a:\n  b");
  await page.keyboard.type("\nif c:\nd\n");
  await jugs.press("Tab");
  await expect(editor(page)).toHaveValue("if a:\n  b\n  if c:\n    d\n      ");
  const caretLine = page.locator(".editor .active-line");
  for (const indentation of ["", "  "]) {
    await editor(page).fill(`${indentation}a`);
    await jugs.press(...Array(30).fill("Enter"));
    await expect(caretLine).toBeInViewport();
  }
  await page.locator(".prism-code-editor").evaluate((scroller) => scroller.scrollTo(0, 0));
  await jugs.press("b", "ControlOrMeta+Home", "ControlOrMeta+z");
  await expect(page.locator(".editor .pce-line").last()).toBeInViewport();
});

test("Enter that ends a Hangul syllable makes one line", async ({ jugs, page }) => {
  await jugs.open("mode=check");
  await editor(page).fill("  # ");
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "물", selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
  await input.send("Input.insertText", { text: "물" });
  await jugs.press("Enter");
  await expect(editor(page)).toHaveValue("  # 물\n  ");
});

test("a file is read by its byte order mark, and otherwise as UTF-8", async ({ jugs, page }) => {
  await jugs.open("mode=check");
  const marked = (name) => `\ufeff# 물통 ${name}`;
  for (const [name, bytes] of Object.entries({
    "UTF-8": Buffer.from(marked("UTF-8")),
    "UTF-16LE": Buffer.from(marked("UTF-16LE"), "utf16le"),
    "UTF-16BE": Buffer.from(marked("UTF-16BE"), "utf16le").swap16(),
  })) {
    await openFile(page, bytes);
    await expect(editor(page)).toHaveValue(`# 물통 ${name}`);
  }
  await openFile(page, Buffer.concat([CP949_COMMENT, Buffer.from("print(1)")]));
  await expect(editor(page)).toHaveValue(/^#\ufffd+\nprint\(1\)$/);
});

test("with no python.js the page says so, and pasting still works", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync(PAGE, info.outputPath("alone.html"));
  await page.goto(`${pathToFileURL(info.outputPath("alone.html"))}#mode=check`);
  await page.locator("[data-run]").click();
  await expect(page.locator("main [role=alert]")).toContainText("Python is missing");
  await page.getByRole("button", { name: "Paste an output" }).click();
  await page.locator("textarea").fill("1 2 8 9 10");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Right.");
  await page.getByRole("button", { name: "Check its search too" }).click();
  await expect(page.locator(".states code")).toContainText("fprintf(stderr");
  await page.locator('[name="states"]').fill("0 0 10\n0 7 3 < 0 0 10");
  await expect(page.locator(".report")).toContainText("No pour gives (0, 7, 3) from (0, 0, 10)");
  await expect(page.locator(".six-pours")).toContainText("C→B (0, 9, 1)");
  await expect(page.locator(".report")).toContainText("lists from it: (0, 7, 3)");
  await page.getByRole("button", { name: "1. The six pours" }).click();
  await expect(page).toHaveURL(/task=pours/);
});

test.describe(() => {
  test.use({ usesPython: true });

  test("a slip is found, replayed and mended, on every screen", async ({ jugs, page }) => {
    await jugs.open("mode=check");
    await openFile(page, SLIPPED);
    await run(page, "wrong");
    await expect(report(page)).toHaveAttribute("data-input", "1 1 2");
    await expect(report(page)).toHaveAttribute("data-lines", /^20( \d+){0,2}$/);
    await expect(page.locator(".editor .likeliest")).toHaveText(/min\(z, a - x\)/);
    await expect(report(page)).toContainText(
      "No pour gives (0, 2, 0) from (0, 1, 1). C→B should give (0, 1, 1).",
    );
    await expect(report(page)).not.toContainText("b - y");
    await jugs.expectAmounts("0,2,0");

    await jugs.press("Home", "ArrowRight");
    await jugs.expectAmounts("1,0,1");

    await page.locator("[data-step-run]").click();
    await expect(page.locator("[data-line]")).toHaveAttribute("data-line", "21");
    await expect(page.locator(".editor .current")).toHaveText(/go\(x, y \+ d, z - d\)/);
    await expect(page.locator('[data-variable="d"]').first()).toHaveAttribute("data-value", "1");
    await jugs.expectAmounts("0,1,1");
    await jugs.press("ArrowRight");
    await jugs.expectAmounts("0,2,0");
    await jugs.press("ArrowLeft", "ArrowLeft");
    await expect(page.locator("[data-line]")).toHaveAttribute("data-line", "20");
    await expectEveryScreenToFit(page);
    await jugs.press("Escape");
    await expect(page.locator("[data-line]")).toHaveCount(0);

    await jugs.button("Suggest a change").click();
    await expect(page.locator(".change")).toHaveText("d = min(z, b - y)", { timeout: 60_000 });

    await expectEveryScreenToFit(page);

    await jugs.button("Make this change").click();
    await expect(editor(page)).toHaveValue(RIGHT);
    await run(page, "right");
    await expect(report(page)).toHaveAttribute("data-input", "8 9 10");
    await editor(page).press("#");
    await expect(report(page)).toHaveCount(0);
    await expect(page.locator(".report")).toContainText("has changed since");
  });

  test("a run can be ended, and the next one works", async ({ jugs, page }) => {
    const running = page.locator(".search-progress", { hasText: "Running" });
    await jugs.open("mode=check");
    await openFile(page, "while True: pass");
    for (const leave of sample(["Stop", "Watch"], 2)) {
      await page.locator("[data-run]").click();
      await expect(running).toBeVisible({ timeout: 120_000 });
      await jugs.button(leave).first().click();
      await expect(page.locator("iframe, .search-progress, .report")).toHaveCount(0);
    }
    await jugs.chooseWay("Program");
    await expectNextRunToWork(page);
  });

  // It waits out the whole limit, and then starts Python again.
  test("a call that cannot be interrupted is ended, and the next run works", {
    tag: "@full",
  }, async ({ jugs, page }) => {
    await jugs.open("mode=check");
    await openFile(page, "print(sum(range(10 ** 15)))");
    await run(page, "timeout");
    await expectNextRunToWork(page);
  });

  test("the console shows a run as printed, and the report names a debugging print", async ({
    jugs,
    page,
  }) => {
    const printed = page.locator("[data-console]");
    await jugs.open("mode=check");
    await openFile(page, `print("<b>", 1, 1)\n${RIGHT}`);
    await run(page, "wrong");
    await expect(report(page)).toHaveAttribute("data-lines", "1");
    await expect(report(page)).toContainText("Line 1 prints more than the answer");
    await expect(report(page)).not.toContainText(/Repeated|Wrong order/);
    await expect(printed).toHaveText("<b> 1 1\n0 1");

    await openFile(page, "import sys\nprint(input())\nprint(input(), file=sys.stderr)\n[][0]");
    await page.getByRole("textbox", { name: "Input" }).fill("one\ntwo");
    await jugs.button("Run on this input").click();
    await expect(printed).toHaveText("one\ntwo");
    await expect(page.locator(".console")).toContainText("Crashed on one / two, at line 4");

    await openFile(page, "import turtle");
    await run(page, "unsupported");
    await expect(report(page)).toContainText("This needs turtle");
    await openFile(
      page,
      "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    return n and sum(map(f, [n - 1]))\nf(9000)",
    );
    await run(page, "unsupported");
  });

  test("a recursion that takes a cache for its visited set is wrong, and its states show why", {
    tag: "@full",
  }, async ({ jugs, page }) => {
    await jugs.open("mode=check");
    const cached = RIGHT.replace("    check[x][y] = 1\n", "").replace("def go", "@cache\ndef go");
    await openFile(page, `from functools import cache\n${cached}`);
    await page.locator("[data-run]").click();
    await expect(report(page)).toHaveAttribute("data-verdict", /crashed|timeout/, {
      timeout: 120_000,
    });
    await expect(report(page)).toContainText("again and again");
  });

  test.describe("on an iPhone", () => {
    test.use({
      userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605",
    });

    test("Python runs without wasm-GC", { tag: "@full" }, async ({ jugs, page }) => {
      await jugs.open("mode=check");
      await openFile(page, RIGHT);
      await run(page, "right");
    });
  });

  test("a copy that is saved with Python runs a program by itself", async ({ jugs, page }) => {
    await jugs.open("mode=check");
    await jugs.button("Share").click();
    const { path } = await jugs.download("Save with Python (9 MB)");
    expect(path).toMatch(/three-jugs-python\.html$/);
    await jugs.open("mode=check", pathToFileURL(path));
    await openFile(page, Buffer.concat([CP949_COMMENT, Buffer.from(RIGHT)]));
    await run(page, "right");
    await jugs.button("Share").click();
    expect((await jugs.download("Save for offline")).bytes.length).toBeLessThan(1e6);
  });
});
