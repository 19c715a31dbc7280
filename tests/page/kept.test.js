// What a person has made is never replaced without a question.
import { beforeEach, describe, expect, test } from "vitest";
import { MOST_KEPT, overfull, shelfOf } from "../../www/core/model/shelf";
import { Check } from "../../www/features/check/model/check";
import { CHECK_KEYS } from "../../www/features/check/model/link-keys";
import { createLessons } from "../../www/features/lesson/model/lessons";
import { LESSON_KEYS } from "../../www/features/lesson/model/link-keys";
import { installGraphs } from "./graphs";
import { open, storage } from "./harness";
import { python } from "./python";

const CHECK = { name: "check", open: (context) => new Check(context, python) };
installGraphs([CHECK], { ...CHECK_KEYS, ...LESSON_KEYS });

const NOTES = { name: "note" };
const notesIn = (lasting) => shelfOf(open("", lasting).page.store, NOTES);
const textsOn = (shelf) => shelf.items.value.map(({ text }) => text);
const type = (shelf, text) => shelf.save(shelf.open.value, text);

beforeEach(() => {
  overfull.value = undefined;
});

describe("a shelf", () => {
  test.each([true, false])(
    "keeps both tabs' versions of one item (told of the other: %s)",
    (isTold) => {
      const lasting = storage();
      const first = notesIn(lasting);
      type(first, "a");
      const { store } = open("", lasting).page;
      const second = shelfOf(store, NOTES);
      type(first, "a1");
      if (isTold) store.refresh();
      for (const text of ["a2", "a22"]) type(second, text);
      type(first, "a11");
      expect(textsOn(notesIn(lasting))).toEqual(["a11", "a22"]);
    },
  );

  test("deletes no version that it has not seen, and keeps one that is edited after deletion", () => {
    const lasting = storage();
    const first = notesIn(lasting);
    const seen = type(first, "a");
    const second = notesIn(lasting);
    const later = type(second, "b");
    first.remove(seen);
    expect(textsOn(first)).toEqual(["b"]);
    first.remove(later);
    expect(textsOn(notesIn(lasting))).toEqual([]);
    type(second, "bb");
    expect(textsOn(notesIn(lasting))).toEqual(["bb"]);
  });

  test("deleting the last item is not taken by other tabs for Forget my work", () => {
    const { page, lasting } = open();
    const shelf = notesIn(lasting);
    shelf.remove(shelf.keep("a"));
    page.store.refresh();
    expect(page.store.erasures.value).toBe(0);
  });

  test("asks which may go past its limit, and loses nothing meanwhile", () => {
    const lasting = storage();
    const shelf = notesIn(lasting);
    for (let note = 1; note <= MOST_KEPT; note++) shelf.keep(`note ${note}`);
    type(shelf, "edited");
    expect(overfull.value).toBeUndefined();
    shelf.keep("one more");
    expect(overfull.value).toBe(shelf);
    expect(textsOn(notesIn(lasting))).toHaveLength(21);
    shelf.remove(shelf.find("note 7"));
    expect(overfull.value).toBeUndefined();
    expect(textsOn(notesIn(lasting))).not.toContain("note 7");
  });

  test("lists what storage refuses, and later writes it over no other tab's version", () => {
    const lasting = storage();
    const { setItem } = lasting;
    const first = notesIn(lasting);
    type(first, "a");
    const second = notesIn(lasting);
    lasting.setItem = () => {
      throw new Error("full");
    };
    const other = first.open.value;
    first.keep("new");
    first.save(other, "a1");
    expect(textsOn(first)).toEqual(["a1", "new"]);
    lasting.setItem = setItem;
    type(second, "a2");
    type(first, "a11");
    expect(textsOn(notesIn(lasting))).toEqual(["a11", "a2"]);
  });

  test("is emptied by Forget my work, the open item too", () => {
    const { store } = open().page;
    const shelf = shelfOf(store, NOTES);
    type(shelf, "a");
    store.forgetAll();
    expect([textsOn(shelf), shelf.open.value]).toEqual([[], undefined]);
  });
});

describe("mazes", () => {
  const kept = (lasting) => textsOn(open("mode=maze", lasting).model.editor.shelf);
  function draw(maze, cells, lasting) {
    const tab = open(`mode=maze&maze=${maze}`, lasting);
    for (const cell of cells) tab.model.strokes.press(cell);
    return tab;
  }

  test("a stroke updates the open maze, after a reload too, and on any other makes another", () => {
    const { lasting } = draw("sooog", [1, 2]);
    draw("sxxog", [3], lasting);
    expect(kept(lasting)).toEqual(["sxxxg"]);
    draw("soog", [1], lasting);
    // As after the browser's Back.
    draw("sxoog", [3], lasting);
    expect(kept(lasting)).toEqual(["sxoxg", "sxog", "sxxxg"]);
  });

  test("a drawing that passes through a kept maze leaves that as it is", () => {
    const { lasting } = draw("sooog", [1]);
    draw("sooog", [1, 2], lasting);
    expect(kept(lasting)).toEqual(["sxxog", "sxoog"]);
  });

  test("Esc takes back only its own tab's stroke", () => {
    const first = draw("sooog", [1]);
    const second = draw("soog", [1, 2], first.lasting);
    first.model.editor.undo();
    expect(kept(first.lasting)).toEqual(["sxxg"]);
    second.model.editor.undo();
    expect(kept(first.lasting)).toEqual(["sxog"]);
  });

  test("Esc leaves what another tab drew on the same maze", () => {
    const first = draw("sooog", [1]);
    draw("sxoog", [2], first.lasting);
    first.model.editor.undo();
    expect(kept(first.lasting)).toEqual(["sxxog"]);
  });
});

test("a typed program outlasts any number of files, and the one chosen opens next time", async () => {
  const { model, lasting } = open("mode=check");
  for (const typed of ["m", "mine"]) model.program.edit(typed);
  for (const file of ["one", "two", "one"]) await model.run.open(3, async () => file);
  expect(textsOn(model.program.shelf)).toEqual(["one", "two", "mine"]);
  model.run.take("mine");
  expect(open("mode=check", lasting).model.program.source.value).toBe("mine");
});

describe("lessons", () => {
  const scene = (note, level) => ({
    link: `jugs=3,5,8&level=${level}`,
    steps: 0,
    note,
    answer: "",
  });
  const SCENES = ["one", "two", "three"].map(scene);
  const LINKED = `1.${Buffer.from(JSON.stringify(SCENES)).toString("base64url")}`;
  function lessons(fragment, lasting) {
    const tab = open(fragment, lasting);
    return { tab, ...createLessons(tab.page, "") };
  }

  test("a fresh start makes another, and each has a link of its own", () => {
    const { tab, editor } = lessons();
    editor.startFrom(SCENES);
    const first = editor.name();
    editor.startFrom([]);
    editor.add(tab.page.link.value);
    const countAt = (name) => lessons(`lesson=${name}`, tab.lasting).player.scenes.value.length;
    expect([first, editor.name(), "own"].map(countAt)).toEqual([3, 1, 3]);
    expect(lessons(`lesson=${first}`, tab.lasting).editor.scenes.value).toEqual(SCENES);
  });

  test("one from a link is kept once, and apart from one's own", () => {
    const { lasting } = lessons(`lesson=${LINKED}`).tab;
    lessons(`lesson=${LINKED}&scene=2`, lasting);
    lessons("lesson=intro", lasting);
    const { library } = lessons("lesson=1.damaged", lasting);
    expect([textsOn(library.linked), textsOn(library.own)]).toEqual([[LINKED], []]);
  });

  test("a note stays with its screen when its scene is edited, moved or deleted", () => {
    const { editor, player } = lessons();
    editor.startFrom(SCENES);
    player.start(editor.name(), 2);
    editor.setText(1, "note", "second");
    editor.move(1, 2);
    expect(player.narration.value).toMatchObject({ number: 3, text: "second" });
    editor.remove(0);
    expect(player.narration.value).toMatchObject({ number: 2, text: "second" });
    editor.undo();
    expect(player.narration.value).toMatchObject({ number: 3, text: "second" });
    editor.remove(2);
    expect(player.narration.value).toBeUndefined();
  });

  test("a built-in note gives way to another search", () => {
    const { tab, player } = lessons("lesson=graphs&scene=7");
    expect(player.narration.value.text).toContain("mud");
    expect(player.isNoteOutdated.value).toBe(false);
    tab.model.searching.setSearches({ search: "cheapest" });
    expect(player.isNoteOutdated.value).toBe(true);
  });

  test("Next at the end of the first lesson begins the second", () => {
    const { tab, player } = lessons("lesson=intro");
    player.start("intro", player.scenes.value.length);
    player.next();
    expect(tab.page.link.value).toMatchObject({ lesson: "graphs", scene: 1 });
  });
});
