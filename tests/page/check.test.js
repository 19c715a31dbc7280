import { expect, test } from "vitest";
import { reachable } from "../answers.js";
import { message, open, storage } from "./harness";

function submit({ model: { output } }, text) {
  output.edit(text);
  output.submit();
  return output.diagnosis.value.value;
}

test("an output is judged, kept for its puzzle, and no longer judged once edited", () => {
  const tab = open("mode=check");
  expect(submit(tab, "1 8 10")).toMatchObject({
    isRight: false,
    missing: { smallest: [2, 9] },
    mistakes: ["visitedByC"],
  });
  const { output, isPasting } = open("mode=check", tab.lasting).model;
  expect([isPasting.value, output.text.value, output.diagnosis.value.value.isRight]).toEqual([
    true,
    "1 8 10",
    false,
  ]);
  output.edit("1 2 8 9 10");
  expect(output.diagnosis.value).toBeUndefined();
});

test("each pass offers the next telling input, and a failure starts the count again", () => {
  const tab = open("mode=check");
  const offered = [];
  for (
    let input = tab.model.output.nextInput.value.input;
    input;
    input = tab.model.output.nextInput.value.input
  ) {
    offered.push(input.text);
    tab.model.tryInput(input.jugs);
    submit(tab, reachable(input.jugs).join(" "));
  }
  expect(offered).toEqual(expect.arrayContaining(["1 1 1", "2 1 3", "1 200 200"]));
  submit(tab, "7");
  expect(tab.model.output.nextInput.value).toMatchObject({
    input: { text: "1 1 1" },
    number: 1,
    count: 10,
  });
});

test("a mistake is named only once a second input confirms it", () => {
  const secondOutputs = {
    leavesOutZero: (input) => reachable(input).filter(Boolean),
    other: (input) => [input[2]],
  };
  for (const [bug, print] of Object.entries(secondOutputs)) {
    const tab = open("mode=check&jugs=1,1,1");
    const { confirming } = submit(tab, "1");
    expect(tab.model.output.confirmed.value).toEqual([]);
    tab.model.tryInput(confirming);
    submit(tab, print(confirming).join(" "));
    expect(tab.model.output.confirmed.value).toEqual(bug === "other" ? [] : [bug]);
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
  tab.model.mistakes.watchOn(tab.model.mistake.value.exposedBy);
  expect(tab.model.mistake.value).toMatchObject({ jugs: "1,1,1", output: [1] });
  expect(tab.model.mistake.value.exposedBy).toBeUndefined();
});

test("a mistake's search is replayed to its fault, and keeps its place", () => {
  const tab = open("mode=check");
  tab.model.mistakes.watch("visitedByC");
  tab.model.stepper().goToEnd();
  tab.page.chooseMode("watch");
  tab.page.chooseMode("check");
  expect(tab.model.replay.value.faultNow.value).toMatchObject({
    kind: "missing",
    pour: { state: [0, 8, 2] },
  });
  tab.model.mistakes.watch("");
  expect(tab.model.hasReport.value).toBe(false);
});

test("a linked search opens at its fault, and belongs to its puzzle alone", () => {
  const tab = open("jugs=8,9,10&mode=check&states=0,0,10_0,8,2_end");
  expect(tab.model.replay.value.faultNow.value).toMatchObject({
    state: [0, 8, 2],
    pour: undefined,
    flaws: [],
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
  const { states, replay } = open("mode=check").model;
  states.edit("0 0\n8 0\n");
  expect(replay.value.faultNow.value).toMatchObject({
    kind: "missing",
    pour: { state: [0, 9, 1] },
  });
  states.edit("0 0\nqueue\n");
  expect([replay.value, message(states.search.value.problem)]).toEqual([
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

test("a refused paste is not stored, and the last good one stays", () => {
  const tab = open("mode=check");
  submit(tab, "1 2 8 9 10");
  tab.model.states.edit("0 0\n8 0");
  const before = new Map(tab.lasting.items);
  submit(tab, "1 ".repeat(2 ** 20));
  tab.model.states.edit("0 0\nqueue");
  expect(message(tab.model.output.diagnosis.value.problem)).toContain("too long");
  expect(tab.model.states.text.value).toBe("0 0\nqueue");
  expect(tab.lasting.items).toEqual(before);
});

test("a long paste is judged without being stored, and is forgotten with the rest", () => {
  const tab = open("mode=check");
  const { output, states, replay } = tab.model;
  expect(submit(tab, "1 ".repeat(10_000)).repeated.smallest).toEqual([1]);
  states.edit("0 0 10\n8 0 2\n".repeat(200_000));
  expect(replay.value.review.fault.kind).toBe("endless");
  expect([output.isTooLongToStore.value, states.isTooLongToStore.value]).toEqual([true, true]);
  expect([...tab.lasting.items.values()].join("").length).toBeLessThan(200);
  tab.page.store.forgetAll();
  expect([output.text.value, states.text.value]).toEqual(["", ""]);
});

test("a long paste that an earlier release stored opens whole", () => {
  const states = "0 0 10\n8 0 2\n".repeat(100_000).slice(0, 2 ** 20);
  const lasting = storage({
    "three-jugs/2/check/jugs=8,9,10": JSON.stringify({ output: "1", states }),
  });
  const { model } = open("mode=check", lasting);
  expect(model.states.text.value === states).toBe(true);
  expect(model.replay.value.review.fault.kind).toBe("endless");
});
