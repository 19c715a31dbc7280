import { expect, test } from "vitest";
import { Capacities } from "../../www/core/model/capacities";
import { createRules } from "../../www/core/model/rules";
import { count, Store } from "../../www/core/model/store";
import { language } from "../../www/core/strings";
import { inRuns } from "../../www/core/strings/notation";
import { aimText } from "../../www/core/strings/sentences";
import { searches } from "../../www/solver";
import { SEARCHES } from "../../www/solver/types";
import { FOUNTAIN, message, open, storage } from "./harness";

function typed(tab, drafts) {
  const fields = new Capacities(tab.page);
  for (const [jug, text] of Object.entries(drafts)) fields.edit(Number(jug), text);
  fields.apply();
  return fields;
}

test("the page and the solver list the same searches", () => {
  expect(searches().map(({ name }) => name)).toEqual(SEARCHES);
});

test.each(["1 000", "1 050", "2 500 000"])(
  "%s in a field is refused for its digit groups",
  (text) => {
    const { refusal } = typed(open(), { 1: text });
    expect(refusal.value).toMatchObject({ jug: 1, problem: { code: "ambiguousNumber", text } });
  },
);

test("a field's error outlasts steps, and goes when the field is mended or restored", () => {
  const tab = open();
  const fields = typed(tab, { 0: "3", 1: "5", 2: "8.5" });
  tab.model.goToEnd();
  expect(fields.refusal.value).toMatchObject({ jug: 2, problem: { code: "fraction" } });
  fields.edit(2, "8.");
  expect(fields.refusal.value).toBeUndefined();
  fields.edit(2, "x");
  fields.apply();
  fields.restore();
  expect([fields.texts.value, fields.refusal.value]).toEqual([["8", "9", "10"], undefined]);
});

test("putting the old value back keeps the position", () => {
  const tab = open("jugs=97,103,200&level=120");
  const fields = typed(tab, { 1: "1o3" });
  fields.edit(1, "103");
  expect([fields.refusal.value, fields.apply()]).toEqual([undefined, true]);
  createRules(tab.page).apply();
  expect(tab.fragment).toBe("jugs=97,103,200&level=120");
});

test.each([
  ["3 0 8", /cannot be 0/],
  ["3 5", /3 needed, 2 given/],
])("%s typed into a field is judged as when pasted", (text, cause) => {
  const pasted = new Capacities(open().page);
  pasted.paste(0, text);
  for (const { refusal } of [pasted, typed(open(), { 0: text })]) {
    expect(refusal.value.jug).toBeUndefined();
    expect(message(refusal.value.problem)).toMatch(cause);
  }
});

test("another puzzle drops the drafts and their error", () => {
  const tab = open();
  const fields = typed(tab, { 0: "x" });
  tab.page.openLink("jugs=3,5,8");
  expect([fields.texts.value, fields.refusal.value]).toEqual([["3", "5", "8"], undefined]);
});

test.each([
  [{ jugs: "3 5" }, /three jugs.*need a goal/],
  [{ aim: "any", target: " " }, /need a goal/],
  [{ aim: "goal", target: "" }, /need a goal/],
  [{ start: "8 0 2" }, /another start/],
])("Rules with %o asks for the goal until it has one", (patch, cause) => {
  const rules = createRules(open().page);
  rules.edit(patch);
  expect([rules.apply(), message(rules.problem.value)]).toEqual([
    false,
    expect.stringMatching(cause),
  ]);
  rules.edit({ aim: "any", target: "2" });
  expect(rules.problem.value).toBeUndefined();
});

test("Rules goes back to the plain puzzle by its goal, or by a reset", () => {
  for (const goBack of [
    (rules) => [
      rules.edit({ jugs: "8 9 10" }),
      rules.edit({ aim: "amounts" }),
      rules.edit({ tap: false }),
    ],
    (rules) => rules.reset(),
  ]) {
    const tab = open(FOUNTAIN);
    const rules = createRules(tab.page);
    goBack(rules);
    expect([rules.apply(), tab.fragment]).toEqual([true, "jugs=8,9,10&level=0"]);
  }
});

test.each([
  ["tap=1", /no tap/],
  ["drain=1", /no drain/],
  [`${FOUNTAIN}&why=4`, /why/],
  ["any=1&start=0,0,12345678901234567890", /“12345678901234567890” is too large/],
])("the link %s names its fault", (fragment, cause) => {
  expect(message(open(fragment).page.problem.value)).toMatch(cause);
});

test("a goal keeps the user's own number, however long", () => {
  for (const goal of ["any=12345678901234567890", "goal=_,12345678901234567890"]) {
    const tab = open(`jugs=3,5&${goal}`);
    expect(tab.fragment).toBe(`jugs=3,5&${goal}&level=0`);
    expect(aimText(tab.page.question.value)).toContain("12345678901234567890");
  }
});

test("a chosen language outlasts a link with none, and the tab", () => {
  const tab = open();
  tab.page.chooseLanguage("ko");
  tab.page.openLink("jugs=3,5,8");
  expect(language.value).toBe("ko");
  tab.page.openLink("lang=en");
  expect(language.value).toBe("en");
  open("", tab.lasting);
  expect(language.value).toBe("ko");
});

test("another mode carries Watch's position along", () => {
  const tab = open("search=dfs&inside=1&level=8&mode=pour");
  tab.model.pour("C", "A");
  expect(tab.fragment).toBe("jugs=8,9,10&level=8&search=dfs&mode=pour&inside=1");
});

test("format 1 moves out of the tab's storage, and all of it can be forgotten", () => {
  const record = '{"moves":["C>A","A>B","C>A"],"made":2}';
  const ofTab = storage({ "three-jugs/1/pour/jugs=8,9,10": record });
  const { lasting } = open("", storage({ other: "kept" }), ofTab);
  expect(ofTab.length).toBe(0);
  const tab = open("mode=pour", lasting);
  expect([tab.model.standing.value.current.state, tab.model.standing.value.canRedo]).toEqual([
    [0, 8, 2],
    true,
  ]);
  tab.page.store.forgetAll();
  expect([tab.model.standing.value.pourCount, [...lasting.items.keys()]]).toEqual([0, ["other"]]);
});

test("where storage is full or forbidden, records last as long as the page and format 1 stays", () => {
  const refuse = () => {
    throw new Error("refused");
  };
  const ofTab = storage({ "three-jugs/1/pour/x": '{"made":2}' });
  for (const lasting of [refuse, () => ({ ...storage(), setItem: refuse })]) {
    const { saved, update } = new Store(lasting, () => ofTab).record("pour", "x", {
      made: count,
    });
    expect(saved.value.made).toBe(2);
    update({ made: 3 });
    expect([saved.value.made, ofTab.length]).toEqual([3, 1]);
  }
});

test("a long answer is written in runs, and cut between two of them", () => {
  expect(inRuns("0 1 2 4 5 6 7 9")).toBe("0 1 2 4–7 9");
  expect(inRuns("1 2 3 4 5 …")).toBe("1–5 …");
  expect(inRuns("10 20 30 31 32 33 50", 14)).toBe("10 20 30–33 50");
  expect(inRuns("10 20 30 31 32 33 50 60", 13)).toBe("10 20 30–33 …");
});

test("a write keeps the fields that a later release has added", () => {
  const lasting = storage({ "three-jugs/2/pour/x": '{"made":2,"later":[1]}' });
  new Store(() => lasting, storage).record("pour", "x", { made: count }).update({ made: 3 });
  expect(JSON.parse(lasting.getItem("three-jugs/2/pour/x"))).toEqual({ made: 3, later: [1] });
});
