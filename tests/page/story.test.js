// What a press of Next shows, in what order, and for how long.
import { expect, test, vi } from "vitest";
import { lengthOf, stateOf } from "../../www/core/model/animation";
import { FOUNTAIN, open, playOut, rest, said } from "./harness";

const SEARCHES = ["bfs", "bfs-late", "bfs-unmarked", "dfs"];
const PUZZLES = ["jugs=8,9,10", FOUNTAIN, "jugs=5,11,13,24&goal=0,8,8,8"];
const EVERY_SEARCH = SEARCHES.flatMap((search) =>
  PUZZLES.map((puzzle) => `${puzzle}&search=${search}`),
);

const told = new Map();

/** The clips of each of the first five steps, with what the jugs hold before and after it. */
function stepsOf(fragment) {
  if (told.has(fragment)) return told.get(fragment);
  const { model } = open(fragment);
  const steps = Array.from({ length: 5 }, () => {
    const before = model.state.value;
    model.next();
    return { before, clips: playOut(model), after: model.state.value };
  });
  model.close();
  model.study.close();
  told.set(fragment, steps);
  return steps;
}

/** What a clip shows, in a few words. */
function summaryOf({ jugs, flight }) {
  if (flight?.repeat) return `${flight.card.state} ${flight.repeat} ${flight.to}`;
  if (flight) return `${flight.card.state} from ${flight.from} to ${flight.to}`;
  return `${jugs.kind} ${jugs.pour ? jugs.pour.from + jugs.pour.to : jugs.state}`;
}

const areAtRest = ({ kind }) => kind === "hold" || kind === "poised";

test("a level leads the eye from the queue to the jugs, the tree and the queue again", () => {
  expect(stepsOf("jugs=8,9,10")[1].clips.map(summaryOf)).toEqual([
    "8,0,2 from front to tried",
    "become 8,0,2",
    "pour AB",
    "0,8,2 from jugs to card 3",
    "0,8,2 from card 3 to back",
    "rewind AB",
    "pour AC",
    "0,0,10 beside card 0",
    "0,0,10 refused card 0",
    "rewind AC",
    "pour CB",
    "8,2,0 from jugs to card 4",
    "8,2,0 from card 4 to back",
    "return CB",
    "0,9,1 from front to tried",
    "become 0,9,1",
    "pour BA",
    "8,1,1 from jugs to card 5",
    "8,1,1 from card 5 to back",
    "0,0,10 hurried card 0",
    "rewind BA",
    "pour CA",
    "1,9,0 from jugs to card 6",
    "1,9,0 from card 6 to back",
    "return CA",
  ]);
});

test.each(EVERY_SEARCH)("in %s the jugs rest while a card travels", (fragment) => {
  const flights = stepsOf(fragment).flatMap(({ clips }) => clips.filter(({ flight }) => flight));
  expect(flights.length).toBeGreaterThan(0);
  expect(flights.filter(({ jugs }) => !areAtRest(jugs))).toEqual([]);
});

test.each(EVERY_SEARCH)("in %s the water never jumps: a pour is undone in sight", (fragment) => {
  for (const { before, clips, after } of stepsOf(fragment)) {
    let held = before;
    let isLifted = false;
    for (const clip of clips) {
      const { kind, pour, from, state } = clip.jugs;
      const startsWith = kind === "pour" ? pour.before : (pour?.state ?? from ?? state);
      const startsLifted = ["poised", "return", "rewind"].includes(kind);
      expect([startsWith, startsLifted], summaryOf(clip)).toEqual([held, isLifted]);
      held = kind === "pour" ? pour.state : stateOf(clip.jugs);
      isLifted = kind === "pour" || kind === "poised";
    }
    expect([held, isLifted]).toEqual([after, false]);
  }
});

test.each([
  ["jugs=8,9,10", "0,0,10"],
  ["jugs=3,5,8", "0,0,8"],
])("in %s the first repeat, and only that, is poured and refused in full", (fragment, start) => {
  const met = new Set([start]);
  const shown = [];
  for (const [step, { clips }] of stepsOf(fragment).entries()) {
    for (const clip of clips) {
      const poured = clip.jugs.kind === "pour" && `${clip.jugs.pour.state}`;
      const isInFull = ["beside", "refused"].includes(clip.flight?.repeat);
      if (met.has(poured) || isInFull) shown.push(`step ${step + 1}: ${summaryOf(clip)}`);
      if (poured) met.add(poured);
    }
  }
  expect(shown).toEqual([
    "step 2: pour AC",
    `step 2: ${start} beside card 0`,
    `step 2: ${start} refused card 0`,
  ]);
});

test("with no visited set, a repeat joins the queue and is not turned away", () => {
  const { clips } = stepsOf("jugs=8,9,10&search=bfs-unmarked")[1];
  const flights = clips.flatMap(({ flight }) => flight ?? []);
  const landed = flights.filter(({ to }) => to.startsWith("card"));
  expect(landed.map(({ card, to }) => `${card.state} ${to}`)).toEqual([
    "0,8,2 card 3",
    "0,0,10 card 4",
    "8,2,0 card 5",
    "8,1,1 card 6",
    "0,0,10 card 7",
    "1,9,0 card 8",
  ]);
  expect(flights.filter(({ repeat }) => repeat)).toEqual([]);
});

test.each(EVERY_SEARCH)("in %s a level takes 5.8 s at most, and the first repeat 1 s", (link) => {
  const steps = stepsOf(link).map(({ clips }) => ({
    milliseconds: Math.round(lengthOf(clips)),
    refusals: clips.filter(({ flight }) => flight?.repeat === "refused").length,
  }));
  for (const { milliseconds, refusals } of steps) {
    expect(milliseconds).toBeGreaterThan(0);
    expect(milliseconds).toBeLessThanOrEqual(refusals > 0 ? 6800 : 5800);
  }
  expect(steps.filter(({ refusals }) => refusals > 0).length).toBeLessThanOrEqual(1);
});

test.each(["jugs=8,9,10", "lang=ko", FOUNTAIN, "search=dfs", "jugs=1,1,1&step=pour"])(
  "under Play in %s a caption stays for its step, and for a quarter of a second a word",
  (fragment) => {
    const { model } = open(fragment);
    const captions = [];
    model.togglePlay();
    for (; model.autoplay.isMoving.value; vi.advanceTimersToNextTimer()) {
      const text = said(model.caption);
      const { stop } = model.scrubber.value;
      const last = captions.at(-1);
      if (last?.stop !== stop) captions.push({ stop, text, since: Date.now() });
      else if (last.text !== text) expect.fail(`"${last.text}" became "${text}"`);
    }
    expect(captions.length).toBeGreaterThan(3);
    for (const [place, next] of captions.slice(1).entries()) {
      const { text, since } = captions[place];
      expect(next.since - since, text).toBeGreaterThanOrEqual(text.split(" ").length * 250);
    }
  },
);

test("ten quick presses end where ten slow ones do", () => {
  const [quick, slow] = [() => vi.advanceTimersByTime(60), rest].map((wait) => {
    const tab = open("jugs=1,20,20");
    for (let press = 0; press < 10; press++) {
      tab.model.next();
      wait();
    }
    rest();
    return [tab.fragment, tab.model.state.value, said(tab.model.caption)];
  });
  expect(quick).toEqual(slow);
  expect(quick[0]).toBe("jugs=1,20,20&level=10");
});
