// The oracle that the fields, the hooks and the link name one puzzle.
import { answersIn } from "./reference.js";

/** The states marked at the link's position, where that is a whole level of a search known here. */
function markedAt({ search: kind, level = "0", state }, { levels, depthFirst }, isDone) {
  const rows = { bfs: levels, "bfs-late": levels, dfs: depthFirst }[kind];
  if (isDone) return rows?.flat();
  return state || !/^\d+$/.test(level) ? undefined : rows?.slice(0, +level + 1).flat();
}

export function fieldsDisagree(page, puzzle) {
  const fields = page.capacityFields;
  if (fields.length === 0 || fields.includes(page.document.activeElement)) return undefined;
  const typed = fields.map((field) => field.value).join();
  if (typed === puzzle.capacities.join()) return undefined;
  // A draft may stay in the fields, so long as the header says which puzzle the page shows.
  const namesPuzzle = page.one("header").textContent.includes(puzzle.capacities.join(" "));
  return namesPuzzle ? undefined : `the fields hold ${typed}, and nothing names the puzzle`;
}

/** While "why not" is explained, the jugs show the state in which C would hold that amount. */
function stateAskedAbout({ why }, { capacities }) {
  return why === undefined ? undefined : `0,${capacities[2] - why},${why}`;
}

/** Each search of a maze or a graph draws as many taken cells or vertices as it counts. */
function runsDisagree(page) {
  const runs = page.all("[data-taken]");
  if (runs.length === 0) return "no search is drawn, and no error shows";
  const selector =
    ':is([data-cell], [data-vertex]):is([data-status="done"], [data-status="current"])';
  for (const run of runs) {
    const { search, taken } = run.dataset;
    const drawn = page.all(selector, run).length;
    if (drawn !== Number(taken)) return `${search} has taken ${taken}, and ${drawn} are drawn so`;
  }
  return undefined;
}

export function hooksDisagree(page, puzzle, search) {
  if (["maze", "graph"].includes(page.link.mode)) return runsDisagree(page);
  // An exercise on a maze or a graph has no jugs.
  if (page.link.mode === "queue" && page.link.on) return undefined;
  const { link, jugs } = page;
  // Check shows mistakes, which may spill water.
  const mayBeUnreached = link.mode === "check" || jugs === stateAskedAbout(link, puzzle);
  // A scene may leave the jugs out, and on a phone the graph takes their room.
  const areLeftOut = jugs === "" && (link.lesson !== undefined || link.view === "graph");
  const isPossible = mayBeUnreached || areLeftOut || search.states.has(jugs);
  if (!isPossible) return `the jugs hold ${jugs}`;
  if (puzzle.hasGoal || !["watch", "pour"].includes(link.mode)) return undefined;

  const { found } = page.one("[data-found]").dataset;
  const { count } = page.one("[data-count]").dataset;
  const amounts = found.split(" ").map(Number);
  const isDone = page.one("main").hasAttribute("data-done");
  const marked = link.mode === "watch" && markedAt(link, search, isDone);
  const expected = marked
    ? answersIn(marked)
    : answersIn(search.states).filter((amount) => amounts.includes(amount));
  if (found === expected.join(" ") && Number(count) === expected.length) return undefined;
  return `the hooks have ${count} amounts, ${found}, and the search has ${expected.join(" ")}`;
}
