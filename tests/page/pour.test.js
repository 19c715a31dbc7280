import { expect, test } from "vitest";
import { open, said, statesOf, storage } from "./harness";

const PLACES = { T: "tap", X: "drain" };

function play(model, moves) {
  for (const move of moves.split(" ")) model.pour(...[...move].map((name) => PLACES[name] ?? name));
}

test("backing up keeps the finds and their branches, in a new tab too", () => {
  const tab = open("mode=pour");
  play(tab.model, "CB BA");
  tab.model.undo();
  expect(tab.model.marks.value.map(({ amount }) => amount)).toEqual([1, 10]);
  tab.model.restart();
  play(tab.model, "CA AB");
  const { tree, marks, caption } = open("mode=pour", tab.lasting).model;
  expect(statesOf(tree.value.cards(0, 9))).toEqual(["0,0,10", "0,9,1", "8,0,2", "8,1,1", "0,8,2"]);
  expect(marks.value.map(({ amount }) => amount)).toEqual([1, 2, 10]);
  expect(said(caption)).toContain("becomes (0, 8, 2)");
});

test("the score sets a route beside a route, and a better one counts", () => {
  const { model } = open("mode=pour");
  play(model, "CA CB AC BA CB BC AB CB BA AC BC");
  play(model, "CA AB CA AB BC CB");
  const before = model.score.value;
  expect(before.yours[before.amounts.indexOf(1)]).toBeGreaterThan(1);
  model.restart();
  play(model, "CB");
  const { amounts, yours, least } = model.score.value;
  expect([amounts[0], yours[0], least[0]]).toEqual([1, 1, 1]);
});

test("where water is what counts, hints and the score go by water", () => {
  const { model } = open("jugs=2,9&tap=1&drain=1&any=1&minimize=poured&mode=pour");
  model.askForHint();
  expect(said(model.caption)).toBe("Hint: fill A. From here the least water to the goal is 19.");
  play(model, "TB BA AX BA AX BA AX BA");
  expect(model.score.value).toEqual({ isByWater: true, yours: ["23"], least: ["19"] });
});

test("a hint at an impossible goal says why", () => {
  const { model } = open("jugs=2,4&tap=1&drain=1&any=3&mode=pour");
  model.askForHint();
  expect(said(model.caption)).toMatch(/cannot be done.*multiples of 2/);
});

test.each([
  '{"moves":[{"toString":1}],"made":1}',
  '{"moves":["Q>Z"],"made":99,"left":[[]]}',
  "null",
  "[",
])("the damaged record %s is set aside", (record) => {
  const { model } = open("mode=pour", storage({ "three-jugs/2/pour/jugs=8,9,10": record }));
  play(model, "CA");
  expect(model.standing.value.current.state).toEqual([8, 0, 2]);
});
