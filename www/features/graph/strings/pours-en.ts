import { counted } from "../../../core/strings/english";
import type { MoveName } from "../../../core/strings/notation";
import type { State } from "../../../solver/types";

type Tally = Record<"down" | "along" | "up", number>;

export default {
  label: "Graph",
  count: (edges: number, move: MoveName) =>
    `**${counted(edges, move)}** among the states met so far.`,
  argument: (edges: number, move: MoveName, { down, along, up }: Tally) =>
    `Of ${counted(edges, move)}, ${down} go on one level, ${along} stay and ${up} go back. **None skips a level**, so there is no shortcut.`,
  row: (level: number, move: MoveName) => counted(level, move),
  vertex: (state: State, level: number) => `State ${state.join(", ")}: level ${level}`,
  tooLarge: (most: number) =>
    `This puzzle has more than ${most} states, too many to draw with every arrow. The search never needs the drawing.`,
};
