// The picture that can be saved of what a mode shows.
import type { ComponentChild } from "preact";
import type { ModeContent } from "../../core/mode";
import type { Tree } from "../../core/model/tree";
import { words } from "../../core/strings";
import { Drawing } from "../../core/view/parts/Drawing";
import { StageDrawing } from "../../core/view/stage/StageDrawing";
import { LevelsDrawing } from "../../core/view/tree/LevelsDrawing";
import { heightOf, layoutOf, scrollOf } from "../../core/view/tree/placement";
import { treeOf } from "../../core/watch/model/tree";
import type { Watch } from "../../core/watch/model/watch";
import { excuseOf, openView } from "../../core/watch/view/Explorer";
import type { State } from "../../solver/types";

const JUGS_BOX = { width: 420, height: 320, fontSize: 18 };
const LEVELS_BOX = { width: 860, height: 520, fontSize: 18 };
/** Laid out for this lower box, the rows of a deep search are as close as they can be read. */
const DEEP_LEVELS_BOX = { ...LEVELS_BOX, height: 300 };
/** A picture of the levels is at most square, and holds as many of the last as then fit. */
const TALLEST = LEVELS_BOX.width;
const VIEW_BOX = { width: 800, height: 680, fontSize: 20 };

function jugsWithTree(tree: Tree, state: State): ComponentChild {
  const roomy = layoutOf(tree, LEVELS_BOX);
  const layout = heightOf(tree, roomy) > TALLEST ? layoutOf(tree, DEEP_LEVELS_BOX) : roomy;
  const offset = scrollOf(tree, layout, TALLEST).reach;
  const box = { ...LEVELS_BOX, height: Math.ceil(heightOf(tree, layout) - offset) };
  const left = JUGS_BOX.width + LEVELS_BOX.fontSize;
  return (
    <Drawing
      box={{ ...box, width: left + box.width, height: Math.max(box.height, JUGS_BOX.height) }}
      label={words().levels.title}
    >
      <StageDrawing question={tree.question} box={JUGS_BOX} state={state} isStill isCopy />
      <g transform={`translate(${left} 0)`}>
        <LevelsDrawing tree={untouchable(tree)} layout={layout} box={box} offset={offset} />
      </g>
    </Drawing>
  );
}

/** The tree with nothing to press, for a file or for paper. */
export function untouchable(tree: Tree): Tree {
  return { ...tree, select: undefined };
}

type Drawn = [name: string, drawing: ComponentChild];

/** A view with nothing to draw gives the levels. */
function pictureOfWatch(watch: Watch): Drawn {
  watch.animation.stop();
  const view = openView(watch);
  const drawing = !excuseOf(watch, view) && view.picture?.(watch, VIEW_BOX);
  return drawing
    ? [view.name, drawing]
    : ["levels", jugsWithTree(treeOf(watch), watch.state.value)];
}

/** Draws what is on screen, if that is a picture. */
export function painterOf(content: ModeContent): (() => Drawn) | undefined {
  if (content.kind === "watch") return () => pictureOfWatch(content.watch);
  if (content.kind === "picture") return () => [content.picture.name, content.picture.draw()];
  const { drawn } = content;
  return drawn && (() => ["levels", jugsWithTree(drawn.tree, drawn.state)]);
}
