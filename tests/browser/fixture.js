// The built page, opened from disk. A console error or a network request fails any test.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { inspect } from "./inspect.js";

export const PAGE = new URL("../../dist/index.html", import.meta.url);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export { expect };

class JugsPage {
  constructor(page) {
    this.page = page;
    this.main = page.locator("main");
    this.alert = page.getByRole("alert");
    this.caption = page.locator(".caption");
  }

  /** Loads the page afresh, with no saved progress, even if only the fragment differs. */
  async open(fragment = "", address = PAGE) {
    if (this.page.url() !== "about:blank") {
      await this.page.evaluate(() => {
        localStorage.clear();
        sessionStorage.clear();
      });
      await this.page.goto("about:blank");
    }
    await this.page.goto(`${address}#${fragment}`);
    await this.page.waitForSelector("main[data-level]");
  }

  /** The same screen, in the page that is already loaded. It is many times as quick, for long lists of views. */
  async visit(fragment) {
    if (!this.page.url().startsWith(PAGE.href)) return this.open(fragment);
    await this.page.evaluate(async (hash) => {
      document.activeElement?.blur();
      localStorage.clear();
      dispatchEvent(new Event("storage"));
      // By way of a screen with nothing on it, so that nothing of the last screen is left.
      for (const next of ["jugs=1,2,2&any=1&mode=check", hash]) {
        location.replace(`#${next}`);
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      }
      await new Promise(requestAnimationFrame);
    }, fragment);
  }

  /** Opens the page with time standing still, to be moved on by `page.clock.runFor`. */
  async openFrozen(fragment) {
    await this.page.clock.install();
    await this.open(fragment);
    await this.page.clock.pauseAt(Date.now() + 60_000);
  }

  /** Measures the screen as it is painted: a drawing learns its place's new size only in a frame. */
  async inspect() {
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    return this.page.evaluate(inspect);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens "Lesson", "Watch", "Pour by hand", "Predict" or "Program" from the header, in any layout. */
  async chooseWay(label) {
    const header = this.page.locator("header");
    const tabs = header.locator("fieldset.ways");
    const list = header.locator("button.ways");
    const dialog = this.page.locator("dialog[open]");
    const named = (box, name) => box.getByRole("button", { name, exact: true });
    await header.waitFor();
    const isAtHand = await header.locator(".ways").count();
    if (!isAtHand) await header.locator(".menu-button").click();
    if (await tabs.count()) {
      const hasOwnTab = await named(tabs, label).count();
      const group = /^A (maze|graph)$/.test(label) ? "Graphs" : "Practise";
      await named(tabs, hasOwnTab ? label : group).click();
    } else await (isAtHand ? list : dialog.locator(".ways")).click();
    // A tab with one way opens it at once. The first of the lessons is the built-in one.
    if (!(await dialog.count())) return;
    const ways = dialog.locator(".example b");
    await (label === "Lesson" ? ways.first() : dialog.getByText(label, { exact: true })).click();
  }

  /** Presses a button of the header, which a small screen keeps in the menu. */
  async fromHeader(name) {
    const menu = this.page.locator("header .menu-button");
    if (await menu.count()) await menu.click();
    await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(name, text) {
    await this.page.locator(`input[name="${name}"]`).fill(text);
    await this.press("Enter");
  }

  values(attribute) {
    return this.page
      .locator(`[${attribute}]`)
      .evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute);
  }

  async expectAmounts(amounts) {
    await expect.poll(async () => (await this.values("data-amount")).join()).toBe(amounts);
  }

  async expectLevel(level) {
    await expect(this.main).toHaveAttribute("data-level", String(level));
  }

  async expectFound(amounts) {
    await expect(this.page.locator("[data-found]")).toHaveAttribute("data-found", amounts);
  }

  /** The area of the water drawn in each jug. */
  water() {
    return this.page.locator("[data-water]").evaluateAll((shapes) =>
      shapes.map(({ points }) => {
        const corners = [...points];
        const cross = (from, at) => from.x * corners.at(at - 1).y - corners.at(at - 1).x * from.y;
        return Math.abs(corners.reduce((sum, from, at) => sum + cross(from, at), 0)) / 2;
      }),
    );
  }

  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    const path = base.info().outputPath(`${Date.now()}-${file.suggestedFilename()}`);
    await file.saveAs(path);
    return { path, bytes: readFileSync(path) };
  }

  get fragment() {
    return new URL(this.page.url()).hash.slice(1);
  }
}

export const test = base.extend({
  /** Addresses that a test serves the page from itself. */
  ownAddresses: async ({ page: _ }, use) => use([]),
  /** Whether the page may load the python.js beside it. */
  usesPython: [false, { option: true }],
  jugs: async ({ page, ownAddresses, usesPython }, use) => {
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("request", (request) => {
      const address = request.url();
      const isPage =
        request.isNavigationRequest() &&
        [...ownAddresses, "file:"].some((own) => address.startsWith(own));
      const isPython = usesPython && /^(file:|http:\/\/127\.0\.0\.1:).*\/python\.js$/.test(address);
      if (!isPage && !isPython && !/^(data|blob):/.test(address))
        complaints.push(`request for ${address}`);
    });
    await use(new JugsPage(page));
    expect(complaints).toEqual([]);
  },
});

/** Whole numbers from 1 to `most`, the same on every run. */
export function seededRandom(seed) {
  let state = seed;
  return (most) => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % most);
  };
}
