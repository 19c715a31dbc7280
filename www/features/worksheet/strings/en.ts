import { counted } from "../../../core/strings/english";
import type { MoveName } from "../../../core/strings/notation";

export default {
  section: "Paper",
  print: "Print a worksheet",
  noKey: "During an exercise, the worksheet prints without its key.",
  students: "Students",
  seed: "Seed",
  printSet: "Print a class set",
  outOfRange: (field: string, most: number) => `${field}: give a whole number from 1 to ${most}.`,
  noSet: "A class set needs the three-jug question, with capacities up to 200 and no level past 8.",

  title: (jugs: string) => `Breadth-first search with jugs of ${jugs}`,
  name: "Name:",
  fillLevels: (move: MoveName) =>
    `1. Fill in each level: the new states that one more ${move} reaches, in any order.`,
  cutShort: "Only the first levels are on this sheet.",
  spareRows: "You may not need every row or box.",
  anyStates: (boxes: number) => `Of a larger level, give any ${boxes}.`,
  circle: "2. Circle each amount that C can hold while A is empty.",
  list: "2. List the amounts that C can hold while A is empty, as far as these levels show.",
  route: "2. Write a shortest way to the goal, or say why there is none.",
  whyStop: "3. When may the search stop, and why is nothing missed?",
  queue: (states: number, move: MoveName) =>
    `4. Write the queue, front first, once ${counted(states, "state")} ${states === 1 ? "has" : "have"} ${move === "pour" ? "been poured from" : "had every move tried"}.`,
  order: (moves: string, move: MoveName) =>
    `${move === "pour" ? "Pours" : "Moves"} are tried in the order ${moves}.`,

  trace: {
    tooLarge: (most: number) =>
      `A worksheet needs a maze or a graph of up to ${most} open cells or vertices.`,
    edges: (list: string) => `The edges, in order: ${list}`,
    fill: (hasGoal: boolean, hasCosts: boolean) =>
      `1. Trace the search until ${hasGoal ? "a goal is taken, or " : ""}nothing is left.${hasCosts ? " Give each vertex with the number that it is chosen by." : ""} You may not need every row.`,
    columns: ["Turn", "Taken", "Waiting afterwards, the next first"],
    route: "2. Write the route that the search finds and its cost, or say that there is none.",
    found: (route: string, cost: string) => `${route}, at a cost of ${cost}.`,
    noRoute: "There is no route.",
  },

  key: "Answer key",
  whenToStop: {
    amounts:
      "When a level has no new state. Every pour from every state met has then been tried, so no other state can be reached.",
    goal: "When a level holds the goal: levels come in order, so that route is a shortest. Or when a level has no new state, which shows that there is no route.",
  },
  setKey: (seed: string) => `Answer key (seed ${seed})`,
  columns: ["Sheet", "Jugs", "Levels", "C", "Queue"],
};
