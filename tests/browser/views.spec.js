// What the code listing and the comparison say about a search.
import { expect, test } from "./fixture.js";

const FOUR_JUGS = "jugs=24,13,11,5&start=24,0,0,0&goal=8,8,8,0";

test("every listing runs to the line that ends its output", async ({ jugs, page }) => {
  for (const [code, last] of [
    ["pseudo", "print(sorted(found))"],
    ["python", "print(*(c for c"],
    ["cpp", "std::cout << cap[2]"],
    ["java", "System.out.println(line)"],
    ["rust", "println!("],
  ]) {
    await jugs.visit(`level=end&inside=1&pane=code&code=${code}`);
    await expect(page.locator(".code code").last()).toContainText(last);
    await expect(page.locator(".code [aria-current]")).toContainText(last);
  }
});

test("the marked line is one that the search is at", async ({ jugs, page }) => {
  for (const [fragment, line, taken] of [
    ["search=bfs-unmarked&level=end", "while queue:", "–"],
    ["search=bfs-late&level=0", "seen.add(s)", "(0, 0, 10)"],
  ]) {
    await jugs.visit(`${fragment}&inside=1&pane=code`);
    await expect(page.locator("progress")).toHaveCount(0, { timeout: 20_000 });
    await expect(page.locator(".code [aria-current]")).toHaveText(line);
    await expect(page.locator(".variables b").first()).toHaveText(taken);
  }
});

test("Compare counts the states expanded, and says what its table is sized for", async ({
  jugs,
  page,
}) => {
  await jugs.visit("level=end&view=compare");
  const late = page.locator(".comparison tr", { hasText: "marking late" }).locator("td");
  await expect(late).toHaveText(["73", "28", "12", "1"]);
  await expect(page.locator(".aside")).toContainText(
    "A up to 200 and B up to 200 has 40,401 cells",
  );
  await jugs.visit("jugs=300,5,305&view=compare");
  await expect(page.locator(".aside")).toContainText(
    "A up to 300 and B up to 200 has 60,501 cells",
  );
});

test("a shallow tree keeps its height beside a deep one", async ({ jugs, page }) => {
  await jugs.open(`${FOUR_JUGS}&level=end&view=compare`);
  const nodes = page.locator(".small-tree").first().locator(".dot");
  const topOf = async (node) => (await node.boundingBox()).y;
  await expect
    .poll(async () => (await topOf(nodes.last())) - (await topOf(nodes.first())))
    .toBeGreaterThan(100);
});
