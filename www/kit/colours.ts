// Colours for the listings, and for a student's Python.

const KEYWORDS = new Set(
  "and as auto break class continue def elif else except false False for from global if import in int is lambda let mut new None nonlocal not or pass return Some stop true True try while with yield".split(
    " ",
  ),
);

/** A comment, a string that may be unfinished, or a word. */
const TOKEN =
  /(#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|\w+)/;

export type Piece = [
  text: string,
  kind: "keyword" | "number" | "call" | "string" | "comment" | undefined,
];

function kindOf(text: string, next = ""): Piece[1] {
  if (KEYWORDS.has(text)) return "keyword";
  if (/^\d+$/.test(text)) return "number";
  if (/^[#"']/.test(text)) return text[0] === "#" ? "comment" : "string";
  return /^\w/.test(text) && next.startsWith("(") ? "call" : undefined;
}

/** Each line in pieces, each piece with its kind if it has one. */
export function colouredLines(source: string): Piece[][] {
  const tokens = source.split(TOKEN).filter(Boolean);
  const lines = [[]] as Piece[][];
  for (const [place, token] of tokens.entries()) {
    const kind = kindOf(token, tokens[place + 1]);
    for (const [breaks, text] of token.split("\n").entries()) {
      if (breaks > 0) lines.push([]);
      if (text) lines.at(-1)?.push([text, kind]);
    }
  }
  return lines;
}
