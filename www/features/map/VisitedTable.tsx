import { cellCount, plain } from "../../core/strings/notation";
import { Button } from "../../core/view/parts/Button";
import { Measured } from "../../core/view/parts/Measured";
import { Rich, Sentence } from "../../core/view/parts/Rich";
import { Scroller } from "../../core/view/parts/Scroller";
import type { Watch } from "../../core/watch/model/watch";
import { Grid } from "./Grid";
import { statesOf } from "./model/states";
import { mapWords } from "./strings";
import "./map.css";

/** Why the table has no index for c: first as a question, and then as a sum. */
function TwoNumbers({ watch }: { watch: Watch }) {
  const { table } = mapWords();
  const covers = watch.isCovered.value;
  const water = watch.question.capacities[2] ?? 0;
  const sentence = covers ? table.askForC : table.sumForC;
  return (
    <div class="line two-numbers">
      <Sentence text={sentence(watch.state.value, water)} />
      <Button
        class="small"
        label={covers ? table.uncover : table.cover}
        onPress={() => watch.setHeld(!covers)}
      />
    </div>
  );
}

/** The seen[a][b] grid, and how little of the table that students allocate is in use. */
export function VisitedTable({ watch }: { watch: Watch }) {
  const { table, map } = mapWords();
  const { tableSides: sides, count, onlyShown } = statesOf(watch);
  if (sides.length === 0) return <p class="notice">{table.none}</p>;
  const use = table.use(count, cellCount(sides), sides.map((side) => `[${side}]`).join(""));
  const marksLate = watch.cursor.search.value.facts.marks === "whenTaken";
  const notes = [onlyShown ? `${map.latest(onlyShown)}.` : table.corner];
  if (marksLate) notes.push(table.sameWhenLate);
  return (
    <div class="annotated">
      <Scroller class="table-words" label={table.label}>
        <TwoNumbers watch={watch} />
        <p class="table-summary">
          <Rich text={use} /> <span class="muted">{notes.join(" ")}</span>
        </p>
      </Scroller>
      <Measured>{(box) => <Grid watch={watch} box={box} label={plain(use)} />}</Measured>
    </div>
  );
}
