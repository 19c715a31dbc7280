// What the page asks of Python, and what it gets back. judge/serve.py is the other side.
import type { State } from "../../../solver/types";

/** A page and a python.js go together only if they agree on this. */
export const PROTOCOL = 4;

/** What dist/python.js defines. It is data alone, so that a saved copy can hold it as JSON. */
export interface Bundle {
  protocol: number;
  /** The page that starts the worker, and the worker's script. */
  frame: string;
  worker: string;
  /** Pyodide's files by name, gzipped and in base64. */
  files: Record<string, string>;
  notices: string;
}

/** A common cause that Python's own words do not name. judge/causes.py recognises them. */
export type Cause =
  | "encoding"
  | "oddSpace"
  | "curlyQuote"
  | "shellPrompt"
  | "python2"
  | "unflushed"
  | "answerNotInFile";

/** What one line of the program printed at a stretch. The line is 0 if it is not known. */
export interface Piece {
  stream: "stdout" | "stderr" | "prompt";
  line: number;
  text: string;
}

/** The first 64 KiB of both streams, in the order printed. */
export interface Transcript {
  pieces: Piece[];
  isCut: boolean;
}

export interface Ending {
  /** `unsupported` is the browser's lack, and no fault of the program. Its message names the part. */
  kind: "ended" | "syntax" | "crash" | "timeout" | "flood" | "memory" | "unsupported";
  /** The name of the exception, and its own words. */
  error: string;
  message: string;
  /** Where the program was, innermost call first. */
  lines: number[];
  cause?: Cause | null;
}

/** An input, and the output that the solver says is right. */
export interface Case {
  input: string;
  answer: string;
}

/** A line of the program, written anew. */
export interface Change {
  line: number;
  text: string;
}

/** An input with all its true pours, by which a program's states are recognised. */
interface Probe {
  input: string;
  pours: [before: State, after: State][];
}

/**
 * What is known to be wrong, before any line is. `place` counts the program's states. For a wrong
 * output, `state` is where its first wrong amount belongs, and `prints` are the lines that printed.
 */
export type Symptom = { crashLine?: number } & (
  | { kind: "impossible"; state: State; source?: State; place?: number }
  | { kind: "endless"; state: State; times: number; place?: number }
  | { kind: "missing"; state: State; source: State }
  | { kind: "output"; state?: State; prints: number[]; repeated?: number }
  | { kind: "unknown" | "none" }
);

/** Clues about a state, and about none. */
export type ClueKind =
  | ("made" | "turnedAway" | "dropped" | "skipped" | "again")
  | ("output" | "crash" | "last" | "neverLoops" | "cutOff" | "neverCalled");

/** A line, with what it read and what came of it, as in `c = 1`. */
export interface SeenLine {
  line: number;
  values: string[];
  results: string[];
}

/** Something that was seen of a fault, and the lines that had a part in it. */
export interface Clue {
  kind: ClueKind;
  state: State | null;
  lines: SeenLine[];
}

export interface Variable {
  name: string;
  value: string;
  /** Present if it, or an item of it, is an object that has several names. */
  shared?: { kind: string; names: string[] };
}

/** How things stood just before a line ran. */
export interface LineStep {
  line: number;
  /** The items that the line names, such as `seen[a][b]`. */
  items: Variable[];
  /** The innermost calls, and then the module, whose name is empty. */
  scopes: { name: string; variables: Variable[] }[];
  /** The state that was being poured from. */
  source: State | null;
  /** Whether the lines of a long loop are being left out. */
  isSkipping: boolean;
}

/** The part of a run that is near its fault. */
export interface RunRecord {
  steps: LineStep[];
  /** The step at which the fault shows. */
  opening: number;
  /** The step that first kept each state. It is below 0 if that came before this part. */
  kept: { state: State; step: number }[];
  hasStart: boolean;
  hasEnd: boolean;
}

/** A program on one input, with what is needed to find its search. */
interface Watched {
  source: string;
  input: string;
  isRight: boolean;
  probes: Probe[];
}

/** Each request, and its reply. */
export interface Requests {
  run: [
    { source: string; input: string },
    { ending: Ending; output: string; transcript: Transcript; usesFiles: boolean; steps: number },
  ];
  /** Gives text for the solver's `review`, and the pours, as in `C>A`, that always came out right. */
  follow: [Watched, { states: string; hasEnded: boolean; soundPours: string[] } | null];
  /** `pours` are the true ones from the symptom's source. The clues have at most eight lines. */
  explain: [Watched & { symptom: Symptom; pours: Probe["pours"] }, Clue[]];
  walk: [Watched & { symptom: Symptom }, RunRecord];
  /** Gives edits of `lines` that pass a sample of the cases, and lose no pour. */
  mend: [
    { source: string; failing: Case; cases: Case[]; lines: number[]; probes: Probe[] },
    Change[],
  ];
}

/** A request ends at whichever of these comes first. */
export interface Limit {
  /** A step is about 50 calls or turns of a loop, and so is the same on every machine. */
  steps: number;
  seconds: number;
}

export interface Python {
  /** Gives whether there is a Python, and rejects if there is one that does not start. */
  start(): Promise<boolean>;
  /** After a reply that is `lost`, Python has ended and must be started again. */
  ask<Name extends keyof Requests>(
    name: Name,
    request: Requests[Name][0],
    limit: Limit,
  ): Promise<{ reply?: Requests[Name][1]; lost?: "timeout" | "unsupported" }>;
  end(): void;
}
