import { expect, test, vi } from "vitest";
import { plain, tuple, wordCase } from "../../www/core/strings/notation";
import { predictWords } from "../../www/features/predict/strings";
import { MILLIONS, open, rest, statesOf, storage } from "./harness";

function enter(model, state) {
  model.enter(state.split(" "));
  const { verdict, guess } = model.prediction.value.message;
  return plain(wordCase(predictWords().verdicts("pour"), "kind", verdict, tuple(guess)));
}

test("a state still to predict is in nothing that the model gives", () => {
  const { model } = open("level=end&mode=predict");
  enter(model, "0 9 1");
  const { rows, cards } = model.tree.value;
  expect(statesOf(rows(0, 2, 4).flatMap((row) => row.cards))).toEqual(["0,0,10", "?", "0,9,1"]);
  expect(cards(3, 12)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11].map((index) => ({ index })));
});

test("a state that is never reached gets its real reason", () => {
  const { model } = open("mode=predict");
  expect(enter(model, "5 0 5")).toMatch(
    /cannot stop halfway: to pour C into A from \(0, 0, 10\).*island/,
  );
  expect(enter(model, "0 7 3")).toMatch(/cannot stop halfway: to pour C into B.*island/);
  expect(enter(model, "3 7 0")).toMatch(/^\(3, 7, 0\) is on an island/);
  expect(enter(model, "0 0 12345678901234567890")).toMatch(
    /^\(0, 0, 12345678901234567890\) is over/,
  );
});

test("a hint outlasts a wrong entry, which counts once however often it is sent", () => {
  const { model } = open("mode=predict");
  model.help();
  enter(model, "3 3 4");
  enter(model, "3 3 4");
  model.enter(["", "", ""]);
  expect(model.prediction.value).toMatchObject({
    hint: { before: [0, 0, 10], from: "C", to: "A" },
    tally: { wrong: 1 },
    message: { verdict: { kind: "noPourStops" } },
  });
});

test("the score is out of the whole puzzle, and Finish and Start over can be undone", () => {
  const { model } = open("mode=predict");
  enter(model, "0 9 1");
  model.act("finish");
  expect(model.prediction.value).toMatchObject({ tally: { unaided: 1 }, outOf: 11 });
  model.act("go-on");
  model.startOver();
  expect([model.asked.value.entered, model.log.canUndoStartOver.value]).toEqual([0, true]);
  model.log.undoStartOver();
  expect([model.asked.value.entered, model.log.canUndoStartOver.value]).toEqual([1, false]);
});

test("a new puzzle that was begun before keeps its progress", () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const tab = open("mode=predict");
  tab.model.askSimilar();
  const similar = tab.fragment;
  tab.model.help();
  tab.model.help();
  tab.page.openLink("mode=predict");
  tab.model.askSimilar();
  expect([tab.fragment, tab.model.prediction.value.tally.given]).toEqual([similar, 1]);
});

test("a damaged record shows no hidden state", () => {
  const record = '{"level":0,"latest":9,"hinted":99999,"entered":[{}]}';
  const { model } = open("mode=predict", storage({ "three-jugs/2/predict/jugs=8,9,10": record }));
  expect([
    model.prediction.value.latest.state,
    model.prediction.value.hint,
    model.asked.value.level,
  ]).toEqual([[0, 0, 10], undefined, 1]);
});

test("a verdict goes when its state does, by a move in another tab or by forgetting", () => {
  const { page, model, lasting } = open("mode=predict");
  enter(model, "3 3 4");
  open("mode=predict", lasting).model.help();
  page.store.refresh();
  expect(model.prediction.value.message).toBeUndefined();
  enter(model, "8 0 2");
  page.store.forgetAll();
  expect(model.prediction.value.message).toBeUndefined();
});

test("a log is scored the same during a long search and after it", () => {
  const { model, lasting } = open(`${MILLIONS}&mode=predict`);
  enter(model, "999983 0 1000003");
  model.help();
  model.help();
  const again = open(`${MILLIONS}&mode=predict`, lasting).model;
  const tally = { unaided: 1, afterHint: 0, early: 0, given: 1, wrong: 0 };
  expect(again.prediction.value.tally).toEqual(tally);
  rest();
  expect(again.prediction.value.tally).toEqual(tally);
});
