// A mode fills the page below the header. Watch is the core's own, and features add the others.

import type { ComponentChild } from "preact";
import type { State } from "../solver/types";
import type { ModeContext } from "./model/context";
import type { Link, LinkChange } from "./model/link";
import type { Store } from "./model/store";
import type { Tree } from "./model/tree";
import type { AnyProblem } from "./strings/notation";
import type { Watch } from "./watch/model/watch";

export interface ModeEntry {
  /** Its value for the link's `mode`. */
  name: string;
  label(): string;
  /** One line that tells a newcomer what they would do there. */
  description(): string;
  /** Exercises share one tab of the header. */
  isExercise?: boolean;
  /** If so, Next only moves through a search, so a lesson may press it. In an exercise it would do the student's work. */
  isStepped?: boolean;
  /** What it searches, if that is not the jugs. */
  subject?: Subject;
  /** If so, it can also work on another mode's subject. */
  borrowsSubject?: boolean;
  /** What its keys do, for the list that `?` opens. */
  keyList?(): string[][];
  /** The keys that take the person back to their place in it, when they come from the header. */
  resume?(store: Store, link: Link): LinkChange;
  /** Called for each new link, question or mode, after the last mode has been closed. */
  open(context: ModeContext): Mode;
}

/** Another thing to search. The header shows its mode's label in place of the capacities. */
export interface Subject {
  /** The label of the header's tab, which subjects share. */
  tab(): string;
  /** Whether it is made of the open jug puzzle just now, so that the capacities stay. */
  isOfJugs?(link: Link): boolean;
  /** Its values for the link's `search`. The first is the default, and is `bfs` as for the jugs. */
  searches: readonly ["bfs", ...string[]];
}

export type Command = "next" | "back" | "start" | "end" | "play";

/** What a mode shows, as data, for whoever draws, prints or saves it. */
export type ModeContent =
  | { kind: "watch"; watch: Watch }
  | { kind: "exercise"; drawn?: { tree: Tree; state: State }; holdsAnswer: boolean }
  /** A maze or a graph, which Share can only save as a picture. */
  | { kind: "picture"; picture: Picture };

export interface Picture {
  /** The end of its file's name. */
  name: string;
  /** One SVG. */
  draw(): ComponentChild;
}

export interface Mode {
  screen: ComponentChild;
  /** What keys and clickers do. */
  commands: Partial<Record<Command, () => void>>;
  /** Backs out of whatever is open, and tells whether anything was. */
  escape?(): boolean;
  /** What a letter's key does, if anything. */
  actionFor?(letter: string): (() => void) | undefined;
  /** For the page hooks. */
  status(): { level: number; isDone?: boolean };
  /** What is wrong with the link that only this mode can tell. */
  problem?(): AnyProblem | undefined;
  /** The mode's own buttons in Present's header. */
  presenting?: ComponentChild;
  /** The mode's own settings in the header's menu, for screens with no room for them elsewhere. */
  settings?: ComponentChild;
  content(): ModeContent;
  /** Stops the mode's timers, and frees what it holds of the solver. */
  close(): void;
}
