import { counted } from "../../../core/strings/english";
import { grouped, type MoveName } from "../../../core/strings/notation";

export default {
  label: "Compare",
  caption: "The searches on this puzzle",
  queued: "Queued",
  longest: "Most at once",
  expanded: "Expanded",
  deep: (depth: number, move: MoveName) => `${counted(depth, move)} deep`,
  poursTo: (amount: string) => `Pours to C\u00a0=\u00a0${amount}`,
  poursToGoal: "Moves to the goal",
  tree: (search: string, states: number, depth: number, move: MoveName) =>
    `${search}: ${counted(states, "state")}, ${counted(depth, move)} deep`,
  firstStates: (states: number) => `first ${counted(states, "state")}`,
  table: (mostA: number, mostB: number, cells: bigint | number) =>
    `To expand a state is to try pours from it. A visited table for A up to ${grouped(mostA)} and B up to ${grouped(mostB)} has ${grouped(cells)} cells, and serves marking late too.`,
  overLimit: "past the limit",
  noMemory: "out of memory",
  endless: "Its queue never ends",
};
