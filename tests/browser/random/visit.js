// One visit to the page: random actions, each followed by every oracle that applies.
import { randomLink, seeded, User } from "./actions.js";
import { fieldsDisagree, hooksDisagree } from "./agreement.js";
import { Frame } from "./frame.js";
import { SIGNS, Student, signsIn, statesIn } from "./held.js";
import { puzzleOf, searchOf } from "./reference.js";
import { differenceFromLink } from "./twin.js";

const SCREENS = [
  [1366, 768],
  [1366, 768],
  [1024, 640],
  [390, 664],
];
const TWIN_RELOAD_ODDS = 60;
const SHOWN_DEEDS = 25;

let searches;

/** Runs first. It also reads the kinds of search off the page's menu. */
export async function unseenSigns() {
  const page = new Frame(SCREENS[0]);
  await page.load("inside=1");
  const menu = page.one('select[aria-label="Kind of search"]');
  searches = menu ? [...menu.options].map(({ value }) => value) : ["bfs", "bfs-late", "dfs"];
  const unseen = [];
  for (const [name, { link, isIn }] of Object.entries(SIGNS)) {
    await page.go(link);
    await page.rest();
    const puzzle = puzzleOf(page.link);
    if (!isIn(page.document.body, puzzle, searchOf(puzzle))) unseen.push(name);
  }
  page.close();
  return unseen;
}

/** Yields each oracle that applies, with what it finds wrong, if anything. */
async function* judge({ page, twin, student, random }) {
  yield ["errors", [...page.isolated.errors, ...twin.isolated.errors].join("\n")];
  const files = page.isolated.files.splice(0);
  const { link, hasError } = page;
  const puzzle = puzzleOf(link);
  if (!hasError) yield ["link", !puzzle && "the link names no puzzle, and no error shows"];
  if (!puzzle) return;
  if (!hasError) yield ["fields", fieldsDisagree(page, puzzle)];
  const search = searchOf(puzzle);
  if (!search) return;
  if (!hasError) yield ["answer", hooksDisagree(page, puzzle, search)];

  const isHeld = link.mode === "watch" && link.reveal === "0";
  const isPredicting = link.mode === "predict";
  const hidden = (states) => student.hiddenAmong(states, puzzle, search).join(" ");
  const { body } = page.document;
  if (isHeld) yield ["reveal", signsIn(body, puzzle, search).join()];
  if (isPredicting) yield ["predict", hidden([page.jugs, ...statesIn(body, puzzle)])];
  for (const file of isHeld || isPredicting ? files : []) {
    const text = await file.text();
    if (file.type.includes("svg")) {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const leak = isHeld
        ? signsIn(picture, puzzle, search).join()
        : hidden(statesIn(picture, puzzle));
      yield ["export", leak && `the picture has ${leak}`];
    } else if (file.type.includes("json")) {
      const { levels, states } = JSON.parse(text);
      const leak = isHeld
        ? states.some(({ answer }) => answer) && "answers"
        : hidden([...levels.flat(), ...states.map(({ state }) => state)].map(String));
      yield ["export", leak && `the trace has ${leak}`];
    }
  }

  if (
    link.mode !== "watch" ||
    page.dialog ||
    page.isolated.isBusy() ||
    // A link holds no animation, and no Cancel.
    page.one(".unlit, [data-paused], .search-progress")
  )
    return;
  if (random.oneIn(TWIN_RELOAD_ODDS)) await twin.load(page.fragment);
  yield ["twin", await differenceFromLink(page, twin)];
}

export async function visit({ seed, count }) {
  const random = seeded(seed);
  const screen = random.pick(SCREENS);
  const [page, twin, student] = [new Frame(screen), new Frame(screen, true), new Student()];
  const first = randomLink(random, searches);
  const deeds = [`load #${first}`];
  const counts = {};
  const tally = (name) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  const user = new User(page, random, searches, (deed) => {
    deeds.push(deed);
    const puzzle = page.link.mode === "predict" && puzzleOf(page.link);
    if (puzzle) student.notice(deed, page, puzzle);
  });

  try {
    localStorage.clear();
    sessionStorage.clear();
    await Promise.all([twin.load(""), page.load(first)]);
    for (let done = 0; done < count; done++) {
      const puzzle = puzzleOf(page.link);
      await user.act(puzzle && searchOf(puzzle));
      // Some actions land in the middle of an animation.
      await (random.oneIn(4) ? page.pause() : page.rest());
      for await (const [oracle, finding] of judge({ page, twin, student, random })) {
        tally(oracle);
        if (finding) throw new Error(`The oracle "${oracle}" found: ${finding}`);
      }
    }
    return { counts };
  } catch (error) {
    const place = `At #${page.window ? page.fragment : first}, on ${screen.join("×")}, after:`;
    return {
      failure: [
        error.name === "Error" ? error.message : error.stack,
        place,
        ...deeds.slice(-SHOWN_DEEDS),
      ].join("\n  "),
    };
  } finally {
    page.close();
    twin.close();
  }
}
