// The page's models with the real solver, and no browser.

import { afterEach, beforeAll, beforeEach, vi } from "vitest";
import { featureModes, installFeatures } from "../../www/core/feature";
import { writeLink } from "../../www/core/model/link";
import { Page } from "../../www/core/model/page";
import { Store } from "../../www/core/model/store";
import { plain } from "../../www/core/strings/notation";
import { problemText } from "../../www/core/strings/sentences";
import { Watch } from "../../www/core/watch/model/watch";
import { Check } from "../../www/features/check/model/check";
import { CHECK_KEYS } from "../../www/features/check/model/link-keys";
import { CODE_KEYS } from "../../www/features/code/model/link-keys";
import { LESSON_KEYS } from "../../www/features/lesson/model/link-keys";
import { Pouring } from "../../www/features/pour/model/pour";
import { Predicting } from "../../www/features/predict/model/predict";
import { loadSolver } from "../../www/solver";
import { python } from "./python";

const WATCH = { name: "watch", isStepped: true, open: (context) => new Watch(context) };

// A feature's index.tsx needs a browser, so each mode is opened as its bare model.
installFeatures({
  code: {},
  compare: {},
  check: {
    modes: [
      { name: "pour", open: (context) => new Pouring(context) },
      { name: "predict", open: (context) => new Predicting(context) },
      { name: "check", open: (context) => new Check(context, python) },
    ],
    views: [{ name: "map" }, { name: "table" }, { name: "compare" }],
    linkKeys: {
      ...CODE_KEYS,
      ...CHECK_KEYS,
      ...LESSON_KEYS,
    },
  },
});

export function storage(records = {}) {
  const items = new Map(Object.entries(records));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

beforeAll(loadSolver);
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.stubGlobal("requestAnimationFrame", (call) => setTimeout(() => call(Date.now()), 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  vi.stubGlobal("navigator", { languages: ["en-GB"] });
});
afterEach(() => vi.clearAllTimers());

/** Opens a new tab, in a browser whose lasting storage may be that of an earlier one. */
export function open(fragment = "", lasting = storage(), ofTab = storage()) {
  const page = new Page(
    [WATCH, ...featureModes()],
    new Store(
      () => lasting,
      () => ofTab,
    ),
    fragment,
  );
  return {
    page,
    lasting,
    get model() {
      return page.mode.value;
    },
    get fragment() {
      return writeLink(page.link.value);
    },
  };
}

/** Lets every search and animation run to its end. */
export const rest = () => vi.runAllTimers();

/** Runs a model's animation to its end, and gives each clip that it showed. */
export function playOut({ animation }) {
  const clips = new Set();
  for (; animation.isUnderWay.value; animation.advance(5)) clips.add(animation.clip.value);
  return [...clips];
}

export const said = (sentence) => plain(sentence.value ?? "");
export const message = (problem) => problem && problemText(problem);
export const statesOf = (cards) => cards.map(({ state }) => state?.join() ?? "?");

export const FOUNTAIN = "jugs=3,5&tap=1&drain=1&any=4";
export const MILLIONS = "jugs=999983,1000003,1999986";
