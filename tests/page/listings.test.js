// Each listing is run in Python, exactly as the page gives it.
import { loadPyodide } from "pyodide";
import { beforeAll, expect, test, vi } from "vitest";
import { listingOf } from "../../www/features/graph/model/listing";
import { READY_GRAPHS } from "../../www/features/graph/model/ready-graphs";
import { STRATEGIES } from "../../www/kit/graph/sight";
import { installGraphs } from "./graphs";
import { open } from "./harness";

installGraphs();

let python;
beforeAll(async () => {
  vi.useRealTimers();
  python = await loadPyodide();
}, 60_000);

let seed = 2251;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** Tenths are not exact as floats, and wild estimates make A* take a vertex twice. */
function anyGraph() {
  const edge = (from) => `v${from}${below(2) ? "->" : "-"}v${below(9)} 0.${below(10)}`;
  const estimates = times(9, (vertex) => `estimate:v${vertex} ${below(2)}.${below(10)}`);
  const goal = below(2) ? ["goal:v8"] : [];
  return `mode=graph&graph=${[...times(27, (line) => edge(line % 9)), ...estimates, ...goal].join(";")}`;
}

function anyMaze() {
  const letters = times(42, () => "ooomx"[below(5)]);
  letters[below(21)] = "s";
  letters[21 + below(21)] = "g";
  return `mode=maze&maze=${letters.join("").match(/.{7}/g).join("-")}`;
}

const SUBJECTS = [
  "mode=graph&jugs=8,9,10",
  "mode=graph&jugs=3,5&tap=1&drain=1&any=4",
  ...Object.values(READY_GRAPHS).map(({ plain }) => `mode=graph&graph=${plain}`),
  ...times(20, anyGraph),
  ...times(10, anyMaze),
];

test.each(STRATEGIES)("the listing of %s prints the page's order", (search) => {
  for (const subject of SUBJECTS) {
    const { page, model } = open(`${subject}&search=${search}&level=end`);
    expect(page.problem.value).toBeUndefined();
    const shape = model.searching.shape.value;
    const [{ sight }] = model.searching.runs.value;
    const printed = [];
    python.setStdout({ batched: (line) => printed.push(line.replace(/[() ]/g, "")) });
    python.runPython(listingOf(shape, sight).flat().join("\n"), { globals: python.toPy({}) });
    expect(printed, subject).toEqual(Array.from(sight.order, (vertex) => shape.ids[vertex]));
  }
});
