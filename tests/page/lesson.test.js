import { expect, test } from "vitest";
import { createLessons } from "../../www/features/lesson/model/lessons";
import { message, open, storage } from "./harness";

const encoded = (scenes) => `1.${Buffer.from(JSON.stringify(scenes)).toString("base64url")}`;
const SCENE = { link: "jugs=3,5,8&level=2", steps: 0, note: "물", answer: "" };

function openLessons(fragment, lasting) {
  const tab = open(fragment, lasting);
  return { tab, ...createLessons(tab.page, "") };
}

test("the built-in lesson's figures are the published ones", () => {
  const { scenes } = openLessons("lesson=intro").player;
  const text = scenes.value.map(({ note, answer }) => `${note} ${answer}`).join(" ");
  for (const figure of [
    "4 are new, and join the queue. Another 2 pours",
    "Level 4 has 15 repeats, and only 1 new",
    "12 states stays among them, so C can hold just **1, 2, 8, 9, 10**",
    "Level 4 has 57 states",
    "3 pours leave 9",
    "It takes 5, where 1 is enough",
    "only 400 states",
  ])
    expect(text).toContain(figure);
});

test("a lesson is edited with undo, and outlives its tab", () => {
  const { tab, editor } = openLessons("level=1&present=1&lang=en");
  const notes = () => editor.scenes.value.map(({ note }) => note).join();
  for (const [place, note] of ["one", "two", "three"].entries()) {
    editor.add(tab.page.link.value);
    for (const typed of [note[0], note]) editor.setText(place, "note", typed);
  }
  editor.move(2, 0);
  editor.remove(1);
  expect(openLessons("lesson=own&scene=2", tab.lasting).player.narration.value).toMatchObject({
    text: "two",
    count: 2,
  });
  expect(editor.scenes.value[0].link).toBe("jugs=8,9,10&level=1");
  const undone = [0, 1, 2, 3].map(() => editor.undo() ?? notes());
  expect(undone).toEqual(["three,one,two", "one,two,three", "one,two,", "one,two"]);
});

test("the 101st scene is refused, and a long lesson is left out of links", () => {
  const { tab, editor, library } = openLessons();
  editor.startFrom(Array(99).fill(SCENE));
  editor.add(tab.page.link.value);
  editor.add(tab.page.link.value);
  expect([editor.scenes.value.length, message(editor.problem.value)]).toEqual([
    100,
    "A lesson holds at most 100 scenes.",
  ]);
  const link = { ...tab.page.link.value, lesson: "own" };
  expect([library.forSending(link).lesson, library.forSaving(link).lesson]).toEqual([
    undefined,
    editor.encoded.value,
  ]);
});

test.each([
  [encoded([SCENE]).slice(0, -9), "damaged or cut short"],
  [encoded([SCENE]).toLowerCase(), "damaged or cut short"],
  [encoded(null), "damaged or cut short"],
  ["intr", "damaged or cut short"],
  [encoded([SCENE]).replace("1.", "2."), "newer"],
  [encoded([SCENE, { ...SCENE, link: "jugs=0,x" }]), "Scene 2"],
  [encoded([{ ...SCENE, steps: 1e9 }]), "Scene 1"],
  [encoded([null]), "Scene 1"],
  [encoded(Array(101).fill({ link: "" })), "at most 100"],
  ["file", "does not have that lesson"],
])("a bad lesson is refused, and replaces nothing (%#)", (lesson, cause) => {
  const { tab, editor, player } = openLessons(`lesson=${encoded([SCENE])}`);
  editor.startFrom([SCENE]);
  const before = tab.fragment;
  player.openLink(`lesson=${lesson}`);
  expect(message(tab.page.problem.value)).toContain(cause);
  expect([tab.fragment, player.narration.value.text, editor.scenes.value]).toEqual([
    before,
    "물",
    [SCENE],
  ]);
  expect(message(openLessons(`lesson=${lesson}`).tab.page.problem.value)).toContain(cause);
});

test("a stored lesson of a later release is not written over", () => {
  const record = JSON.stringify({ encoded: "2.later" });
  const { tab, editor } = openLessons("", storage({ "three-jugs/2/lesson/own": record }));
  editor.add(tab.page.link.value);
  expect(message(editor.damage.value)).toContain("newer");
  expect([...tab.lasting.items.values()]).toEqual([record]);
});

test("a scene past the end is reported, and the first opens", () => {
  const { tab, player } = openLessons("lesson=intro&scene=99");
  expect([player.narration.value.number, tab.page.problem.value.key]).toEqual([1, "scene"]);
});

test("Undo never takes back what another tab did", () => {
  const { tab, editor } = openLessons();
  const notes = () => editor.scenes.value.map(({ note }) => note);
  editor.startFrom([SCENE]);
  editor.setText(0, "note", "one");

  const other = openLessons("", tab.lasting).editor;
  other.add(tab.page.link.value);
  other.setText(1, "note", "theirs");
  tab.page.store.refresh();
  editor.undo();
  expect([notes(), editor.canUndo.value]).toEqual([["one", "theirs"], false]);

  editor.setText(0, "note", "one more");
  editor.undo();
  editor.undo();
  expect([notes(), editor.canUndo.value]).toEqual([["one", "theirs"], false]);
});

test("an edit keeps the fields that a later release gave a scene", () => {
  const later = { ...SCENE, voice: { clip: 3 } };
  const record = JSON.stringify({ encoded: encoded([later, SCENE]) });
  const { editor } = openLessons("", storage({ "three-jugs/2/lesson/own": record }));
  editor.setText(0, "note", "edited");
  editor.move(0, 1);
  expect(editor.encoded.value).toBe(encoded([SCENE, { ...later, note: "edited" }]));
});

const OWN = encoded([SCENE]);
const IN_FILE = encoded([SCENE, SCENE]);
const IN_LINK = encoded([SCENE, SCENE, SCENE]);

test.each([
  { fragment: "", own: OWN, inFile: "", saved: OWN, opens: undefined },
  { fragment: "lesson=intro", own: OWN, inFile: IN_FILE, saved: OWN, opens: "intro" },
  { fragment: "", own: "", inFile: IN_FILE, saved: IN_FILE, opens: undefined },
  { fragment: "", own: "1.!!!", inFile: "", saved: "", opens: undefined },
  { fragment: "lesson=file", own: OWN, inFile: IN_FILE, saved: IN_FILE, opens: "file" },
  { fragment: `lesson=${IN_LINK}`, own: OWN, inFile: "", saved: IN_LINK, opens: "file" },
])("a saved copy holds the open lesson, or the teacher's own, or the file's (%#)", (row) => {
  const lasting = storage({ "three-jugs/2/lesson/own": JSON.stringify({ encoded: row.own }) });
  const { page } = open(row.fragment, lasting);
  const { link, lesson } = createLessons(page, row.inFile).library.forSaving(page.link.value);
  expect([lesson, link.lesson]).toEqual([row.saved, row.opens]);
});

test("with no maze, the lesson on graphs is not offered, and its link says why", () => {
  const { tab, library, player } = openLessons("lesson=graphs");
  expect(message(tab.page.problem.value)).toContain("needs the maze");
  expect([library.has("graphs"), player.narration.value]).toEqual([false, undefined]);
  player.start("intro", 13);
  expect(player.narration.value).toMatchObject({ isLast: true, sequel: undefined });
});
