// The words of the text field, and why a text cannot be read.
import { counted } from "../../../core/strings/english";
import type { Cases } from "../../../core/strings/notation";
import type { GraphCause, MazeError } from "../../../solver/types";

const mazeErrors: Cases<MazeError, "code"> = {
  tooLarge: ({ rows, columns }) => `It is ${rows} by ${columns}, and the limit is 64 by 64.`,
  unknownLetter: ({ row, letter }) =>
    `Row ${row} has the unknown letter “${letter}”. Use o (open), x (wall), m (mud), s (start) and g (goal).`,
  ragged: ({ row, given, wanted }) =>
    `Its rows differ in length: row 0 has ${counted(wanted, "cell")}, and row ${row} has ${given}.`,
  startCount: ({ given }) =>
    given === 0 ? "It has no start (s)." : `It has ${given} starts, and needs one.`,
  goalCount: ({ given }) =>
    given === 0 ? "It has no goal (g)." : `It has ${given} goals, and needs one.`,
  noRoom: () => "A maze needs two cells that are not walls.",
};

const graphErrors: Record<
  GraphCause,
  (text: string, most: Record<"vertices" | "edges", number>) => string
> = {
  noEdges: () => "It has no edge. Write one on each line, as a-b or a->b 4.",
  notAnEdge: (text) =>
    `“${text}” is not an edge. Write two names and perhaps a cost, as a-b or a->b 2.5. A name has only letters, digits and _.`,
  badName: (text) => `The name “${text}” has more than 24 characters.`,
  notANumber: (text) => `“${text}” is not a number.`,
  negativeCost: (text) => `“${text}” is negative. These searches need numbers of 0 or more.`,
  noCost: (text) => `“${text}” has no cost, but the headings have a column for it.`,
  tooManyDigits: (text) => `“${text}” has too many digits. The limit is nine, and three decimals.`,
  noColon: (text) =>
    `Is “${text}” a setting or an edge? Write a setting with a colon, as goal: g, and an edge with a dash, as goal-g.`,
  unknownKeyword: (text) =>
    `“${text}:” means nothing here. Use start:, goal: or estimate:, or begin a comment with #.`,
  badSetting: (text) =>
    `“${text}:” has too much or too little after it. Write start: a, goal: g or estimate: a 7.`,
  unknownVertex: (text) => `No edge has a vertex named “${text}”.`,
  givenTwice: (text) => `This differs, at “${text}”, from an earlier line of the same kind.`,
  headingOrder: (text) => `The columns are “${text}”. Put them in the order from, to, cost.`,
  maybeCounts: (text) => `Does “${text}” count the vertices and the edges, or is it an edge?`,
  tooManyVertices: (text, { vertices }) =>
    `With “${text}” there are more than ${vertices} vertices, which is the limit.`,
  wildEstimates: () => "With these estimates, A* would take vertices again 1,000 times or more.",
  tooManyEdges: (_, { edges }) => `There are more than ${edges} edges, which is the limit.`,
};

export default {
  mazeErrors,
  graphErrors,
  atLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  edit: "Edit as text",
  type: "Type your own",
  open: "Open a file",
  rows: "Rows",
  columns: "Columns",
  badSide: "Rows and columns are whole numbers, from 1.",
  emptyFile: "That file is empty.",
  tooLong: "That is too long for a maze or a graph. The limit is 256 KiB.",
  example: { maze: "S..#\n.#..\n...G", graph: "s->a 10\ns->b 5\nb->a 3\ngoal: a" },
  help: {
    maze: "Type or paste a maze. # is a wall, . is open, m is mud, and S and G are the start and the goal. Other characters work too.",
    graph:
      "One edge on each line: a-b goes both ways, a->b one way, and a number after it is its cost. Then perhaps start: a, goal: g and estimate: a 7.",
  },
  whatWasRead: "What was read",
  readGraph: (vertices: number, edges: number, oneWay: number) =>
    `Read: ${vertices} ${vertices === 1 ? "vertex" : "vertices"} and ${counted(edges, "edge")}, ${oneWay} one way and ${edges - oneWay} both ways.`,
  unpriced: (count: number) =>
    `${counted(count, "edge")} with no number ${count === 1 ? "costs" : "cost"} 1.`,
  noStart: "It has no start, so the first open cell is the start.",
  noGoal: "It has no goal, so the last open cell is the goal.",
  sayWhat: "Say what each character with a question mark stands for.",
  space: "space",
  meaningOf: (character: string) => `What ${character} stands for`,
  isCounts: "It is the counts",
  isEdge: "It is an edge",
  makeOneWay: "Make every edge one way",
  discard: "Discard this text",
};
