import type { Move } from "../../../core/strings/english";
import { action, counted } from "../../../core/strings/english";
import { type Cases, grouped, type MoveName, tuple } from "../../../core/strings/notation";
import type { State, Tally, Verdict } from "../../../solver/types";

const verdicts = (move: MoveName): Cases<Verdict, "kind", string> => ({
  right: (_, guess) => `**Right:** ${guess}.`,
  alreadyEntered: (_, guess) => `You have already entered ${guess}.`,
  earlier: ({ level }, guess) => `${guess} was seen earlier, at level ${level}, so it is not new.`,
  later: ({ level }, guess) =>
    `${guess} belongs to a later level: it takes ${counted(level, move)}.`,
  island: ({ halfway }, guess) =>
    halfway
      ? `**A ${move} cannot stop halfway:** to ${action({ from: halfway[1], to: halfway[2] })} from ${tuple(halfway[0])} goes on past ${guess}. That state is on an island, which is never reached.`
      : `${guess} is on an **island**: no state reached from the start leads to it.`,
  divisor: ({ divisor }, guess) =>
    `${guess} is never reached: every amount is a multiple of ${divisor}, as the capacities are.`,
  waterNotConserved: ({ total, water }, guess) =>
    `Water is not conserved: ${guess} adds up to ${total}, and the start has ${water}.`,
  overCapacity: ({ jug, capacity }, guess) =>
    `${guess} is over capacity: ${jug} holds only ${capacity}.`,
  noPourStops: (_, guess) =>
    `No ${move} stops at ${guess}: a ${move} always leaves some jug empty or full.`,
  notThisLevel: (_, guess) => `${guess} is not in this level or an earlier one.`,
});

export default {
  label: "Predict",
  description: "Name the states of each level before you see them.",
  title: "Your prediction",
  ask: (level: number, entered: number, asked: number, size: number, move: MoveName) =>
    `**Level ${level}:** which new states does one more ${move} reach? ${entered} of ${asked} entered${size > asked ? ` (any ${asked} of its ${grouped(size)} will do)` : ""}.`,
  amountIn: (jug: string) => `Amount in ${jug}`,
  enter: "Enter",
  verdicts,
  hintButton: "Hint",
  answerButton: "Show the answer",
  hint: (state: State, move: Move) =>
    `Hint: start from **${tuple(state)}** and **${action(move)}**.`,
  given: (state: State) => `It was **${tuple(state)}**.`,
  finish: "Finish",
  score: (unaided: number, asked: number) => `**Score: ${unaided} of ${asked}** with no help.`,
  details: ({ afterHint, early, given, wrong }: Tally) =>
    `After a hint: ${afterHint}. ${early ? `First guessed too early: ${early}. ` : ""}Shown: ${given}. Wrong entries: ${wrong}.`,
  goOn: "Go on",
  again: "Start over",
  undoAgain: "Undo start over",
  similar: "New puzzle of like size",
  waiting: "The search has not got to this level yet.",
  skipTo: (level: number) => `Skip to level ${level}`,
  keyList: [
    ["→, PageDown", "Hint, then answer"],
    ["←, PageUp", "Take back the answer or the hint"],
  ],
};
