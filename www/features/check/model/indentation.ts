// How a Python program is indented, so that the editor goes on as its author began.

/** The first line of a block that stands at the margin has one step of indentation. */
const FIRST_BLOCK = /^[^\s#].*:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*([ \t]+)[^\s#]/m;
/** The end of a line that opens a bracket or a block. */
const OPENING = /[([{][^)\]}]*$|:\s*$/;
const STRING_OR_COMMENT = /(["'])(?:\\.|(?!\1).)*\1|#.*/g;

export const indentStep = (source: string): string => FIRST_BLOCK.exec(source)?.[1] ?? "    ";

/** The indentation of the line that Enter begins after `line`. */
export function indentAfter(line: string, source: string): string {
  const own = line.slice(0, line.search(/[^ \t]|$/));
  const code = line.replace(STRING_OR_COMMENT, (_, quote) => quote ?? "");
  return OPENING.test(code) ? own + indentStep(source) : own;
}
