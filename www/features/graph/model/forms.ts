// How a maze and a graph are written: in a link, in the text field, and on a shelf.
import { unwrapped } from "../../../core/model/link-key";
import { type Kind, shelfOf } from "../../../core/model/shelf";
import type { Store } from "../../../core/model/store";
import { excerpt, wordCase } from "../../../core/strings/notation";
import { graphLimits, mazeError, readGraph, readMaze } from "../../../solver";
import type { GraphError, MazeError, MazeReading, Strategy } from "../../../solver/types";
import { graphWords } from "../strings";
import { READY_GRAPHS } from "./ready-graphs";
import { READY_MAZES } from "./ready-mazes";

/** What a text came to: its plain form for a link, or else why it has none. */
export interface Reading {
  plain?: string;
  cause?(): string;
  /** Of a maze: each character, and what it was taken for. */
  symbols?: MazeReading["symbols"];
  /** Of a graph: a line, from 1, that could be a judge's counts. */
  doubtfulLine?: number;
}

export interface Form {
  /** Its mode, and its key in the link. */
  name: "maze" | "graph";
  kind: Kind;
  ready: Record<string, { search: Strategy; plain: string }>;
  /** `meanings` has the tile that a person has chosen for each character of a maze. */
  read(text: string, meanings: Map<string, string>): Reading;
  /** A plain form as the field shows it. */
  textOf(plain: string): string;
  /** What a shelf keeps, and the plain form of that. A graph is kept as typed, with its comments. */
  storedOf(text: string, plain: string): string;
  plainOf(stored: string): string | undefined;
}

export const mazeCause = (error: MazeError): string =>
  wordCase(graphWords().text.mazeErrors, "code", error, undefined);

function graphCause({ line, cause, text }: GraphError): string {
  const [vertices = 0, edges = 0] = graphLimits();
  const sentence = graphWords().text.graphErrors[cause](text, { vertices, edges });
  const isOfWhole = cause === "noEdges" || cause === "wildEstimates";
  return isOfWhole ? sentence : graphWords().text.atLine(line, sentence);
}

export function readMazeKey(text: string): Reading {
  const plain = unwrapped(text).toLowerCase();
  const error = mazeError(plain);
  return error ? { cause: () => mazeCause(error) } : { plain };
}

const MAZE_CHARACTERS: Record<string, string> = { o: ".", x: "#", s: "S", g: "G", "-": "\n" };

export const MAZE: Form = {
  name: "maze",
  kind: {
    name: "maze",
    title: () => graphWords().maze.kept,
    label: ({ number }) => graphWords().own(number),
    summary({ text }) {
      const rows = text.split("-");
      const count = (letter: string): number => text.split(letter).length - 1;
      return graphWords().maze.summary(rows.length, rows[0]?.length ?? 0, count("x"), count("m"));
    },
    older: [{ id: "own", name: "maze", scope: "own", field: "maze" }],
  },
  ready: READY_MAZES,
  read(text, meanings) {
    const { plain, symbols, error } = readMaze(
      text,
      [...meanings.keys()].join(""),
      [...meanings.values()].join(""),
    );
    if (plain) return { plain, symbols };
    return { symbols, cause: () => (error ? mazeCause(error) : graphWords().text.sayWhat) };
  },
  textOf: (plain) => plain.replace(/./g, (letter) => MAZE_CHARACTERS[letter] ?? letter),
  storedOf: (_, plain) => plain,
  plainOf: (stored) => readMazeKey(stored).plain,
};

function readTypedGraph(text: string): Reading {
  // A Mac may save Korean letters in their parts.
  const { plain, error } = readGraph(text.normalize());
  if (!error) return { plain };
  return {
    cause: () => graphCause(error),
    doubtfulLine: error.cause === "maybeCounts" ? error.line : undefined,
  };
}

export const GRAPH: Form = {
  name: "graph",
  kind: {
    name: "graph",
    title: () => graphWords().graph.kept,
    label: ({ number }) => graphWords().own(number),
    summary: ({ text }) => excerpt(text.replace(/\s*\n\s*/g, "; ")),
  },
  ready: READY_GRAPHS,
  read: readTypedGraph,
  textOf: (plain) => plain.replaceAll(";", "\n").replaceAll(":", ": "),
  storedOf: (text) => text,
  plainOf: (stored) => readTypedGraph(stored).plain,
};

/** A graph that is too long for a link is named there instead: by its place on the shelf, or as the saved copy's. */
export const IN_FILE = "in:file";
export const onShelf = (id: string): string => `in:${id}`;
export const isElsewhere = (value: string | undefined): boolean => /^in:\w+$/.test(value ?? "");

/** The rest of a link's 8 KiB is for its other keys. */
const MOST_IN_LINK = 7000;
export const fitsLink = (plain: string): boolean =>
  encodeURI(plain.replaceAll(" ", "+")).length <= MOST_IN_LINK;

export const readGraphKey = (text: string): Reading =>
  isElsewhere(text) ? { plain: text } : readTypedGraph(text.replaceAll(";", "\n"));

/** The plain form of the graph that a link gives or names. `inFile` is that of this copy of the page. */
export function plainGraphOf(
  value: string | undefined,
  store: Store,
  inFile: string,
): string | undefined {
  if (!isElsewhere(value)) return value;
  if (value === IN_FILE) return readGraphKey(inFile).plain;
  const item = shelfOf(store, GRAPH.kind).items.value.find(({ id }) => onShelf(id) === value);
  return item && GRAPH.plainOf(item.text);
}
