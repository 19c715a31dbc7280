// The faults that one run shows by itself, for which no search need be followed.
import { answerOf, type Verdict } from "./judge";
import { isStarter } from "./program";
import { findStrayPrints, type StrayPrints } from "./stray-prints";

export interface EvidentFault {
  /** The lines at which Python raised, or which printed the stray text. */
  suspects: number[];
  strays?: StrayPrints;
}

export function evidentFault(
  { execution, isRight }: Verdict,
  source: string,
): EvidentFault | undefined {
  const { input, ending, isLost, transcript, usesFiles } = execution;
  if (isRight) return undefined;
  if ((ending.kind === "unsupported" && !isLost) || isStarter(source)) return { suspects: [] };
  if (ending.kind === "syntax" || ending.cause) return { suspects: ending.lines.slice(0, 1) };
  if (ending.kind !== "ended" || !transcript || usesFiles) return undefined;
  const strays = findStrayPrints(transcript, answerOf(input));
  // Where an answer has many lines, their count does not tell which prints belong to it.
  if (input.task !== "amounts" && !strays?.isRestRight) return undefined;
  return strays && { strays, suspects: strays.prints.map(({ line }) => line) };
}
