import { expect, test } from "vitest";
import { plain } from "../../www/core/strings/notation";
import { answerOf } from "../../www/core/watch/model/answer";
import { titleOf } from "../../www/core/watch/model/narration";
import { deckOf, filmOf } from "../../www/features/share/model/film";
import { open } from "./harness";

test("a long film stops at 60 s, and says so", () => {
  const frames = filmOf(open("jugs=97,103,200").model, () => undefined);
  let frame = frames.next();
  let total = 0;
  for (; !frame.done; frame = frames.next()) total += frame.value.milliseconds;
  expect([total, frame.value]).toEqual([60_000, true]);
});

test.each([
  ["level=3", ["level 0", "level 1", "level 2", "level 3", "level 4", "1 2 8 9 10"]],
  ["level=3&reveal=0", ["level 0", "level 1", "level 2", "level 3"]],
])("a deck made at %s has every step that is not held back", (fragment, expected) => {
  const { slides } = deckOf(open(fragment).model, (watch) => {
    const { list, isComplete } = answerOf(watch, watch.cursor);
    return isComplete ? list : plain(titleOf(watch.cursor)).split(", ")[1];
  });
  expect(slides).toEqual(expected);
});
