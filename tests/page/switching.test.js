// Changing the search or the capacities keeps what it should, and no more.
import { expect, test } from "vitest";
import { FOUNTAIN, open, rest } from "./harness";

test("a round of the searches returns to the step that it left", () => {
  const { model } = open("inside=1&step=pour");
  for (const stop of [3, 10, 40]) {
    model.scrubTo(stop);
    for (const search of ["bfs-late", "bfs-unmarked", "dfs", "bfs"]) model.setSearch(search);
    rest();
    expect(model.scrubber.value.stop).toBe(stop);
  }
});

test.each([
  [FOUNTAIN, "8 9 10", "jugs=8,9,10&level=0"],
  ["jugs=3,5,8&goal=0,4,4", "3 5 8", "jugs=3,5,8&level=0"],
  [FOUNTAIN, "4 9", "jugs=4,9&tap=1&drain=1&any=4&level=0"],
  ["jugs=3,5,8&any=4", "2", "jugs=2,5,8&any=4&level=0"],
])("at %s, typing %s into A opens %s", (link, text, opened) => {
  const tab = open(link);
  tab.page.capacities.edit(0, text);
  tab.page.capacities.apply();
  expect(tab.fragment).toBe(opened);
});
