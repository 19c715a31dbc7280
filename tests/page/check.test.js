import { expect, test } from "vitest";
import { reachable } from "../answers.js";
import { message, open } from "./harness";

function submit({ model: { paste } }, output) {
  paste.edit(output);
  paste.submit();
  return paste.diagnosis.value.value;
}

test("an output is judged, kept for its puzzle, and no longer judged once edited", () => {
  const tab = open("mode=check");
  expect(submit(tab, "1 8 10")).toMatchObject({
    isRight: false,
    missing: { smallest: [2, 9] },
    mistakes: ["visitedByC"],
  });
  const { paste, isPasting } = open("mode=check", tab.lasting).model;
  expect([isPasting.value, paste.output.value, paste.diagnosis.value.value.isRight]).toEqual([
    true,
    "1 8 10",
    false,
  ]);
  paste.edit("1 2 8 9 10");
  expect(paste.diagnosis.value).toBeUndefined();
});

test("each pass offers the next telling input, and a failure starts the count again", () => {
  const tab = open("mode=check");
  const offered = [];
  for (
    let input = tab.model.paste.nextInput.value.input;
    input;
    input = tab.model.paste.nextInput.value.input
  ) {
    offered.push(input.join(" "));
    tab.model.paste.tryInput(input);
    submit(tab, reachable(input).join(" "));
  }
  expect(offered).toEqual(expect.arrayContaining(["1 1 1", "2 1 3", "1 200 200"]));
  submit(tab, "7");
  expect(tab.model.paste.nextInput.value).toEqual({ input: [1, 1, 1], number: 1, count: 10 });
});

test("a mistake is named only once a second input confirms it", () => {
  const secondOutputs = {
    leavesOutZero: (input) => reachable(input).filter(Boolean),
    other: (input) => [input[2]],
  };
  for (const [bug, print] of Object.entries(secondOutputs)) {
    const tab = open("mode=check&jugs=1,1,1");
    const { confirming } = submit(tab, "1");
    expect(tab.model.paste.confirmed.value).toEqual([]);
    tab.model.paste.tryInput(confirming);
    submit(tab, print(confirming).join(" "));
    expect(tab.model.paste.confirmed.value).toEqual(bug === "other" ? [] : [bug]);
  }
});

test("a program that is pasted as an output is recognised, and can be moved to the editor", () => {
  const tab = open("mode=check");
  tab.model.setPasting(true);
  expect(submit(tab, "print(1, 2)").pasted).toBe("source");
  tab.model.takePasted();
  expect([tab.model.isPasting.value, tab.model.program.source.value]).toEqual([
    false,
    "print(1, 2)",
  ]);
});

test("a mistake that this puzzle hides is followed to one that shows it", () => {
  const tab = open("mode=check");
  tab.model.mistakes.watch("leavesOutZero");
  const { doesPart, exposedBy } = tab.model.mistakes.run.value;
  tab.model.mistakes.watchOn(exposedBy);
  const { goToStep, run, step } = tab.model.mistakes;
  goToStep(99);
  expect([doesPart, step.value]).toEqual([false, run.value.steps.length - 1]);
  expect(run.value.steps.at(-1).map(({ recorded }) => recorded)).toEqual([0, undefined]);
});

test("a linked search opens at its fault, and belongs to its puzzle alone", () => {
  const tab = open("jugs=8,9,10&mode=check&states=0,0,10_0,8,2_end");
  expect(tab.model.replay.value.faultNow.value).toMatchObject({
    state: [0, 8, 2],
    nearest: { from: "C", to: "B", state: [0, 9, 1] },
    flaws: [{ kind: "stoppedEarly" }],
  });
  tab.page.ask({ jugs: "3,5,8" });
  expect([tab.model.replay.value, tab.fragment]).toEqual([
    undefined,
    "jugs=3,5,8&level=0&mode=check",
  ]);
  const cut = open("jugs=8,9,10&mode=check&states=0,0,10_8,0,2");
  expect([cut.model.replay.value, message(cut.page.problem.value)]).toEqual([
    undefined,
    expect.stringContaining("states"),
  ]);
});

test("pasted states are judged as they come, and a bad line is named", () => {
  const { paste, replay } = open("mode=check").model;
  paste.editStates("0 0\n8 0\n");
  expect(replay.value.faultNow.value).toMatchObject({
    kind: "missing",
    pour: { state: [0, 9, 1] },
  });
  paste.editStates("0 0\nqueue\n");
  expect([replay.value, message(paste.search.value.problem)]).toEqual([
    undefined,
    expect.stringContaining("“queue”"),
  ]);
});

test("the program is kept, and so is the one that a file replaces", async () => {
  const tab = open("mode=check");
  tab.model.program.edit("mine");
  await tab.model.run.open(6, async () => "a\r\nb");
  for (const [bytes, text, cause] of [
    [2 ** 20, "", "256 KiB"],
    [9, "가".repeat(90_000), "256 KiB"],
    [2, "\0", "as text"],
  ]) {
    await tab.model.run.open(bytes, async () => text);
    expect(message(tab.model.program.problem.value)).toContain(cause);
  }
  const { program, run } = open("mode=check&jugs=1,2,3", tab.lasting).model;
  expect(program.source.value).toBe("a\nb");
  run.goBack();
  expect(program.source.value).toBe("mine");
  await run.start();
  expect(message(program.problem.value)).toContain("Python is missing");
});
