import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, PAGE, test } from "./fixture.js";
import { sample } from "./sample.js";

/** Serves the built page, and `host` at /host, on loopback. */
async function serve(ownAddresses, host = () => "") {
  const server = createServer((request, response) => {
    response
      .setHeader("content-type", "text/html")
      .end(request.url === "/host" ? host() : readFileSync(PAGE));
  }).unref();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  ownAddresses.push(`http://127.0.0.1:${server.address().port}/`);
  return ownAddresses.at(-1);
}

test("the page is at most 500,000 bytes gzipped", () => {
  expect(gzipSync(readFileSync(PAGE)).length).toBeLessThanOrEqual(500_000);
});

test("Present is driven by a clicker, and holds the answer back until the last press", async ({
  jugs,
  page,
}) => {
  await jugs.open();
  await jugs.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await jugs.button("Hide answer").click();
  await jugs.press(...Array(5).fill("PageDown"));
  await expect(jugs.main).toHaveAttribute("data-done");
  await expect(page.locator(".found, .impossible, .card.answer, .card .amber")).toHaveCount(0);
  await jugs.press("PageDown");
  await expect(page.locator(".amounts-line")).toContainText("1 2 8 9 10");
  await jugs.press("Escape");
  await expect(jugs.button("Present")).toBeVisible();
});

test("Present that a link opens has full screen, Share and the language", async ({
  jugs,
  page,
}) => {
  await jugs.open("present=1&level=end&reveal=0");
  await jugs.button("Menu").click();
  await jugs.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await jugs.button("Menu").click();
  await jugs.button("한국어").click();
  await page.locator('[data-open="share"]').click();
  await expect(page.locator(".qr")).toBeVisible();
  // This is what Esc does in a real browser.
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => jugs.fragment).toBe("jugs=8,9,10&level=end&lang=ko&reveal=0");
});

test("in Present a clicker replays a route, and Predict takes typing at once", async ({
  jugs,
  page,
}) => {
  await jugs.openFrozen("present=1&level=end&why=9");
  await jugs.press("PageDown");
  await expect(page.locator(".route .now")).toHaveText("0, 9, 1");
  await jugs.open("present=1&mode=predict");
  await page.keyboard.type("8 0 2\n");
  await expect(page.locator('[data-state="8,0,2"]')).toBeVisible();
});

test("a saved copy works, and can itself be saved, from disk or from a server", async ({
  jugs,
  ownAddresses,
}) => {
  for (const source of [PAGE, await serve(ownAddresses)]) {
    const copies = [];
    for (const lang of ["ko", "en"]) {
      await jugs.open(
        `jugs=3,5,8&level=end&lang=${lang}`,
        copies[0] ? pathToFileURL(copies[0].path) : source,
      );
      await jugs.expectFound("3 4 5 6 7 8");
      await jugs.button(lang === "ko" ? "공유" : "Share").click();
      copies.push(await jugs.download(lang === "ko" ? "오프라인용으로 저장" : "Save for offline"));
    }
    await jugs.open("", pathToFileURL(copies[1].path));
    await jugs.expectFound("3 4 5 6 7 8");
    expect(copies[1].bytes.length).toBeLessThan(readFileSync(PAGE).length + 100);
    await jugs.open("level=end", pathToFileURL(copies[1].path));
    await jugs.expectFound("1 2 8 9 10");
  }
});

test("the QR code decodes to the link, and a local address is explained", async ({
  jugs,
  page,
  ownAddresses,
}) => {
  async function expectCodeFor(link) {
    await expect(page.getByLabel("Link to this step")).toHaveValue(link);
    const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
  }
  const fragment = "jugs=3,5,8&state=4&pour=2&step=pour&inside=1";
  for (const address of [PAGE, await serve(ownAddresses)]) {
    await jugs.open(fragment, address);
    await jugs.button("Share").click();
    await expect(page.locator(".warning")).toContainText("only on this computer");
    await expectCodeFor(`${address}#${fragment}`);
  }
  await page.getByLabel("Public address").fill("https://example.org/jugs.html#old");
  await expect(page.locator(".warning")).toHaveCount(0);
  await expectCodeFor(`https://example.org/jugs.html#${fragment}`);
  await page.reload();
  await jugs.button("Share").click();
  await expect(page.getByLabel("Public address")).toHaveValue("https://example.org/jugs.html#old");
  await page.getByLabel("Public address").fill('https://a"onload="b.example/');
  expect(await page.getByLabel("To embed").inputValue()).not.toContain('"onload');
});

test("the snippet runs in a frame that allows only scripts", async ({
  jugs,
  page,
  ownAddresses,
}) => {
  let snippet;
  const address = await serve(ownAddresses, () => `<link rel="icon" href="data:,">${snippet}`);
  await jugs.open("level=2", address);
  await jugs.button("Share").click();
  snippet = (await page.getByLabel("To embed").inputValue()).replace(
    /sandbox="[^"]*"/,
    'sandbox="allow-scripts"',
  );
  await page.goto(`${address}host`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next level" }).click();
  await expect(frame.locator("main")).toHaveAttribute("data-level", "3");
  await page.keyboard.press("End");
  await frame.getByRole("button", { name: "Copy" }).click();

  snippet = `<iframe sandbox="allow-scripts" width="1300" height="700" src="/#mode=pour"></iframe>`;
  await page.reload();
  for (const name of ["C", "A", "Watch", "Practise"])
    await frame.getByRole("button", { name, exact: true }).click();
  await frame.getByRole("dialog").getByRole("button", { name: /^Pour/ }).click();
  await expect(frame.locator('[data-jug="A"]')).toHaveAttribute("data-amount", "8");
  await frame.locator('input[name="C"]').fill("12");
  await page.keyboard.press("Enter");
  await expect(frame.locator('[data-jug="C"]')).toHaveAttribute("data-amount", "12");
});

test("the full page that an embed opens can save", async ({ jugs, page, ownAddresses }) => {
  let snippet;
  const address = await serve(ownAddresses, () => `<link rel="icon" href="data:,">${snippet}`);
  await jugs.open("level=2", address);
  await jugs.button("Share").click();
  const given = await page.getByLabel("To embed").inputValue();
  for (const isFree of [true, false]) {
    snippet = isFree ? given : given.replace(" allow-popups-to-escape-sandbox", "");
    await page.goto(`${address}host`);
    const [full] = await Promise.all([
      page.waitForEvent("popup"),
      page.frameLocator("iframe").getByRole("link").click(),
    ]);
    await full.locator('[data-open="share"]').click();
    await expect(full.getByText("may forbid saving")).toHaveCount(isFree ? 0 : 1);
    if (isFree)
      await Promise.all([
        full.waitForEvent("download"),
        full.getByRole("button", { name: "Save for offline" }).click(),
      ]);
  }
});

/** The share of a picture's pixels that have a colour. */
function shareOf([red, green, blue], { data, width, height }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  }
  return count / (width * height);
}

test("pictures keep their look outside the page, even from the dark theme", async ({
  jugs,
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const viewer = await context.newPage();
  for (const [name, text, colour] of sample(
    [
      ["levels", "of 10", [52, 71, 92]],
      ["levels", "Level 4", [255, 201, 67]],
      ["map", "A is empty", [255, 201, 67]],
    ],
    3,
    1,
  )) {
    await jugs.open(`level=end&view=${name}`);
    await jugs.button("Share").click();
    const svg = await jugs.download("Save this picture as SVG");
    const png = await jugs.download("Save this picture as PNG");
    await viewer.goto(pathToFileURL(svg.path).href);
    await expect(viewer.locator("svg").first()).toContainText(text);
    for (const bytes of [await viewer.locator("svg").first().screenshot(), png.bytes]) {
      const picture = PNG.sync.read(bytes);
      expect(shareOf([255, 255, 255], picture), name).toBeGreaterThan(0.4);
      expect(shareOf(colour, picture), name).toBeGreaterThan(0.002);
      expect(shareOf([0, 0, 0], picture), name).toBe(0);
    }
  }
  await jugs.open("level=end");
  await jugs.button("Share").click();
  expect(String((await jugs.download("Save this picture as SVG")).bytes)).toContain(
    'xml:space="preserve"',
  );
  const trace = JSON.parse((await jugs.download("Trace as JSON")).bytes);
  expect(trace.levels.map((level) => level.length)).toEqual([1, 2, 4, 4, 1]);
  expect(trace.states[3]).toEqual({
    state: [0, 8, 2],
    level: 2,
    parent: 1,
    move: { from: "A", to: "B", amount: 8 },
    answer: true,
  });
});

test("the worksheet is one page and its key another, on A4 and on Letter", async ({
  jugs,
  page,
}) => {
  for (const fragment of sample(
    ["", "jugs=97,103,200&lang=ko", "jugs=13,17,30", "jugs=40,40,5,4&start=40,40,0,0&goal=_,_,2,2"],
    4,
    1,
  )) {
    await jugs.open(fragment);
    for (const format of ["A4", "Letter"]) {
      expect(
        (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g),
        `${fragment} ${format}`,
      ).toHaveLength(2);
    }
  }
  await jugs.open();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("article")).toHaveCount(2);
  const ids = await jugs.values("id");
  expect(new Set(ids).size).toBe(ids.length);
  await expect(page.locator("article").first()).not.toContainText("(8, 0, 2)");
  await expect(page.locator("article").last()).toContainText(/\(8, 0, 2\).*1, 2, 8, 9, 10/);
});

test("every link in the docs opens without a complaint", async ({ jugs }) => {
  const text = ["README.md", "docs/teaching.md", "docs/links.md"]
    .map((path) => readFileSync(path, "utf8"))
    .join();
  const fragments = [...text.matchAll(/#((?:jugs|mode|lesson)=[^\s)`"]+)/g)].map(
    (match) => match[1],
  );
  expect(fragments.length).toBeGreaterThan(5);
  for (const fragment of new Set(fragments)) {
    await jugs.visit(fragment);
    await expect(jugs.alert.first(), fragment).toHaveText("");
  }
});

test("a link shared from Present opens the whole page, and leaving by link ends full screen", async ({
  jugs,
  page,
}) => {
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await jugs.open("level=2");
  await jugs.button("Present").click();
  await expect.poll(isFullScreen).toBe(true);
  await jugs.fromHeader("Share");
  await expect(page.getByLabel("Link to this step")).toHaveValue(`${PAGE}#jugs=8,9,10&level=2`);
  await page.evaluate(() => location.replace("#jugs=3,5,8"));
  await expect.poll(isFullScreen).toBe(false);
});

test("a long link has a QR code that can be read, and a very long one a warning", async ({
  jugs,
  page,
}) => {
  const scene = { link: "level=1", note: "Pour. ".repeat(55) };
  for (const [scenes, warnings] of [
    [3, 0],
    [5, 1],
  ]) {
    const lesson = Buffer.from(JSON.stringify(Array(scenes).fill(scene))).toString("base64url");
    await jugs.open(`lesson=1.${lesson}`);
    await jugs.button("Share").click();
    await expect(page.getByText("may cut a link this long")).toHaveCount(warnings);
    if (warnings > 0) continue;
    await page.setViewportSize({ width: 1366, height: 900 });
    const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
    const link = await page.getByLabel("Link to this step").inputValue();
    expect(link.length).toBeGreaterThan(1400);
    expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(link);
  }
});

test("the picture of a deep search is no taller than wide, and ends at its last level", async ({
  jugs,
}) => {
  await jugs.open("jugs=97,103,200&level=50");
  await jugs.button("Share").click();
  const { width, height } = PNG.sync.read((await jugs.download("Save this picture as PNG")).bytes);
  expect(height).toBeLessThanOrEqual(width);
  expect(String((await jugs.download("Save this picture as SVG")).bytes)).toContain("Level 50");
});

test("each saved picture, rendered, looks as the page's styles draw it", async ({
  jugs,
  page,
  context,
}) => {
  await jugs.open("level=4");
  // The drawing that a file is made from is caught before it is taken off the page.
  await page.evaluate(() => {
    const { serializeToString } = XMLSerializer.prototype;
    const { cloneNode } = SVGSVGElement.prototype;
    SVGSVGElement.prototype.cloneNode = function (isDeep) {
      window.drawing = serializeToString.call(new XMLSerializer(), this);
      return cloneNode.call(this, isDeep);
    };
  });
  const styles = await page.locator("style").allTextContents();
  const viewer = await context.newPage();
  for (const name of sample(["levels", "map", "answers", "table", "graph", "shortcut"], 6)) {
    await jugs.visit(`level=4&view=${name}`);
    await jugs.button("Share").click();
    const file = await jugs.download("Save this picture as SVG");
    const drawing = await page.evaluate(() => window.drawing);
    // The page's font is in none of its style sheets.
    const [font] = String(file.bytes).match(/@font-face\{.*?\}/);
    await viewer.setContent(
      `<style>${font}${styles.join("")}</style><div class="paper" style="background:#fff">${drawing}</div>`,
    );
    const styled = PNG.sync.read(await viewer.locator("svg").first().screenshot());
    await viewer.setContent(`<body style="margin:0">${file.bytes}`);
    const clip = { x: 16, y: 16, width: styled.width, height: styled.height };
    const saved = PNG.sync.read(await viewer.screenshot({ clip, fullPage: true }));
    const differing = styled.data.filter((value, at) => Math.abs(value - saved.data[at]) > 64);
    expect(differing.length / styled.data.length, name).toBeLessThan(0.0005);
  }
});
