// Searches and outputs as a program in another language prints them, slips included.
import { expect, test } from "vitest";
import { PRINTS } from "../../www/features/check/model/prints";
import { reachable } from "../answers.js";
import { open } from "./harness";

const POURS = ["AB", "AC", "BA", "BC", "CA", "CB"];
const MOST_STATES = 500;
/** How much a pour moves, given the source's amount and capacity, and then the target's. */
const right = (has, _, holds, fits) => Math.min(has, fits - holds);
const SLIPS = {
  "ignores the room": (has) => has,
  "ignores what the target holds": (has, _, __, fits) => Math.min(has, fits),
  "takes the source's capacity": (has, own, holds) => Math.min(has, own - holds),
  "overfills by one": (has, _, holds, fits) => Math.min(has, fits - holds + 1),
};

/** What the advised print gives, with its values in the order that it names them. */
function advised(print, [na, nb, nc], [a, b, c]) {
  const [, format, names] = print.match(/"(.*)(?:\\n|%n)", (.*)\);/);
  const values = names.split(", ").map((name) => ({ na, nb, nc, a, b, c })[name]);
  return format.replaceAll("%d", () => values.shift());
}

function search(capacities, { slipped, slip, print = PRINTS["C++"] } = {}) {
  const queue = [[0, 0, capacities[2]]];
  const seen = new Set([String(queue[0])]);
  const lines = [];
  for (const state of queue) {
    for (const pour of queue.length < MOST_STATES ? POURS : []) {
      const [i, j] = [...pour].map((jug) => "ABC".indexOf(jug));
      const measure = pour === slipped ? slip : right;
      const moved = measure(state[i], capacities[i], state[j], capacities[j]);
      const next = state.with(i, state[i] - moved).with(j, state[j] + moved);
      if (seen.has(String(next))) continue;
      seen.add(String(next));
      lines.push(advised(print, next, state));
      queue.push(next);
    }
  }
  const found = new Set(queue.filter(([a]) => a === 0).map(([, , c]) => c));
  return { lines, output: [...found].sort((one, other) => one - other).join(" ") };
}

function reviewOf(capacities, lines) {
  const { states } = open(`mode=check&jugs=${capacities}`).model;
  states.edit(lines.join("\r\n"));
  return states.search.value.value.review;
}

test.each(Object.entries(PRINTS))("the print for %s shows a right search as sound", (_, print) => {
  const { lines } = search([8, 9, 10], { print });
  expect(reviewOf([8, 9, 10], lines)).toMatchObject({
    fault: undefined,
    different: lines.length + 1,
  });
});

test.each([[[8, 9, 10]], [[1, 1, 2]], [[1, 2, 2]], [[2, 1, 3]]])(
  "on %j, the input above the states and the answer below them are no fault",
  (capacities) => {
    const { lines } = search(capacities);
    const bare = [`0 0 ${capacities[2]}`, ...lines.map((line) => line.split(" <")[0])];
    for (const states of [lines, bare]) {
      const answer = reachable(capacities).join(" ");
      const copied = [capacities.join(" "), ...states, answer, "", "Process exited after 1 s"];
      expect(reviewOf(capacities, copied)).toEqual(reviewOf(capacities, states));
    }
  },
);

test.each([
  ["output", "states"],
  ["states", "output"],
])("a mended run, pasted as %s and then %s, is never judged with half of the old", (...order) => {
  const tab = open("mode=check");
  const paste = {
    output(run) {
      tab.model.editOutput(run.output);
      tab.model.output.submit();
    },
    states: (run) => tab.model.editStates(run.lines.join("\n")),
  };
  const judged = ({ model }) => ({
    output: model.output.diagnosis.value?.value.isRight,
    states: model.replay.value && !model.replay.value.review.fault,
  });
  const wrong = { output: "0 10", lines: ["10 0 0 < 0 0 10"] };
  for (const field of order) paste[field](wrong);
  expect(judged(tab)).toEqual({ output: false, states: false });

  paste[order[0]](search([8, 9, 10]));
  expect(judged(tab)).toEqual({ [order[0]]: true });
  expect(judged(open("mode=check", tab.lasting))).toEqual({ [order[0]]: true });
  paste[order[1]](search([8, 9, 10]));
  expect(judged(tab)).toEqual({ output: true, states: true });
});

test("states that came by a link are kept, and not judged with an output that is pasted", () => {
  const { model } = open("mode=check&states=0,7,3from0,0,10_end");
  expect(model.replay.value.review.fault.from).toEqual([0, 0, 10]);
  model.editOutput("1 2 8 9 10");
  expect([model.replay.value, model.states.text.value]).toEqual([undefined, "0 7 3 < 0 0 10"]);
});

test("a search that starts with every jug full keeps its fault", () => {
  expect(reviewOf([8, 9, 10], ["8 9 10", "0 9 10"]).fault.state).toEqual([8, 9, 10]);
});

test("no slip in a pour is confirmed as a typical mistake", () => {
  const confirmed = POURS.flatMap((slipped) =>
    Object.values(SLIPS).flatMap((slip) => {
      const tab = open("mode=check");
      const submit = (capacities) => {
        tab.model.output.edit(search(capacities, { slipped, slip }).output);
        tab.model.output.submit();
        return tab.model.output.diagnosis.value.value;
      };
      const { confirming } = submit([8, 9, 10]);
      if (!confirming) return [];
      tab.model.tryInput(confirming);
      submit(confirming);
      return [tab.model.output.confirmed.value];
    }),
  );
  expect(confirmed.length).toBeGreaterThan(0);
  expect(confirmed.flat()).toEqual([]);
});
