import { expect, test } from "vitest";
import { open } from "./harness";

function submit(model, output) {
  model.edit(output);
  model.submit();
  return model.diagnosis.value;
}

test("an output is judged, kept for its puzzle, and no longer judged once edited", () => {
  const tab = open("mode=check");
  expect(submit(tab.model, "1 8 10").value).toMatchObject({
    isRight: false,
    missing: { smallest: [2, 9] },
    mistakes: ["visitedByC"],
  });
  const { model } = open("mode=check", tab.lasting);
  expect([model.output.value, model.diagnosis.value.value.isRight]).toEqual(["1 8 10", false]);
  model.edit("1 2 8 9 10");
  expect(model.diagnosis.value).toBeUndefined();
});

test("passing a telling input offers the next", () => {
  const tab = open("mode=check");
  tab.model.tryInput(tab.model.nextInput.value.input);
  submit(tab.model, "0 1");
  expect(tab.model.nextInput.value).toEqual({ input: [1, 1, 2], number: 2, count: 8 });
});

test("a mistake that this puzzle hides is followed to one that shows it", () => {
  const tab = open("mode=check");
  tab.model.watch("leavesOutZero");
  const { doesPart, exposedBy } = tab.model.run.value;
  tab.model.tryInput(exposedBy, "leavesOutZero");
  tab.model.goToStep(99);
  const { steps } = tab.model.run.value;
  expect([doesPart, tab.model.step.value]).toEqual([false, steps.length - 1]);
  expect(steps.at(-1).map(({ recorded }) => recorded)).toEqual([0, undefined]);
});
