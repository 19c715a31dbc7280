// What is written the same way in every language.
import type { Amounts } from "../solver";

export function tuple(amounts: readonly (number | undefined)[]): string {
  return `(${amounts.map((amount) => amount ?? "_").join(", ")})`;
}

export function tuples(states: readonly Amounts[]): string {
  return states.map(tuple).join(", ");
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
