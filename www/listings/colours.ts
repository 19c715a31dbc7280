// Colours for the listings. They are few and hold no strings or comments, so words are enough.

const KEYWORDS =
  "and auto break continue else false False for if in int let mut new not Some stop true True while".split(
    " ",
  );

export type Kind = "keyword" | "number" | "call";

/** A line in pieces, each with its kind if it has one. */
export function coloured(line: string): [text: string, kind: Kind | undefined][] {
  const pieces = line.split(/(\w+)/).filter(Boolean);
  return pieces.map((text, place) => {
    if (KEYWORDS.includes(text)) return [text, "keyword"];
    if (/^\d+$/.test(text)) return [text, "number"];
    return [text, /^\w/.test(text) && pieces[place + 1]?.startsWith("(") ? "call" : undefined];
  });
}
