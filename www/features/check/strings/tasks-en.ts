import { counted } from "../../../core/strings/english";
import { type Cases, tuple } from "../../../core/strings/notation";
import type { Claimed, OutputFault } from "../../../solver/types";

const ORDER = "A→B, A→C, B→A, B→C, C→A, C→B";

const faults: Cases<OutputFault, "kind"> = {
  silent: () => "**Nothing** was printed.",
  unreadable: ({ line, wanted }) =>
    `Output line ${line} is **not ${wanted} whole numbers** with spaces between them:`,
  pourCount: ({ printed }) =>
    `**${counted(printed, "line")}** for six pours. Print one for each, also where no water moves.`,
  pourOrder: () => `**Wrong order.** The six results are all there. Print them as ${ORDER}.`,
  wrongPour: ({ line, pour, printed }) =>
    `**${pour.from}→${pour.to}** from ${tuple(pour.before)} gives ${tuple(pour.state)}. Output line ${line} has **${tuple(printed)}**.`,
  extraAmount: ({ amount }) => `**Extra ${amount}.** C never holds that while A is empty.`,
  repeatedAmount: ({ amount }) => `**Repeated: ${amount}.** Print one line for each amount.`,
  missingAmount: ({ amount, shortest }) =>
    `**Missing ${amount}.** It takes ${counted(shortest.length, "pour")}.`,
  descending: ({ earlier, later }) =>
    `**Wrong order:** ${earlier} comes before ${later}. Print the amounts ascending.`,
  wrongCount: ({ amount, printed, shortest }) =>
    `The amount ${amount} takes **${counted(shortest.length, "pour")}**. The output says **${printed}**.`,
  reachable: ({ amount }) => `The output is -1, but **there is a route** to ${amount}.`,
  unreachable: ({ amount }) => `**No route** leads to ${amount}, so the whole output should be -1.`,
  backwards: () => "The route is **backwards**. Print the start first.",
  wrongStart: ({ printed, start }) =>
    `**Wrong start.** A route begins at ${tuple(start)}, and this one at ${tuple(printed)}.`,
  standstill: ({ line }) => `Output line ${line} **repeats the state** before it.`,
  illegalStep: ({ line, before, printed }) =>
    `**No pour** leads from ${tuple(before)} to **${tuple(printed)}**, on output line ${line}.`,
  wrongEnd: ({ amount, taken, shortest }) =>
    `**Wrong end.** The route stops at ${tuple(taken.state)}. With A empty and ${amount} in C, the state is ${tuple(shortest.state)}.`,
  longer: ({ amount, taken }) =>
    `The route reaches ${amount} in ${counted(taken.length, "pour")}, but there is a **shorter** one.`,
};

export default {
  task: "Task",
  about: "What to do",
  next: "The next task:",
  names: {
    pours: "The six pours",
    amounts: "The amounts",
    fewest: "The fewest pours",
    route: "A shortest route",
  },
  statements: {
    pours: `Read the capacities **A B C**, and on the next line a state **a b c**. Print six lines: what each pour makes of that state, in the order ${ORDER}.`,
    amounts:
      "Read the capacities **A B C**. Only C starts full. Print every amount that C can hold while A is empty, ascending, on one line.",
    fewest:
      "Read the capacities **A B C**. Only C starts full. For each amount that C can hold while A is empty, ascending, print a line with the amount and the **fewest pours** that it takes.",
    route:
      "Read the capacities **A B C**, and on the next line an amount. Only C starts full. Print the states of any **shortest route** to that amount in C with A empty, a line each, the start first. If there is none, print **-1**.",
  },
  rule: "A pour goes on until its source is empty or its target is full.",
  input: "Input",
  output: "Output",
  todo: {
    pours: ["Pour from jug i into jug j."],
    fewest: ["Try the six pours.", "Count and queue what is new."],
    route: ["Try the six pours.", "Queue what is new, and note", "where it came from."],
    printRoute: ["Print the route to the goal,", "the start first."],
  },
  sixPours: (from: Claimed) => `From ${tuple(from)}, the six pours give:`,
  ownResults: (states: string) => `Your program lists from it: ${states}`,
  testPours: "This task tests each pour alone:",
  oneAnswer: "One right answer is",
  faults,
  ways: "The routes, a state after each pour",
  yourWay: (pours: number) => `Your way: **${counted(pours, "pour")}**`,
  shortestWay: (pours: number) => `A shortest way: **${counted(pours, "pour")}**`,
  before: "Before",
  yours: "Your result",
  right: "Right result",
};
