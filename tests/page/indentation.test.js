import { expect, test } from "vitest";
import { indentAfter } from "../../www/features/check/model/indentation";

test.each([
  ["if a:\n  if b:\n    if c:\n      d", "      "],
  ["if a:\n  if b:", "    "],
  ["if a:  # why\n\n        # so\n   b\n   if c:", "      "],
  ["if a:\n    if b:\n      c", "      "],
  ["if a:\n\tif '<b>':", "\t\t"],
  ["x = [1,\n     2]\nfor x in '#':  # note", "    "],
  ["if a:\n  b  # so:", "  "],
  ["moves = [", "    "],
])("Enter after %j indents by %j", (source, indentation) => {
  expect(indentAfter(source.split("\n").at(-1), source)).toBe(indentation);
});
