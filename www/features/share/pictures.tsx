// The pictures that can be saved of what a mode shows.
import type { ComponentChild } from "preact";
import { featureViews } from "../../core/feature";
import type { ModeContent, Picture } from "../../core/mode";
import type { Tree } from "../../core/model/tree";
import { StageDrawing } from "../../core/view/stage/StageDrawing";
import { LevelsDrawing } from "../../core/view/tree/LevelsDrawing";
import { heightOf, layoutOf, scrollOf } from "../../core/view/tree/placement";
import { treeOf } from "../../core/watch/model/tree";
import type { Watch } from "../../core/watch/model/watch";
import { excuseOf } from "../../core/watch/view/Explorer";
import type { Question, State } from "../../solver/types";
import { shareWords } from "./strings";

const JUGS_BOX = { width: 800, height: 400, fontSize: 22 };
const LEVELS_BOX = { width: 860, height: 520, fontSize: 18 };
/** Laid out for this lower box, the rows of a deep search are as close as they can be read. */
const DEEP_LEVELS_BOX = { ...LEVELS_BOX, height: 300 };
/** A picture of the levels is at most square, and holds as many of the last as then fit. */
const TALLEST = LEVELS_BOX.width;
const VIEW_BOX = { width: 800, height: 680, fontSize: 20 };

function jugsPicture(question: Question, state: State): Picture {
  const draw = () => (
    <StageDrawing question={question} box={JUGS_BOX} state={state} isStill isCopy />
  );
  return { name: "jugs", label: shareWords().picture.jugs, draw };
}

function levelsPicture(currentTree: () => Tree): Picture {
  function draw(): ComponentChild {
    const tree = currentTree();
    const roomy = layoutOf(tree, LEVELS_BOX);
    const layout = heightOf(tree, roomy) > TALLEST ? layoutOf(tree, DEEP_LEVELS_BOX) : roomy;
    const offset = scrollOf(tree, layout, TALLEST).reach;
    const box = { ...LEVELS_BOX, height: Math.ceil(heightOf(tree, layout) - offset) };
    return <LevelsDrawing tree={untouchable(tree)} layout={layout} box={box} offset={offset} />;
  }
  return { name: "levels", label: shareWords().picture.levels, draw };
}

/** The tree with nothing to press, for a file or for paper. */
export function untouchable(tree: Tree): Tree {
  return { ...tree, select: undefined };
}

function picturesOfWatch(watch: Watch): Picture[] {
  const jugs = jugsPicture(watch.question, watch.state.value);
  const hasSearch = !watch.isBeyond.value;
  const views = featureViews().flatMap((view) => {
    const { name, label, picture } = view;
    return picture && !excuseOf(watch, view) && (hasSearch || view.needsNoSearch)
      ? [{ name, label: label(), draw: () => picture(watch, VIEW_BOX) }]
      : [];
  });
  const atRest = (picture: Picture): Picture => ({
    ...picture,
    draw() {
      watch.animation.stop();
      return picture.draw();
    },
  });
  const levels = hasSearch ? [levelsPicture(() => treeOf(watch))] : [];
  return [jugs, ...levels, ...views].map(atRest);
}

export function picturesOf(content: ModeContent): Picture[] {
  if (content.kind === "watch") return picturesOfWatch(content.watch);
  if (content.kind === "picture") return [content.picture];
  if (!content.drawn) return [];
  const { tree, state } = content.drawn;
  return [jugsPicture(tree.question, state), levelsPicture(() => tree)];
}
