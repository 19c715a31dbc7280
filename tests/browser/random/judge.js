// The oracles. Each that applies is yielded by name, with what it finds wrong, if anything.
import { fieldsDisagree, hooksDisagree } from "./agreement.js";
import { signsIn, statesIn } from "./held.js";
import { puzzleOf, searchOf } from "./reference.js";
import { differenceFromLink } from "./twin.js";

async function leakInFile(file, { inPicture, inTrace }) {
  const text = await file.text();
  if (file.type.includes("json")) {
    const leak = inTrace(JSON.parse(text));
    return leak && `the trace has ${leak}`;
  }
  const leak = inPicture(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  return leak && `the picture has ${leak}`;
}

/** How to find what is being held back, where the mode holds anything back. */
function leakFinders({ page, student }, puzzle, search) {
  const { mode, reveal } = page.link;
  if (mode === "watch" && reveal === "0") {
    const signs = (root) => signsIn(root, puzzle, search).join();
    return {
      oracle: "reveal",
      inPage: signs,
      inPicture: signs,
      inTrace: ({ states }) => states.some(({ answer }) => answer) && "answers",
    };
  }
  if (mode === "predict") {
    const hidden = (states) => student.hiddenAmong(states, puzzle, search).join(" ");
    return {
      oracle: "predict",
      inPage: (body) => hidden([page.jugs, ...statesIn(body, puzzle)]),
      inPicture: (picture) => hidden(statesIn(picture, puzzle)),
      inTrace: ({ levels, states }) =>
        hidden([...levels.flat(), ...states.map(({ state }) => state)].map(String)),
    };
  }
  return undefined;
}

/** A link holds only Watch, and no dialog, animation, pour by hand, Explore or Cancel. */
function linkHoldsAll(page) {
  const isAtRest =
    !page.isolated.isBusy() && !page.one("[data-paused], .by-hand, .search-progress");
  const isExploring = page.link.lesson && page.one('main[data-controls="watch"]');
  return page.link.mode === "watch" && !page.dialog && !isExploring && isAtRest;
}

export async function* judge(visit) {
  const { page, twin } = visit;
  yield ["errors", [...page.isolated.errors, ...twin.isolated.errors].join("\n")];
  const savedFiles = page.isolated.files.splice(0);
  const { link, hasError } = page;

  const puzzle = puzzleOf(link);
  if (!hasError) yield ["link", !puzzle && "the link names no puzzle, and no error shows"];
  if (!puzzle) return;
  if (!hasError) yield ["fields", fieldsDisagree(page, puzzle)];

  const search = searchOf(puzzle);
  if (!search) return;
  if (!hasError) yield ["answer", hooksDisagree(page, puzzle, search)];

  const finders = leakFinders(visit, puzzle, search);
  if (finders) {
    yield [finders.oracle, finders.inPage(page.document.body)];
    for (const file of savedFiles.filter(({ type }) => /svg|json/.test(type))) {
      yield ["export", await leakInFile(file, finders)];
    }
  }
  if (linkHoldsAll(page)) yield ["twin", await differenceFromLink(page, twin)];
}
