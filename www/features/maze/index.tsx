import type { Feature } from "../../core/feature";
import type { Mode, ModeEntry, Picture } from "../../core/mode";
import type { ModeContext } from "../../core/model/context";
import { commandsOf } from "../../core/view/controls/StepControls";
import { BoardDrawing } from "./BoardDrawing";
import { MazeScreen, MazeSettings } from "./MazeScreen";
import { MAZE_KEYS, STRATEGIES } from "./model/link-keys";
import { Maze } from "./model/maze";
import { mazeWords } from "./strings";
import "./maze.css";

/** In pixels. Even the largest maze is saved with cells that hold their numbers. */
const PICTURE = { cell: 56, fontSize: 20, axis: 24 };

function pictureOf(maze: Maze): Picture {
  function draw() {
    const resting = maze.resting.peek();
    const { cell, fontSize, axis } = PICTURE;
    const box = {
      width: resting.columns * cell + axis,
      height: resting.rows * cell + axis,
      fontSize,
    };
    return <BoardDrawing box={box} resting={resting} />;
  }
  return { name: "maze", label: mazeWords().picture, draw };
}

function open(context: ModeContext): Mode {
  const maze = new Maze(context);
  return {
    screen: <MazeScreen maze={maze} />,
    settings: <MazeSettings maze={maze} />,
    commands: commandsOf(maze),
    escape: () => maze.editor.undo(),
    status: () => maze.status(),
    content: () => ({ kind: "picture", picture: pictureOf(maze) }),
    close: () => maze.close(),
  };
}

const MAZE: ModeEntry = {
  name: "maze",
  label: () => mazeWords().label,
  description: () => mazeWords().description,
  isStepped: true,
  subject: { searches: STRATEGIES },
  keyList: () => mazeWords().keyList,
  open,
};

export default { order: 60, linkKeys: MAZE_KEYS, modes: [MAZE] } satisfies Feature;
