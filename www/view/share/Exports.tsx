import type { ComponentChild } from "preact";
import { download } from "../../browser/files";
import { toPng, toSvg } from "../../browser/pictures";
import { heightOfRows, layOutLevels } from "../../geometry/levels";
import { isBeyondSearch, progress } from "../../model/cursor";
import { isThreeJugs, mode, setup } from "../../model/store";
import { MOST_EXPORTED_STATES, traceJson } from "../../model/trace-file";
import { settle } from "../../model/watch";
import { words } from "../../strings";
import { ownLevels } from "../exercises/PourMode";
import { predictedLevels } from "../exercises/PredictMode";
import { MapDrawing } from "../inside/MapDrawing";
import { LevelsDrawing } from "../levels/LevelsDrawing";
import type { LevelSource } from "../levels/source";
import { Button } from "../parts/Button";
import { StageDrawing } from "../stage/StageDrawing";
import { searchLevels } from "../watch/searchLevels";

/** A picture of the levels holds the last this many, down to the current one. */
const MOST_LEVELS = 24;

function levelsOnScreen(): LevelSource {
  return { watch: searchLevels, pour: ownLevels, predict: predictedLevels, check: searchLevels }[
    mode.peek()
  ]();
}

function levelsPicture(): ComponentChild {
  const source = { ...levelsOnScreen(), footer: undefined, onSelect: undefined };
  const layout = layOutLevels(
    { width: 860, height: 520, fontSize: 18 },
    setup.peek().capacities,
    source.lastLevel,
    false,
  );
  const rows = Math.min(source.levelCount, MOST_LEVELS);
  return (
    <LevelsDrawing
      source={source}
      layout={layout}
      height={heightOfRows(layout, rows)}
      offset={(source.levelCount - rows) * layout.rowHeight}
    />
  );
}

const PICTURES = {
  jugs: () => (
    <StageDrawing
      box={{ width: 800, height: 400, fontSize: 22 }}
      amounts={levelsOnScreen().current.split(",").map(Number)}
      isStill
      isCopy
    />
  ),
  levels: levelsPicture,
  map: () => <MapDrawing box={{ width: 800, height: 680, fontSize: 20 }} />,
};

type PictureName = keyof typeof PICTURES;

function fileName(ending: string): string {
  return `three-jugs-${setup.peek().capacities.join("-")}-${ending}`;
}

async function savePicture(name: PictureName, format: "svg" | "png"): Promise<void> {
  settle();
  const svg = toSvg(PICTURES[name]());
  download(fileName(`${name}.${format}`), format === "svg" ? svg : await toPng(svg));
}

export function Exports() {
  const { share } = words();
  const names: PictureName[] = isBeyondSearch.value
    ? ["jugs"]
    : isThreeJugs.value
      ? ["jugs", "levels", "map"]
      : ["jugs", "levels"];
  const hasTrace = progress.value.stateCount <= MOST_EXPORTED_STATES && !isBeyondSearch.value;
  return (
    <>
      <h3>{share.pictures}</h3>
      <div class="row">
        {names.flatMap((name) =>
          (["svg", "png"] as const).map((format) => (
            <Button
              key={name + format}
              class="small"
              label={`${share.picture[name]} ${format.toUpperCase()}`}
              onPress={() => savePicture(name, format)}
            />
          )),
        )}
        <Button
          class="small"
          label={share.trace}
          isIdle={!hasTrace}
          onPress={() =>
            download(fileName("trace.json"), new Blob([traceJson()], { type: "application/json" }))
          }
        />
      </div>
      {!hasTrace && <p class="muted">{share.traceTooLarge(MOST_EXPORTED_STATES)}</p>}
    </>
  );
}
