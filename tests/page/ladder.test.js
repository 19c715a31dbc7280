import { expect, test } from "vitest";
import { placeOnLadder } from "../../www/features/check/model/ladder";
import { reachable } from "../answers.js";
import { open, storage } from "./harness";

function taskFromHeader(fragment, lasting) {
  const tab = open(fragment, lasting);
  tab.page.chooseMode("check", placeOnLadder(tab.page.store, tab.page.link.value));
  return tab.model.task;
}

test("the header leads a newcomer to the first task, and anyone else to their work", () => {
  const older = storage({ "three-jugs/2/program/all": '{"source":"mine"}' });
  const { lasting } = open("mode=check&task=fewest");
  expect(taskFromHeader("")).toBe("pours");
  expect(taskFromHeader("", older)).toBe("amounts");
  expect(taskFromHeader("", lasting)).toBe("fewest");
  expect(taskFromHeader("task=route", lasting)).toBe("route");
  expect(open("mode=check", lasting).model.task).toBe("amounts");
});

test("a task is passed by pasting once every input is, until work is forgotten", () => {
  const tab = open("mode=check");
  while (tab.model.output.nextInput.value.input) {
    expect(tab.model.passedTasks.value).toEqual([]);
    const { jugs } = tab.model.output.nextInput.value.input;
    tab.model.tryInput(jugs);
    tab.model.output.edit(reachable(jugs).join(" "));
    tab.model.output.submit();
  }
  expect(open("mode=check&task=route", tab.lasting).model.passedTasks.value).toEqual(["amounts"]);
  tab.page.store.forgetAll();
  expect([tab.model.passedTasks.value, tab.lasting.length]).toEqual([[], 0]);
});
