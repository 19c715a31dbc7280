import { tuple } from "../../../core/strings/notation";
import type { State } from "../../../solver/types";

export default {
  code: "Code",
  language: "Language of the code",
  pseudo: "Pseudocode",
  onlyPseudo: "Only pseudocode covers this search and question.",
  upTo200: "Its tables fit capacities only up to 200.",
  poursFrom: (state: State) => `Tried from ${tuple(state)}`,
  pours: "Moves tried",
  noTurn: "No state is being tried.",
  new: "new",
  queued: "queued, not yet marked",
  seenBefore: "seen before",
  seenAt: (level: number) => `seen before, level ${level}`,
  sourceEmpty: (jug: string) => `no change: ${jug} is empty`,
  targetFull: (jug: string) => `no change: ${jug} is full`,
};
