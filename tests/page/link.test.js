import { expect, test } from "vitest";
import { DEFAULT_LINK, readLink, writeLink } from "../../www/model/link";

test.each([
  "jugs=8,9,10&level=0",
  "jugs=3,5,8&level=end&view=map&why=2&lang=ko&present=1&reveal=0",
  "jugs=8,9,10&state=4&pour=5&step=pour&view=table&code=rust&search=bfs-late&at=0,8,2&inside=1&embed=1",
  "jugs=3,5&start=1,0&tap=1&drain=1&goal=_,4&level=2&minimize=poured&mode=predict",
])("%s is written back as it was read", (fragment) => {
  expect(readLink(fragment).problem).toBeUndefined();
  expect(writeLink(readLink(fragment).link)).toBe(fragment);
});

test("a state overrides a level, and unknown keys are ignored", () => {
  expect(readLink("level=3&state=2&colour=red").link).toMatchObject({
    position: { state: [2, 0] },
  });
  expect(readLink("colour=red").problem).toBeUndefined();
});

test("a bad value is reported and left out, and the rest holds", () => {
  const { link, problem } = readLink(`view=${"x".repeat(200)}&level=2`);
  expect(problem).toEqual({ code: "linkValue", key: "view", text: `${"x".repeat(79)}…` });
  expect([link.view, link.position]).toEqual(["levels", { level: 2 }]);
});

test("the limit is 8 KiB", () => {
  expect(readLink("level=2&x=".padEnd(8192, "y")).problem).toBeUndefined();
  expect(readLink("level=2&x=".padEnd(8193, "y"))).toMatchObject({
    link: DEFAULT_LINK,
    problem: { code: "linkTooLong" },
  });
});
