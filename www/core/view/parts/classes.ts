/** Joins class names. An object adds those of its keys whose values are true. */
export function classes(...parts: (string | undefined | Record<string, unknown>)[]): string {
  const names = parts.flatMap((part) =>
    typeof part === "object" ? Object.keys(part).filter((name) => part[name]) : (part ?? []),
  );
  return names.join(" ");
}

/** styles/theme.css has this many colours, which the levels take in turn. */
const LEVEL_COLOURS = 5;

/** The class that gives a level its colour, the same in every drawing. */
export const levelClass = (level: number): string => `level-${level % LEVEL_COLOURS}`;
