import type { Feature, ViewEntry } from "../../core/feature";
import { Measured } from "../../core/view/parts/Measured";
import { Grid } from "./Grid";
import { MapDrawing } from "./MapDrawing";
import { statesOf } from "./model/states";
import { mapWords } from "./strings";
import { VisitedTable } from "./VisitedTable";

const MAP: ViewEntry = {
  name: "map",
  label: () => mapWords().map.label,
  fits: "threeJugs",
  followsSearch: true,
  Content: ({ watch }) => <Measured>{(box) => <MapDrawing watch={watch} box={box} />}</Measured>,
  isOfferedAtEnd: true,
  examples: { billiards: {} },
  isCalledFor: (watch) => watch.explanation.value?.kind === "island",
  picture: (watch, box) => <MapDrawing watch={watch} box={box} />,
};

const TABLE: ViewEntry = {
  name: "table",
  label: () => mapWords().table.label,
  fits: "threeJugs",
  followsSearch: true,
  Content: VisitedTable,
  picture: (watch, box) =>
    statesOf(watch).tableSides.length > 0 && <Grid watch={watch} box={box} label={TABLE.label()} />,
};

export default { order: 60, views: [MAP, TABLE] } satisfies Feature;
