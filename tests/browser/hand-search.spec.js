// The queue exercise, played against a textbook search.
import { expect, PHONE, test } from "./fixture.js";
import { puzzleOf, successors } from "./random/reference.js";
import { sample } from "./sample.js";
import { momentsOf } from "./textbook.js";
import { FOUNTAIN, MILLIONS } from "./views.js";

/** Each decision of an exam's model answer, with the queue before it. */
function modelAnswer(fragment) {
  const puzzle = puzzleOf(Object.fromEntries(new URLSearchParams(fragment)));
  const meetsGoal = (state) => puzzle.meetsGoal(state.split(",").map(Number));
  // With no goal in sight the textbook goes on, so that the goal's turn can be finished.
  const moments = momentsOf({ ...puzzle, meetsGoal: () => false }, "bfs");
  const steps = [];
  let before = moments[0];
  for (const moment of moments.filter(({ position }) => position.startsWith("state"))) {
    const pour = new URLSearchParams(moment.position).get("pour");
    const { state } = moment.cards.find(({ status }) => status === "current");
    const { waiting, cards } = before;
    if (!pour && cards.some((card) => meetsGoal(card.state))) break;
    const offered = pour && successors(puzzle, state.split(",").map(Number))[pour - 1].join();
    const reply = moment.cards.length > cards.length ? "queue" : "discard";
    if (!pour) steps.push({ ask: "take", state, waiting });
    else if (offered !== state) steps.push({ ask: "keep", offered, reply, waiting });
    before = moment;
  }
  return [...steps, { ask: "take", reply: "stop", waiting: before.waiting }];
}

const target = ({ state, reply }) =>
  state ? `[data-state="${state}"]` : `[data-reply="${reply}"]`;

function readHooks() {
  const hook = (name) => document.querySelector(`[data-${name}]`)?.dataset[name];
  return [hook("ask"), hook("offered"), Number(hook("waiting")), hook("queued")];
}

async function play(jugs, steps, answer) {
  for (const step of steps) {
    const { ask, offered, waiting } = step;
    expect(await jugs.page.evaluate(readHooks)).toEqual([ask, offered, waiting.length, waiting[0]]);
    await answer(step);
  }
}

async function expectScore(jugs, score, outOf) {
  expect(await jugs.values("data-ask")).toEqual(["done"]);
  expect(await jugs.values("data-score")).toEqual([String(score)]);
  expect(await jugs.values("data-out-of")).toEqual([String(outOf)]);
}

// Cards that travel would make each click wait.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const puzzle of sample(["jugs=8,9,10", FOUNTAIN], 2, 1)) {
  test(`${puzzle} can be run by mouse`, async ({ jugs, page }) => {
    const steps = modelAnswer(puzzle);
    await jugs.open(`${puzzle}&mode=queue`);
    await play(jugs, steps, (step) => page.locator(target(step)).click());
    await expectScore(jugs, steps.length, steps.length);
  });
}

for (const [back, next] of sample(
  [
    ["PageUp", "PageDown"],
    ["ArrowLeft", "ArrowRight"],
    ["ArrowUp", "ArrowDown"],
  ],
  3,
)) {
  test(`${back} and ${next} alone run the search in Present`, async ({ jugs, page }) => {
    const steps = modelAnswer("jugs=1,2,3");
    await jugs.open("jugs=1,2,3&mode=queue&present=1");
    await play(jugs, steps, async ({ ask, state, reply }) => {
      if (ask === "keep") return jugs.press(reply === "queue" ? next : back);
      const wanted = page.locator(state ? `[data-state="${state}"] .ring` : "button.pointed");
      for (let presses = 0; presses < 9 && !(await wanted.count()); presses++)
        await jugs.press(back);
      await jugs.press(next);
    });
    await expectScore(jugs, steps.length, steps.length);
  });
}

test("a slip is pointed out, counts once, and the search goes on", async ({ jugs, page }) => {
  const steps = modelAnswer("jugs=8,9,10");
  const pointedOut = page.locator("[data-state]:has(.ring)");
  async function expectPointedOut(state, remark) {
    await expect(pointedOut).toHaveAttribute("data-state", state);
    await expect(pointedOut).toContainText(remark);
  }
  await jugs.open("mode=queue");
  await jugs.press("s");
  await expectPointedOut("0,0,10", "was the front");
  await jugs.press("d");
  await expectPointedOut("8,0,2", "new");
  await jugs.press("q");
  await expect(pointedOut).toHaveCount(0);
  await page.locator('[data-queued="0,9,1"]').click();
  await expectPointedOut("8,0,2", "was the front");
  await jugs.press("q", "q");
  await expectPointedOut("0,0,10", "already here");

  await play(jugs, steps.slice(6, -1), ({ state, reply }) =>
    state ? page.locator(target({ state })).click() : jugs.press(reply[0]),
  );
  await page.locator('[data-state="2,0,8"]').click();
  await expect(page.locator(".feedback")).toContainText("It was time to stop");
  await expectScore(jugs, steps.length - 5, steps.length);
});

test("the last question looks like every other", async ({ jugs, page }) => {
  const asked = new Set();
  await jugs.open("jugs=1,1,1&mode=queue");
  await play(jugs, modelAnswer("jugs=1,1,1"), async (step) => {
    const stop = await page.getByRole("button", { name: "Stop" }).evaluate((it) => it.outerHTML);
    const question = await page.locator(".exchange > :last-child").textContent();
    if (step.ask === "take") asked.add(`${question} ${stop}`);
    await page.locator(target(step)).click();
  });
  expect(asked.size).toBe(1);
});

test("a goal state is not marked until the search has been stopped", async ({ jugs, page }) => {
  await jugs.open("jugs=3,5&tap=1&drain=1&any=3&mode=queue");
  await jugs.press("s", "q", "q");
  await expect(page.locator('[data-state="3,0"]')).toBeVisible();
  await expect(page.locator(".card .amber")).toHaveCount(0);
  await jugs.press("s");
  await expect(page.locator('[data-state="3,0"] .amber')).toBeVisible();
});

test("the log is kept, started afresh and forgotten", async ({ jugs, page }) => {
  const offered = () => jugs.values("data-offered");
  await jugs.open("mode=queue");
  await jugs.press("s", "q");
  await page.reload();
  await expect.poll(offered).toEqual(["0,9,1"]);
  await jugs.button("Start over").click();
  await expect.poll(offered).toEqual([]);
  await jugs.button("Undo start over").click();
  await expect.poll(offered).toEqual(["0,9,1"]);
  await jugs.button("Forget my work").click();
  await page.locator("dialog .primary").click();
  await expect.poll(offered).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a double click is one answer", async ({ jugs }) => {
  await jugs.open("mode=queue");
  await jugs.press("s");
  await jugs.button("Queue").dblclick();
  expect(await jugs.values("data-offered")).toEqual(["0,9,1"]);
});

test("a puzzle that is too large says so", async ({ jugs }) => {
  await jugs.open(`${MILLIONS}&mode=queue`);
  await expect(jugs.main).toContainText("too large to run by hand");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the search can be run by touch", async ({ jugs, page }) => {
    const steps = modelAnswer("jugs=1,2,3");
    await jugs.open("jugs=1,2,3&mode=queue");
    await play(jugs, steps, (step) => page.locator(target(step)).tap());
    await expectScore(jugs, steps.length, steps.length);
  });
});
