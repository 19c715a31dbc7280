// The kinds of value that a key of the link can hold.
import type { AnyProblem } from "../strings/notation";

/** Past the end of any search, and still an index that the solver takes. */
const LARGEST_INDEX = 2 ** 30;

export interface LinkKey<Value> {
  /** The default, which a link leaves out. */
  usual: Value;
  /** What the text means, or `undefined` if it is bad. */
  read(text: string): Value | undefined;
  /** If so, the key is in a link only while that is its subject, or one of these. */
  subjects?: string[];
  /** For a value that is someone's work: why a text is bad. The last good value then stays. */
  refusal?(text: string): AnyProblem | undefined;
  /** If so, a new value is a new puzzle, and adds an entry to the browser's history. */
  namesPuzzle?: boolean;
  /** If so, the key goes back to its default when another puzzle is opened. */
  belongsToPuzzle?: boolean;
  /** If so, it is a matter of the viewer's taste, which a lesson keeps from scene to scene. */
  isPreference?: boolean;
}

export function optionalKey<Value>(read: LinkKey<Value>["read"]): LinkKey<Value | undefined> {
  return { usual: undefined, read };
}

export function flagKey(usual: boolean): LinkKey<boolean> {
  return { usual, read: (text) => (/^[01]$/.test(text) ? text === "1" : undefined) };
}

export function indexKey(least: number): LinkKey<number | undefined> {
  return optionalKey((text) => {
    const isGood = /^\d+$/.test(text) && Number(text) >= least;
    return isGood ? Math.min(Number(text), LARGEST_INDEX) : undefined;
  });
}

/** The first choice is the default. */
export function choiceKey<Value>(choices: readonly [Value, ...Value[]]): LinkKey<Value> {
  return { usual: choices[0], read: (text) => choices.find((choice) => choice === text) };
}

/** A long value has spaces in it wherever mail or chat wrapped its line. */
export const unwrapped = (text: string): string => text.replace(/\s/g, "");
