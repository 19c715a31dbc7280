// What is written the same way in every language.
import type { Problem, Question, State } from "../../solver/types";

export type LinkProblem =
  | { code: "linkTooLong" }
  | { code: "linkMalformed" }
  | { code: "linkDamaged"; text: string }
  | { code: "linkTwice"; key: string }
  | { code: "linkValue"; key: string; text: string }
  | { code: "linkUnreached"; text: string };

/** A feature's own problem, which brings its sentence along. */
export interface WordedProblem {
  code: string;
  sentence(): string;
}

export type AnyProblem = CoreProblem | WordedProblem;

/** What the core's catalogues must have a message for. */
export type CoreProblem = Problem | LinkProblem | { code: "crashed" };

/** What one step is called. A fill or an emptying is no pour. */
export type MoveName = "pour" | "move";

export const moveNameOf = ({ text }: Question): MoveName =>
  text.tap || text.drain ? "move" : "pour";

const EXCERPT_CHARS = 60;

/** The beginning of a person's text, by which to know it in a list. */
export function excerpt(text: string): string {
  const letters = [...text.trim()];
  return letters.slice(0, EXCERPT_CHARS).join("") + (letters.length > EXCERPT_CHARS ? "…" : "");
}

/** Stands in a state for an amount that is held back. */
export const COVERED = Number.MIN_SAFE_INTEGER;

export const amountText = (amount: number | string): string =>
  amount === COVERED ? "?" : String(amount);

export function tuple(amounts: readonly (number | string)[]): string {
  return `(${amounts.map(amountText).join(", ")})`;
}

export function tuples(states: readonly State[]): string {
  return states.map(tuple).join(", ");
}

/** What stands between two `**`. Stars that join two operands, as in `2**3` or `2 ** 3`, are a power. */
export const EMPHASIS = /(?<![A-Za-z\d)])\*\*(?!\s)(.*?)(?<!\s)\*\*(?![\d*])/gs;

/** A sentence without its marks of emphasis, for a label or a screen reader. */
export function plain(sentence: string): string {
  return sentence.replace(EMPHASIS, "$1");
}

/** The start of a list of amounts, cut between two of them. */
export function shortened(list: string, most: number): string {
  // The first is kept, however little room there is.
  const end = Math.max(list.lastIndexOf(" ", most), list.indexOf(" "));
  return list.length > most && end > 0 ? `${list.slice(0, end)} …` : list;
}

/** A count, with its digits grouped. Amounts are never grouped, so that they can be pasted. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Picks the sentence for one case of a tagged union, and hands it that case's values. */
export type Cases<Union, Tag extends keyof Union, Context = void> = {
  [Name in Union[Tag] & string]: (value: Union & Record<Tag, Name>, context: Context) => string;
};

export function wordCase<Union, Tag extends keyof Union, Context>(
  cases: Cases<Union, Tag, Context>,
  tag: Tag,
  value: Union,
  context: Context,
): string {
  const word = cases[value[tag] as Union[Tag] & string] as (
    value: Union,
    context: Context,
  ) => string;
  return word(value, context);
}

/** The start of a list of amounts, with each run of four or more neighbours written as its ends, as in 97–200. */
export function inRuns(list: string, most = Number.POSITIVE_INFINITY): string {
  const amounts = list.split(" ");
  let written = "";
  for (
    let first = 0, last = 0;
    first < amounts.length && written.length <= most + 1;
    first = ++last
  ) {
    while (Number(amounts[last + 1]) === Number(amounts[last]) + 1) last++;
    const run = amounts.slice(first, last + 1);
    written += ` ${run.length > 3 ? `${run[0]}–${run.at(-1)}` : run.join(" ")}`;
  }
  return shortened(written.slice(1), most);
}

/** The cells of a table with these sides. With no sides there is no table. */
export function cellCount(sides: number[]): bigint {
  return sides.reduce((cells, side) => cells * BigInt(side), sides.length > 0 ? 1n : 0n);
}

/** An amount in a few characters, for where its digits do not fit. */
export function rounded(amount: number): string {
  return amount < 1e5 ? amountText(amount) : `≈${amount.toExponential(0).replace("+", "")}`;
}

/** What decides how much a pour moves. */
export interface Arithmetic {
  from: string;
  to: string;
  has: number;
  room: number;
  moved: number;
}
