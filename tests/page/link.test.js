import { expect, test } from "vitest";
import { defaultLink, readLink, writeLink } from "../../www/core/model/link";
import "./harness";

test.each([
  "jugs=8,9,10&level=0",
  "jugs=3,5,8&level=end&view=map&why=2&lang=ko&present=1&reveal=0",
  "jugs=8,9,10&state=4&pour=5&step=pour&view=table&search=bfs-late&at=0,8,2&inside=1&embed=1&code=rust",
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
  expect([link.view, link.position]).toEqual([undefined, { level: 2 }]);
});

test("the limit is 8 KiB", () => {
  expect(readLink("level=2&x=".padEnd(8192, "y")).problem).toBeUndefined();
  expect(readLink("level=2&x=".padEnd(8193, "y"))).toMatchObject({
    link: defaultLink(),
    problem: { code: "linkTooLong" },
  });
});

test.each([
  "jugs=3,5,8&amp;level=2",
  "jugs=3,5,8&amp;amp;level=2",
  "jugs=3,5,8&#38;level=2",
  "jugs=3,5,8&amp%3Blevel=2",
  "jugs%3D3%2C5%2C8%26level%3D2",
  "jugs%253D3%252C5%252C8%2526level%253D2",
  "jugs=3,5,8%26level=2",
  "jugs=3,5,8\\u0026level=2",
  "JUGS=3,5,8&Level=2",
  "jugs=3,5,8&%0Ale%20vel=2",
  "!/jugs=3,5,8&level=2&",
  "%23jugs=3,5,8&level=2&level=2",
])("the altered link %s opens as it was meant", (fragment) => {
  const { link, problem } = readLink(fragment);
  expect([writeLink(link), problem]).toEqual(["jugs=3,5,8&level=2", undefined]);
});

test.each([
  ["jugs=3,5,8&lev", "linkDamaged"],
  ["3,5,8", "linkDamaged"],
  ["jugs=3,5,8&jugs=1,1,1", "linkTwice"],
  ["level=2).", "linkValue"],
  ["level=2?utm_source=mail", "linkValue"],
  ["level=2&pour=3", "linkValue"],
])("the altered link %s names its fault", (fragment, code) => {
  expect(readLink(fragment).problem?.code).toBe(code);
});

test.each(["ko-KR", "KO", "ko_KR"])("lang=%s is Korean", (tag) => {
  expect(readLink(`lang=${tag}`)).toMatchObject({ link: { lang: "ko" }, problem: undefined });
});
