// Each shape with its drawing.
import type { Board } from "../../kit/graph/board";
import { GridDrawing } from "./grid/GridDrawing";
import type { Shape } from "./model/shapes";
import { NetworkDrawing } from "./vertices/NetworkDrawing";

export function boardFrom(shape: Shape): Board {
  return {
    ...shape,
    draw: (props) =>
      shape.kind === "maze" ? (
        <GridDrawing grid={shape} {...props} />
      ) : (
        <NetworkDrawing network={shape} {...props} />
      ),
  };
}
