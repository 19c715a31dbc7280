import { isBeyondSearch, progress } from "../../model/cursor";
import { VIEWS, type View } from "../../model/link";
import {
  change,
  inside,
  isCancelled,
  isSearching,
  isThreeJugs,
  setCancelled,
  view,
} from "../../model/store";
import { headline } from "../../model/story";
import { toggleInside } from "../../model/watch";
import { words } from "../../strings";
import { Comparison } from "../inside/Comparison";
import { MapDrawing } from "../inside/MapDrawing";
import { ShortcutView } from "../inside/ShortcutView";
import { VisitedTable } from "../inside/VisitedTable";
import { Levels } from "../levels/Levels";
import { Button } from "../parts/Button";
import { Menu, Segmented } from "../parts/Choice";
import { Measured } from "../parts/Measured";
import { searchLevels } from "./searchLevels";

function Content({ shown }: { shown: View }) {
  if (shown === "levels") return <Levels source={searchLevels()} />;
  if (shown === "compare") return <Comparison />;
  if (!isThreeJugs.value) return <p class="notice">{words().levels.threeJugsOnly}</p>;
  if (shown === "table") return <VisitedTable />;
  if (shown === "shortcut") return <ShortcutView />;
  return <Measured>{(box) => <MapDrawing box={box} />}</Measured>;
}

export function SearchProgress() {
  const { levels } = words();
  if (!isSearching.value) return null;
  const isStopped = isCancelled.value;
  return (
    <div class="search-progress">
      {!isStopped && <progress aria-label={levels.title} />}
      <span>{(isStopped ? levels.cancelled : levels.searching)(progress.value.work)}</span>
      <Button
        class="small"
        label={isStopped ? levels.resume : levels.cancel}
        onPress={() => setCancelled(!isStopped)}
      />
    </div>
  );
}

function Headline() {
  return <p class="headline">{headline()}</p>;
}

/** The search, in whichever view is chosen. */
export function Explorer() {
  const { levels } = words();
  const choice = {
    label: levels.view,
    choices: VIEWS,
    chosen: view.value,
    name: (name: View) => levels.views[name],
    onChoose: (view: View) => change({ view }),
  };
  const isBeyond = isBeyondSearch.value;
  const hasTabs = inside.value || view.value !== "levels";
  return (
    <section class="panel explorer" aria-label={levels.title}>
      <div class="bar">
        {isBeyond && <p class="headline">{levels.views.shortcut}</p>}
        {!isBeyond && !hasTabs && <Headline />}
        {!isBeyond && hasTabs && (
          <div class="views">
            <Segmented {...choice} />
            <Menu {...choice} />
          </div>
        )}
        {!isBeyond && (
          <Button
            class={inside.value ? "quiet icon-only" : "quiet trailing"}
            label={inside.value ? levels.closeInside : levels.lookInside}
            icon={inside.value ? "close" : "right"}
            onPress={toggleInside}
          />
        )}
      </div>
      <Content shown={isBeyond ? "shortcut" : view.value} />
      <SearchProgress />
    </section>
  );
}
