// Random visits to the page, judged after each action. fast-check shrinks the first that fails.
import fc from "fast-check";
import { actions, afterwards, links } from "./actions.js";
import { Frame } from "./frame.js";
import { SIGNS, Student } from "./held.js";
import { judge } from "./judge.js";
import { puzzleOf, searchOf } from "./reference.js";
import { User } from "./user.js";

const LAPTOP = [1366, 768];
const SCREENS = [LAPTOP, LAPTOP, [1024, 640], [390, 664]];

async function inFrame(fragment, use) {
  const page = new Frame(LAPTOP);
  try {
    await page.load(fragment);
    return await use(page);
  } finally {
    page.close();
  }
}

/** The signs of an answer that cannot be seen even where they should be, and so prove nothing. */
export function unseenSigns() {
  return inFrame("inside=1", async (page) => {
    const unseen = [];
    for (const [name, { link, isIn }] of Object.entries(SIGNS)) {
      await page.go(link);
      await page.rest();
      const puzzle = puzzleOf(page.link);
      if (!isIn(page.document.body, puzzle, searchOf(puzzle))) unseen.push(name);
    }
    return unseen;
  });
}

let searches;

function searchesOnMenu() {
  return inFrame("inside=1", (page) => {
    const menu = page.one('select[aria-label="Kind of search"]');
    return [...menu.options].map(({ value }) => value);
  });
}

class Visit {
  student = new Student();
  /** What the user has done, in words. */
  deeds = [];

  /** `turns` counts how often each oracle applied. */
  constructor(screen, turns) {
    this.turns = turns;
    this.page = new Frame(screen);
    this.twin = new Frame(screen, { isTwin: true });
    this.user = new User(this.page, (deed) => this.note(deed));
  }

  note(deed) {
    this.deeds.push(deed);
    const { link } = this.page;
    const puzzle = link.mode === "predict" && puzzleOf(link);
    if (puzzle) this.student.notice(deed, this.page, puzzle);
  }

  async begin(fragment) {
    localStorage.clear();
    sessionStorage.clear();
    this.deeds.push(`load #${fragment}`);
    await Promise.all([this.twin.load(""), this.page.load(fragment)]);
  }

  async take(action, { stopsMidAnimation, reloadsTwin }) {
    await this.user[action.kind](action);
    await (stopsMidAnimation ? this.page.pause() : this.page.rest());
    if (reloadsTwin) await this.twin.load(this.page.fragment);
    for await (const [oracle, finding] of judge(this)) {
      this.turns[oracle] = (this.turns[oracle] ?? 0) + 1;
      if (!finding) continue;
      throw new Error(`At #${this.page.fragment} the oracle "${oracle}" found: ${finding}`);
    }
  }

  end() {
    this.page.close();
    this.twin.close();
  }
}

/** An action in the form that fast-check runs, and can leave out when it shrinks a visit. */
function commandFor([action, then]) {
  return {
    check: (visit) => visit.user.can(action.kind),
    run: (visit) => visit.take(action, then),
  };
}

async function runVisit(screen, fragment, commands, turns) {
  const visit = new Visit(screen, turns);
  try {
    await visit.begin(fragment);
    await fc.asyncModelRun(() => ({ model: visit, real: visit }), commands);
  } catch (error) {
    const cause = error.name === "Error" ? error.message : error.stack;
    throw new Error([`${cause}\nOn ${screen.join("×")}, after:`, ...visit.deeds].join("\n  "));
  } finally {
    visit.end();
  }
}

/**
 * Gives the shortest failure that was found in the time, if any, and `turns` with these visits added.
 * A visit has half of `mostActions` on average, and about half of those apply.
 */
export async function visitAtRandom({ seed, visits, mostActions, kept, turns, milliseconds }) {
  searches ??= await searchesOnMenu();
  const command = fc.tuple(actions(searches, kept), afterwards).map(commandFor);
  const property = fc.asyncProperty(
    fc.constantFrom(...SCREENS),
    links(searches, kept),
    fc.commands([command], { maxCommands: mostActions, size: "max" }),
    (screen, fragment, commands) => runVisit(screen, fragment, commands, turns),
  );
  const { failed, errorInstance, numShrinks } = await fc.check(property, {
    seed,
    numRuns: visits,
    plugins: [fc.unbiased(), fc.interruptAfterTimeLimit(milliseconds, { failOnInterrupt: true })],
  });
  if (!failed) return { turns };
  if (!errorInstance) return { turns, failure: "The visits did not end in the time allowed." };
  return { turns, failure: `${errorInstance.message}\nShrunk ${numShrinks} times.` };
}
