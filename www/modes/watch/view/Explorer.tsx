import { VIEWS, type View } from "../../../model/link";
import { words } from "../../../strings";
import { Button } from "../../../view/parts/Button";
import { Menu, Segmented } from "../../../view/parts/Choice";
import { JobProgress } from "../../../view/parts/JobProgress";
import { Measured } from "../../../view/parts/Measured";
import { Levels } from "../../../view/tree/Levels";
import type { Watch } from "../model/watch";
import { Comparison } from "./Comparison";
import { MapDrawing } from "./MapDrawing";
import { ShortcutView } from "./ShortcutView";
import { VisitedTable } from "./VisitedTable";

function Content({ watch }: { watch: Watch }) {
  const view = watch.view.value;
  if (view === "levels") return <Levels tree={watch.tree.value} />;
  if (view === "compare") return <Comparison watch={watch} />;
  if (!watch.answer.isAmounts) return <p class="notice">{words().levels.threeJugsOnly}</p>;
  if (view === "table") return <VisitedTable watch={watch} />;
  if (view === "shortcut") return <ShortcutView watch={watch} />;
  return <Measured>{(box) => <MapDrawing watch={watch} box={box} />}</Measured>;
}

/** The search, in whichever view is chosen. */
export function Explorer({ watch }: { watch: Watch }) {
  const { levels } = words();
  const [view, isInside, isBeyond] = [watch.view.value, watch.isInside.value, watch.isBeyond.value];
  const choice = {
    label: levels.view,
    choices: VIEWS,
    chosen: view,
    name: (name: View) => levels.views[name],
    onChoose: watch.setView,
  };
  const hasTabs = !isBeyond && (isInside || view !== "levels");
  return (
    <section class="panel explorer" aria-label={levels.title}>
      <div class="bar">
        {hasTabs ? (
          <div class="views">
            <Segmented {...choice} />
            <Menu {...choice} />
          </div>
        ) : (
          <p class="headline">{isBeyond ? levels.views.shortcut : watch.story.headline.value}</p>
        )}
        {!isBeyond && (
          <Button
            class={isInside ? "quiet icon-only" : "quiet trailing"}
            label={isInside ? levels.closeInside : levels.lookInside}
            icon={isInside ? "close" : "right"}
            onPress={watch.toggleInside}
          />
        )}
      </div>
      <Content watch={watch} />
      <JobProgress study={watch.study} />
    </section>
  );
}
